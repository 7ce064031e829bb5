// Making elements. Users' text goes in only as text nodes and attribute values, never as markup.

const SVG_TAGS = new Set(["svg", "path", "circle", "rect", "g", "line"]);
const PROPERTIES = new Set(["value", "checked", "selected"]);

/**
 * `make("a", { href, onclick, style: { width } }, "words", [more])`.
 * Attributes and children that are false, null or undefined are left out.
 */
export function make(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(attributes)) {
    if (isAbsent(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const rule of Object.entries(value)) element.style.setProperty(...rule);
    else if (PROPERTIES.has(name)) element[name] = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** Replace an element's children. If one with a `data-key` had the focus, its successor gets it. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...children.flat(Infinity).filter((child) => !isAbsent(child)));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

function isAbsent(value) {
  return value === false || value === null || value === undefined;
}

let ids = 0;
export const newId = () => `id-${++ids}`;

export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** "late-night" as "Late night". */
export const spelledOut = (name) => capitalised(name.replace(/[-_]/g, " "));

/** "1 card", "2 cards". */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
