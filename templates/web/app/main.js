// Shows the screen that the address names.
//
// A screen's module exports `show(view, { app, game, rest, signal, showAgain })`, which fills the empty element `view`.
// `rest` is what follows its name in the address. `signal` is aborted when the screen is left.
import { inPlainWords } from "./hints.js";
import { allSaved, events, get, path, Refusal, wasCancelled } from "./lib/api.js";
import { toast } from "./lib/controls.js";
import { fill, make } from "./lib/dom.js";
import { failure, rewordWith, sentence } from "./lib/findings.js";
import { place, SHELF } from "./lib/places.js";

const SCREENS = {
  night: { module: "./night/night.js", tab: "night" },
  cast: { module: "./casts/builder.js", tab: "night" },
  pieces: { module: "./preview.js", tab: "pieces" },
  print: { module: "./printing/printing.js", tab: "print" },
  calibrate: { module: "./printing/calibration.js", tab: "print" },
};
const TABS = { night: "Game night", pieces: "All pieces", print: "Print" };

const main = document.querySelector("main");
let leaving = new AbortController();
let lastGame = null;

function namesInAddress() {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

async function screenAt(app, signal) {
  const [start, id, name, ...rest] = namesInAddress();
  if (!app.home) return { ...SCREENS.pieces, rest: [] }; // `pnpress preview`
  if (start !== "game") return { module: "./shelf/shelf.js", rest: [] };
  const damage = await get(path("api/games", id, "damage"), signal);
  if (damage) return { module: "./shelf/damage.js", rest: [id, damage] };
  const game = lastGame?.id === id ? lastGame : await get(path("api/games", id), signal);
  const screen = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS[game.has_night ? "night" : "pieces"];
  return { ...screen, game, rest };
}

function showBar(game, current) {
  const tab = ([name, words]) =>
    make("a", { href: place(game, name), "aria-current": name === current && "page" }, words);
  const tabs = game ? Object.entries(TABS).filter(([name]) => name !== "night" || game.has_night) : [];
  fill(document.querySelector("#tabs"), tabs.map(tab));
  document.querySelector("#to-shelf").hidden = !game;
  fill(document.querySelector("#game-title"), game?.title);
  document.title = game ? `${TABS[current]}: ${game.title}` : "pnpress";
}

async function showScreen(isNew) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [view, scrolled] = [make("div"), isNew ? 0 : scrollY];
  for (const open of document.querySelectorAll("dialog")) open.close();
  let shown = null; // the game and its tab, once they are known
  try {
    await allSaved();
    const app = await get("api/app", signal);
    if (app.home) rewordWith(inPlainWords);
    const { module, tab, game, rest } = await screenAt(app, signal);
    const { show } = await import(module);
    signal.throwIfAborted();
    [lastGame, shown] = [game, game && { game, tab }];
    showBar(game, tab);
    fill(main, view);
    if (isNew) {
      scrollTo(0, 0);
      if (document.activeElement !== document.body) main.focus({ preventScroll: true });
    }
    await show(view, { app, game, rest, signal, showAgain });
    if (scrolled) scrollTo(0, scrolled);
  } catch (error) {
    if (signal.aborted || wasCancelled(error)) return;
    if (!shown) showBar();
    fill(main, make("h1", {}, "That can't be shown"), failure(error), waysOut(shown));
  }
}

/** An earlier choice that no longer fits is cleared on the screen where it was made. */
function waysOut(shown) {
  const link = (href, words) => make("a", { class: "button", href }, words);
  const others = ["night", "pieces"].filter((tab) => shown && tab !== shown.tab && (tab !== "night" || shown.game.has_night));
  const links = others.map((tab) => link(place(shown.game, tab), `Look under ${TABS[tab]}`));
  return make("p", { class: "row" }, links, link(SHELF, "Back to the shelf"));
}

function showAgain() {
  lastGame = null;
  showScreen(false);
}

// What another tab saves is shown here when the user comes back, and not under their hands.
let isBehind = false;
events.addEventListener("changed", () => (isBehind = true));
for (const name of ["focus", "visibilitychange"]) {
  addEventListener(name, () => {
    if (!isBehind || document.hidden) return;
    isBehind = false;
    showAgain();
  });
}
// A screen that can carry on as it is, under the user's hands, prevents this.
events.addEventListener("restarted", (event) => queueMicrotask(() => event.defaultPrevented || showAgain()));
events.addEventListener("sourcechanged", showAgain);
addEventListener("hashchange", () => showScreen(true));

// A browser would leave the app, to show a file that is dropped on a screen which takes none.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

// Many people double-click everything. The second click would do it twice, or press whatever has come under the pointer.
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button:not([data-repeats]), a")) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("click", ignoreSecondClick, { capture: true });

// A refusal that no screen has a place for is still told.
addEventListener("unhandledrejection", (event) => {
  const error = event.reason;
  if (error instanceof Refusal) toast(`${sentence(error.message)} ${sentence(error.findings[0].hint || "try again")}`);
  if (error instanceof Refusal || wasCancelled(error)) event.preventDefault();
});

showScreen(true);
