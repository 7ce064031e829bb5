// Choosing a pack or a spreadsheet where it lies. A browser never tells a file's path, so the server lists the folders.
import { get, send } from "../lib/api.js";
import { dialog, field } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { askForm, attempt } from "./forms.js";

const MARKS = { pack: "Pack", file: "Open" };
const ICONS = {
  folder: "M2 5h7l2 3h11v12H2z",
  pack: "M5 3h14v18H5zM8.5 3v18M12 8h4",
  file: "M4 3h16v18H4zM4 9h16M4 15h16M10 3v18",
  up: "M12 20V5M6 11l6-6 6 6",
};

let lastFolder = ""; // where the user was, while this page stays open

/** `opened` is given the game's id. */
export function pickInPlace(opened) {
  const [starts, folder, outcome] = [make("div", { class: "shelf-starts" }), make("div"), make("div")];
  const open = async (text) => opened(await send("POST", "api/shelf/open", { text }));
  const choose = (place) => attempt(outcome, "Opening…", () => open(place.path));

  const goTo = (path) =>
    attempt(outcome, "", async () => {
      lastFolder = ""; // in case it has gone
      const listing = await get(`api/shelf/folder?path=${encodeURIComponent(path)}`);
      const hadFocus = folder.contains(document.activeElement);
      lastFolder = listing.here.path;
      fill(starts, listing.starts.map((start) => startButton(start, () => goTo(start.path))));
      fill(folder, contents(listing, goTo, choose));
      if (hadFocus) folder.querySelector("button")?.focus();
    });

  const typed = make("input", { type: "text", required: true, spellcheck: "false" });
  const pasting = askForm({
    fields: field("Or paste its path", typed, "In Windows, right-click the file or folder and choose “Copy as path”."),
    button: "Open",
    waiting: "Opening…",
    look: "shelf-inline",
    ask: () => open(typed.value),
  });
  const lead = make("p", { class: "quiet" }, "Choose a spreadsheet, a roster or a pack. The cards follow your saves, and pnpress writes nothing there.");
  dialog("Open without copying", lead, starts, folder, outcome, pasting).classList.add("shelf-wide");
  goTo(lastFolder);
}

function startButton(start, onclick) {
  return make("button", { "data-key": start.path, "aria-current": start.path === lastFolder && "true", onclick }, start.name);
}

function contents({ here, above, entries, unlisted }, goTo, choose) {
  const row = (icon, words, onclick) => {
    const drawing = make("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, make("path", { d: ICONS[icon] }));
    const mark = MARKS[icon] && make("span", { class: "shelf-mark" }, MARKS[icon]);
    return make("li", {}, make("button", { class: `is-${icon}`, onclick }, drawing, make("span", {}, words), mark));
  };
  const entry = (place) => row(place.kind, place.name, () => (place.kind === "folder" ? goTo(place.path) : choose(place)));
  const remark = (words) => make("li", { class: "quiet small" }, words);
  return [
    make(
      "div",
      { class: "shelf-here" },
      make("code", { role: "status" }, here.path),
      here.kind === "pack" && make("button", { class: "primary", onclick: () => choose(here) }, "Open this pack"),
    ),
    make(
      "ul",
      { class: "shelf-list shelf-folder", "aria-label": `In ${here.name}` },
      above ? row("up", "Up one folder", () => goTo(above)) : null,
      entries.map(entry),
      !entries.length && remark("There are no folders, spreadsheets or rosters here."),
      unlisted > 0 && remark(`${unlisted.toLocaleString("en")} more are not listed. Paste a path below to reach one.`),
    ),
  ];
}
