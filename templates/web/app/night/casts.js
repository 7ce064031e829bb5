// Choosing casts: the game's, by side, and the player's own.
import { gamePath, send } from "../lib/api.js";
import { offerUndo } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { findingList, hasErrors, sentence } from "../lib/findings.js";
import { go, place } from "../lib/places.js";
import { cardTick, grouped, listIn, showOnce, showPicture, step } from "./parts.js";

const NO_MEMBERS = { file: "", message: "this cast has no members yet", hint: "choose Edit to add some, or delete it" };

export function castStep(night) {
  const [lead, sides, own] = [make("p", { class: "quiet" }), make("div"), make("div", { class: "night-casts" })];
  const build = make("button", { onclick: () => startCast(night, {}) }, "Build a cast");
  const ownHead = make("div", { class: "night-group-head" }, make("h3", {}, "Your own casts"), build);
  const yours = make("div", { class: "night-group" }, ownHead, own);
  const listSides = listIn(sides, (side) => side.name, (side) => sideGroup(side.name, night));
  const listOwn = listIn(own, (cast) => cast.id, (cast) => castCard(cast, night, build));
  const element = step("Choose casts", lead, yours, sides);
  function update() {
    const { casts, scenarios, can_build } = night.overview;
    const published = casts.filter((cast) => !cast.stem);
    element.hidden = !casts.length && !can_build;
    yours.hidden = !can_build && published.length === casts.length;
    const skipping = scenarios.length ? " You can skip this: the kit then holds all that the scenario could need." : "";
    const advice = published.length ? "A cast is the models that one player brings. Tick one for each player." : "This game has no ready-made casts, but you can build your own.";
    fill(lead, advice, skipping);
    listSides(grouped(published, (cast) => cast.side));
    listOwn(casts.filter((cast) => cast.stem));
  }
  return { element, update };
}

function sideGroup(name, night) {
  const grid = make("div", { class: "night-casts" });
  const list = listIn(grid, (cast) => cast.id, (cast) => castCard(cast, night));
  const element = make("div", { class: "night-group" }, make("div", { class: "night-group-head" }, make("h3", {}, name || "Any side")), grid);
  const bestFirst = (a, b) => b.is_suggested - a.is_suggested || hasErrors(a.findings) - hasErrors(b.findings);
  return { element, update: ({ members }) => list(members.toSorted(bestFirst)) };
}

async function startCast(night, from) {
  const { id } = await send("POST", gamePath(night.game, "casts"), from);
  go(place(night.game, "cast", id));
}

async function deleteCast(cast, night) {
  const at = night.overview.chosen.cast.indexOf(cast.id);
  const deleted = await night.change(() => send("DELETE", gamePath(night.game, "casts", cast.stem)));
  offerUndo(`Deleted ${cast.name}.`, deleted, async ({ path }) => {
    const name = path.split("/").slice(-2).join("/"); // another, if a new cast has taken its own
    await (at >= 0 ? night.pick("cast", name, true, at) : night.change(() => {}));
    await night.loadPictures("leaders");
  });
}

/** `afterDelete` takes the focus from one of the player's own. */
function castCard({ id }, night, afterDelete) {
  const { box, words, label } = cardTick(`cast ${id}`, (chosen) => night.pick("cast", id, chosen));
  const [picture, facts] = [make("div", { class: "night-leader" }), make("div")];
  const [verdict, actions] = [make("div", { class: "night-verdict" }), make("div", { class: "night-actions" })];
  const element = make("div", { class: "night-card night-cast" }, picture, make("div", { class: "night-about" }, label, facts), verdict, actions);
  function update(cast) {
    box.checked = night.overview.chosen.cast.includes(id);
    const leader = night.pictures.leaders[id];
    picture.hidden = !cast.members.length;
    showPicture(picture, leader);
    showOnce(words, cast.name, () => cast.name);
    showOnce(facts, cast, () => castFacts(cast));
    showOnce(verdict, [cast, box.checked], () => castVerdict(cast, box.checked));
    showOnce(actions, [cast.name, cast.members], () => castActions(cast, night, afterDelete));
  }
  return { element, update };
}

function castFacts(cast) {
  const total = [cast.total, cast.stem && cast.side].filter(Boolean).join(" · ");
  const suggested = cast.is_suggested && make("span", { class: "night-badge" }, "Suggested");
  return [make("p", { class: "night-total" }, total, " ", suggested), make("p", { class: "night-members" }, cast.members.join(", ") || cast.text)];
}

/** A cast that is not chosen only mentions its first fault. */
function castVerdict({ findings, is_limited, is_empty, stem, members }, isChosen) {
  if (stem && is_empty) return findingList(findings.map((found) => ({ ...found, ...NO_MEMBERS })));
  if (findings.length && (isChosen || (stem && !members.length))) {
    return findingList(stem ? findings : findings.map((found) => ({ ...found, file: "" })));
  }
  if (hasErrors(findings)) {
    const { message } = findings.find((found) => found.severity === "error");
    return make("p", { class: "night-over" }, sentence(message));
  }
  return is_limited && make("p", { class: "night-within" }, "Within the limits");
}

function castActions(cast, night, afterDelete) {
  const named = (words) => ({ "aria-label": `${words}: ${cast.name}`, "data-key": `${words} ${cast.id}` });
  const action = (words, onclick) => make("button", { class: "plain", ...named(words), onclick }, words);
  if (!cast.stem) return cast.members.length > 0 && action("Copy and change", () => startCast(night, { copy_of: cast.name }));
  const edit = make("a", { class: "button plain", href: place(night.game, "cast", cast.stem), ...named("Edit") }, "Edit");
  return [edit, action("Delete", () => deleteCast(cast, night).then(() => afterDelete.focus()))];
}
