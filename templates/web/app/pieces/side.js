// One side of a piece: its image, and any guides over it.
import { make } from "../lib/dom.js";

const RETRIES = [500, 1500, 4000]; // milliseconds

export const idOf = (piece) => piece.id ?? `${piece.kind} ${piece.name}`;

/** In points, with the room that every image leaves for the bleed. */
export const sizeOf = (piece) => [piece.width + 2 * piece.bleed, piece.height + 2 * piece.bleed];

/** One side: 0 is the front. */
export function side(piece, at = 0) {
  const [width, height] = sizeOf(piece);
  const alt = piece.labels?.[at] ?? (at ? `${piece.name}, back` : piece.name);
  return make(
    "div",
    { class: "side", style: { "aspect-ratio": `${width} / ${height}` } },
    piece.guided && piece.bleed > 0 && image("bled", piece.sides[at], ""),
    image("cut", piece.sides[at], alt),
    piece.guided && guides(piece, at),
  );
}

/** One that fails is asked for again: the server may have just started, and not have drawn it yet. */
function image(view, digest, alt) {
  const waits = [...RETRIES];
  const onerror = ({ target }) => waits.length && setTimeout(() => target.isConnected && askAgain(target), waits.shift());
  return make("img", { class: view, loading: "lazy", alt, src: `${view}/${digest}.svg`, onerror });
}

const askAgain = (img) => img.setAttribute("src", img.getAttribute("src"));

export function mendImages() {
  for (const img of document.querySelectorAll(".side > img")) if (img.complete && !img.naturalWidth) askAgain(img);
}

function guides(piece, at) {
  const transform = at > 0 && piece.mirrored && `matrix(-1 0 0 1 ${piece.width} 0)`;
  return make(
    "svg",
    { viewBox: [-piece.bleed, -piece.bleed, ...sizeOf(piece)].join(" "), "aria-hidden": "true" },
    make("path", { class: "trim", d: piece.trim, transform }),
    make("path", { class: "safe", d: piece.safe, transform }),
  );
}

/** Put the images of `old` in the places of those of `fresh`. Each then stays until its successor has loaded. */
export function handOverImages(old, fresh) {
  const earlier = old.querySelectorAll("img.cut");
  fresh.querySelectorAll("img.cut").forEach((img, at) => {
    if (!earlier[at]?.naturalWidth) return;
    earlier[at].alt = img.alt;
    if (earlier[at].src !== img.src) earlier[at].setAttribute("src", img.getAttribute("src"));
    img.replaceWith(earlier[at]);
  });
}
