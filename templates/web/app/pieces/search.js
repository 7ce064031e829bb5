// Finding pieces by their names and words.

// Letters that are not a plain one with an accent, but that people type as if they were.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/** Without case, accents, quotation marks and apostrophes, and with dashes as spaces. */
function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'"`‘’‚“”„′ʼ«»]/gu, "")
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN[letter])
    .replace(/[\s\p{Pd}−]+/gu, " ")
    .trim();
}

const texts = new WeakMap();

function textsOf(item) {
  if (!texts.has(item)) texts.set(item, [folded(item.name), folded(item.words)]);
  return texts.get(item);
}

/** Those that have every word, the best first. */
export function matches(items, typed) {
  const phrase = folded(typed);
  const words = phrase.split(" ");
  const tests = [
    (name) => name === phrase,
    (name) => ` ${name} `.includes(` ${phrase} `),
    (name) => ` ${name}`.includes(` ${phrase}`),
    (name) => words.every((word) => name.includes(word)),
    (name, text) => ` ${text}`.includes(` ${phrase}`),
    (name, text) => words.every((word) => name.includes(word) || text.includes(word)),
  ];
  const ranked = items.map((item) => [tests.findIndex((test) => test(...textsOf(item))), item]);
  return ranked.filter(([rank]) => rank >= 0).sort(([a], [b]) => a - b).map(([, item]) => item);
}
