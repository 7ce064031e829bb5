// A small form that asks the server for one thing, and shows any refusal under itself.
import { fill, make } from "../lib/dom.js";
import { failure } from "../lib/findings.js";

/**
 * Runs `ask(signal)`, with `waiting` or what went wrong shown in `outcome`. Meanwhile it does not run again.
 * One that `isSlow` has a Cancel button, which aborts that signal.
 */
export async function attempt(outcome, waiting, ask, isSlow = false) {
  if (outcome.ariaBusy) return;
  outcome.ariaBusy = "true";
  const cancelling = new AbortController();
  const cancel = isSlow && make("button", { type: "button", class: "plain", onclick: () => cancelling.abort() }, "Cancel");
  fill(outcome, make("p", { class: "quiet small", role: "status" }, waiting, cancel));
  try {
    await ask(cancelling.signal);
    fill(outcome);
  } catch (error) {
    fill(outcome, failure(error));
  } finally {
    outcome.ariaBusy = null;
  }
}

export function askForm({ fields, button, waiting, ask, look, isPrimary, isSlow }) {
  const outcome = make("div", { class: "shelf-outcome" });
  function onsubmit(event) {
    event.preventDefault();
    attempt(outcome, waiting, ask, isSlow);
  }
  return make("form", { class: look, onsubmit }, fields, make("button", { class: isPrimary && "primary" }, button), outcome);
}
