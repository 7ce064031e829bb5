// Images of pieces, pages and sheets. A `piece` is an entry of a gallery, as the server lists it.
//
// A screen may add to one: `findings`, to show with it when it is large; `guided`, for trim and safe-zone guides;
// `labels`, to name its sides; `facing`, if those are two pages; and `id`, if its name is not enough to know it by.
import { make } from "./dom.js";
import { openLarge } from "../pieces/large.js";
import { idOf, side } from "../pieces/side.js";

export { side };

/** Give the large view, if it is open, the pieces as they now are. */
export { refreshLarge } from "../pieces/large.js";

/** A button that shows the front of a piece, and opens it large, with the others before and after it. */
export function thumbnail(piece, others = [piece]) {
  return opener(piece, () => enlarge(others, others.indexOf(piece)), side(piece));
}

/** The same button, around whatever is shown of the piece. */
export function opener(piece, open, ...shown) {
  return make("button", { type: "button", class: "opens", "aria-label": `Enlarge ${piece.name}`, "data-key": idOf(piece), onclick: open }, shown);
}

export function enlarge(pieces, at) {
  openLarge(pieces, at);
}
