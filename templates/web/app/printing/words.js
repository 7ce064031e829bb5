// Players' words for print settings. Which values there are comes from the server.
import { counted, spelledOut } from "../lib/dom.js";

/** Each setting's label, and for each of its values, [words, help]. */
export const SETTINGS = {
  paper: { label: "Paper", values: { letter: ["Letter (8½ × 11 in)"], legal: ["Legal (8½ × 14 in)"] } },
  layout: {
    label: "Backs",
    values: {
      duplex: ["My printer prints both sides"],
      gutterfold: ["Fold and glue", "Each back lies beside its front."],
      fronts: ["Fronts only"],
    },
  },
  ink: {
    label: "Ink",
    values: { full: ["Full colour"], low: ["Save ink", "Pale grounds, with the same words."], grey: ["Black and white"] },
  },
  flip: { label: "My printer turns the sheet on its", values: { long: ["Long edge, like a book"], short: ["Short edge, like a notepad"] } },
  marks: {
    label: "Cutting guides",
    values: {
      crop: ["Marks in the margins"],
      lines: ["Marks, and a line on each cut"],
      none: ["None"],
      silhouette: ["Silhouette marks: three corners"],
      "silhouette-4": ["Silhouette marks: four corners"],
    },
  },
  token_layout: { label: "Cut tokens with", values: { shared: ["Scissors or a knife"], punch: ["A craft punch"] } },
  template_style: { label: "Measuring templates", values: { full: ["In colour"], outline: ["Lines only, for clear film"] } },
  book_size: { label: "Rulebook page", values: { "": ["Half of the paper"], "half-letter": ["Half Letter"] } },
  bleed: { label: "Bleed", help: "Spare art beyond each cut." },
  gap: { label: "Gap", help: "Space between pieces." },
  margin: { label: "Margin", help: "The edge that your printer can't reach." },
  standees: { label: "Standees", help: "Fold-over figures, in place of miniatures." },
  mats: { label: "Map mats", help: "At full size, so they take many sheets." },
  boxes: { label: "A tuck box for each deck" },
  sleeved: { label: "Boxes fit sleeved cards" },
  numbers: { label: "Number the cards" },
  only: { label: "Include" },
  base_url: { label: "Web address of the images", help: "Only if you will host them, so that other players see them too." },
  cut_colour: { label: "Colour of cuts" },
  score_colour: { label: "Colour of folds" },
  engrave_colour: { label: "Colour of engraving" },
};

export const labelOf = (setting) => SETTINGS[setting]?.label ?? spelledOut(setting);

/** [words, help] for one value of a setting. */
export const valueWords = (setting, value) => SETTINGS[setting].values[value] ?? [spelledOut(value)];

/** [value, words, help] for each value: those that we have words for in our order, if we have them for all. */
export function optionsOf(setting, values) {
  const order = Object.keys(SETTINGS[setting].values);
  const sorted = values.every((value) => order.includes(value)) ? order.filter((value) => values.includes(value)) : values;
  return sorted.map((value) => [value, ...valueWords(setting, value)]);
}

const PARTS = { booklet: "Rulebook", templates: "Measuring templates", boxes: "Tuck boxes" };

/** For a kind of piece, or a document. */
export const partName = (name) => PARTS[name] ?? spelledOut(name);

export const sheetsOf = (parts) => parts.reduce((sum, part) => sum + part.sheets, 0);

/** "9 sheets of card, 4 of paper". */
export function stockCount(parts) {
  const [card, paper] = [true, false].map((isCard) => sheetsOf(parts.filter((part) => part.is_card === isCard)));
  if (!card) return paper ? `${counted(paper, "sheet")} of paper` : "No sheets";
  return `${counted(card, "sheet")} of card${paper ? `, ${paper} of paper` : ""}`;
}

export const pageRange = (first, last) => (first === last ? `page ${first}` : `pages ${first}–${last}`);
