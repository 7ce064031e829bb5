// The controls above the pieces: search, jumps to each kind, and guides.
import { tick } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";

const GUIDES = { "shows-trim": "Trim and bleed", "shows-safe": "Safe zone" };

// These outlast the screen, which is drawn afresh after a restart.
const guidesShown = new Set();
let lastSearch = { of: null, typed: "" };

/** `of` is the game that it searches. */
export function searchBox(of, changed) {
  const value = lastSearch.of === of ? lastSearch.typed : "";
  const oninput = ({ target }) => {
    lastSearch = { of, typed: target.value };
    changed();
  };
  return make("input", { type: "search", value, placeholder: "Search names and text", "aria-label": "Search", oninput });
}

/** The guides are drawn in the large view too, and so belong to the whole page until the screen is left. */
export function guideTicks(signal) {
  const { classList } = document.documentElement;
  classList.add(...guidesShown);
  signal.addEventListener("abort", () => classList.remove(...Object.keys(GUIDES)));
  const ticks = Object.entries(GUIDES).map(([name, label]) =>
    tick(label, guidesShown.has(name), (isOn) => (classList.toggle(name, isOn) ? guidesShown.add(name) : guidesShown.delete(name))),
  );
  return make("div", { class: "pieces-guides" }, ticks);
}

export function jumpLinks(jumpTo) {
  const element = make("nav", { class: "pieces-jumps", "aria-label": "Kinds of piece" });
  const link = ({ kind, title }) => make("button", { class: "plain", "data-key": kind, onclick: () => jumpTo(kind) }, title);
  return { element, show: (sections) => fill(element, sections.length > 1 && sections.map(link)) };
}

/** On a narrow screen it is folded, so that the pieces stay in sight. */
export function folded(title, content, signal) {
  const narrow = matchMedia("(max-width: 860px)");
  const element = make("details", { class: "pieces-look", open: !narrow.matches }, make("summary", {}, title), content);
  narrow.addEventListener("change", () => (element.open = !narrow.matches), { signal });
  return element;
}
