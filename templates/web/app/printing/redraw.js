// Redrawing only what has changed, so that an answer from the server never closes a menu or swallows a click.
import { fill } from "../lib/dom.js";

const drawnFrom = new WeakMap();

/** `from` is all the data that `content()` depends on. */
export function redraw(element, from, content) {
  const key = JSON.stringify(from);
  if (drawnFrom.get(element) !== key) fill(element, content());
  drawnFrom.set(element, key);
}
