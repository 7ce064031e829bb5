// Where a photo lies behind its window, and the focus and zoom that will put it there in print.

const within = (least, number, most) => Math.min(most, Math.max(least, number));

export class Placement {
  #window;

  constructor(window, zoom) {
    this.#window = window;
    this.box = [...window.placed]; // x, y, width and height
    this.zoom = zoom;
  }

  /** By so many points on the card, as far as leaves no gap. */
  moveBy(x, y) {
    const own = new DOMMatrix(this.#window.matrix).inverse().transformPoint({ x, y, w: 0 });
    this.#put([this.box[0] + own.x, this.box[1] + own.y]);
  }

  /** About its focus. */
  zoomBy(factor) {
    const [focus, zoom] = [this.#focus(), within(1, this.zoom * factor, this.#window.most_zoom)];
    for (const axis of [0, 1]) this.box[axis + 2] *= zoom / this.zoom;
    this.zoom = zoom;
    this.#put(this.#aim().map((aim, axis) => aim - focus[axis] * this.box[axis + 2]));
  }

  /** As a cast's file has them. */
  fields() {
    const focus = this.#focus().map((share) => `${Number((100 * share).toFixed(2))}%`).join(" ");
    const zoom = Number(this.zoom.toFixed(3));
    return { focus, zoom: zoom > 1 ? String(zoom) : "" };
  }

  #aim() {
    const { box, aim } = this.#window;
    return aim.map((share, axis) => box[axis] + share * box[axis + 2]);
  }

  #focus() {
    return this.#aim().map((aim, axis) => within(0, (aim - this.box[axis]) / this.box[axis + 2], 1));
  }

  #put(corner) {
    const { box } = this.#window;
    for (const axis of [0, 1]) this.box[axis] = within(box[axis] + box[axis + 2] - this.box[axis + 2], corner[axis], box[axis]);
  }
}
