// Printing only some pieces again: those that have changed, or those that the user picks.
import { dialog, field, oneOf, withProgress } from "../lib/controls.js";
import { counted, fill, make } from "../lib/dom.js";
import { failure } from "../lib/findings.js";
import { side, thumbnail } from "../lib/pieces.js";

const AT_A_TIME = 48; // pieces

/** `changed` is how many pieces have, null before any download, and undefined until that is known. */
export function whichPieces(wanted, changed, choose) {
  let since = "Since your last download.";
  if (changed === null) since = "Once you have downloaded a PDF.";
  else if (changed === 0) since = "Nothing since your last download.";
  else if (changed) since = `${counted(changed, "piece")}, since your last download.`;
  const chosen = Object.keys(wanted.chosen).length;
  const options = [
    ["everything", "Everything", "All that is ticked."],
    ["changed", "Only what has changed", since],
    ["chosen", "Only pieces that I choose", chosen ? `${counted(chosen, "piece")} chosen.` : "For one that is lost or worn."],
  ];
  return oneOf("What to print", options, wanted.which, choose);
}

/** The pieces of a reprint, by name. `copiesOf` gives how many of each. */
export function reprinted(pickable, copiesOf) {
  const own = pickable.filter(copiesOf);
  const pieces = own.map((each) => each.piece);
  const figure = (each) => make("li", {}, framed(each.piece, thumbnail(each.piece, pieces)), copiesOf(each) > 1 ? `${copiesOf(each)} × ${each.piece.name}` : each.piece.name);
  return own.length > 0 && inBatches(own, figure, { class: "print-pieces small-pieces", "aria-label": "Pieces to print again" });
}

/** In a box of one height, whatever its shape. */
function framed(piece, picture) {
  const shape = (piece.width + 2 * piece.bleed) / (piece.height + 2 * piece.bleed);
  return make("div", { class: "print-frame", style: { "--shape": shape } }, picture);
}

function inBatches(items, itemOf, attributes) {
  const [list, more] = [make("ul", attributes), make("button", { onclick: () => add().querySelector("input, button").focus() })];
  function add() {
    const batch = items.slice(list.children.length, list.children.length + AT_A_TIME).map(itemOf);
    list.append(...batch);
    const left = items.length - list.children.length;
    fill(more, `Show ${Math.min(AT_A_TIME, left)} more`).hidden = !left;
    return batch[0];
  }
  add();
  return [list, more];
}

/** A dialog that changes `chosen`, which holds copies by key. Its promise is kept once it is closed. */
export async function pickPieces(address, chosen) {
  const closing = new AbortController();
  const [list, count] = [make("div", { class: "print-picker-list" }), make("b", { role: "status" })];
  const search = make("input", { type: "search", autofocus: true, oninput: () => draw() });
  const done = make("button", { class: "primary", onclick: () => box.close() }, "Use these pieces");
  const box = dialog("Choose pieces", field("Search by name or words", search), list, make("div", { class: "print-picker-foot" }, count, done));
  box.classList.add("print-picker");
  const closed = new Promise((resume) => box.addEventListener("close", () => resume(closing.abort())));
  const recount = () => fill(count, `${counted(Object.keys(chosen).length, "piece")} chosen`);
  let pickable = null;

  function draw() {
    if (!pickable) return;
    const words = search.value.toLowerCase().split(/\s+/);
    const has = (text) => words.every((word) => text.toLowerCase().includes(word));
    const byName = pickable.filter(({ piece }) => has(piece.name));
    const found = [...new Set([...byName, ...pickable.filter(({ piece }) => has(`${piece.name} ${piece.words}`))])];
    const choice = (each) => pieceChoice(each, chosen, recount);
    fill(list, found.length ? inBatches(found, choice, { class: "print-pieces" }) : make("p", { class: "quiet" }, "No piece has those words."));
  }

  recount();
  try {
    pickable = await withProgress(list, "Finding the pieces", address, {}, closing.signal);
    for (const key of Object.keys(chosen)) if (!pickable.some((each) => each.key === key)) delete chosen[key];
    recount();
    draw();
  } catch (error) {
    fill(list, failure(error));
  }
  await closed;
}

function pieceChoice({ key, piece }, chosen, changed) {
  function update() {
    copies.value = Math.min(piece.copies, Math.max(1, Math.round(copies.valueAsNumber) || 1));
    if (box.checked) chosen[key] = copies.valueAsNumber;
    else delete chosen[key];
    howMany.hidden = !box.checked || piece.copies === 1;
    changed();
  }
  const box = make("input", { type: "checkbox", checked: key in chosen, "aria-label": `${piece.name} (${piece.kind})`, onchange: update });
  const copies = make("input", { type: "number", min: 1, max: piece.copies, value: chosen[key] ?? piece.copies, "aria-label": `Copies of ${piece.name}`, onchange: update });
  const howMany = make("div", { class: "print-copies", hidden: !box.checked || piece.copies === 1 }, copies, ` of ${piece.copies}`);
  return make("li", {}, make("label", {}, framed(piece, side(piece)), make("span", { class: "tick" }, box, piece.name)), howMany);
}
