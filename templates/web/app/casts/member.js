// The selected member's name, what it may buy, and its bill.
import { field, tick } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { characterGroups } from "./character.js";
import { group, offerTicks, typed } from "./parts.js";

const isYes = (flag) => /^(true|yes|y|x|1)$/i.test(flag ?? "");

export function memberPanel(session, catalogue) {
  const input = make("input", { oninput: rename, onchange: showName });
  const name = make("div", { class: "cast-member-name" }, field("Name on the card", input));
  const [choices, charges] = [make("div", { class: "cast-choices" }), make("div")];

  function rename() {
    const member = session.selected;
    if (typed(input) || !member.archetype) session.set(member, { name: typed(input) }); // a character needs one
  }

  function showName() {
    input.value = session.selected?.name ?? "";
  }

  function draw() {
    const member = session.selected;
    const { priced, findings } = session.about(member);
    const isFaulty = findings.length > 0 || session.worked?.total === null;
    input.placeholder = priced?.figure ?? "";
    const waiting = isFaulty ? "Its card and its choices will show once the fault in the list is mended." : "";
    fill(choices, priced ? groups(session, member, priced, catalogue) : make("p", { class: "quiet" }, waiting));
    fill(charges, priced && bill(priced));
  }

  function askName() {
    input.focus();
    input.select();
  }

  session.on("selected", showName);
  return { name, choices, charges, draw, askName };
}

function groups(session, member, priced, catalogue) {
  const ticks = (title, name, summary, isKept) => {
    const rows = offerTicks(session, member, name, priced.offers[name], isKept);
    return rows.length > 0 && group(title, summary, rows);
  };
  const actTogether = (isOn) => session.set(member, { together: isOn && "yes" });
  const isGroup = catalogue.has_groups && (member.count > 1 || member.together);
  return [
    isGroup && tick("They act together", isYes(member.together), actTogether, "Cards that are dealt for each figure come once for them all."),
    priced.character
      ? characterGroups(session, member, priced.character)
      : [ticks("Upgrades", "upgrades"), ticks("Weapons it carries", "replaces", "Untick one to give it up.", true), ticks("More weapons", "attacks")],
    ticks("Gadgets", "gadgets"),
  ];
}

function bill({ bill: charges, each, total, unverified }) {
  const line = ([what, amount]) => make("tr", {}, make("th", { scope: "row" }, what), make("td", {}, amount));
  const sums = each === total ? [["Total", total]] : [["Each", each], ["Total", total]];
  const unsure = `Check in the base rulebook that it may take: ${unverified.join(", ")}.`;
  return make(
    "div",
    { class: "cast-bill" },
    make("table", {}, make("caption", {}, "The bill"), make("tbody", {}, charges.map(line)), make("tfoot", {}, sums.map(line))),
    unverified.length > 0 && make("p", { class: "help" }, unsure),
  );
}
