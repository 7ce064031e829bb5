// The kit's pieces, by deck or by kind, each with a tick.
import { capitalised, fill, make } from "../lib/dom.js";
import { enlarge } from "../lib/pieces.js";
import { cardTick, countField, enlargeButton, grouped, listIn, reason, showOnce, showPicture } from "./parts.js";
import { rowOf } from "./state.js";

const isHad = (piece) => piece.had >= piece.copies;

export const toPrint = (pieces) => pieces.reduce((sum, piece) => sum + piece.copies - piece.had, 0);

export function pieceGroups(night) {
  // A player may own more than tonight needs. A tick that is taken off and put back does not lose those.
  const ownedBefore = new Map();
  function tickAll(pieces, isTicked) {
    const changing = pieces.filter((piece) => (isTicked ? !isHad(piece) : piece.had));
    if (!isTicked) for (const piece of changing) ownedBefore.set(rowOf(piece), piece.owned);
    const all = (piece) => Math.max(piece.copies, ownedBefore.get(rowOf(piece)) ?? 0);
    night.recount(changing.map((piece) => [piece, isTicked ? all(piece) : 0]));
  }
  const element = make("div");
  const list = listIn(element, (group) => group.name, (group) => pieceGroup(capitalised(group.name), night, tickAll));
  return { element, update: () => list(grouped(night.kit?.pieces ?? [], (piece) => piece.group)) };
}

function pieceGroup(title, night, tickAll) {
  let pieces = [];
  const all = make("input", { type: "checkbox", "data-key": `all ${title}`, onchange: () => tickAll(pieces, all.checked) });
  const [tally, grid] = [make("span", { class: "quiet small" }), make("div", { class: "night-pieces" })];
  const list = listIn(grid, rowOf, (piece) => pieceCard(piece, night, tickAll));
  const allLabel = make("label", { class: "tick" }, all, make("span", {}, "I have all of these"));
  const head = make("div", { class: "night-group-head" }, make("h3", {}, title), tally, allLabel);
  function update({ members }) {
    pieces = members;
    const left = toPrint(pieces);
    all.checked = !left;
    all.indeterminate = left > 0 && pieces.some((piece) => piece.had);
    fill(tally, left ? `${left} to print` : "none to print");
    grid.classList.toggle("night-deck", pieces.some(({ kind, picture }) => kind === "card" || picture.height > 2 * picture.width));
    list(pieces);
  }
  return { element: make("div", { class: "night-group", role: "group", "aria-label": title }, head, grid), update };
}

function pieceCard(first, night, tickAll) {
  let piece = first;
  const { name } = piece;
  const { box, words, label } = cardTick(`have ${rowOf(piece)}`, (isTicked) => tickAll([piece], isTicked));
  const some = countField({ "aria-label": `How many you have: ${name}`, "data-key": `count ${rowOf(piece)}`, max: 9999, placeholder: "0" }, (count) =>
    night.recount([[piece, count ?? 0]]),
  );
  const [picture, notes, outOf] = [make("div", { class: "night-picture" }), make("div"), make("span")];
  const count = make("div", { class: "night-count" }, "Have", some.input, outOf);
  const open = () => enlarge(night.kit.pieces.map((each) => each.picture), night.kit.pieces.indexOf(piece));
  const element = make("div", { class: "night-card night-piece" }, picture, label, notes, count, enlargeButton(name, open));
  fill(words, name);
  function update(latest) {
    piece = latest;
    box.checked = isHad(piece);
    box.indeterminate = piece.had > 0 && !isHad(piece);
    count.hidden = piece.copies === 1;
    some.show(Math.max(piece.had, piece.owned) || null);
    fill(outOf, `of ${piece.copies}`);
    showPicture(picture, piece.picture);
    const needsReprint = piece.has_changed && !isHad(piece);
    showOnce(notes, [reason(piece), needsReprint], () => [
      needsReprint && make("p", { class: "night-changed" }, "Changed since you ticked it, so it needs a reprint"),
      make("p", { class: "night-why" }, reason(piece)),
    ]);
  }
  return { element, update };
}
