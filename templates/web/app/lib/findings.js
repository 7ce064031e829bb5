// Findings, in sentences, each with its place and what to do.
import { Refusal, wasCancelled } from "./api.js";
import { capitalised, fill, make } from "./dom.js";

const AT_A_TIME = 100;
const HAS_NO_LINES = /^[^.]*$|\.(xls[xm]?|ods|zip|png|jpe?g|webp)$/i; // a folder, a workbook or a picture

let reworded = (words) => words;

/** The app names its controls where a finding names flags. `pnpress preview` has only the flags. */
export function rewordWith(reword) {
  reworded = reword;
}

export const isError = (found) => found.severity === "error";
export const hasErrors = (findings) => findings.some(isError);

export function sentence(words) {
  const ended = /[.?!:]$/.test(words) ? words : `${words}.`;
  return /^pnpress\b/.test(words) ? ended : capitalised(ended);
}

/** "cards.yaml, line 4", or "deck.xlsx, row 4, column C". */
export function where(found) {
  const name = found.file.split(/[\\/]/).at(-1);
  if (!found.in_cells) return HAS_NO_LINES.test(name) ? name : `${name}, line ${found.line}`;
  return `${name}, row ${found.line}${found.column > 1 ? `, column ${letters(found.column)}` : ""}`;
}

/** As a spreadsheet names its columns. */
const letters = (n) => (n ? letters(Math.floor((n - 1) / 26)) + String.fromCharCode(65 + ((n - 1) % 26)) : "");

/** `more` is anything to put after its place, such as a button. */
export function finding(found, more) {
  const place = found.file && make("p", { class: "where" }, make("span", { title: found.file }, where(found)), more instanceof Node && more);
  return make(
    "div",
    { class: `finding ${found.severity}` },
    make("p", {}, make("b", {}, found.severity === "warning" ? "Warning: " : "", sentence(reworded(found.message)))),
    found.hint ? make("p", {}, sentence(reworded(found.hint))) : null,
    place || null,
  );
}

/** Errors come first. Past the first hundred, the rest are counted, and a button shows more. */
export function findingList(findings, draw = (found) => finding(found)) {
  const waiting = [...findings.filter(isError), ...findings.filter((found) => !isError(found))];
  const [list, rest] = [make("div", { class: "findings" }), make("p", { class: "findings-left" })];

  function showMore() {
    const next = waiting.splice(0, AT_A_TIME).map((found) => draw(found));
    list.append(...next);
    rest.remove();
    if (waiting.length) {
      const button = make("button", { onclick: () => focusOn(showMore()) }, `Show ${Math.min(waiting.length, AT_A_TIME)} more`);
      list.append(fill(rest, `And ${waiting.length.toLocaleString("en")} more. `, button));
    }
    return next[0];
  }

  showMore();
  return list;
}

function focusOn(element) {
  element.tabIndex = -1;
  element.focus();
}

/** What to show for a failed request: nothing if it was cancelled. A fault of the page's own is thrown on. */
export function failure(error) {
  if (wasCancelled(error)) return null;
  if (!(error instanceof Refusal)) throw error;
  return make("div", { role: "alert" }, findingList(error.findings));
}
