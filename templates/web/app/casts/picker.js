// Choosing a profile to add, or an archetype to make a character from.
import { get } from "../lib/api.js";
import { dialog, menu } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { price, search } from "./parts.js";
import { range } from "./roster.js";

const KINDS = { archetype: "Make a character", profile: "Ready to play" };

/** `added` is given the new member. */
export async function pickFigure(session, added) {
  await session.saving;
  const { figures, sides, own_side } = await get(session.address("figures"), session.signal);
  if (document.querySelector(".cast-picker")) return; // a double click
  let side = own_side;
  const found = make("div");
  const [input, fits] = search("Name, role or rule", draw);
  const everySide = [["", "Every side"], ...sides.map((each) => [each, each])];
  const sideMenu = sides.length > 1 && menu(everySide, side, (chosen) => ((side = chosen), draw()), { "aria-label": "Side" });
  const box = dialog("Add a member", make("div", { class: "cast-search" }, input, sideMenu), found);
  box.classList.add("cast-picker");

  function pick({ kind, value, name }) {
    box.close();
    added(kind === "archetype" ? { name: newName(name, session), archetype: value } : { profile: value });
  }

  function draw() {
    const fitting = figures.filter((each) => fits(each.name, each.role, each.side, ...each.rules));
    const own = fitting.filter((each) => !side || !each.side || each.side === side);
    const shown = own.length ? own : fitting;
    const section = ([kind, title]) => {
      const tiles = shown.filter((each) => each.kind === kind).map((each) => tile(each, () => pick(each)));
      return tiles.length > 0 && [make("h3", {}, title), make("div", { class: "cast-figures" }, tiles)];
    };
    const none = fitting.length ? "No one on this side fits, but these do." : "No one fits that.";
    const note = !own.length && make("p", { class: "quiet" }, figures.length ? none : "This game has no profiles of its own.");
    fill(found, note, Object.entries(KINDS).map(section));
  }
  draw();
}

function newName(archetype, { cast }) {
  for (let number = 1; ; number += 1) {
    const name = number > 1 ? `My ${archetype} ${number}` : `My ${archetype}`;
    if (!cast.members.some((member) => member.name === name)) return name;
  }
}

function tile(figure, onclick) {
  const { name, side, role, cost, stats, rules, barred_by } = figure;
  const stat = ([heading, value]) => make("span", {}, make("small", {}, heading), " ", make("b", {}, value), " ");
  const standing = [...new Set([side, role, range(figure)])].filter(Boolean).join(" · ");
  return make(
    "button",
    { class: "cast-figure", onclick },
    make("span", { class: "cast-figure-name" }, name, " ", price(cost)),
    " ",
    make("span", { class: "help" }, standing),
    " ",
    make("span", { class: "cast-stats" }, stats.map(stat)),
    make("span", { class: "help" }, rules.join(", ")),
    barred_by.length > 0 && make("span", { class: "help cast-over" }, ` Not allowed in ${barred_by.join(" or ")}`),
  );
}
