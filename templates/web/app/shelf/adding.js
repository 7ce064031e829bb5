// The ways to put a game on the shelf. Each ends at its cards.
import { path, send } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { make } from "../lib/dom.js";
import { go, place } from "../lib/places.js";
import { fileChooser } from "./dropping.js";
import { askForm } from "./forms.js";
import { startPack } from "./new-pack.js";
import { pickInPlace } from "./picker.js";
import { upload } from "./uploading.js";

const showCards = (id) => go(place({ id }, "pieces"));

/** `gather` gives the files. */
export async function addFiles(gather, signal) {
  const finish = (address, source) => send("POST", path(address, "shelve"), { source });
  const id = await upload(gather, { title: "Add a game", choosesSource: true, finish }, signal);
  if (id) showCards(id);
}

export function waysToAdd(themes, signal) {
  const chosen = (gather) => addFiles(gather, signal);
  const drop = make(
    "div",
    { class: "shelf-drop" },
    cardsIcon(),
    make("h3", {}, "Drop your files anywhere on this page"),
    make("p", { class: "quiet" }, "A spreadsheet with its pictures, an army roster, or a zipped pack. pnpress works on a copy, and never changes yours."),
    make("div", { class: "row" }, fileChooser("Choose files", chosen, { look: "button primary" }), fileChooser("Choose a folder", chosen, { isFolder: true })),
  );
  const address = make("input", { type: "text", inputmode: "url", required: true, spellcheck: "false", placeholder: "https://docs.google.com/spreadsheets/…" });
  const link = askForm({
    fields: field("Paste a Google Sheets link", address, "Share it with “Anyone with the link” first."),
    button: "Fetch",
    waiting: "Fetching the sheet from Google…",
    look: "shelf-inline",
    isSlow: true,
    ask: async (cancelled) => {
      const id = await send("POST", "api/shelf/link", { text: address.value }, AbortSignal.any([cancelled, signal]));
      showCards(id);
    },
  });
  const way = (words, help, onclick) =>
    make("div", { class: "shelf-way" }, make("button", { onclick }, words), make("span", { class: "help" }, help));
  const others = make(
    "div",
    { class: "shelf-ways panel" },
    link,
    way("Open without copying", "A pack folder or a spreadsheet that you are still editing. The cards follow each save.", () => pickInPlace(showCards)),
    way("Start a new pack", "A small working game, ready for you to make your own.", () => startPack(themes, showCards)),
  );
  return make("div", { class: "shelf-adding" }, drop, others);
}

function cardsIcon() {
  const card = (turn) => make("rect", { x: 34, y: 6, width: 32, height: 46, rx: 4, transform: `rotate(${turn} 50 76)` });
  const plus = make("path", { d: "M50 21v16M42 29h16" });
  return make("svg", { viewBox: "0 0 100 64", "aria-hidden": "true" }, card(-20), card(20), card(0), plus);
}
