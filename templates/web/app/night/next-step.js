// The bar that says what is chosen, and what to do next.
import { counted, make } from "../lib/dom.js";
import { place } from "../lib/places.js";
import { showOnce } from "./parts.js";
import { toPrint } from "./pieces.js";

/** `showCasts` and `showFault` take the user to those. */
export function nextStep(night, showCasts, showFault) {
  const [summary, note] = [make("b", { role: "status" }), make("div", { class: "night-note" })];
  const print = make("a", { class: "button primary", href: place(night.game, "print", "night") }, "Print this night");
  const element = make("div", { class: "next-step night-next" }, make("div", {}, summary, note), print);
  function update() {
    const { casts, chosen } = night.overview;
    print.hidden = !night.isBegun || night.gone.length > 0;
    const words = summaryOf(night);
    showOnce(summary, words, () => words.map((part, at) => [at > 0 && " · ", make("span", {}, part)]));
    element.classList.toggle("night-hint", print.hidden);
    const findings = night.isKitBehind ? [] : ((night.kit ?? night.kitRefusal)?.findings ?? []);
    const faults = findings.filter((found) => found.severity === "error").length;
    const lacksCasts = !print.hidden && casts.length > 0 && !chosen.cast.length;
    showOnce(note, [faults, lacksCasts], () => {
      if (faults) return make("button", { class: "plain night-over", onclick: showFault }, `See ${counted(faults, "thing")} to mend first`);
      return lacksCasts && make("button", { class: "plain", onclick: showCasts }, "Now choose casts");
    });
  }
  return { element, update };
}

function summaryOf({ overview, gone, isBegun, kit, isKitBehind }) {
  const { scenarios, casts, chosen } = overview;
  if (gone.length) return ["Something that you chose is gone. Clear it, at the top of the page."];
  if (!isBegun && scenarios.length) return ["Choose a scenario to begin."];
  if (!isBegun) return [casts.length ? "Choose a cast to begin." : "Build a cast to begin."];
  const played = scenarios.filter((scenario) => chosen.scenario.includes(scenario.id));
  const pieces = isKitBehind ? "counting the pieces…" : kit && `${counted(toPrint(kit.pieces), "piece")} to print`;
  return [
    played.length > 1 ? counted(played.length, "scenario") : played[0]?.name,
    chosen.cast.length && counted(chosen.cast.length, "cast"),
    pieces,
  ].filter(Boolean);
}
