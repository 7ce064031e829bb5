// Ticking what the player already has.
import { gamePath, send } from "../lib/api.js";
import { offerUndo } from "../lib/controls.js";
import { counted, fill, make } from "../lib/dom.js";
import { findingList } from "../lib/findings.js";
import { miniatureGroup } from "./miniatures.js";
import { moreOptions } from "./options.js";
import { showOnce, step } from "./parts.js";
import { pieceGroups } from "./pieces.js";

export function checklistStep(night) {
  const parts = [moreOptions(night), miniatureGroup(night), pieceGroups(night)];
  const [lead, findings] = [make("p", { class: "quiet" }), make("div", { class: "night-findings" })];
  const element = step("Tick what you already have", lead, findings, parts.map((part) => part.element));
  function update() {
    element.setAttribute("aria-busy", night.isBusy);
    element.classList.toggle("night-behind", night.isKitBehind);
    fill(lead, leadFor(night));
    lead.classList.toggle("night-empty", !night.kit);
    const found = findingsHere(night);
    showOnce(findings, found, () => shownFindings(found, night));
    for (const part of parts) part.update();
  }
  return { element, update };
}

function leadFor(night) {
  if (night.kit?.pieces.length === 0) return "This night needs no pieces, so the PDF will hold only its papers.";
  if (night.kit) return "Whatever you tick is left out of the PDF, and remembered for next time. On your first night, skip this.";
  if (night.gone.length) return "The pieces will be listed once what is gone has been cleared.";
  if (night.kitRefusal) return "The pieces can't be listed until this is mended.";
  return night.isBegun ? "Working out what you need…" : "The cards, tokens and templates that you need will be listed here.";
}

/** Those of a chosen cast are shown with it. */
function findingsHere({ kit, kitRefusal, recountRefusal, overview }) {
  const chosen = overview.casts.filter((cast) => overview.chosen.cast.includes(cast.id));
  const told = new Set(chosen.flatMap((cast) => cast.findings).map((found) => found.text));
  const all = [recountRefusal, kitRefusal, kit].flatMap((each) => each?.findings ?? []);
  return all.filter((found) => !told.has(found.text) && told.add(found.text));
}

function shownFindings(findings, night) {
  const errors = findings.filter((found) => found.severity === "error");
  const warnings = findings.filter((found) => found.severity !== "error");
  const list = night.choices.have ?? "have.csv";
  const isOfTheList = (found) => found.file.split(/[\\/]/).at(-1) === list;
  const afresh = make("button", { onclick: () => startAfresh(night) }, "Start the list afresh");
  return [
    findingList(errors),
    errors.some(isOfTheList) && make("p", { class: "row" }, `Mend ${list}, which is in ${night.game.folder}, or:`, afresh),
    warnings.length > 0 && make("details", {}, make("summary", {}, counted(warnings.length, "warning")), findingList(warnings)),
  ];
}

async function startAfresh(night) {
  night.recountRefusal = null;
  const deleted = await night.change(() => send("DELETE", gamePath(night.game, "have")));
  offerUndo("Nothing is ticked now.", deleted, ({ path }) => night.choose({ have: path.split("/").at(-1) }));
}
