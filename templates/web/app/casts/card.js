// The selected member's real card, front and back, and choosing its photo.
import { gamePath, Refusal, send, wasCancelled } from "../lib/api.js";
import { fill, make } from "../lib/dom.js";
import { failure } from "../lib/findings.js";
import { enlarge, side } from "../lib/pieces.js";
import { Framer } from "./framing.js";
import { findingsOf, undoable } from "./parts.js";
import { oneAtATime } from "./session.js";

const PHOTOS = "image/jpeg,image/png,image/webp";
const NO_WINDOW = "This picture can't be framed on this card.";

export function cardPanel(session) {
  const faces = [make("div", { class: "cast-face" }, make("div")), make("div", { class: "cast-face" }, make("div"))];
  const [more, buttons, notes, uploading] = [make("div", { class: "cast-faces" }), make("div", { class: "row" }), make("div"), make("div")];
  const framer = new Framer((fields) => session.set(session.selected, fields));
  const chooser = make("input", { type: "file", accept: PHOTOS, hidden: true, onchange: () => upload(chooser.files[0]) });
  const first = make("div", { class: "cast-faces" }, faces);
  const panel = make("div", { class: "cast-card" }, first, more, framer.controls, buttons, chooser, uploading, notes);
  let shown = { cards: [], findings: [] };

  const redraw = oneAtATime(async () => {
    const member = session.selected;
    if (!member) return;
    try {
      const drawn = await session.ask("cards", session.cast.members.indexOf(member));
      const sides = await Promise.all((drawn?.cards ?? []).flatMap((card) => card.sides.map((_, at) => loaded(side(card, at)))));
      if (drawn && member === session.selected && drawn.revision === session.revision && !session.saving) show(drawn, sides, member);
    } catch (error) {
      if (wasCancelled(error)) return;
      if (!(error instanceof Refusal)) throw error;
      show({ cards: [], findings: error.findings }, [], member);
    }
  });

  function show(drawn, sides, member) {
    shown = drawn;
    faces.forEach((face, at) => face.firstChild.replaceWith(sides[at] ?? make("div")));
    fill(more, sides.slice(faces.length));
    panel.classList.toggle("cast-wide", drawn.cards[0]?.width > drawn.cards[0]?.height);
    panel.removeAttribute("aria-busy");
    buttons.hidden = !drawn.cards.length;
    const { framed } = drawn;
    const query = framed && new URLSearchParams({ name: member.art, digest: framed.digest });
    if (framed) framer.show(faces[framed.side], drawn.cards[0], framed, `${gamePath(session.game, "photos")}?${query}`);
    else framer.hide();
    showNotes();
  }

  function showNotes() {
    const member = session.selected;
    if (!member) return;
    const inList = session.about(member).findings.map((found) => found.text);
    const findings = shown.findings.filter((found) => !inList.includes(found.text));
    const isCurrent = shown.revision === session.revision && !session.saving;
    const hasNoWindow = isCurrent && Boolean(member.art) && shown.cards.length > 0 && !shown.framed && !shown.findings.length && !inList.length;
    fill(notes, hasNoWindow && make("p", { class: "help" }, NO_WINDOW), findingsOf(session, findings));
  }

  function showButtons() {
    const hasPhoto = Boolean(session.selected?.art);
    if (buttons.dataset.hasPhoto === String(hasPhoto)) return;
    buttons.dataset.hasPhoto = hasPhoto;
    fill(
      buttons,
      make("button", { "data-key": "photo", onclick: () => chooser.click() }, hasPhoto ? "Replace the photo" : "Add a photo"),
      hasPhoto && make("button", { class: "plain", "data-key": "photo", onclick: () => setPhoto(session, session.selected, "") }, "Remove the photo"),
      !hasPhoto && make("span", { class: "help" }, "of your miniature, or drop one here"),
      make("button", { class: "plain cast-enlarge", onclick: () => shown.cards.length && enlarge(shown.cards, 0) }, "Enlarge"),
    );
  }

  async function upload(file) {
    const member = session.selected;
    if (!file || !member) return;
    fill(uploading, make("p", { class: "quiet", role: "status" }, "Reading the photo…"));
    try {
      const { art } = await send("POST", `${gamePath(session.game, "photos")}?${new URLSearchParams({ name: file.name })}`, file);
      fill(uploading);
      setPhoto(session, member, art);
    } catch (error) {
      fill(uploading, failure(error));
    }
    chooser.value = "";
  }

  // Anywhere on the page, since a browser would leave it to show a photo that missed.
  function takeFiles(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") upload(event.dataTransfer.files[0]);
  }

  for (const name of ["dragover", "drop"]) addEventListener(name, takeFiles, { signal: session.signal });
  session.on("saved", redraw);
  session.on("changed", () => (showButtons(), showNotes()));
  session.on("selected", () => {
    shown = { cards: [], findings: [] };
    panel.setAttribute("aria-busy", "true");
    framer.hide();
    fill(uploading);
    redraw();
  });
  return panel;
}

/** So that the last card stays until the next can be seen. */
async function loaded(element) {
  const image = element.querySelector("img.cut");
  image.loading = "eager";
  await image.decode().catch(() => {});
  return element;
}

function setPhoto(session, member, art) {
  const before = { art: member.art, focus: member.focus, zoom: member.zoom };
  session.set(member, { art, focus: "", zoom: "" });
  if (before.art) undoable(session, art ? "The photo is replaced." : "The photo is removed.", () => session.set(member, before));
}
