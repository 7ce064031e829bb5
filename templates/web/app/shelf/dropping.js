// Getting files from the user, by a drop anywhere on the page or from a file input.
//
// Both hand on a function `gather(most, signal)`, which gives a list of { name, file }, where a name has its folders.
// It stops once it has more than `most`, since a drop may be a whole disk.
import { make } from "../lib/dom.js";

/** Until `signal` is aborted. */
export function acceptDrops(words, dropped, signal) {
  if (signal.aborted) return;
  // It takes the drop itself, since what lies under it may be replaced meanwhile, and the drop lost with it.
  const veil = make("div", { class: "shelf-veil", hidden: true, onclick: () => (veil.hidden = true) }, make("p", {}, words));
  let isFromPage = false; // a dragged picture of our own counts as a file
  const on = (name, handle) =>
    addEventListener(
      name,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault(); // or the browser would leave the page, to show the file
        if (isFromPage || document.querySelector("dialog[open] progress")) veil.hidden = true;
        else handle(event);
      },
      { signal },
    );
  for (const name of ["dragenter", "dragover"]) on(name, () => (veil.hidden = false));
  on("dragleave", (event) => (veil.hidden = !event.relatedTarget)); // which it lacks on leaving the window
  on("drop", (event) => {
    veil.hidden = true;
    dropped(droppedFiles(event.dataTransfer));
  });
  addEventListener("dragstart", () => (isFromPage = true), { signal });
  addEventListener("dragend", () => (isFromPage = false), { signal });
  document.body.append(veil);
  signal.addEventListener("abort", () => veil.remove());
}

/** The browser empties `transfer` when the event ends, so its entries are taken at once. */
function droppedFiles(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const tops = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  return async (most, signal) => {
    const found = [];
    for await (const each of filesIn(tops)) {
      signal.throwIfAborted();
      if (found.push(each) > most) break;
    }
    return found;
  };
}

async function* filesIn(entries) {
  for (const entry of entries) {
    if (entry instanceof File) yield { name: entry.name, file: entry };
    else if (isHidden(entry.name)) continue;
    else if (entry.isFile) yield { name: entry.fullPath.slice(1), file: await new Promise((...ends) => entry.file(...ends)) };
    else yield* filesInFolder(entry.createReader());
  }
}

async function* filesInFolder(reader) {
  for (;;) {
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (!some.length) return;
    yield* filesIn(some);
  }
}

// The server would skip these too, but a folder such as .git holds thousands.
const isHidden = (name) => name.startsWith(".");

/** A file input that looks like a button. */
export function fileChooser(label, chosen, { isFolder = false, look = "button" } = {}) {
  function onchange() {
    const files = [...input.files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
    input.value = ""; // so that the same file can be chosen again
    const shown = files.filter(({ name }) => !name.split("/").some(isHidden));
    if (files.length) chosen(async (most) => shown.slice(0, most + 1));
  }
  const input = make("input", { type: "file", class: "unseen", multiple: true, webkitdirectory: isFolder, "data-key": label, onchange });
  return make("label", { class: `shelf-chooser ${look}` }, input, label);
}
