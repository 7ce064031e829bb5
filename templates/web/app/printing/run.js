// A print run: each choice is saved, the sheets follow it, and one button makes the PDF.
import { choicesSaved, choose, gamePath, get, send, wasCancelled } from "../lib/api.js";
import { tellIfStopped, toast, withProgress } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { failure, hasErrors } from "../lib/findings.js";
import { place } from "../lib/places.js";
import { exportDialog } from "./exports.js";
import { download } from "./files.js";
import { printerSettings, readyFiles } from "./instructions.js";
import { problems } from "./problems.js";
import { redraw } from "./redraw.js";
import { pickPieces, reprinted, whichPieces } from "./reprints.js";
import { settingsPanel } from "./settings.js";
import { sheetList } from "./sheets.js";
import { stockCount } from "./words.js";

const NOTHING = {
  everything: "There is nothing to print. Tick more under “Include”.",
  changed: "No piece has changed since your last download.",
  chosen: "No pieces are chosen yet.",
};

/** `part` is "night" or "all". */
export async function printRun(game, part, signal) {
  const [address, isKit] = [gamePath(game, "print", part), part === "night"];
  const wanted = { which: "everything", chosen: {} };
  let form = await get(address, signal);
  let printing = null; // what the server last said of the sheets
  let isWhole = false; // whether that has the documents too
  let changed, hasBacks; // undefined until the sheets tell
  let refusals = 0; // after each, the controls go back to what is saved
  let looking = new AbortController();

  const [settings, sheets] = [settingsPanel(place(game, "calibrate", part), change), sheetList()];
  const [which, work] = ["print-which", "print-work"].map((name) => make("div", { class: name }));
  const [pieces, refusal, faults] = [make("div"), make("div"), make("div")];
  const [ready, instructions] = ["print-ready", "print-instructions"].map((name) => make("div", { class: `panel ${name}` }));
  const count = make("b", { role: "status", class: "print-count" });
  const button = make("button", { class: "primary", onclick: makePdf });
  const mend = make("button", { class: "primary", onclick: () => faults.querySelector("h2").focus() }, "See what to mend");
  const buttons = make("div", { class: "row" }, button, mend);
  const pickAgain = make("button", { "data-key": "pick", onclick: pick }, "Choose pieces");
  const isDraft = () => Boolean(printing?.printable && hasErrors(printing.findings));
  const screen = { game, address, wanted, form: () => form, change, isDraft };
  const elsewhere = make("button", { onclick: () => exportDialog(screen) }, "Print service, cutter or virtual table");
  const results = make("div", { class: "print-results" }, which, pieces, refusal, faults, ready, instructions, sheets.element);

  function draw() {
    const hasSheets = Boolean(printing?.parts.length || Object.keys(printing?.left_out ?? {}).length);
    const isEmpty = isWhole && printing.printable && !hasSheets;
    settings.draw(form, hasBacks, refusals);
    redraw(which, [wanted, String(changed)], () => whichPieces(wanted, changed, chooseWhich));
    const empty = isEmpty && whyEmpty();
    redraw(faults, [printing?.findings, empty], () => [printing && problems(game, printing, isKit), empty && make("p", { class: "panel" }, empty)]);
    fill(instructions, hasSheets && printerSettings(printing, !isWhole));
    sheets.draw(printing);
    const soFar = printing?.parts.length ? `${stockCount(printing.parts)} so far` : "Sheets not counted yet";
    fill(count, isWhole ? stockCount(printing.parts) : soFar);
    const isStopped = hasErrors(printing?.findings ?? []);
    mend.hidden = !isStopped;
    button.classList.toggle("primary", !isStopped);
    button.disabled = isEmpty || printing?.printable === false;
    fill(button, isDraft() ? "Download a marked draft" : "Download the PDF");
  }

  function whyEmpty() {
    if (wanted.which === "changed" && changed === null) return "Download everything once, and pnpress can then tell what has changed.";
    return NOTHING[wanted.which];
  }

  function take(latest, isAll) {
    [printing, isWhole] = [latest, isAll];
    if (wanted.which !== "chosen") changed = latest.changed;
    if (wanted.which === "everything" && latest.printable) hasBacks = latest.has_backs;
    results.removeAttribute("aria-busy");
    draw();
  }

  /** The sheets to cut come first, since a rulebook takes longer. */
  async function look() {
    looking.abort();
    const own = (looking = new AbortController());
    const either = AbortSignal.any([signal, own.signal]);
    const ask = (words, route, body) => withProgress(work, words, `${address}/${route}`, body, either);
    results.setAttribute("aria-busy", "true");
    try {
      await choicesSaved();
      form = await get(address, either);
      settings.draw(form, hasBacks, refusals);
      const hasPapers = wanted.which === "everything" && form.sections.includes("booklet") && form.values.wanted.includes("booklet");
      take(await ask("Laying out the sheets", "sheets", { ...wanted, documents: false }), !hasPapers);
      if (hasPapers) take(await ask(form.has_rulebook ? "Adding the rulebook" : "Adding the papers", "sheets", wanted), true);
      if (wanted.which === "everything") return;
      const copiesOf = (each) => (wanted.which === "changed" ? each.changed : wanted.chosen[each.key]);
      if (printing.parts.length) fill(pieces, wanted.which === "chosen" && pickAgain, reprinted(await ask("Listing the pieces", "pieces", {}), copiesOf));
    } catch (error) {
      if (either.aborted) return;
      if (results.hasAttribute("aria-busy")) [printing, isWhole] = [null, false]; // they were of other choices
      results.removeAttribute("aria-busy");
      draw();
      if (wasCancelled(error)) fill(work, make("button", { class: "plain", onclick: look }, "Show all the sheets")).firstChild.focus();
      else fill(refusal, failure(error));
    }
  }

  /** What was made, or said, of the earlier choices goes. */
  function startAfresh() {
    for (const each of [ready, refusal]) fill(each);
    fill(pieces, wanted.which === "chosen" && pickAgain);
    isWhole = false;
    button.disabled = false;
    return look();
  }

  function change(changes) {
    choose(game, changes).catch((error) => {
      refusals += 1;
      showRefusal(error);
    });
    startAfresh();
  }

  function showRefusal(error) {
    fill(refusal, failure(error)).scrollIntoView({ block: "nearest" });
  }

  function chooseWhich(own) {
    wanted.which = own;
    startAfresh();
    if (own === "chosen" && !Object.keys(wanted.chosen).length) pick();
  }

  async function pick() {
    await pickPieces(`${address}/pieces`, wanted.chosen);
    if (!signal.aborted) startAfresh();
  }

  async function makePdf() {
    looking.abort();
    const draft = isDraft();
    for (const each of [ready, refusal]) fill(each);
    setBusy(true);
    try {
      await choicesSaved();
      const working = withProgress(work, "Making the PDF", `${address}/pdf`, { ...wanted, draft }, signal);
      work.querySelector("button").focus();
      const made = await tellIfStopped("pnpress stopped before the PDF was made. Download it again.", working);
      if (made.pdf) download(game, made.pdf);
      if (made.receipt) await send("POST", `${address}/downloaded`, made.receipt);
      take({ ...made.sheets, changed: 0 }, true);
      const hasEveryPiece = form.sections.every((section) => section === "booklet" || form.values.wanted.includes(section));
      const canBeKept = isKit && hasEveryPiece && wanted.which === "everything" && !draft && made.sheets.parts.some((own) => own.is_card);
      fill(ready, readyFiles(game, made, canBeKept && look));
      setBusy(false);
      ready.querySelector("h2").focus({ preventScroll: true });
      ready.scrollIntoView();
    } catch (error) {
      setBusy(false);
      if (signal.aborted) return;
      button.focus();
      if (wasCancelled(error)) toast("Cancelled. No PDF was downloaded.");
      if (!isWhole || !wasCancelled(error)) await look();
      // Errors in the game are already listed with its sheets.
      if (!wasCancelled(error) && !hasErrors(printing?.findings ?? [])) showRefusal(error);
    }
  }

  /** No choice may change under a PDF that is being made. */
  function setBusy(isBusy) {
    for (const each of [settings.element, which, pieces, elsewhere]) each.inert = isBusy;
    buttons.hidden = isBusy;
  }

  draw();
  look();
  const bar = make("div", { class: "next-step print-bar" }, make("div", {}, count, work), buttons);
  return { elsewhere, elements: [make("div", { class: "beside" }, settings.element, results), bar] };
}
