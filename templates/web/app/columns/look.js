// The controls for how the cards look, but for their size.
import { field, menu, tick } from "../lib/controls.js";
import { make, newId } from "../lib/dom.js";
import { side } from "../lib/pieces.js";
import { sizeControl } from "./sizes.js";
import { LABELS, wordsFor } from "./words.js";

/** By choice, as in ways.js. `samples` has a piece for each theme, once they are drawn. */
export function lookControls({ look, choices }, save, samples, folded) {
  // The game's own value is not saved, so that the game's author can still change it.
  const saver = (choice, own) => (value) => save({ [choice]: value === own ? null : value });

  function chooser(choice) {
    const { values, own, value } = look[choice];
    const options = values.map((each) => [each, wordsFor(choice, each) + (each === own ? " (default)" : "")]);
    return field(LABELS[choice], menu(options, value, saver(choice, own), { "data-key": choice }));
  }

  function languages() {
    const options = [["", `${look.written_in || "As written"} (default)`], ...Object.entries(look.languages)];
    return field(LABELS.language, menu(options, choices.language ?? "", saver("language", ""), { "data-key": "language" }));
  }

  const elements = {
    theme: look.theme && themes(look.theme, samples, saver("theme", look.theme.own)),
    card_layout: look.card_layout && chooser("card_layout"),
    card_size: look.sizes && sizeControl(look.sizes, save, folded),
    overflow: look.overflow && chooser("overflow"),
    language: Object.keys(look.languages).length > 0 && languages(),
    numbers: look.numbers && tick(LABELS.numbers, look.numbers[1], saver("numbers", look.numbers[0])),
  };
  const present = Object.entries(elements).filter(([, element]) => element);
  return Object.fromEntries(present.map(([choice, element]) => [choice, { element }]));
}

function themes({ values, own, value }, samples, changed) {
  const name = newId();
  const option = (theme) =>
    make(
      "label",
      { class: "theme-option" },
      make("input", { type: "radio", name, checked: theme === value, "data-key": `theme ${theme}`, onchange: () => changed(theme) }),
      make("span", { class: "theme-sample", "data-theme": theme, "aria-hidden": "true" }, samples[theme] && side(samples[theme])),
      make("span", {}, wordsFor("theme", theme), theme === own && make("span", { class: "help" }, " default")),
    );
  return make("fieldset", {}, make("legend", {}, LABELS.theme), make("div", { class: "themes" }, values.map(option)));
}

/** Put newly drawn samples in their places, and disturb no control. */
export function showSamples(within, samples) {
  for (const place of within.querySelectorAll(".theme-sample")) {
    const piece = samples[place.dataset.theme];
    place.replaceChildren(...(piece ? [side(piece)] : []));
  }
}
