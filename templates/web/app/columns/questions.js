// Findings that a control would settle, and choices that no longer fit the file.
import { choiceNamedIn, inPlainWords } from "../hints.js";
import { make } from "../lib/dom.js";
import { sentence } from "../lib/findings.js";

/** By choice, the first finding that it would settle. `problems` are the preview's. */
export function questions({ findings, look }, problems) {
  // What the preview says of reading may be older than what the panel has read itself.
  const ofTheLook = problems.filter((found) => ["card_size", ...Object.keys(look)].includes(choiceNamedIn(found.hint)));
  const asked = new Map();
  for (const found of [...findings, ...ofTheLook]) {
    const choice = choiceNamedIn(found.hint);
    if (choice && !asked.has(choice)) asked.set(choice, found);
  }
  return asked;
}

/** A control, under the finding that it would settle if there is one. */
export function question(choice, { element, asNow = null }, found, save) {
  if (!found) return element;
  const row = found.in_cells && /^this row\b/.test(found.message) && `Row ${found.line}: `;
  const confirm = () => save({ [choice]: asNow }, choice);
  return make(
    "div",
    { class: `look-question look-${found.severity}` },
    make("p", {}, row, sentence(inPlainWords(found.message))),
    element,
    found.severity === "warning" && asNow !== null && make("button", { onclick: confirm }, "That is right"),
  );
}

export function outOfDate({ causes, mends }, save) {
  return make(
    "div",
    { class: "look-question look-error", role: "alert" },
    make("p", {}, make("b", {}, "An earlier choice no longer fits.")),
    causes.map((cause) => make("p", {}, sentence(inPlainWords(cause)))),
    make("button", { onclick: () => save(mends, "first") }, causes.length > 1 ? "Forget those choices" : "Forget that choice"),
  );
}
