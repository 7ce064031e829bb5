// The pieces, in sections. One that has not changed keeps its element, so the page neither flickers nor scrolls.
import { counted, fill, make, newId } from "../lib/dom.js";
import { finding, hasErrors, isError } from "../lib/findings.js";
import { opener, side } from "../lib/pieces.js";
import { handOverImages, sizeOf } from "./side.js";

const AT_A_TIME = 200; // in one section
const FINDINGS_BESIDE = 2;
const COLUMN = 198; // points: a poker card with its bleed

/** `open(item)` shows one large. */
export function pieceGrid(open) {
  const element = make("div", { class: "piece-grid" });
  const parts = new Map();
  let figures = new Map();

  function partFor(kind) {
    if (!parts.has(kind)) {
      const heading = make("h2", { id: newId(), tabindex: -1 });
      const [list, more] = [make("div", { class: "piece-list" }), make("p", { class: "piece-more" })];
      const box = make("section", { "aria-labelledby": heading.id }, heading, list, more);
      parts.set(kind, { box, heading, list, more, most: AT_A_TIME });
    }
    return parts.get(kind);
  }

  function show(sections) {
    const [earlier, focused] = [figures, element.contains(document.activeElement) && document.activeElement];
    figures = new Map();

    function figureFor(item, backs) {
      const hasItsBack = item.sides.length > 1 && (item.facing || !backs.has(item.sides[1]));
      backs.add(item.sides[1]);
      const [old, looks] = [earlier.get(item.id), JSON.stringify([item, hasItsBack])];
      const made = old?.looks === looks ? old.made : figure(item, hasItsBack, open);
      if (old && made !== old.made) handOverImages(old.made, made);
      figures.set(item.id, { looks, made });
      return made;
    }

    function drawn({ kind, title, count, items }) {
      const [part, backs] = [partFor(kind), new Set()];
      const left = items.length - part.most;
      const showMore = () => {
        part.most += AT_A_TIME;
        show(sections);
        part.list.children[part.most - AT_A_TIME].querySelector("button").focus();
      };
      fill(part.heading, title, " ", make("span", { class: "piece-count" }, count));
      arrange(part.list, items.slice(0, part.most).map((item) => figureFor(item, backs)));
      fill(part.more, left > 0 && [
        make("button", { "data-key": `more ${kind}`, onclick: showMore }, `Show ${Math.min(left, AT_A_TIME)} more`),
        make("span", { class: "quiet" }, `${left.toLocaleString("en")} not shown yet. Search looks through them all.`),
      ]);
      return part.box;
    }

    arrange(element, sections.map(drawn));
    if (focused && focused !== document.activeElement && focused.dataset.key) {
      element.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`)?.focus({ preventScroll: true });
    }
  }

  function jumpTo(kind) {
    const { box, heading } = partFor(kind);
    box.scrollIntoView();
    heading.focus({ preventScroll: true });
  }

  return { element, show, jumpTo };
}

/** Like replaceChildren, but those that stay are not touched. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** A back that many pieces share is shown only with the first of them. */
function figure(item, hasItsBack, open) {
  const sides = hasItsBack ? [side(item, 0), side(item, 1)] : [side(item)];
  const classes = ["piece", `piece-${item.kind}`, item.facing && "facing", item.spread === 0 && "cover"];
  if (item.findings.length) classes.push(hasErrors(item.findings) ? "faulty" : "doubtful");
  const copies = item.copies > 1 && make("b", {}, ` ×${item.copies.toLocaleString("en")}`);
  return make(
    "figure",
    { class: classes.filter(Boolean).join(" "), style: { "--columns": sizeOf(item)[0] / COLUMN, "--sides": sides.length } },
    opener(item, () => open(item), sides),
    make("figcaption", {}, make("span", {}, item.name), copies),
    findingsOf(item, open),
  );
}

function findingsOf(item, open) {
  const worstFirst = item.findings.toSorted((a, b) => isError(b) - isError(a));
  const left = worstFirst.length - FINDINGS_BESIDE;
  return [
    worstFirst.slice(0, FINDINGS_BESIDE).map((found) => finding(found)),
    left > 0 && make("button", { class: "plain", onclick: () => open(item) }, counted(left, "more finding")),
  ];
}
