// Lining up backs: print a sheet, read two numbers from it, and keep them for every game.
import { choicesSaved, choose, gamePath, get } from "../lib/api.js";
import { field, withProgress } from "../lib/controls.js";
import { capitalised, fill, make } from "../lib/dom.js";
import { failure } from "../lib/findings.js";
import { place } from "../lib/places.js";
import { download } from "./files.js";
import { REACH, scalesDrawing } from "./scales.js";
import { menuField, offsetInWords, paperField } from "./settings.js";

const EXAMPLE = [3, -2];

export async function show(view, { game, rest, signal }) {
  const address = gamePath(game, "print", "all");
  let form = await get(address, signal);
  const [printer, howToPrint, work, drawing, refusal] = [make("div"), make("p"), make("div"), make("figure", { class: "panel print-scales" }), make("div")];
  const said = make("p", { role: "status", tabindex: "-1" });
  const reading = (at) =>
    make("input", { type: "number", min: -REACH, max: REACH, step: "any", required: true, value: isSaved() ? form.values.back_offset[at] : "", oninput: drawScales });
  const readings = [reading(0), reading(1)];
  const forget = make("button", { type: "button", onclick: forgetReadings }, "Forget them");
  const getSheet = make("button", { onclick: makeSheet }, "Download the test sheet");
  const keep = make("button", {}, "Remember these");
  const back = make("a", { class: "button", href: place(game, "print", ...rest) }, "Back to Print");

  function isSaved() {
    return form.saved.includes("back_offset");
  }

  /** The one next step. */
  function lead(next) {
    for (const each of [getSheet, keep, back]) each.classList.toggle("primary", each === next);
  }

  function draw() {
    const { paper, flip } = form.values.words;
    const moved = offsetInWords(form.values.back_offset);
    fill(printer, paperField(form, change), menuField("flip", form, change));
    fill(howToPrint, `Print both pages on one sheet of plain ${capitalised(paper)} paper: two-sided, flipped on the ${flip} edge, at `, make("b", {}, "actual size, 100%"), ". Never “fit to page”.");
    fill(said, isSaved() && [make("b", {}, "Remembered for every game. "), moved ? `Backs are moved ${moved}.` : "Your backs need no moving."]);
    forget.hidden = !isSaved();
  }

  function drawScales() {
    const isRead = readings.some((input) => input.value);
    const [x, y] = isRead ? readings.map((input) => input.valueAsNumber || 0) : EXAMPLE;
    const caption = `${isRead ? "Your sheet should look like this" : "An example"}: X reads ${x}, and Y reads ${y}.`;
    fill(drawing, scalesDrawing(x, y), make("figcaption", {}, caption));
    if (isRead) lead(keep);
  }

  async function change(changes) {
    try {
      await choose(game, changes);
      form = await get(address, signal);
      fill(refusal);
    } catch (error) {
      fill(refusal, failure(error));
    }
    draw();
  }

  async function makeSheet() {
    try {
      await choicesSaved();
      download(game, await withProgress(work, "Making the sheet", gamePath(game, "calibration"), {}, signal));
      lead(keep);
    } catch (error) {
      fill(work, failure(error));
    }
  }

  async function keepReadings(event) {
    event.preventDefault();
    await change({ back_offset: readings.map((input) => `${input.valueAsNumber}mm`).join() });
    if (isSaved()) lead(back);
  }

  async function forgetReadings() {
    await change({ back_offset: null });
    for (const input of readings) input.value = "";
    drawScales();
    lead(getSheet);
    fill(said, "Forgotten. Backs are no longer moved for your printer.").focus();
  }

  const step = (heading, ...content) => make("li", { class: "panel" }, make("h2", {}, heading), content);
  const steps = [
    step("Get the test sheet", printer, getSheet, work),
    step("Print it on both sides", howToPrint),
    step(
      "Hold it up to a light",
      make("p", {}, "Look at the back, which has the two scales, with its words upright. The cross from the front shows through."),
      make("p", {}, "Read where it meets each scale. A small step is half a millimetre. Numbers to the left of 0, or above it, are minus."),
      drawing,
    ),
    step(
      "Enter the two readings",
      make(
        "form",
        { onsubmit: keepReadings },
        make("div", { class: "print-options" }, field("X, in mm", readings[0], "The scale along the top."), field("Y, in mm", readings[1], "The scale down the side.")),
        make("div", { class: "row" }, keep, forget),
      ),
      refusal,
      said,
      make("p", { class: "small quiet" }, "The test sheet itself is never moved, so new readings replace the old. Measure again for another printer, paper or edge."),
    ),
  ];
  draw();
  drawScales();
  lead(isSaved() ? back : getSheet);
  const why = "A printer may put the back of a sheet a millimetre or two away from its front. Measure yours once, and pnpress moves every back to match.";
  fill(view, make("div", { class: "print-calibration" }, make("h1", {}, "Line up the backs"), make("p", { class: "lead" }, why), make("ol", {}, steps), back));
}
