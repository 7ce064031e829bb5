// The Game night screen: scenarios, casts, what the player has, and on to printing.
import { fill, make } from "../lib/dom.js";
import { place } from "../lib/places.js";
import { castStep } from "./casts.js";
import { checklistStep } from "./checklist.js";
import { nextStep } from "./next-step.js";
import { showOnce } from "./parts.js";
import { scenarioStep } from "./scenarios.js";
import { Night } from "./state.js";

export async function show(view, { game, signal }) {
  const heading = make("h1", { tabindex: "-1" }, "Game night");
  if (!game.has_night) {
    const pieces = make("a", { class: "button primary", href: place(game, "pieces") }, "See its pieces");
    fill(view, heading, make("p", { class: "lead" }, "There are no scenarios or casts to choose from here."), pieces);
    return;
  }
  fill(view, heading, make("p", { class: "lead" }, "Opening the game…"));
  let parts = null;
  const night = new Night(game, signal, () => {
    parts ??= layOut(view, heading, night);
    for (const part of parts) part.update();
  });
  await night.open();
  addEventListener("focus", () => night.lookAgain(), { signal });
}

function layOut(view, heading, night) {
  const casts = castStep(night);
  const showCasts = () => bringUp(casts.element.querySelector("h2"), "start");
  const showFault = () => bringUp(view.querySelector(".night-cast:has(:checked) .finding.error, .night-findings .finding.error"), "center");
  const parts = [strays(night, heading), scenarioStep(night), casts, checklistStep(night), nextStep(night, showCasts, showFault)];
  const lead = make("p", { class: "lead" }, "Say what you will play, and get one PDF with just what that evening needs.");
  view.classList.add("night");
  fill(view, heading, lead, parts.map((part) => part.element));
  return parts;
}

function bringUp(element, block) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block });
}

/** Saved choices that no tick on this screen stands for. */
function strays(night, afterClearing) {
  const element = make("div", { class: "night-strays" });
  function row({ choice, name, is_gone }) {
    function clear() {
      afterClearing.focus();
      return choice === "have" ? night.choose({ have: null }) : night.pick(choice, name, false);
    }
    const what = choice === "have" ? "Your list of what you have" : `The ${choice} that you chose`;
    const words = is_gone ? `${what}, “${name}”, is no longer there.` : `Also in this game night: ${name}.`;
    const button = make("button", { "aria-label": `Clear it: ${name}`, onclick: clear }, "Clear it");
    return make("div", { class: is_gone ? "finding row" : "panel row" }, make("b", {}, words), button);
  }
  return { element, update: () => showOnce(element, night.overview.strays, () => night.overview.strays.map(row)) };
}
