// The controls beside the sheets: paper, backs, ink, what to include, and the rest folded away.
import { field, menu, oneOf, tick } from "../lib/controls.js";
import { capitalised, make } from "../lib/dom.js";
import { redraw } from "./redraw.js";
import { labelOf, optionsOf, partName, SETTINGS } from "./words.js";

const LETTER_REGIONS = new Set(["US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE", "BZ"]);
const FOLDED_AWAY = ["flip", "marks", "token_layout", "template_style", "book_size", "bleed", "gap", "margin", "numbers", "sleeved"];

/**
 * `calibrate` is the address of that screen, and `change` saves some choices.
 * The panel's `draw` takes the server's form, whether any piece has a back, and how many choices were refused.
 */
export function settingsPanel(calibrate, change) {
  const [usual, rest] = [make("div"), make("div")];
  const more = make("details", {}, make("summary", {}, "More settings"), rest);
  const lengths = new Map(); // their fields outlast a redraw, as the user may be typing
  const reset = make("button", { "data-key": "reset", onclick: resetRest }, "Reset these");

  function draw(form, hasBacks, refusals) {
    const layout = layoutShown(form, hasBacks);
    const radios = (name, value) => oneOf(labelOf(name), optionsOf(name, form.options[name]), value, (own) => change({ [name]: own }));
    const saved = form.saved.filter((name) => !(name in form.values.lengths));
    const from = [{ ...form.values, lengths: null }, form.sections, form.extras, saved, layout, refusals];
    redraw(usual, from, () => [
      paperField(form, change),
      radios("layout", layout),
      layout === "duplex" && calibration(calibrate, form),
      radios("ink", form.values.words.ink),
      included(form, change),
    ]);
    redraw(rest, from, () => [FOLDED_AWAY.filter((name) => applies(name, form, layout)).map((name) => control(name, form)), reset]);
    reset.setAttribute("aria-disabled", !FOLDED_AWAY.some((name) => form.saved.includes(name)));
  }

  function resetRest() {
    for (const each of lengths.values()) each.querySelector("input").value = "";
    change(Object.fromEntries(FOLDED_AWAY.map((name) => [name, null])));
  }

  function control(name, form) {
    const { words, ticks } = form.values;
    if (name in words) return menuField(name, form, change);
    if (name in ticks) return tick(labelOf(name), ticks[name], (isOn) => change({ [name]: isOn }));
    if (!lengths.has(name)) lengths.set(name, lengthField(name, form, change));
    return lengths.get(name);
  }

  return { element: make("aside", { class: "panel print-settings", "aria-label": "Print choices" }, usual, more), draw };
}

/** A plain deck may have backs only once they are asked for. Until its sheets tell, none is shown as chosen, so any click counts. */
function layoutShown(form, hasBacks) {
  if (!form.is_plain_deck || form.given.includes("layout") || hasBacks) return form.values.words.layout;
  return hasBacks === false ? "fronts" : null;
}

function applies(name, form, layout) {
  const has = (section) => form.sections.includes(section) && form.values.wanted.includes(section);
  const needs = {
    flip: layout === "duplex",
    token_layout: has("tokens"),
    template_style: has("templates"),
    book_size: form.has_rulebook && has("booklet"),
    numbers: has("cards"),
    sleeved: has("boxes") || (form.values.ticks.boxes && "boxes" in form.extras),
  };
  return needs[name] ?? true;
}

export function menuField(name, form, change) {
  const value = form.values.words[name];
  // A pack, or a file of choices, may give a size that has no name.
  const values = [...new Set([...form.options[name], form.own.words[name], value])];
  const changed = (own) => change({ [name]: own || null });
  return field(labelOf(name), menu(optionsOf(name, values), value, changed, { "data-key": name }));
}

export function paperField(form, change) {
  const paper = form.values.words.paper;
  const usesLetter = LETTER_REGIONS.has(navigator.language.split("-").at(-1).toUpperCase());
  const button = (words, own) => make("button", { "data-key": "paper", onclick: () => change({ paper: own }) }, words);
  const suggestion = make(
    "div",
    { class: "print-suggestion" },
    make("p", {}, "Most printers where you are take Letter paper."),
    make("div", { class: "row" }, button("Use Letter", "letter"), button(`Keep ${capitalised(paper)}`, paper)),
  );
  return [menuField("paper", form, change), usesLetter && paper !== "letter" && !form.saved.includes("paper") && suggestion];
}

function lengthField(name, form, change) {
  const input = make("input", {
    type: "number",
    min: 0,
    step: "any",
    "data-key": name,
    placeholder: form.own.lengths[name] || "As usual",
    value: form.saved.includes(name) ? form.values.lengths[name] : "",
    onchange: () => input.reportValidity() && change({ [name]: input.value ? `${input.valueAsNumber}mm` : null }),
  });
  return field(`${labelOf(name)}, in mm`, input, SETTINGS[name].help);
}

/** "1 mm right and 0.5 mm up". */
export function offsetInWords([x, y]) {
  const move = (length, plus, minus) => length && `${Math.abs(length)} mm ${length > 0 ? plus : minus}`;
  return [move(x, "right", "left"), move(y, "down", "up")].filter(Boolean).join(" and ");
}

function calibration(calibrate, form) {
  const moved = offsetInWords(form.values.back_offset);
  const link = (words) => make("a", { href: calibrate, "data-key": "calibrate" }, words);
  let said = ["Backs a little off? ", link("Line them up")];
  if (moved) said = [`Backs are moved ${moved}. `, link("Change that")];
  else if (form.saved.includes("back_offset")) said = ["Your printer's backs line up. ", link("Check again")];
  return make("p", { class: "small quiet print-offset" }, said);
}

function included(form, change) {
  const { values, extras } = form;
  const isWanted = (section) => values.wanted.includes(section);
  // An extra is printed with its section, so that section is listed if leaving it out would hide the extra.
  const hiding = Object.keys(extras).filter((name) => values.ticks[name] && !isWanted(extras[name]));
  const listed = form.all_sections.filter((section) => form.sections.includes(section) || hiding.some((name) => extras[name] === section));

  function only(section, isOn) {
    values.wanted = form.all_sections.filter((own) => (own === section ? isOn : isWanted(own)));
    return { only: String(values.wanted) === String(form.own.wanted) ? null : values.wanted };
  }
  function sectionTick(section) {
    const words = section === "booklet" && !form.has_rulebook ? "Papers for the table" : partName(section);
    const control = tick(words, isWanted(section), (isOn) => change(only(section, isOn)));
    control.querySelector("input").disabled = isWanted(section) && listed.filter(isWanted).length === 1;
    return control;
  }
  function extraTick([name, section]) {
    const changed = (isOn) => change({ [name]: isOn, ...(isOn && only(section, true)) });
    const help = isWanted(section) ? SETTINGS[name].help : `This brings ${partName(section).toLowerCase()} back too.`;
    return tick(labelOf(name), values.ticks[name] && isWanted(section), changed, help);
  }
  const group = (legend, ticks) => ticks.length > 0 && make("fieldset", {}, make("legend", {}, legend), ticks);
  const hasAChoice = listed.length > 1 || !listed.every(isWanted);
  return [hasAChoice && group(labelOf("only"), listed.map(sectionTick)), group("Add", Object.entries(extras).map(extraTick))];
}
