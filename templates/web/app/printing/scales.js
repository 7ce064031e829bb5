// A drawing of the calibration sheet's back, held to a light. Its units are the sheet's millimetres.
import { make } from "../lib/dom.js";

export const REACH = 10; // of each scale, either side of 0
const ARM = 14; // from the middle to each scale, which is nearer than on the sheet
const NUMBERED_EVERY = 5;

function text(words, x, y, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "text");
  for (const [name, value] of Object.entries({ x, y, ...attributes })) element.setAttribute(name, value);
  element.textContent = words;
  return element;
}

/** With the front's cross `x` to the right of the middle, and `y` below it. */
export function scalesDrawing(x, y) {
  const marks = [];
  for (let at = -REACH; at <= REACH; at += 0.5) {
    const isNumbered = at % NUMBERED_EVERY === 0;
    const length = isNumbered ? 2.6 : 1.7 - Math.abs(at % 1) * 1.6;
    marks.push(make("path", { class: "scale", d: `M${at} ${-ARM}v${length}M${-ARM} ${at}h${length}` }));
    if (isNumbered) marks.push(text(at, at, -ARM - 0.8, { "text-anchor": "middle" }), text(at, -ARM - 0.8, at + 0.6, { "text-anchor": "end" }));
  }
  const cross = make("path", { class: "cross", d: `M${x} -18V13M-19 ${y}H14` });
  const names = [text("X", REACH + 1.5, -ARM + 2, { class: "name" }), text("Y", -ARM, REACH + 3, { class: "name" })];
  const label = `The cross meets the X scale at ${x}, and the Y scale at ${y}`;
  return make("svg", { viewBox: "-20 -19 35 33", role: "img", "aria-label": label }, cross, marks, names);
}
