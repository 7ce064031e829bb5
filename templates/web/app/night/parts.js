// What the steps of the screen are made of. Each part is { element, update }, and changes in place,
// so that pictures do not flicker and nothing is taken from under the user's hands.
import { fill, make, newId } from "../lib/dom.js";
import { side } from "../lib/pieces.js";

/** A numbered step. The style sheet counts those that are shown. */
export function step(title, ...content) {
  const heading = make("h2", { id: newId(), tabindex: "-1" }, title);
  return make("section", { class: "night-step", "aria-labelledby": heading.id }, heading, content);
}

/** Gives a function that shows a list of items in `holder`, with one part for each key. */
export function listIn(holder, keyOf, newPart) {
  let parts = new Map();
  return (items) => {
    parts = new Map(items.map((item) => [keyOf(item), parts.get(keyOf(item)) ?? newPart(item)]));
    for (const item of items) parts.get(keyOf(item)).update(item);
    const wanted = [...parts.values()].map((part) => part.element);
    const isSame = wanted.length === holder.children.length && wanted.every((each, at) => each === holder.children[at]);
    if (!isSame) fill(holder, wanted);
  };
}

const shownFrom = new WeakMap();

/** Fill `holder` with `content()`, unless it already shows these `facts`. */
export function showOnce(holder, facts, content) {
  const said = JSON.stringify(facts ?? null);
  if (shownFrom.get(holder) !== said) fill(holder, content());
  shownFrom.set(holder, said);
}

/** The front of a piece, or nothing while it is on its way. */
export function showPicture(holder, picture) {
  if (picture) holder.style.setProperty("--shape", (picture.width + 2 * picture.bleed) / (picture.height + 2 * picture.bleed));
  showOnce(holder, picture?.sides, () => picture && side(picture));
}

/** A tick box whose label covers the whole of its card. */
export function cardTick(key, changed) {
  const box = make("input", { type: "checkbox", "data-key": key, onchange: () => changed(box.checked) });
  const words = make("span");
  return { box, words, label: make("label", { class: "night-tick" }, box, words) };
}

export function enlargeButton(name, open) {
  const glass = make("path", { d: "M8.5 3a5.5 5.5 0 1 0 0 11a5.5 5.5 0 0 0 0-11zM12.5 12.5l5 5M6 8.5h5M8.5 6v5" });
  const icon = make("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, glass);
  return make("button", { class: "night-enlarge", "aria-label": `Enlarge ${name}`, title: "Enlarge", onclick: open }, icon);
}

/** A field for a whole number. `changed` is given it, or null if it is empty; others are pointed out. */
export function countField(attributes, changed) {
  const input = make("input", {
    type: "number",
    min: 0,
    inputmode: "numeric",
    ...attributes,
    oninput: () => input.validity.valid && changed(input.value === "" ? null : input.valueAsNumber),
    onchange: () => input.reportValidity(),
    onblur: () => (input.value = saved ?? ""),
  });
  let saved = null;
  function show(count) {
    saved = count;
    if (document.activeElement !== input) input.value = count ?? "";
  }
  return { input, show };
}

/** Items by the name of their group, in the order of their first. */
export function grouped(items, nameOf) {
  const groups = new Map();
  for (const item of items) groups.set(nameOf(item), [...(groups.get(nameOf(item)) ?? []), item]);
  return [...groups].map(([name, members]) => ({ name, members }));
}

const MOST_REASONS = 2;

/** Why a piece or a miniature is in the kit. */
export function reason({ because, in_deck }) {
  if (!because.length) return in_deck ? "Part of its deck" : "For every game";
  const more = because.length - MOST_REASONS;
  return `For ${because.slice(0, MOST_REASONS).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}
