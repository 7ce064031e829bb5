// All the pieces of one source, kept up to date with its files. With no `game`, it is the whole of `pnpress preview`.
import { lookPanel } from "./columns/panel.js";
import { events, gamePath } from "./lib/api.js";
import { counted, fill, make } from "./lib/dom.js";
import { failure, hasErrors } from "./lib/findings.js";
import { enlarge, refreshLarge } from "./lib/pieces.js";
import { place, SHELF } from "./lib/places.js";
import { states } from "./pieces/following.js";
import { pieceGrid } from "./pieces/grid.js";
import { sectionsOf } from "./pieces/items.js";
import { matches } from "./pieces/search.js";
import { mendImages } from "./pieces/side.js";
import { problemList, statusLine } from "./pieces/status.js";
import { folded, guideTicks, jumpLinks, searchBox } from "./pieces/tools.js";
import { sourceNote } from "./shelf/source.js";

export async function show(view, { game, signal }) {
  const [pieces, panel, onward] = [pieceBrowser(game, signal), game && lookPanel(game, signal), game && nextStep(game)];
  const menus = panel && folded(game.bundled ? "Change the look" : "Columns and look", panel.element, signal);
  fill(
    view,
    make("div", { class: "pieces-head" }, make("h1", {}, "All pieces"), guideTicks(signal)),
    sourceNote(game, signal),
    menus ? make("div", { class: "beside" }, menus, pieces.element) : pieces.element,
    onward?.element,
  );

  function take([state, isListedAnew]) {
    pieces.show(state, isListedAnew);
    onward?.show(state);
    // Not before there is something to show: the panel would have its samples laid out ahead of the pieces.
    if (isListedAnew && (state.finished || state.pieces.length)) panel?.refresh(state);
    if (menus && state.finished && !state.pieces.length) menus.open = true; // the cure may be among them
    if (!game || state.pieces.length) showTitle(state.title, game);
  }

  async function follow(news) {
    try {
      for await (const each of news) take(each);
    } catch (error) {
      if (!signal.aborted) fill(view, make("h1", {}, "All pieces"), failure(error), game && make("a", { class: "button", href: SHELF }, "Back to the shelf"));
    }
  }

  const news = states(game ? gamePath(game, "state") : "state", signal);
  take((await news.next()).value);
  follow(news);
}

/** A save may change it. */
function showTitle(title, game) {
  document.querySelector("#game-title").textContent = title;
  if (game) game.title = title;
  else document.title = title;
}

/** The pieces, under their findings and the controls that find them. */
function pieceBrowser(game, signal) {
  let [sections, listed, isFinished, endedRun] = [[], [], false, null];
  const everything = () => sections.flatMap((section) => section.items);
  let large = everything; // those that the large view steps through
  const [grid, problems, status] = [pieceGrid(open), problemList(open), statusLine()];
  const [search, jumps] = [searchBox(game?.id, searched), jumpLinks(jumpTo)];
  const note = make("p", { class: "pieces-note", "aria-live": "polite" });
  const tools = make("div", { class: "pieces-tools" }, search, jumps.element, status.element, problems.reminder, status.bar);
  const results = make("div", { class: "pieces-results" }, note, grid.element);
  events.addEventListener("stopped", status.stop, { signal });
  keepClearOf(tools, signal);

  function open({ id }) {
    // A finding may lead to a piece that the search leaves out.
    large = listed.some((item) => item.id === id) ? () => listed : everything;
    enlarge(large(), large().findIndex((item) => item.id === id));
  }

  function draw() {
    const typed = search.value.trim();
    listed = typed ? matches(everything(), typed) : everything();
    const found = listed.length ? [{ kind: "matches", title: counted(listed.length, "match", "matches"), count: listed.length > 1 && "the best first", items: listed }] : [];
    grid.show(typed ? found : sections);
    if (listed.length) note.textContent = "";
    else if (!isFinished) note.textContent = "Laying out the pieces…";
    else note.textContent = typed ? `Nothing matches “${typed}”.` : "There are no pieces to show yet.";
  }

  function searched() {
    draw();
    const { top } = results.getBoundingClientRect();
    if (top < tools.getBoundingClientRect().bottom || top > innerHeight / 2) results.scrollIntoView();
  }

  function jumpTo(kind) {
    search.value = "";
    search.dispatchEvent(new Event("input"));
    grid.jumpTo(kind);
  }

  function show(state, isListedAnew) {
    status.show(state);
    isFinished = state.finished;
    if (!isListedAnew) return;
    // While only the first pieces are listed, the page keeps its length, and so the user's place in it.
    results.style.minHeight = isFinished ? "" : `${results.offsetHeight}px`;
    if (isFinished) endedRun = state.run;
    sections = sectionsOf(state, endedRun === state.run);
    problems.show(state, everything());
    jumps.show(sections);
    draw();
    refreshLarge(large());
    mendImages();
  }

  return { element: make("div", { class: "pieces-browser" }, tools, problems.element, results), show };
}

/** Whatever is scrolled to, or given the focus, stops below a sticky element. */
function keepClearOf(element, signal) {
  const { style } = document.documentElement;
  const sizes = new ResizeObserver(() => style.setProperty("scroll-padding-top", `${element.offsetHeight + 10}px`));
  sizes.observe(element);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    style.removeProperty("scroll-padding-top");
  });
}

function nextStep(game) {
  const words = make("span");
  const element = make("div", { class: "next-step pieces-onward" }, words, make("a", { class: "button primary", href: place(game, "print", "all") }, "Print"));

  function show({ finished, problems, pieces, sections }) {
    const cutOut = new Set(sections.filter((section) => section.is_cut_out).map((section) => section.kind));
    const copies = pieces.reduce((sum, piece) => sum + (cutOut.has(piece.kind) ? piece.copies : 0), 0);
    if (hasErrors(problems)) words.textContent = "Mend the errors, and then it can be printed.";
    else words.textContent = finished ? `${counted(copies, "piece")} to cut out.` : "Checking every piece…";
  }

  return { element, show };
}
