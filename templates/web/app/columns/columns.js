// Each column of the cards, with some of its cells and a menu of what it is.
import { menu } from "../lib/controls.js";
import { counted, make, newId } from "../lib/dom.js";
import { sentence } from "../lib/findings.js";
import { wordsFor } from "./words.js";

const CHOICES = ["column", "hide", "labelled"];
const MANY = 8; // columns, past which the rest are folded away

/** `folded(key, summary, content, isOpen)` makes a fold that stays as the user left it. */
export function columnList({ columns, choices }, { setUse, save }, folded) {
  const tables = new Set(columns.flatMap((column) => column.tables));
  const row = (column) => columnRow(column, tables.size, setUse);
  const [first, rest] = columns.length > MANY + 2 ? [columns.slice(0, MANY), columns.slice(MANY)] : [columns, []];
  const forget = () => save(Object.fromEntries(CHOICES.map((choice) => [choice, null])), `column ${columns[0].heading}`);
  return [
    first.map(row),
    rest.length > 0 && folded("more columns", counted(rest.length, "more column"), rest.map(row), rest.some((column) => column.why)),
    CHOICES.some((choice) => choice in choices) &&
      make("button", { class: "plain look-undo", onclick: forget }, "Read all columns automatically"),
  ];
}

function columnRow(column, tableCount, setUse) {
  const { heading, use, uses, samples, why, tables } = column;
  const [id, cellsId] = [newId(), newId()];
  const options = [...new Set([...uses, use])].map((each) => [each, wordsFor("column", each)]);
  const attributes = { id, "aria-describedby": cellsId, "data-key": `column ${heading}`, disabled: uses.length === 0 };
  return make(
    "div",
    { class: `column-row column-${use}` },
    make(
      "div",
      {},
      make("label", { for: id }, heading),
      make("p", { id: cellsId, class: "column-cells", title: samples.join("\n") }, samples.join(" · ")),
    ),
    menu(options, use, (chosen) => setUse(heading, chosen), attributes),
    tables.length < tableCount && make("p", { class: "column-cells" }, `Only in ${tables.join(", ")}`),
    why ? make("p", { class: "column-why" }, sentence(`not printed, since ${why}`)) : null,
  );
}
