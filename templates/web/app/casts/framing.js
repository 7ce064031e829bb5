// Dragging and zooming a photo on the card itself.
//
// While it moves, a canvas shows it through the card's own window, under whatever the card draws on top.
// Once it is let go, its focus and zoom are saved, and the real card takes the canvas's place.
import { make, newId } from "../lib/dom.js";
import { Placement } from "./placement.js";

const PIXELS_A_POINT = 4;
const SLIDER_STEPS = 100;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
const ARROW_STEP = 3; // points
const WHEEL_STEP = 1.0015; // for each pixel that it would scroll

export class Framer {
  #canvas = make("canvas", { class: "cast-moving", hidden: true });
  #pointers = new Map(); // where each that is down was last seen
  #isUnsaved = false;
  #card;
  #window;
  #placement;
  #photo = new Image();
  #over = null;

  /** `save` is given a member's `focus` and `zoom`. */
  constructor(save) {
    this.save = save;
    const help = make("span", { class: "help", id: newId() }, "Drag the photo on the card to frame it, or use the arrow keys.");
    this.handle = make("div", {
      class: "cast-handle",
      tabindex: "0",
      role: "application",
      "aria-label": "Frame the photo",
      "aria-describedby": help.id,
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => this.#drag(event),
      onlostpointercapture: (event) => this.#release(event),
      onkeydown: (event) => this.#key(event),
      onwheel: (event) => this.#wheel(event),
    });
    this.slider = make("input", { type: "range", max: SLIDER_STEPS, oninput: () => this.#slide() });
    // One that is slid back to where it began sends no "change".
    for (const name of ["change", "pointerup"]) this.slider.addEventListener(name, () => this.#finish());
    this.controls = make("div", { class: "cast-zoom", hidden: true }, make("label", {}, "Zoom", this.slider), help);
    this.#photo.onload = () => this.#canvas.hidden || this.#draw();
  }

  /** `face` holds the image of the side that has the photo. */
  show(face, card, { window, zoom }, address) {
    if (this.#isUnsaved) return; // it is still being moved, and another card will follow
    [this.#card, this.#window, this.#placement] = [card, window, new Placement(window, zoom)];
    if (this.#photo.getAttribute("src") !== address) this.#photo.src = address;
    this.#canvas.width = (card.width + 2 * card.bleed) * PIXELS_A_POINT;
    this.#canvas.height = (card.height + 2 * card.bleed) * PIXELS_A_POINT;
    this.#loadOver();
    this.#placeHandle();
    this.#showZoom();
    [this.#canvas.hidden, this.controls.hidden] = [true, false];
    if (this.handle.parentNode !== face) face.append(this.#canvas, this.handle);
  }

  hide() {
    this.#isUnsaved = false;
    this.#pointers.clear();
    this.#canvas.remove();
    this.handle.remove();
    this.controls.hidden = true;
  }

  /** As pixels, since an SVG would be drawn afresh for every movement. */
  async #loadOver() {
    const [window, { width, height }] = [this.#window, this.#card];
    const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(window.over)}` });
    await image.decode();
    const pixels = new OffscreenCanvas(width * PIXELS_A_POINT, height * PIXELS_A_POINT);
    pixels.getContext("2d").drawImage(image, 0, 0, pixels.width, pixels.height);
    if (window === this.#window) this.#over = pixels;
  }

  /** Over as much of the window as is on the card. */
  #placeHandle() {
    const [{ width, height, bleed }, [x, y, across, down]] = [this.#card, this.#window.box];
    const matrix = new DOMMatrix(this.#window.matrix);
    const corners = [[x, y], [x + across, y], [x, y + down], [x + across, y + down]].map(([x, y]) => matrix.transformPoint({ x, y }));
    const insets = (axis, length) => {
      const all = corners.map((corner) => corner[axis]);
      return [Math.min(...all), length - Math.max(...all)].map((gap) => `${(100 * (Math.max(0, gap) + bleed)) / (length + 2 * bleed)}%`);
    };
    const [[left, right], [top, bottom]] = [insets("x", width), insets("y", height)];
    this.handle.style.inset = `${top} ${right} ${bottom} ${left}`;
  }

  #press(event) {
    if (event.button) return;
    this.handle.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
  }

  /** One pointer drags it. Two pinch it as well. */
  #drag({ pointerId, clientX, clientY }) {
    if (!this.#pointers.has(pointerId)) return;
    const [x, y] = this.#pointers.get(pointerId);
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    const apart = (x, y) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    const points = (this.#card.width + 2 * this.#card.bleed) / this.handle.parentNode.clientWidth / this.#pointers.size;
    this.#pointers.set(pointerId, [clientX, clientY]);
    if (other) this.#placement.zoomBy(apart(clientX, clientY) / apart(x, y));
    this.#placement.moveBy((clientX - x) * points, (clientY - y) * points);
    this.#moved();
  }

  #release(event) {
    this.#pointers.delete(event.pointerId);
    if (!this.#pointers.size) this.#finish();
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) this.#placement.moveBy(...ARROWS[event.key].map((sign) => sign * ARROW_STEP));
    else if (event.key in ZOOM_KEYS) this.#placement.zoomBy(ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
    this.#moved();
    this.#finish();
  }

  #wheel(event) {
    event.preventDefault();
    this.#placement.zoomBy(WHEEL_STEP ** -event.deltaY);
    this.#moved();
    this.#finish();
  }

  /** Each of its steps enlarges by the same share. */
  #slide() {
    this.#placement.zoomBy(this.#window.most_zoom ** (this.slider.value / SLIDER_STEPS) / this.#placement.zoom);
    this.#moved();
  }

  #showZoom() {
    const { zoom } = this.#placement;
    const step = Math.round((SLIDER_STEPS * Math.log(zoom)) / Math.log(this.#window.most_zoom));
    if (step !== this.slider.valueAsNumber) this.slider.value = step;
    this.slider.setAttribute("aria-valuetext", `${Math.round(100 * zoom)}%`);
  }

  #moved() {
    this.#isUnsaved = true;
    this.#showZoom();
    this.#draw();
  }

  #finish() {
    if (!this.#isUnsaved) return;
    this.#isUnsaved = false;
    this.save(this.#placement.fields());
  }

  #draw() {
    this.#canvas.hidden = false;
    if (!this.#photo.complete || !this.#photo.naturalWidth) return;
    const { width, height, bleed, trim } = this.#card;
    const pen = this.#canvas.getContext("2d");
    pen.reset();
    pen.scale(PIXELS_A_POINT, PIXELS_A_POINT);
    pen.translate(bleed, bleed);
    for (const clip of [trim, ...this.#window.clips]) pen.clip(new Path2D(clip));
    pen.save();
    pen.transform(...this.#window.matrix);
    pen.fillStyle = "white"; // so that the card's own does not show through a cut-out
    pen.fillRect(...this.#placement.box);
    pen.drawImage(this.#photo, ...this.#placement.box);
    pen.restore();
    if (this.#over) pen.drawImage(this.#over, 0, 0, width, height);
  }
}
