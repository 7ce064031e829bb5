// The list of members, and the running total.
import { counted, make } from "../lib/dom.js";
import { findingsOf, nameIn, price, stepper, undoable } from "./parts.js";

const figure = (number) => number.toLocaleString("en", { maximumFractionDigits: 2 });
const countOf = (member) => Number.parseInt(member.count, 10) || 1;

/** "3 to 10", of a profile's least and most. */
export function range({ least, most }) {
  if (most === null) return least ? `at least ${least}` : "";
  if (least === most) return `exactly ${most}`;
  return least ? `${least} to ${most}` : `up to ${most}`;
}

/** `shown` is called once a member is selected. `after` takes the focus from one that is removed. */
export function memberList(session, shown, after) {
  return session.cast.members.map((member, at) => {
    const { priced, findings } = session.about(member);
    const quota = make("span", { class: "help" }, priced?.quota && `${priced.quota.models} in all (${range(priced.quota)})`);
    const onclick = () => (remove(session, member), after.focus());
    const label = `Remove ${session.nameOf(member)}`;
    const removes = make("button", { class: "plain", "aria-label": label, "data-key": `remove ${at}`, onclick }, "Remove");
    const controls = make("div", { class: "cast-count" }, counter(session, member, at), quota, removes);
    return make("li", {}, selector(session, member, at, shown), controls, findingsOf(session, findings));
  });
}

/** Its name, what it has bought, and its cost. */
function selector(session, member, at, shown) {
  const { priced } = session.about(member);
  const has = [member.upgrades, member.attacks, member.gadgets].flatMap((list) => list ?? []).map(nameIn);
  const details = [member.name && priced?.figure, ...has].filter(Boolean).join(", ");
  const onclick = () => (session.select(member), shown());
  return make(
    "button",
    { class: "cast-name", "aria-current": member === session.selected && "true", "data-key": `member ${at}`, onclick },
    make("span", {}, session.nameOf(member), " ", details && make("span", { class: "help" }, details)),
    " ",
    price(priced?.total),
  );
}

function counter(session, member, at) {
  const name = session.nameOf(member);
  function step(by) {
    const count = countOf(member) + by;
    session.set(member, { count: count > 1 && String(count) });
  }
  const labels = [`One fewer ${name}`, `One more ${name}`];
  return stepper(countOf(member), labels, step, { key: `count ${at}`, isLeast: countOf(member) < 2 });
}

function remove(session, member) {
  const { members } = session.cast;
  const at = members.indexOf(member);
  if (at < 0) return;
  members.splice(at, 1);
  session.save();
  if (member === session.selected) session.select(members[at] ?? members.at(-1));
  undoable(session, `${session.nameOf(member)} is removed.`, () => {
    members.splice(at, 0, member);
    session.save();
    session.select(member);
  });
}

export function runningTotal({ worked }, catalogue, showFault) {
  if (!worked) return make("b", {}, "…");
  if (worked.total === null) return make("span", { class: "cast-over" }, "There is no total until the fault in this cast is mended.");
  const [limit] = worked.limits;
  const isOver = limit && worked.total > limit.most;
  const sum = limit ? `${figure(worked.total)} of ${figure(limit.most)}` : figure(worked.total);
  const findings = [worked, ...worked.members].flatMap((each) => each.findings);
  const errors = findings.filter((found) => found.severity === "error").length;
  const share = limit && `${Math.min(100, (100 * worked.total) / (limit.most || 1))}%`;
  return [
    make("b", { class: isOver && "cast-over" }, sum),
    ` ${catalogue.cost_word} `,
    errors > 0 && make("button", { class: "plain cast-over", "data-key": "mend", onclick: showFault }, `${counted(errors, "thing")} to mend`),
    limit && make("span", { class: isOver ? "cast-meter cast-over" : "cast-meter", style: { "--share": share } }),
    make("span", { class: "help" }, limitWords(worked)),
  ];
}

function limitWords({ limits, scenarios, is_alone, side }) {
  if (is_alone) return "No limit is checked: a choice under Game night has a fault.";
  if (!scenarios.length) return "Choose a scenario under Game night to see its limit.";
  if (!limits.length) return side ? `Tonight's scenarios set no limit for ${side}.` : "";
  return limits.map(({ scenario, most, why }) => `${scenario}: ${figure(most)}${why && ` (${why})`}`).join(" · ");
}
