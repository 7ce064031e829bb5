// What to set in the print window, and the files once they are made.
import { gamePath, send } from "../lib/api.js";
import { capitalised, counted, fill, make } from "../lib/dom.js";
import { fileLink, sizeOf } from "./files.js";
import { pageRange, partName, sheetsOf } from "./words.js";

/** `awaited` if there are documents that are not counted yet. */
export function printerSettings(printing, awaited) {
  const { parts, flip } = printing;
  const setting = (name, value, help) => make("div", {}, make("dt", {}, name), make("dd", {}, make("b", {}, value), help && make("span", { class: "help" }, help)));
  function stock(name, isCard) {
    const own = parts.filter((part) => part.is_card === isCard);
    return own.length > 0 && setting(name, capitalised(pageRange(own[0].first, own.at(-1).last)), counted(sheetsOf(own), "sheet"));
  }
  const finishing = parts.filter((part) => part.finishing).map((part) => `${partName(part.name)}, ${pageRange(part.first, part.last)}: ${part.finishing}.`);
  const paper = capitalised(printing.paper);
  const leftOut = Object.keys(printing.left_out).map((name) => partName(name).toLowerCase()).join(", ");
  const notes = [
    parts.some((part) => part.is_card) && "Print one sheet first, and lay a ruler on its check bar. If the bar is the length that it says, so is everything.",
    ...finishing,
    leftOut && `Not in this PDF, as nothing is shrunk to fit ${paper}: ${leftOut}. Each is offered as a file of its own once you download.`,
  ];
  return [
    make("h2", {}, "Printer settings"),
    make(
      "dl",
      {},
      setting("Size", "Actual size, 100%", "Never “fit to page”"),
      setting("Paper", paper, "Portrait"),
      flip ? setting("Sides", "Two-sided", `Flip on the ${flip} edge`) : setting("Sides", "One-sided"),
      stock("On card", true),
      awaited ? setting("On plain paper", "Not counted yet") : stock("On plain paper", false),
    ),
    make("ul", { class: "small" }, notes.filter(Boolean).map((note) => make("li", {}, note))),
  ];
}

/** `kept` is given if it holds every piece that a game night needs, and is called once the user has them. */
export function readyFiles(game, made, kept) {
  const ownFile = ([name, file]) => {
    const size = made.sheets.left_out[name];
    const words = size ? `${partName(name)}, to print on ${capitalised(size)}` : `${partName(name)}, to read on screen`;
    return make("li", {}, fileLink(game, file, words));
  };
  return [
    make("h2", { tabindex: "-1" }, "Your PDF is ready"),
    made.pdf && make("p", {}, "Look in your downloads for ", fileLink(game, made.pdf), ` (${sizeOf(made.pdf)}). Open it, and print it with the settings below.`),
    make("ul", {}, Object.entries(made.documents).map(ownFile)),
    kept && keeping(game, kept),
  ];
}

function keeping(game, kept) {
  const said = make("p", { role: "status", tabindex: "-1", class: "small" }, "Then your next game night prints only what is new.");
  async function remember() {
    const saved = await send("POST", gamePath(game, "have", "all"));
    const edited = saved.kept && ` You had edited have.csv, so your version is kept beside it, as ${saved.kept}.`;
    button.remove();
    fill(said, make("b", {}, "Remembered. "), "From now on, a game night leaves out what you have. You can change that under Game night.", edited).focus();
    kept();
  }
  const button = make("button", { onclick: remember }, "I've printed this: remember that I have it");
  return make("div", { class: "print-keep" }, button, said);
}
