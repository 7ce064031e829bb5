// One game on the shelf: its cover, or a fan of its first cards, over its title.
import { counted, fill, make } from "../lib/dom.js";
import { findingList } from "../lib/findings.js";
import { side } from "../lib/pieces.js";
import { place } from "../lib/places.js";

/** `remove` is given for a game of the user's own. */
export function tile(game, remove) {
  const stand = make("div", { class: "shelf-stand", "aria-hidden": "true" }, make("div", { class: "shelf-blank is-waiting" }));
  const [title, about, faults] = [make("h3", {}, game.title), make("p", {}, game.subtitle), make("div")];
  const deleting = () => remove(game, title.textContent);
  const button = remove && make("button", { class: "plain", "aria-label": `Delete ${game.title}`, onclick: deleting }, "Delete");
  const link = make("a", { href: place(game) }, stand, title);
  const element = make("li", { class: "shelf-game" }, link, make("div", { class: "shelf-about" }, about, button), faults);

  function showCover(cover) {
    fill(stand, picture(cover));
    fill(title, cover.title);
    fill(about, cover.subtitle || (cover.cards ? counted(cover.cards, "card") : null));
    fill(faults, findingList(cover.findings));
    button?.setAttribute("aria-label", `Delete ${cover.title}`);
  }
  return { game, element, showCover };
}

/** A cover, as the server describes it. */
export function picture({ pictures, is_booklet, findings }) {
  if (!pictures.length) return make("div", { class: "shelf-blank" }, findings.length ? "Needs a look" : "No cards yet");
  if (is_booklet) return make("div", { class: "shelf-book" }, side(pictures[0]));
  const card = (piece, at) =>
    make("div", { style: { "--turn": (pictures.length - 1) / 2 - at, "z-index": pictures.length - at } }, side(piece));
  const isWide = pictures[0].width > pictures[0].height;
  return make("div", { class: isWide ? "shelf-fan is-wide" : "shelf-fan" }, pictures.map(card));
}
