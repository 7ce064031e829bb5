// A character's effects: those it starts with, those it has taken, and choosing another.
import { dialog, field } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { group, offerTicks, search, typed } from "./parts.js";

const LISTS = {
  choice: ["It needs one of these", ""],
  effect: ["Effects", ""],
  unverified: ["From the base rulebook", "Only that book says which list each is on, so check that it may take them."],
  disadvantage: ["Disadvantages", "Each earns one more effect."],
};

export function effectsGroup(session, member, { basic, taken, effects, used }) {
  const kept = offerTicks(session, member, "remove", basic, true);
  const extra = offerTicks(session, member, "rules", taken.filter((offer) => member.rules?.includes(offer.value)));
  if (!kept.length && !extra.length && !effects.length) return null;
  const tally = [
    `${used.extras} of ${used.allowed} extra effects`,
    used.most_disadvantages > 0 && `${used.disadvantages} of ${used.most_disadvantages} disadvantages`,
  ];
  const take = (name) => session.set(member, { rules: [...(member.rules ?? []), name] });
  const adds = make("button", { "data-key": "effect", onclick: () => pickEffect(effects, take) }, "Take an effect…");
  // One that is dropped leaves the list, so the focus needs somewhere to go.
  for (const label of extra) label.addEventListener("change", focusAdds);
  return group(
    "Effects",
    kept.length > 0 && "Giving up one that it starts with earns one more.",
    make("p", { class: "cast-tally" }, tally.filter(Boolean).join(" · ")),
    kept,
    extra,
    effects.length > 0 && adds,
  );
}

const focusAdds = () => document.querySelector('[data-key="effect"]')?.focus({ preventScroll: true });

function pickEffect(effects, take) {
  const found = make("div");
  const [input, fits] = search("Search the effects", draw);
  const box = dialog("Take an effect", make("div", { class: "cast-search" }, input), found);
  box.classList.add("cast-picker");

  function taken(name) {
    box.close();
    take(name);
    focusAdds();
  }

  function tile(effect) {
    const onclick = () => (effect.letters.length ? askParameters(effect, taken) : taken(effect.value));
    return make("button", { class: "cast-figure", onclick }, effect.name, " ", make("span", { class: "help" }, effect.text));
  }

  function draw() {
    const fitting = effects.filter((effect) => fits(effect.name, effect.text));
    const list = ([standing, [title, help]]) => {
      const tiles = fitting.filter((effect) => effect.standing === standing).map(tile);
      return tiles.length > 0 && [make("h3", {}, title, make("span", { class: "help" }, help)), make("div", { class: "cast-figures" }, tiles)];
    };
    fill(found, !fitting.length && make("p", { class: "quiet" }, "No effect fits that."), Object.entries(LISTS).map(list));
  }
  draw();
}

/** `Vulnerability (X to Y)` needs an X and a Y. */
function askParameters({ value, name, pattern, letters, text }, taken) {
  const control = ({ is_number, choices }) =>
    choices.length
      ? make("select", {}, choices.map((choice) => make("option", {}, choice)))
      : make("input", { required: true, type: is_number ? "number" : "text", value: is_number ? "1" : "" });
  const controls = new Map(letters.map((each) => [each.letter, control(each)]));
  [...controls.values()][0].autofocus = true;
  function take(event) {
    event.preventDefault();
    box.close();
    taken(`${value} (${pattern.replace(/\b[XYZ]\b/g, (letter) => typed(controls.get(letter)))})`);
  }
  const fields = [...controls].map(([letter, each]) => field(`${letter} is`, each));
  const form = make("form", { onsubmit: take }, fields, make("button", { class: "primary" }, "Take it"));
  const box = dialog(name, text && make("p", {}, text), form);
}
