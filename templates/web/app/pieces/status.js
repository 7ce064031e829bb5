// Whether the pieces are up to date, and what is wrong with them.
import { counted, fill, make } from "../lib/dom.js";
import { finding, findingList, isError, where } from "../lib/findings.js";

const FEW = 3; // so many warnings are listed without being asked for

function statusOf(state) {
  const failed = state.problems.some(isError);
  if (!state.finished) return ["busy", state.pieces.length ? "Updating…" : "Laying out…"];
  if (failed) return ["failed", state.linked ? "Has errors. Reload to try again" : "Has errors"];
  return ["done", state.linked ? "Reload to see your edits" : "Up to date"];
}

/** `element` is a few words, and `bar` shows progress. */
export function statusLine() {
  const element = make("span", { class: "pieces-status busy", role: "status" }, "Laying out…");
  const bar = make("progress", { class: "pieces-progress", "aria-label": "Progress", hidden: true });

  function say(mood, words, work) {
    element.className = `pieces-status ${mood}`;
    if (element.textContent !== words) element.textContent = words;
    element.title = work?.doing ?? "";
    bar.hidden = !work;
    if (work?.total > 1) bar.value = work.done / work.total;
    else bar.removeAttribute("value");
  }

  return { element, bar, show: (state) => say(...statusOf(state), state.work), stop: () => say("failed", "Stopped") };
}

function tally(findings) {
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  return [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")].filter(Boolean).join(" and ");
}

/** `element` lists every finding, and `reminder` keeps the first error in sight. `open(item)` shows a piece large. */
export function problemList(open) {
  const [element, reminder] = [make("div"), make("button", { class: "pieces-reminder", hidden: true, onclick: bringIntoSight })];
  let drawn = "";

  function bringIntoSight() {
    element.querySelector("details").open = true;
    element.scrollIntoView({ block: "start" });
    element.querySelector("summary").focus({ preventScroll: true });
  }

  function show({ problems, stale }, items) {
    const pieceOf = new Map(items.toReversed().flatMap((item) => item.findings.map((found) => [found, item])));
    if (drawn === (drawn = JSON.stringify([problems, stale, pieceOf.size]))) return;
    const error = problems.find(isError);
    reminder.hidden = !error;
    fill(reminder, error && [make("b", {}, error.file ? `${where(error)}:` : "Error:"), make("span", {}, error.message)]);

    function withItsPiece(found) {
      const item = pieceOf.get(found);
      return finding(found, item && make("button", { class: "plain", onclick: () => open(item) }, `Show ${item.name}`));
    }

    const heading = `${tally(problems)}${stale ? ". Below is the last good build, with anything new." : ""}`;
    const isOpen = Boolean(error) || (element.querySelector("details")?.open ?? problems.length <= FEW);
    fill(element, problems.length > 0 && make(
      "div",
      { role: error && "alert" },
      make(
        "details",
        { class: "pieces-problems", open: isOpen },
        make("summary", { "data-key": "findings" }, heading),
        findingList(problems, withItsPiece),
      ),
    ));
  }

  return { element, reminder, show };
}
