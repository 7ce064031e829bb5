// One piece, as large as the window allows, with the way to the others.
import { counted, fill, make, newId } from "../lib/dom.js";
import { findingList } from "../lib/findings.js";
import { handOverImages, idOf, side, sizeOf } from "./side.js";

const ZOOMS = [1, 1.5, 2, 3, 4, 6];
const POINTS_AN_INCH = 72;
const MM_AN_INCH = 25.4;

let refreshOpen = null;

export const refreshLarge = (pieces) => refreshOpen?.(pieces);

export function openLarge(pieces, at) {
  const opener = document.activeElement;
  let [zoom, drawn] = [0, ""];

  const stepper = (label, onclick, words = label) => make("button", { "aria-label": label, "data-repeats": true, onclick }, words);
  const [title, about] = [make("h2", { id: newId() }), make("p", { class: "quiet small" })];
  const stage = make("div", { class: "large-stage", tabindex: 0, role: "group", "aria-label": "The picture", autofocus: true });
  const notes = make("div", { class: "large-findings" });
  const count = make("span", { class: "large-count", "aria-live": "polite" });
  const [previous, next] = [stepper("Previous", () => step(-1)), stepper("Next", () => step(1))];
  const [smaller, larger] = [stepper("Zoom out", () => zoomTo(zoom - 1), "−"), stepper("Zoom in", () => zoomTo(zoom + 1), "+")];
  const steps = make("div", { class: "large-steps" }, previous, count, next);
  const box = make(
    "dialog",
    { class: "large", "aria-labelledby": title.id, onkeydown: pressed, onclose: closed },
    make("div", { class: "large-head" }, make("div", {}, title, about), make("button", { onclick: () => box.close() }, "Close")),
    stage,
    notes,
    make("div", { class: "large-foot" }, steps, make("div", { class: "large-zoom" }, smaller, larger)),
  );

  function draw(isTheSame = false) {
    const piece = pieces[at];
    count.textContent = `${(at + 1).toLocaleString("en")} of ${pieces.length.toLocaleString("en")}`;
    steps.hidden = pieces.length < 2;
    // A button that is truly disabled would drop the focus.
    previous.ariaDisabled = at === 0;
    next.ariaDisabled = at === pieces.length - 1;
    if (drawn === (drawn = JSON.stringify(piece))) return;
    title.textContent = piece.name;
    about.textContent = described(piece);
    const sides = sidesOf(piece);
    if (isTheSame) handOverImages(stage, sides);
    fill(stage, sides);
    fill(notes, piece.findings?.length > 0 && findingList(piece.findings));
  }

  function step(by) {
    if (!pieces[at + by]) return;
    at += by;
    draw();
    stage.scrollTo(0, 0);
  }

  /** What was in the middle stays there. */
  function zoomTo(level) {
    if (!ZOOMS[level]) return;
    const x = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
    const y = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
    stage.style.setProperty("--zoom", ZOOMS[(zoom = level)]);
    smaller.ariaDisabled = level === 0;
    larger.ariaDisabled = level === ZOOMS.length - 1;
    stage.scrollTo(x * stage.scrollWidth - stage.clientWidth / 2, y * stage.scrollHeight - stage.clientHeight / 2);
  }

  function pressed(event) {
    const pans = zoom > 0 && event.target === stage;
    const across = pans ? {} : { ArrowLeft: () => step(-1), ArrowRight: () => step(1), Home: () => step(-at), End: () => step(pieces.length - 1 - at) };
    const act = { ...across, "+": () => zoomTo(zoom + 1), "=": () => zoomTo(zoom + 1), "-": () => zoomTo(zoom - 1) }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  function refresh(newer) {
    if (!newer.length) return box.close();
    const found = newer.findIndex((piece) => idOf(piece) === idOf(pieces[at]));
    [pieces, at] = [newer, found < 0 ? Math.min(at, newer.length - 1) : found];
    draw(true);
  }

  /** The browser returns the focus, unless what had it has since been drawn again. */
  function closed() {
    box.remove();
    if (refreshOpen === refresh) refreshOpen = null;
    const key = !opener.isConnected && opener.dataset.key;
    if (key) document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  }

  refreshOpen = refresh;
  draw();
  document.body.append(box);
  box.showModal();
  zoomTo(0);
  panByDragging(stage);
  stage.addEventListener("dblclick", () => zoomTo(zoom ? 0 : 2));
}

function sidesOf(piece) {
  const [width, height] = sizeOf(piece);
  const style = { "--shape": width / height, "--sides": piece.sides.length };
  const sides = piece.sides.map((_, at) => side(piece, at));
  return make("div", { class: piece.facing ? "large-sides facing" : "large-sides", style }, sides);
}

function described({ width, height, copies, sides, facing }) {
  const inUnits = (each, digits) => [width, height].map((points) => +((points / POINTS_AN_INCH) * each).toFixed(digits)).join(" × ");
  const parts = [`${inUnits(MM_AN_INCH, 1)} mm (${inUnits(1, 2)} in)`];
  if (copies > 1) parts.push(counted(copies, "copy", "copies"));
  if (sides.length > 1 && !facing) parts.push("front and back");
  return parts.join(" · ");
}

/** With a mouse. A finger scrolls by itself. */
function panByDragging(stage) {
  stage.addEventListener("dragstart", (event) => event.preventDefault());
  stage.addEventListener("pointermove", (event) => {
    const isOnThePicture = event.target !== stage;
    if (event.pointerType === "mouse" && event.buttons === 1 && isOnThePicture) stage.scrollBy(-event.movementX, -event.movementY);
  });
}
