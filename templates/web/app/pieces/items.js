// From the server's state to what the screen lists: pieces with their findings, and pages in spreads.
import { counted } from "../lib/dom.js";

/** Its sections, each with its `items`. Until a build `hasEnded`, there may be more to come. */
export function sectionsOf(state, hasEnded) {
  const findings = state.pieces.map(() => []);
  for (const found of state.problems) for (const at of placesOf(found, state)) findings[at].push(found);
  const uses = new Map();
  const pieces = state.pieces.map((piece, at) => {
    const name = `${piece.kind} ${piece.name}`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return { ...piece, id: `${name} ${uses.get(name)}`, findings: findings[at], guided: true };
  });
  return state.sections.map((section) => {
    const own = pieces.filter((piece) => piece.kind === section.kind);
    const copies = own.reduce((sum, piece) => sum + piece.copies, 0);
    const count = section.is_cut_out ? copies.toLocaleString("en") : counted(own.length, "page");
    return { ...section, count: hasEnded ? count : `${count} so far`, items: "spread" in own[0] ? spreads(own) : own };
  });
}

const placesOf = (found, state) => (Object.hasOwn(state.beside, found.subject) ? state.beside[found.subject] : []);

/** The server says which pages face: the cover is alone, and then come 2 and 3. */
function spreads(pages) {
  const items = [];
  for (const [at, page] of pages.entries()) {
    if (pages[at - 1]?.spread === page.spread) items.push(facing(items.pop(), page, at));
    else items.push(page);
  }
  return items;
}

/** `number` is that of the left page. */
function facing(left, right, number) {
  return {
    ...left,
    name: `Pages ${number}–${number + 1}`,
    facing: true,
    labels: [left.name, right.name],
    sides: [...left.sides, ...right.sides],
    words: `${left.name} ${left.words} ${right.name} ${right.words}`,
    findings: [...left.findings, ...right.findings],
  };
}
