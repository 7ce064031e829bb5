// The controls for how a file is read. Each is there only if the file leaves that choice.
import { field, menu, tick } from "../lib/controls.js";
import { make } from "../lib/dom.js";
import { LABELS, wordsFor } from "./words.js";

const AUTOMATIC = "";

/** By choice: its `element`, and `asNow`, the value that confirms how the file is read now, if there is one. */
export function wayControls({ ways, choices }, save, asked) {
  const applies = (choice, isOpen) => isOpen || choice in choices || asked.has(choice);

  function chooser(choice, automatic, options, typed = String) {
    const changed = (value) => save({ [choice]: value === AUTOMATIC ? null : typed(value) });
    const all = [[AUTOMATIC, asked.get(choice)?.severity === "error" ? "Choose…" : automatic], ...options];
    return field(LABELS[choice], menu(all, String(choices[choice] ?? AUTOMATIC), changed, { "data-key": choice }));
  }
  const worded = (choice, values) => values.map((value) => [value, wordsFor(choice, value)]);

  const controls = {};
  if (ways.sheets.length) {
    const printed = ways.sheets.filter((sheet) => sheet.printed).map((sheet) => sheet.name);
    controls.sheet = { element: sheetTicks(ways.sheets, printed, "sheet" in choices, save), asNow: printed };
  }
  if (ways.headings) {
    const { row, rows } = ways.headings;
    const options = [...rows.map(([number, words]) => [`${number}`, `Row ${number}: ${words}`]), ...worded("header_row", ["0"])];
    const automatic = row === null || "header_row" in choices ? "Automatic" : `Automatic: ${row ? `row ${row}` : "none"}`;
    controls.header_row = { element: chooser("header_row", automatic, options, Number), asNow: row };
  }
  if (applies("hidden", ways.hidden)) {
    controls.hidden = { element: chooser("hidden", "Print them, with a warning", worded("hidden", ["print", "skip"])) };
  }
  if (applies("rows", ways.rows)) {
    controls.rows = { element: chooser("rows", "Automatic", worded("rows", ["join", "separate"])) };
  }
  if (applies("encoding", Object.keys(ways.encodings).length > 0)) {
    const guess = !("encoding" in choices) && ways.encodings[ways.encoding];
    controls.encoding = { element: chooser("encoding", guess ? `Automatic: ${guess}` : "Automatic", Object.entries(ways.encodings)) };
  }
  return controls;
}

function sheetTicks(sheets, printed, isChosen, save) {
  function sheetTick({ name, hidden, printed: isPrinted }) {
    function changed() {
      const ticked = sheets.filter((_, at) => group.querySelectorAll("input")[at].checked);
      if (ticked.length) save({ sheet: ticked.map((sheet) => sheet.name) });
      else box.querySelector("input").checked = true; // one sheet must print
    }
    const box = tick(name, isPrinted, changed, hidden && "Hidden in the workbook");
    return box;
  }
  const forget = () => save({ sheet: null }, printed[0]);
  const group = make(
    "fieldset",
    {},
    make("legend", {}, LABELS.sheet),
    sheets.map(sheetTick),
    isChosen && make("button", { class: "plain look-undo", onclick: forget }, "Choose sheets automatically"),
  );
  return group;
}
