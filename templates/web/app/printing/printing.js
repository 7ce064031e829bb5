// The Print screen: its frame, and whether it is for the game night or the whole game.
import { gamePath, get } from "../lib/api.js";
import { fill, make } from "../lib/dom.js";
import { place } from "../lib/places.js";
import { printRun } from "./run.js";

const PARTS = { night: "This game night", all: "The whole game" };

export async function show(view, { game, rest, signal }) {
  const choices = await get(gamePath(game, "choices"), signal);
  const isChosen = Boolean(game.has_night && (choices.scenario?.length || choices.cast?.length));
  const usual = isChosen ? "night" : "all";
  const part = game.has_night && Object.hasOwn(PARTS, rest[0]) ? rest[0] : usual;
  const link = ([own, words]) => make("a", { href: place(game, "print", own), "aria-current": own === part && "true" }, words);
  const head = make(
    "div",
    { class: "print-head" },
    make("h1", {}, "Print"),
    game.has_night && make("nav", { class: "print-switch", "aria-label": "How much to print" }, Object.entries(PARTS).map(link)),
  );
  if (part === "night" && !isChosen) return fill(view, head, noNight(game));
  const run = await printRun(game, part, signal);
  head.append(run.elsewhere);
  fill(view, head, run.elements);
}

function noNight(game) {
  return make(
    "div",
    { class: "panel print-empty" },
    make("h2", {}, "No game night is chosen yet"),
    make("p", {}, "Choose a scenario or a cast, and only what they need is printed."),
    make("a", { class: "button primary", href: place(game, "night") }, "Choose a game night"),
  );
}
