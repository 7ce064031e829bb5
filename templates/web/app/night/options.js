// The less usual choices, folded away. Each is offered only where it has an effect, or is already set.
import { field, tick } from "../lib/controls.js";
import { make } from "../lib/dom.js";
import { countField } from "./parts.js";

const MOST = 100; // tables or rounds; the server refuses more

export function moreOptions(night) {
  function number(name, label, help, placeholder) {
    const { input, show } = countField({ min: 1, max: MOST, placeholder }, (count) => night.choose({ [name]: count }));
    return { name, element: field(label, input, help), show };
  }
  function flag(name, label, help) {
    const element = tick(label, false, (isOn) => night.choose({ [name]: isOn || null }), help);
    return { name, element, show: (isOn) => (element.querySelector("input").checked = Boolean(isOn)) };
  }
  const options = [
    number("tables", "Tables played at once", "Every count is multiplied by this.", "1"),
    number("rounds", "Rounds to allow for", "Spawned models are counted over this many."),
    flag("full", "Every gadget", "And all else that could come up, whether or not your casts can use it."),
    flag("whole_circles", "Whole circles", "A circle too large for the paper comes in parts to tape, and not as a quarter."),
  ];
  const fields = make("div", { class: "night-options" }, options.map((option) => option.element));
  const element = make("details", { class: "night-more" }, make("summary", {}, "More options"), fields);
  element.open = options.some(({ name }) => night.choices[name]);

  function update() {
    const { kit, choices, overview } = night;
    const matters = {
      tables: true,
      rounds: kit?.has_spawning,
      full: overview.chosen.cast.length > 0,
      whole_circles: kit?.has_large_circles,
    };
    element.hidden = !night.isBegun;
    for (const { name, element: row, show } of options) {
      row.hidden = !matters[name] && !choices[name] && !row.contains(document.activeElement);
      show(choices[name] ?? null);
    }
  }
  return { element, update };
}
