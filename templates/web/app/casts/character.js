// The choices of a character that is built on an archetype: its stats, effects and attacks.
import { dialog, field } from "../lib/controls.js";
import { counted, make } from "../lib/dom.js";
import { effectsGroup } from "./effects.js";
import { group, nameIn, offerTicks, stepper, typed } from "./parts.js";

export function characterGroups(session, member, character) {
  return [
    statsGroup(session, member, character),
    effectsGroup(session, member, character),
    attacksGroup(session, member, character),
  ];
}

const addsOn = (member, stat) => Number(member.adds?.[stat]) || 0;
// In a file, an attack that is listed with no number is improved once.
const stepsOn = (member, attack) => (Object.hasOwn(member.improve ?? {}, attack) ? Number(member.improve[attack]) || 1 : 0);

/** Set one number of `adds` or `improve`. At 0 it is left out. */
function setNumber(session, member, name, key, number) {
  const numbers = { ...member[name], [key]: String(number) };
  if (!number) delete numbers[key];
  session.set(member, { [name]: numbers });
}

/** Buttons that drop the numbers which belong to nothing that it has, such as an attack that has gone. */
function strays(session, member, name, known) {
  const keys = Object.keys(member[name] ?? {}).filter((key) => !known.some((each) => each.value === key));
  return keys.map((key) => make("button", { onclick: () => setNumber(session, member, name, key, 0) }, `Drop the change to ${key}`));
}

function statsGroup(session, member, { stats, adds }) {
  const row = ({ value, name, start, now }) => {
    const step = (by) => setNumber(session, member, "adds", value, addsOn(member, value) + by);
    const change = addsOn(member, value);
    const from = change ? `${start} ${change > 0 ? "+" : "−"} ${Math.abs(change)}` : "";
    const words = make("span", {}, make("b", {}, name), " ", make("span", { class: "quiet small" }, from));
    return make("div", { class: "cast-line" }, words, stepper(now, [`Lower ${name}`, `Raise ${name}`], step, { key: `stat ${name}` }));
  };
  const dearer = stats.filter((stat) => stat.trade > 1).map((stat) => `${stat.trade} off ${stat.name}`);
  const terms = `A point on a stat spends an add. A point off one earns an add${dearer.length ? ` (${dearer.join(", ")})` : ""}.`;
  const tally = [
    `${counted(adds.spent, "add")} spent`,
    `${adds.free} free`,
    adds.earned > 0 && `${adds.earned} traded`,
    adds.extra > 0 && `${adds.bought} of ${adds.extra} bought at ${adds.cost}`,
  ];
  const used = make("p", { class: "cast-tally" }, tally.filter(Boolean).join(" · "));
  return group("Stats", terms, used, make("div", { class: "cast-adds" }, stats.map(row)), strays(session, member, "adds", stats));
}

function attacksGroup(session, member, { attacks, weapons, columns, improve_cost }) {
  const canImprove = improve_cost !== null;
  const row = ({ value, name, roll, text }) => {
    const step = (by) => setNumber(session, member, "improve", value, stepsOn(member, value) + by);
    const labels = [`Improve ${name} less`, `Improve ${name}`];
    const control = canImprove && stepper(roll, labels, step, { key: `improve ${name}`, isLeast: !stepsOn(member, value) });
    return make("div", { class: "cast-line" }, make("span", {}, make("b", {}, name), make("span", { class: "help" }, text)), control);
  };
  const ticks = offerTicks(session, member, "attacks", weapons ?? []);
  const before = (member.attacks ?? []).map(nameIn);
  for (const label of ticks) label.addEventListener("change", () => dropImprovements(session, member, before));
  const writes = weapons && make("button", { "data-key": "write", onclick: () => writeAttack(session, member, columns) }, "Another weapon…");
  const terms = canImprove && `Each improvement costs ${improve_cost}.`;
  return [
    attacks.length > 0 && group("Attacks", terms, attacks.map(row), strays(session, member, "improve", attacks)),
    (writes || ticks.length > 0) && group("New attacks", null, ticks, writes),
  ];
}

/** An attack that is given up takes its improvements with it. */
function dropImprovements(session, member, before) {
  const now = (member.attacks ?? []).map(nameIn);
  for (const name of before.filter((each) => !now.includes(each))) setNumber(session, member, "improve", name, 0);
}

function writeAttack(session, member, columns) {
  const name = make("input", { required: true, autofocus: true });
  const inputs = columns.map((column) => [column, make("input")]);
  function add(event) {
    event.preventDefault();
    const values = inputs.map(([column, input]) => [column, typed(input)]).filter(([, value]) => value);
    const attack = values.length ? { name: typed(name), ...Object.fromEntries(values) } : typed(name);
    box.close();
    session.set(member, { attacks: [...(member.attacks ?? []), attack] });
  }
  const fields = [field("Weapon", name), inputs.map(([column, input]) => field(column, input))];
  const form = make("form", { onsubmit: add }, fields, make("button", { class: "primary" }, "Add it"));
  const box = dialog("Another weapon", make("p", {}, "Copy its numbers from the rulebook."), form);
}
