// What stops the printing, and what is only worth a look.
import { counted, make } from "../lib/dom.js";
import { findingList } from "../lib/findings.js";
import { place } from "../lib/places.js";

export function problems(game, printing, isKit) {
  const [errors, warnings] = ["error", "warning"].map((severity) => printing.findings.filter((found) => found.severity === severity));
  const link = (screen, words) => make("a", { href: place(game, screen) }, words);
  return [
    errors.length > 0 &&
      make(
        "div",
        { class: "panel print-errors", role: "alert" },
        make("h2", { tabindex: "-1" }, `${counted(errors.length, "thing")} to mend before you print`),
        findingList(errors),
        make(
          "p",
          {},
          isKit && ["Casts and scenarios are changed under ", link("night", "Game night"), ". "],
          "Under ",
          link("pieces", "All pieces"),
          ", each fault is beside its piece. ",
          printing.printable && "You can also download a draft now, in which the faulty pieces are stamped.",
        ),
      ),
    warnings.length > 0 &&
      make("details", { class: "print-warnings" }, make("summary", {}, `${counted(warnings.length, "warning")}, but you can still print`), findingList(warnings)),
  ];
}
