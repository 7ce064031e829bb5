// In place of any screen of a game, while one of the files that the app saves for it can't be read.
import { gamePath, send } from "../lib/api.js";
import { toast } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { findingList } from "../lib/findings.js";
import { go, SHELF } from "../lib/places.js";

/** What each file holds, what follows if it is set aside, and the button for that. */
const FILES = {
  "printer.json": ["your printer's settings", "If you start afresh, choose your paper and line up the backs again.", "Start the printer's settings afresh"],
  "choices.json": ["your choices for this game", "Your cards, casts and photos stay as they are.", "Start these choices afresh"],
  "game-night.json": ["what you chose for this game night", "Your casts and photos stay as they are.", "Start this game night afresh"],
};

function wordsFor({ name, source }) {
  if (FILES[name]) return FILES[name];
  const holds = "where this game is read from";
  if (source) return [holds, `The game can be read from your copy, “${source}”.`, "Read it from that copy"];
  return [holds, "Take the game off the shelf, and add it again. Nothing is erased.", "Take it off the shelf"];
}

export function show(view, { rest: [id, damage], showAgain }) {
  const [holds, then, action] = wordsFor(damage);
  const isLeaving = !FILES[damage.name] && !damage.source;

  async function setAside() {
    await send("DELETE", gamePath({ id }, "damage", damage.name));
    toast("The damaged file is kept under “Recently deleted”, on the shelf.");
    if (isLeaving) go(SHELF);
    else showAgain();
  }

  fill(
    view,
    make("h1", {}, "A saved file is damaged"),
    make("p", { class: "lead" }, `It holds ${holds}. ${then} The damaged file is kept.`),
    make("div", { role: "alert" }, findingList(damage.findings.map((found) => ({ ...found, hint: "" })))),
    make(
      "p",
      { class: "row" },
      make("button", { class: "primary", onclick: setAside }, action),
      make("button", { onclick: showAgain }, "I have mended it"),
      make("a", { class: "button plain", href: SHELF }, "Back to the shelf"),
    ),
  );
}
