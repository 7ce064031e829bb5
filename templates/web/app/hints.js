// The engine's sentences name flags and commands. In the app they name the control that does the same.
import { LABELS, wordsFor } from "./columns/words.js";
import { SETTINGS, valueWords } from "./printing/words.js";

/** What no control does, or what is done in another way here: [the engine's words, ours]. */
export const REWORDINGS = [
  [/fill in the file that `[^`]*` writes, or /, "choose another “Language”, or "],
  [/; `[^`]*` (gives each text a row|moves them to the end|shows both texts)/, ""],
  [/; 'pnpress list PACK' shows the profiles/, ""],
  [/start a pack with 'pnpress new'/, "choose “Start a new pack” on the shelf"],
  [/make a pack of the list with 'pnpress import'/, "change the list in its builder, and drop it here again"],
  [/, or copy it afresh with pnpress new --designs/, ""],
  [/use --font FILE with a font that has this script, or reword (.*)/, "reword $1, as no font of pnpress has those letters"],
  [/, or use --font FILE with a font that has it| or with --font/, ""],
  [/name the one that holds this file with --pictures/, "download the sheet, and drop it on the shelf with its pictures"],
  [/, (?:\S+ )?name (?:its|their) folder with --pictures(?: FOLDER)?/, ""],
  [/, or choose another folder with --out/, ""],
  [/--mark-inset more than .*, or (--margin)/, "$1"],
  [/(paper of about) --paper/, "$1"],
  [/(it fits with --paper \S+) \(\S+\)/, "$1"],
  [/--deck-size "([^"]*)=([^"=]*)"/, "--card-size $2 for the deck $1"],
  [/leave that flag out/, "leave that as it was"],
  [/leave out --boxes/, "untick --boxes"],
  [/\(use export lulu/, "(choose Lulu for it"],
  [/export lulu/, "Lulu"],
  [/print it with build/, "print it from the PDF"],
  [/built with the same print flags/, "printed with the same choices"],
];

// Each flag that has a control, and what may follow it as its value. Other words are the sentence going on.
const QUOTED = '"[^"]*"';
const SIZE = "[\\w.-]*\\w";
const NOTHING = "(?!)";
const PAPER = "(?:a\\d|letter|legal)";
const VALUE_AFTER = {
  "card-size": SIZE,
  "book-size": SIZE,
  "header-row": "\\d+",
  column: `${QUOTED}|\\w+=\\S*`,
  hide: QUOTED,
  sheet: `${QUOTED}(?: --sheet ${QUOTED})*`,
  overflow: "error|continue",
  hidden: "print|skip",
  rows: "join|separate",
  encoding: "cp\\d+",
  language: "[a-z]{2,3}(?:-[A-Z]{2})?(?= or|\\.|$)",
  paper: `${PAPER}(?:(?:,| or) ${PAPER})*`,
  layout: "fronts",
  marks: "silhouette(?:-4)?",
  ...Object.fromEntries(["numbers", "boxes", "margin", "only", "base-url"].map((flag) => [flag, NOTHING])),
};
const FLAGS = Object.entries(VALUE_AFTER).map(([flag, value]) => `--${flag}(?![\\w-])(?: (?:${value}))?`);
// The verb before it, and then the flag with its value.
const MENTION = new RegExp(`(\\b(?:add|use) )?(${FLAGS.join("|")})`, "g");

function parsed(mention) {
  const [, flag, value = ""] = mention.match(/^--(\S+) ?(.*)$/s);
  return { choice: flag.replace("-", "_"), value: value.split(" --sheet ").at(-1).replace(/^"|"$/g, "") };
}

const quoted = (words) => `“${words}”`;

/** The value as its menu shows it. */
function option(choice, value) {
  if (choice === "sheet") return quoted(value);
  if (choice === "paper") return value.replace(new RegExp(PAPER, "g"), (paper) => quoted(valueWords(choice, paper)[0]));
  return quoted(choice in LABELS ? wordsFor(choice, value) : valueWords(choice, value)[0]);
}

/** `isNamed` says that the hint has just named this control. */
function control({ choice, value }, isNamed) {
  if (choice === "hide") return control({ choice: "column", value: value && `hidden=${value}` });
  const label = quoted(LABELS[choice] ?? SETTINGS[choice].label);
  if (!value || choice === "encoding" || choice === "language") return label;
  if (choice === "column") {
    const [role, ...heading] = value.split("=");
    return `${option(choice, role)} for the column ${heading.join("=")}`;
  }
  return isNamed ? option(choice, value) : `${option(choice, value)} under ${label}`;
}

/** A flag that is neither reworded nor has a control is left as it is. */
export function inPlainWords(words) {
  const reworded = REWORDINGS.reduce((text, [said, instead]) => text.replace(said, instead), words);
  let last = null;
  return reworded.replace(MENTION, (_, verb, mention) => {
    const named = parsed(mention);
    const isNamed = named.choice === last;
    last = named.choice;
    return (verb && named.value ? "choose " : (verb ?? "")) + control(named, isNamed);
  });
}

/** The choice of the panel of columns that a hint offers first, or null. */
export function choiceNamedIn(hint) {
  const named = [...hint.matchAll(MENTION)].map(([, , mention]) => parsed(mention).choice.replace(/^hide$/, "column"));
  return named.find((choice) => choice in LABELS) ?? null;
}
