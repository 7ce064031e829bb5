// What the controls of the panel, and their values, are called.
import { spelledOut } from "../lib/dom.js";

export const LABELS = {
  theme: "Theme",
  card_layout: "Card layout",
  card_size: "Card size",
  overflow: "Text that is too long",
  numbers: "Number the cards",
  language: "Language",
  sheet: "Sheets to print",
  header_row: "Row of headings",
  hidden: "Hidden rows and columns",
  rows: "Rows with no title of their own",
  encoding: "Letters and accents",
  column: "Columns",
};

const VALUES = {
  overflow: { error: "Tell me about it", continue: "Run on to another card" },
  hidden: { print: "Print them", skip: "Leave them out" },
  rows: { join: "Add to the card above", separate: "Make separate cards" },
  header_row: { 0: "There are no headings" },
  card_size: { "mini-us": "Mini US", "mini-euro": "Mini Euro" },
  column: {
    type: "Type line",
    text: "Rules text",
    flavour: "Flavour text",
    back: "Text on the back",
    back_art: "Picture on the back",
    front_art: "Picture as the whole front",
    overflow: "What long text does",
    focus: "Focus of the picture",
    zoom: "Zoom of the picture",
    layout: "Card layout",
    labelled: "Labelled value",
    hidden: "Not printed",
    withheld: "Left off the cards",
    listed: "Part of a list on the card",
    field: "A setting of the pack",
  },
};

/** One value of a choice. A value that has no words here is called by its own name. */
export function wordsFor(choice, value) {
  if (Object.hasOwn(VALUES[choice] ?? {}, value)) return VALUES[choice][value];
  return choice === "header_row" ? `Row ${value}` : spelledOut(value);
}
