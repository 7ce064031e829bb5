// The small controls that the builder's panels share.
import { toast } from "../lib/controls.js";
import { make } from "../lib/dom.js";
import { findingList } from "../lib/findings.js";

/** An attack may be written out, with its name among its fields. */
export const nameIn = (item) => (typeof item === "string" ? item : (item.name ?? ""));

/** What was typed, without the control characters that pasting can bring. */
export const typed = (input) => input.value.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu, " ").trim();

/** Beside what they are about they need no line, unless the cast can't be read: then its file may need mending. */
export const findingsOf = ({ worked }, findings) =>
  findingList(findings.map(forTyping).map((found) => (worked?.total === null ? found : { ...found, file: "" })));

/** The builder has no text to move a reference to. */
const forTyping = (found) =>
  found.message.endsWith("can't hold a [[reference]]") ? { ...found, message: found.message.replace("a [[reference]]", "double square brackets"), hint: "take them out" } : found;

export const price = (cost) => (cost ? make("span", { class: "cast-price" }, cost) : null);

export const group = (title, summary, ...content) =>
  make("fieldset", { class: "cast-group" }, make("legend", {}, title), summary && make("p", { class: "help" }, summary), content);

/** `less` and `more` name its buttons, and `step` is given -1 or 1. */
export function stepper(shown, [less, more], step, { key, isLeast = false }) {
  const button = (sign, label, by, isOff) =>
    make(
      "button",
      { "aria-label": label, "aria-disabled": isOff && "true", "data-key": `${key} ${by}`, "data-repeats": true, onclick: () => isOff || step(by) },
      sign,
    );
  return make("span", { class: "cast-stepper" }, button("−", less, -1, isLeast), make("b", {}, shown), button("+", more, 1, false));
}

/**
 * A tick for each offer, and for anything else that the member's field lists, so that it can go.
 * With `isKept`, the field lists what is given up, so those have no tick.
 */
export function offerTicks(session, member, field, offers, isKept = false) {
  const listed = () => member[field] ?? [];
  const others = listed().map(nameIn).filter((name) => !offers.some((offer) => offer.value === name));
  const row = ({ value, name, cost, text, note }) => {
    const isListed = listed().some((item) => nameIn(item) === value);
    const toggle = () => {
      const rest = listed().filter((item) => nameIn(item) !== value);
      session.set(member, { [field]: isListed ? rest : [...rest, value] });
    };
    const box = make("input", { type: "checkbox", checked: isListed !== isKept, "data-key": `${field} ${value}`, onchange: toggle });
    const words = [text, note].filter(Boolean).map((each) => make("span", { class: "help" }, each));
    return make("label", { class: "tick cast-offer" }, box, make("span", {}, make("b", {}, name), " ", words), price(cost));
  };
  return [...offers, ...[...new Set(others)].map((name) => ({ value: name, name }))].map(row);
}

/** The offer ends with the screen, since only this session can undo it. */
export function undoable(session, words, undo) {
  toast(words, ["Undo", undo]);
  const note = document.querySelector("#toasts").lastElementChild;
  session.signal.addEventListener("abort", () => note.remove());
}

/** A search box, and whether some words have all that was typed in it. */
export function search(label, changed) {
  const input = make("input", { type: "search", "aria-label": label, placeholder: label, autofocus: true, oninput: changed });
  const fold = (words) => words.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const fits = (...words) => fold(input.value).split(/\s+/).every((word) => fold(words.join(" ")).includes(word));
  return [input, fits];
}

/** `draw`, put off while a button is held down: a control that is replaced then would lose its click. */
export function betweenClicks(draw, signal) {
  let [isHeld, isDue] = [false, false];
  function release() {
    isHeld = false;
    if (isDue) setTimeout(draw); // after the click
    isDue = false;
  }
  addEventListener("pointerdown", () => (isHeld = true), { signal, capture: true });
  for (const name of ["pointerup", "pointercancel", "change", "blur"]) {
    addEventListener(name, release, { signal, capture: name !== "blur" });
  }
  return () => (isHeld ? (isDue = true) : draw());
}
