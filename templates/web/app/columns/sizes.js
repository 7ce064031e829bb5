// The size of all cards and of each deck: a named one, or any two sides.
import { Refusal } from "../lib/api.js";
import { field, menu } from "../lib/controls.js";
import { capitalised, fill, make } from "../lib/dom.js";
import { sentence } from "../lib/findings.js";
import { LABELS, wordsFor } from "./words.js";

const [DEFAULT, OTHER] = ["", "other"];

const described = (size) => (size.is_named ? `${wordsFor("card_size", size.name)}, ${size.sides}` : size.sides);

export function sizeControl({ named, own, value, decks }, save, folded) {
  const chosen = value.name === own.name ? null : value;
  const others = named.filter((size) => size.name !== own.name);
  const all = sizeMenu(LABELS.card_size, "card_size", `${described(own)} (default)`, others, chosen, (name) => save({ card_size: name }));

  function deckMenu(deck) {
    function changed(name) {
      const sizes = decks.map((each) => [each.key, each === deck ? name : each.chosen?.name]).filter(([, size]) => size);
      return save({ deck_size: sizes.length ? Object.fromEntries(sizes) : null });
    }
    const usual = deck.own ? `${described(deck.own)} (default)` : "As the other cards";
    return sizeMenu(capitalised(deck.name), `deck ${deck.key}`, usual, named, deck.chosen, changed);
  }
  const differs = decks.some((deck) => deck.own || deck.chosen);
  return make("div", { class: "sizes" }, all, decks.length > 0 && folded("decks", "A size for each deck", decks.map(deckMenu), differs));
}

/** `changed` is given a size as a flag has it, or null for the default, and its promise may refuse that. */
function sizeMenu(label, key, usual, named, chosen, changed) {
  const listed = chosen && !chosen.is_named ? [...named, chosen] : named;
  const options = [[DEFAULT, usual], ...listed.map((size) => [size.name, described(size)]), [OTHER, "A size of your own…"]];
  const form = ownSize(key, changed);
  function picked(name) {
    form.hidden = name !== OTHER;
    if (name !== OTHER) changed(name || null);
  }
  const control = menu(options, chosen?.name ?? DEFAULT, picked, { "data-key": key });
  return make("div", {}, field(label, control), form);
}

function ownSize(key, changed) {
  const length = (name) => make("input", { name, required: true, inputmode: "decimal", autocomplete: "off", size: 4 });
  const [width, height] = [length("width"), length("height")];
  const unit = menu([["mm", "mm"], ["in", "inches"]], "mm", () => {});
  const fault = make("p", { class: "own-size-fault", role: "alert" });
  async function submitted(event) {
    event.preventDefault();
    try {
      await changed(`${width.value.trim()}x${height.value.trim()}${unit.value}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { message, hint } = error.findings[0];
      fill(fault, `${sentence(message.replace(/^\S+: /, ""))} ${sentence(hint || "try again")}`);
    }
  }
  const fields = [field("Width", width), field("Height", height), field("Unit", unit)];
  const use = make("button", { "data-key": key }, "Use this size");
  for (const input of [width, height]) input.dataset.key = key; // so the focus goes on to the menu
  return make("form", { class: "own-size", hidden: true, onsubmit: submitted }, fields, use, fault);
}
