// The sheets of the PDF, front beside back, a few of each part at a time.
import { counted, fill, make } from "../lib/dom.js";
import { enlarge, side } from "../lib/pieces.js";
import { pageRange, partName, stockCount } from "./words.js";

const AT_FIRST = 6; // sheets of each part
const AT_A_TIME = 24;
const BLANKS = 4; // which stand in until the first sheets come

/** Its `draw` takes what the server said of the sheets. */
export function sheetList() {
  const element = make("div", { class: "print-sheets" });
  const shownOf = new Map(); // how many, by part
  let [latest, figures] = [null, new Map()];

  function draw(printing) {
    latest = printing;
    const earlier = figures; // so that a sheet which has not changed is not drawn again
    figures = new Map();
    function figureAt(at) {
      const key = [at, ...printing.sheets[at].sides].join();
      figures.set(key, earlier.get(key) ?? figure(printing.sheets[at], at));
      return figures.get(key);
    }
    let start = 0;
    if (!printing) return fill(element, Array.from({ length: BLANKS }, () => make("div", { class: "print-blank" })));
    fill(element, printing.parts.map((part) => section(part, (start += part.sheets) - part.sheets, figureAt)));
  }

  function figure(sheet, at) {
    const opens = { class: "opens", "aria-label": `Enlarge ${sheet.name}`, "data-key": sheet.name, onclick: () => enlarge(latest.sheets, at) };
    const hasBack = sheet.sides.length > 1;
    return make(
      "figure",
      { class: hasBack ? "print-sheet two-sided" : "print-sheet" },
      make("button", opens, sheet.sides.map((_, n) => side(sheet, n))),
      make("figcaption", {}, hasBack ? `${sheet.name}, front and back` : sheet.name),
    );
  }

  function section(part, start, figureAt) {
    const count = Math.min(part.sheets, shownOf.get(part.name) ?? AT_FIRST);
    const next = Math.min(AT_A_TIME, part.sheets - count);
    function showMore() {
      shownOf.set(part.name, count + next);
      draw(latest);
      element.querySelectorAll("section")[latest.parts.indexOf(part)].querySelectorAll(".opens")[count].focus();
    }
    const sides = latest.sheets.slice(start, start + part.sheets).flatMap((sheet) => sheet.sides).length;
    const facts = `${stockCount([part])}, ${pageRange(part.first, part.last)}`;
    return make(
      "section",
      { class: sides <= 2 && "short" },
      make("h3", {}, partName(part.name), " ", make("span", { class: "quiet" }, facts)),
      make("div", { class: "print-grid" }, Array.from({ length: count }, (_, n) => figureAt(start + n))),
      next > 0 && make("button", { "data-key": `more ${part.name}`, onclick: showMore }, `Show ${counted(next, "more sheet")}`),
    );
  }

  return { element, draw };
}
