// One game night as the screen knows it. A change shows at once, is saved in order, and is then read back.
import { choose, gamePath, get, Refusal, send } from "../lib/api.js";
import { toast } from "../lib/controls.js";
import { sentence } from "../lib/findings.js";

/** What tells a piece or a miniature from the others: its row in have.csv. */
export const rowOf = ({ kind, name, version = "" }) => JSON.stringify([kind, name, version]);

export class Night {
  overview = null; // the scenarios and casts, and which are chosen
  choices = {};
  kit = null; // the list to tick
  kitRefusal = null;
  recountRefusal = null;
  isKitBehind = false; // it is still that of earlier choices
  pictures = { tiles: {}, banners: {}, leaders: {} };

  #saves = Promise.resolve();
  #changes = 0;
  #recounts = new Map(); // those not yet sent
  #isOverviewBehind = false;
  #isReading = false;

  /** `draw` is called whenever any of it has changed. */
  constructor(game, signal, draw) {
    Object.assign(this, { game, signal, draw });
  }

  get isBegun() {
    return Object.values(this.overview.chosen).some((names) => names.length);
  }

  get gone() {
    return this.overview.strays.filter((stray) => stray.is_gone);
  }

  ask(...names) {
    return get(gamePath(this.game, ...names), this.signal);
  }

  async open() {
    [this.overview, this.choices] = await Promise.all([this.ask("night"), this.ask("choices")]);
    this.isKitBehind = true;
    const read = this.#readBack();
    this.draw();
    this.#loadAllPictures();
    await read;
  }

  /** From the top of the page down. Only a lone scenario has room for its banner. */
  async #loadAllPictures() {
    await this.loadPictures("tiles");
    if (this.overview.scenarios.length === 1) await this.loadPictures("banners");
    await this.loadPictures("leaders");
  }

  async loadPictures(which) {
    this.pictures[which] = await this.ask("night", which);
    this.draw();
  }

  /** The pages that open large, which are drawn only once one is wanted. */
  async wholeMaps() {
    return (this.pictures.maps ??= await this.ask("night", "maps"));
  }

  /** Choose or drop one scenario or cast. `at` is its place in the order. */
  pick(choice, name, chosen, at) {
    const names = this.overview.chosen[choice].filter((other) => other !== name);
    if (chosen) names.splice(at ?? names.length, 0, name);
    this.overview.chosen[choice] = names;
    return this.change(() => send("PATCH", gamePath(this.game, "night"), { choice, name, chosen, at }));
  }

  choose(changes) {
    Object.assign(this.choices, changes);
    return this.change(() => choose(this.game, changes));
  }

  /** Run `save` after those before it. It may change anything. */
  change(save) {
    this.#isOverviewBehind = this.isKitBehind = true;
    return this.#inOrder(save);
  }

  /** Its files may have been edited, as have.csv is in a spreadsheet. */
  lookAgain() {
    this.#isOverviewBehind = true;
    this.recountRefusal = null;
    this.#inOrder(() => {});
  }

  /** `counts` are [piece or miniature, how many the player has]. */
  recount(counts) {
    for (const [item, count] of counts) {
      const { kind, name, version } = item;
      this.#recounts.set(rowOf(item), { kind, name, version, count });
      if (kind === "miniature") item.owned = count;
      else Object.assign(item, { owned: count, had: Math.min(count, item.copies) });
    }
    this.#inOrder(() => this.#sendRecounts());
  }

  async #sendRecounts() {
    const changes = [...this.#recounts.values()];
    this.#recounts.clear();
    if (!changes.length) return;
    try {
      const { kept } = await send("PATCH", gamePath(this.game, "have"), { changes });
      this.recountRefusal = null;
      if (kept) toast(`You had edited have.csv, so your version is kept beside it, as “${kept}”.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.recountRefusal = error;
      toast(`That was not saved. ${sentence(error.message)}`);
    }
  }

  #inOrder(save) {
    const saved = this.#saves.then(save);
    this.#saves = saved.catch(() => {});
    this.#changes += 1;
    this.#readBack();
    this.draw();
    return saved.then((answer) => answer); // a promise of its own, so that a refusal is still told
  }

  /** An answer is dropped if the user has changed something since it was asked for. */
  async #readBack() {
    if (this.#isReading) return;
    this.#isReading = true;
    try {
      let asked;
      do {
        asked = this.#changes;
        const isLatest = () => asked === this.#changes;
        await this.#saves;
        if (isLatest()) await this.#readKit(isLatest);
      } while (asked !== this.#changes);
    } finally {
      this.#isReading = false;
      this.draw();
    }
  }

  get isBusy() {
    return this.#isReading;
  }

  async #readOverview(isLatest) {
    const answers = await Promise.all([this.ask("night"), this.ask("choices")]);
    if (!isLatest()) return;
    [this.overview, this.choices] = answers;
    this.#isOverviewBehind = false;
    this.draw();
  }

  async #readKit(isLatest) {
    let [kit, kitRefusal] = [null, null];
    try {
      if (this.#isOverviewBehind) await this.#readOverview(isLatest);
      if (isLatest() && this.isBegun && !this.gone.length) kit = await this.ask("night", "kit");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      kitRefusal = error;
    }
    if (isLatest()) Object.assign(this, { kit, kitRefusal, isKitBehind: false });
  }
}
