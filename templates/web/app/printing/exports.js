// A zip for a print service, a cutter or a virtual table.
import { inPlainWords } from "../hints.js";
import { choicesSaved, gamePath, get } from "../lib/api.js";
import { dialog, field, oneOf, tellIfStopped, withProgress } from "../lib/controls.js";
import { counted, fill, make } from "../lib/dom.js";
import { failure, findingList, sentence } from "../lib/findings.js";
import { download, fileLink, sizeOf } from "./files.js";
import { menuField } from "./settings.js";
import { labelOf, optionsOf, SETTINGS } from "./words.js";

const TARGETS = {
  gamecrafter: ["The Game Crafter", "A print service: cards, tokens, boards and the rulebook."],
  makeplayingcards: ["MakePlayingCards", "A print service: cards only."],
  lulu: ["Lulu", "A print service: the rulebook, as a bound book."],
  cut: ["Laser or Silhouette cutter", "Cut lines, and the sheets that they match."],
  cricut: ["Cricut", "Images for Print Then Cut."],
  tts: ["Tabletop Simulator", "Decks and bags, as a saved object."],
};
const MOST_NAMES = 8; // of those left out for one reason

/** `screen` is the Print screen that it opens from. */
export async function exportDialog(screen) {
  const { game } = screen;
  const order = Object.keys(TARGETS);
  const offered = (await get(gamePath(game, "exports"))).sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const targets = offered.filter(({ name }) => name !== "lulu" || screen.form().has_rulebook);
  let target = targets[0];
  const closing = new AbortController();
  const [options, outcome] = [make("div"), make("div")];
  const button = make("button", { class: "primary", onclick: build }, screen.isDraft() ? "Download a marked draft" : "Download the zip");
  const names = targets.map(({ name }) => [name, ...(TARGETS[name] ?? [name])]);
  const asking = make("div", {}, oneOf("Make files for", names, target.name, pick), options, button);
  const box = dialog("Print or play elsewhere", asking, outcome);
  box.classList.add("print-export");
  box.addEventListener("close", () => closing.abort());

  function pick(name) {
    target = targets.find((each) => each.name === name);
    const form = screen.form();
    fill(outcome);
    fill(
      options,
      name === "cut" && menuField("marks", form, screen.change),
      make("div", { class: "print-options" }, Object.keys(target.options).map((option) => optionField(option, target.options))),
      reminders(screen, name),
    );
  }

  async function build() {
    asking.inert = true;
    try {
      await choicesSaved();
      const asked = { options: target.options, draft: screen.isDraft() };
      const working = withProgress(outcome, "Making the zip", `${screen.address}/zip/${target.name}`, asked, closing.signal);
      outcome.querySelector("button").focus();
      const made = await tellIfStopped("pnpress stopped before the zip was made. Download it again.", working);
      download(game, made.zip);
      fill(outcome, ready(game, made, target)).querySelector("h3").focus();
      outcome.scrollIntoView();
    } catch (error) {
      asking.inert = false;
      button.focus();
      fill(outcome, failure(error)).scrollIntoView({ block: "nearest" });
    } finally {
      asking.inert = false;
    }
  }

  pick(target.name);
}

function optionField(name, options) {
  const type = name.endsWith("colour") ? "color" : "text";
  const input = make("input", { type, value: options[name], oninput: () => (options[name] = input.value) });
  return field(labelOf(name), input, SETTINGS[name]?.help);
}

/** Of the choices for a home printer that would be a surprise in an order. */
function reminders(screen, target) {
  const { values, sections, saved } = screen.form();
  const hasPieces = target !== "lulu";
  const [[, ink]] = optionsOf("ink", [values.words.ink]);
  return [
    values.words.ink !== "full" && `These files follow your choice of ink: “${ink}”.`,
    screen.wanted.which !== "everything" && "A zip is not a reprint: it holds every piece.",
    target !== "tts" && saved.includes("have") && "Pieces that you already have are left out.",
    hasPieces && sections.some((section) => !values.wanted.includes(section)) && `Pieces that are not ticked under “${labelOf("only")}” are left out.`,
  ].map((words) => words && make("p", { class: "print-suggestion" }, words));
}

function ready(game, made, target) {
  const list = (heading, lines) => lines.length > 0 && [make("h3", {}, heading), make("ul", {}, lines.map((line) => make("li", {}, line)))];
  const listed = (names) => names.slice(0, MOST_NAMES).join(", ") + (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "");
  const leftOut = Object.entries(made.left_out).map(([why, names]) => [make("b", {}, `${listed(names)}. `), sentence(inPlainWords(why))]);
  const staysHere = target.name === "tts" && !target.options.base_url.trim();
  return make(
    "div",
    { class: "print-ready" },
    make("h3", { tabindex: "-1" }, "Your zip is ready"),
    make("p", {}, "Look in your downloads for ", fileLink(game, made.zip), ` (${sizeOf(made.zip)}).`),
    staysHere && make("p", {}, "The saved object looks for its images in ", make("code", {}, made.folder), ", not in the zip. It works only on this computer, and only while that folder stays."),
    list("What to do next", made.notes.map(inPlainWords)),
    list("Print these at actual size, 100%", made.sheets),
    list("Left out", leftOut),
    made.findings.length > 0 && make("details", {}, make("summary", {}, counted(made.findings.length, "thing to check", "things to check")), findingList(made.findings)),
  );
}
