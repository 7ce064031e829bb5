// What the controls are called, and hints that name flags reworded to name those controls.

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

export const capitalised = (name) => name.charAt(0).toUpperCase() + name.slice(1);

/** One value of a choice. A value that has no words here is called by its own name. */
export function wordsFor(choice, value) {
  if (Object.hasOwn(VALUES[choice] ?? {}, value)) return VALUES[choice][value];
  return choice === "header_row" ? `Row ${value}` : capitalised(value.replace(/[-_]/g, " "));
}

// What follows each flag in a hint, if anything does. Other words after it are the sentence going on.
const QUOTED = '"[^"]*"';
const VALUE_AFTER = {
  "card-size": "[\\w.-]*\\w",
  "header-row": "\\d+",
  column: `${QUOTED}|\\w+=\\S*`,
  hide: QUOTED,
  sheet: `${QUOTED}(?: --sheet ${QUOTED})*`,
  overflow: "error|continue",
  hidden: "print|skip",
  rows: "join|separate",
  encoding: "cp\\d+",
  language: "[a-z]{2,3}(?:-[A-Z]{2})?(?= or|\\.|$)",
  numbers: "(?!)",
};
// The verb before it, and then the flag with its value.
const FLAGS = Object.entries(VALUE_AFTER).map(([flag, value]) => `--${flag}(?![\\w-])(?: (?:${value}))?`);
const MENTION = new RegExp(`(\\b(?:add|use) )?(${FLAGS.join("|")})`, "g");

// The app has no control for this, and each hint that offers it offers another way too.
const PICTURE_FOLDER = /, (?:or )?name (?:its|their) folder with --pictures(?: FOLDER)?/;

function parsed(mention) {
  const [, flag, value = ""] = mention.match(/^--(\S+) ?(.*)$/s);
  return { choice: flag.replace("-", "_"), value: value.split(" --sheet ").at(-1).replace(/^"|"$/g, "") };
}

/** `isNamed` says that the hint has just named this control. */
function setting({ choice, value }, isNamed) {
  if (choice === "hide") return value ? `“${wordsFor("column", "hidden")}” for the column ${value}` : `“${LABELS.column}”`;
  if (!value || choice === "encoding" || choice === "language") return `“${LABELS[choice]}”`;
  if (choice === "column") {
    const [role, ...heading] = value.split("=");
    return `“${wordsFor(choice, role)}” for the column ${heading.join("=")}`;
  }
  const option = `“${choice === "sheet" ? value : wordsFor(choice, value)}”`;
  return isNamed ? option : `${option} under “${LABELS[choice]}”`;
}

/** A hint with each flag that has a control replaced by that control. Any other flag is left. */
export function inPlainWords(hint) {
  let last = null;
  return hint.replace(PICTURE_FOLDER, "").replace(MENTION, (_, verb, mention) => {
    const named = parsed(mention);
    const words = setting(named, named.choice === last);
    last = named.choice;
    return (verb && named.value ? "choose " : (verb ?? "")) + words;
  });
}

/** The choice that a hint offers first, or null. */
export function choiceNamedIn(hint) {
  const [first] = hint.matchAll(MENTION);
  return first ? parsed(first[2]).choice.replace(/^hide$/, "column") : null;
}
