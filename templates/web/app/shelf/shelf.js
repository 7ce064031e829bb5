// The first screen: the bundled games, the user's own, and the ways to add one.
import { gamePath, get, query, send } from "../lib/api.js";
import { offerUndo } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { addFiles, waysToAdd } from "./adding.js";
import { deletedList } from "./deleted.js";
import { acceptDrops } from "./dropping.js";
import { tile } from "./tiles.js";

export async function show(view, { app, signal }) {
  const shelf = await get("api/shelf", signal);
  const [own, deleted] = [make("ul", { class: "shelf-games" }), make("div")];
  const bundled = shelf.bundled.map((game) => tile(game));
  const adding = waysToAdd(shelf.themes, signal);
  const ownHeading = make("h2", { id: "shelf-own", tabindex: "-1" }, "Your own games");

  /** Titles at once. Gives the tiles, whose covers are still to come. */
  function showOwn(games) {
    const tiles = games.map((game) => tile(game, remove));
    fill(own, tiles.map((each) => each.element));
    own.hidden = !tiles.length;
    return tiles;
  }

  async function showDeleted() {
    const isOpen = deleted.querySelector("details")?.open;
    fill(deleted, deletedList(await get("api/deleted", signal), isOpen, refresh));
  }

  async function refresh() {
    if (signal.aborted) return;
    const tiles = showOwn((await get("api/shelf", signal)).own);
    await showDeleted();
    if (document.activeElement === document.body) ownHeading.focus({ preventScroll: true });
    await drawCovers(tiles, signal);
  }

  async function remove(game, title) {
    const source = await get(gamePath(game, "source"), signal).catch(() => null); // it may be broken
    const gone = await send("DELETE", gamePath(game));
    const stays = source?.kind === "original";
    const words = stays ? `${title} is off the shelf. Its files are still where they were.` : `${title} is deleted.`;
    // The user may have left and come back, so whichever shelf is showing is the one to tell.
    offerUndo(words, gone, () => document.dispatchEvent(new Event("shelfchanged")));
    await refresh();
  }

  function toAdding() {
    adding.scrollIntoView({ behavior: "smooth", block: "center" });
    adding.querySelector("input").focus({ preventScroll: true });
  }

  const tiles = showOwn(shelf.own);
  fill(
    view,
    make(
      "div",
      { class: "shelf-head" },
      make("div", {}, make("h1", {}, "What shall we print?"), make("p", { class: "lead" }, "Pick a game from the shelf, or bring your own deck or army.")),
      make("button", { onclick: toAdding }, "Add your own"),
    ),
    make(
      "section",
      { "aria-label": "Games that come with pnpress" },
      make("ul", { class: "shelf-games" }, bundled.map((each) => each.element)),
      make("p", { class: "quiet small" }, "These are unofficial fan packs. Each needs its base game to play."),
    ),
    make("section", { "aria-labelledby": ownHeading.id, class: "shelf-own" }, ownHeading, own, adding),
    make("section", { class: "shelf-foot", "aria-label": "Your files" }, homeNote(app.home), deleted),
  );
  acceptDrops("Drop to put it on the shelf", (files) => addFiles(files, signal), signal);
  document.addEventListener("shelfchanged", refresh, { signal });
  await showDeleted();
  drawCovers([...bundled, ...tiles], signal);
}

/** One at a time, so that whatever the user opens meanwhile does not queue behind them. */
async function drawCovers(tiles, signal) {
  for (const each of tiles) {
    if (each.element.isConnected) each.showCover(await get(gamePath(each.game, "cover"), signal));
  }
}

function homeNote(home) {
  return make(
    "div",
    { class: "row" },
    make("span", { class: "quiet small" }, "Everything you make here is saved in ", make("code", {}, home)),
    make("button", { class: "plain", onclick: () => query("api/shelf/show") }, "Show the folder"),
  );
}
