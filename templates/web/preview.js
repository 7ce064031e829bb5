// Shows the server's latest build. Users' text goes in only as text nodes.
const heading = (kind) => ({ page: "Booklet", box: "Boxes" })[kind] ?? `${kind[0].toUpperCase()}${kind.slice(1)}s`;
const WIDEST = 900; // pixels, for a mat
const pixelsAPoint = (kind) => ({ template: 0.5, board: 0.5, box: 0.75, page: 1 })[kind] ?? 4 / 3;
const one = (selector) => document.querySelector(selector);

function make(tag, attributes = {}, ...children) {
  const space = ["svg", "path"].includes(tag) ? "2000/svg" : "1999/xhtml";
  const element = document.createElementNS(`http://www.w3.org/${space}`, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const problem = (found) => make("pre", { class: found.severity }, found.text);

function side(piece, digest) {
  const [width, height] = [piece.width + 2 * piece.bleed, piece.height + 2 * piece.bleed];
  const image = (view) =>
    make("img", { class: view, loading: "lazy", alt: piece.name, src: `${view}/${digest}.svg` });
  const guides = make(
    "svg",
    { viewBox: `${-piece.bleed} ${-piece.bleed} ${width} ${height}` },
    make("path", { class: "trim", d: piece.trim }),
    make("path", { class: "safe", d: piece.safe }),
  );
  const box = make("div", { class: "side" }, image("cut"), ...(piece.bleed ? [image("bled")] : []), guides);
  const scale = Math.min(pixelsAPoint(piece.kind), WIDEST / width);
  box.style.width = `${width * scale}px`;
  box.style.height = `${height * scale}px`;
  return box;
}

// A piece that has not changed keeps its element, so the page neither flickers nor scrolls.
let figures = new Map();

function show(state) {
  document.title = one("h1").textContent = state.title;
  const failed = state.problems.some((found) => found.severity === "error");
  const status = failed ? "Has errors" : state.finished ? "Up to date" : "Checking the rest";
  const ofLink = failed ? "Has errors. Reload to try again" : "Reload to see your edits";
  one("#status").textContent = state.linked && state.finished ? ofLink : status;
  const note = state.stale ? [make("b", {}, "This save has errors. Below is the last good build.")] : [];
  one("#problems").replaceChildren(...note, ...state.problems.slice(0, 100).map(problem));
  one("#problems").hidden = !state.problems.length;
  const bySubject = new Map();
  for (const found of state.problems) bySubject.set(found.subject, [...(bySubject.get(found.subject) ?? []), found]);
  const [earlier, scrolled] = [figures, scrollY];
  figures = new Map();
  const sections = [...new Set(state.pieces.map((piece) => piece.kind))].map((kind) => {
    const list = make("div", { class: "pieces" });
    for (const piece of state.pieces.filter((piece) => piece.kind === kind)) {
      const own = bySubject.get(piece.subject) ?? [];
      let key = JSON.stringify([piece, own]);
      while (figures.has(key)) key += "+";
      figures.set(key, earlier.get(key) ?? make(
        "figure",
        { class: own.length ? "faulty" : "", "data-words": `${piece.name} ${piece.words}`.toLowerCase() },
        make("div", { class: "sides" }, ...piece.sides.map((digest) => side(piece, digest))),
        make("figcaption", {}, piece.copies > 1 ? `${piece.name} ×${piece.copies}` : piece.name),
        ...own.map(problem),
      ));
      list.append(figures.get(key));
    }
    return make("section", {}, make("h2", {}, heading(kind)), list);
  });
  one("main").replaceChildren(...sections);
  search();
  scrollTo(0, scrolled);
}

function search() {
  const words = one("#search").value.toLowerCase().split(/\s+/);
  for (const figure of figures.values()) figure.hidden = !words.every((word) => figure.dataset.words.includes(word));
  for (const section of document.querySelectorAll("section")) section.hidden = !section.querySelector("figure:not([hidden])");
}

async function follow() {
  for (let version = 0; ; ) {
    try {
      const state = await (await fetch(`state?after=${version}`)).json();
      if (state.version !== version) show(state);
      version = state.version;
    } catch {
      one("#status").textContent = "The preview has stopped";
      version = 0;
      await new Promise((resume) => setTimeout(resume, 2000));
    }
  }
}

one("#search").addEventListener("input", search);
for (const name of ["trim", "safe"]) {
  one(`#${name}`).addEventListener("change", (event) => document.body.classList.toggle(name, event.target.checked));
}
follow();
