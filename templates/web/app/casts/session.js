// One open cast: its fields, saved in order as they change, and what the server makes of them.
//
// It sends "changed" when there is more to show, "saved" when its file is up to date, "selected",
// "conflict" when a save finds the file altered, and "outdated" when that is found with nothing to save.
import { gamePath, get, Refusal, send } from "../lib/api.js";

const CONFLICT = 409;

/** Calls that come while `work` is running make it run once more, afterwards. */
export function oneAtATime(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}

export class Session extends EventTarget {
  worked = null; // the last answer about the whole cast
  saved = null; // and to a save
  refusal = null; // why the last save failed
  saving = null;
  selected = null;
  #edits = 0;
  #members = new WeakMap();

  constructor(game, stem, { cast, revision }, signal) {
    super();
    Object.assign(this, { game, stem, cast, revision, signal });
  }

  address = (...names) => gamePath(this.game, "casts", this.stem, ...names);
  on = (name, listener) => this.addEventListener(name, listener, { signal: this.signal });
  #tell = (name) => this.dispatchEvent(new Event(name));

  /** A member's price and findings. They lag a moment behind its fields. */
  about = (member) => this.#members.get(member) ?? { priced: null, findings: [] };
  nameOf = (member) => member.name || this.about(member).priced?.figure || member.profile || member.archetype || "No one";

  select(member) {
    this.selected = member ?? null;
    this.#tell("selected");
    this.#tell("changed");
  }

  /** Set some fields of the cast or of a member. One that is set to nothing is left out. */
  set(holder, fields) {
    for (const [name, value] of Object.entries(fields)) {
      if (value && Object.keys(value).length) holder[name] = value;
      else delete holder[name];
    }
    this.save();
  }

  save() {
    this.#edits += 1;
    this.saving ??= this.#sendAll();
    this.#tell("changed");
  }

  /** Ask again for all that is shown. A save that is under way does so when it ends. */
  lookAgain() {
    if (!this.saving && !this.refusal) this.#tell("saved");
  }

  /** It goes on after the screen is left. */
  async #sendAll() {
    try {
      for (let sent = 0; sent < this.#edits; ) {
        sent = this.#edits;
        this.saved = await send("PUT", this.address(), { cast: this.cast, revision: this.revision });
        this.revision = this.saved.revision;
        if (this.saved.kept) this.#tell("kept");
      }
      this.refusal = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
      if (error.status === CONFLICT) this.#tell("conflict");
    } finally {
      this.saving = null;
    }
    this.#tell("changed");
    if (!this.refusal) this.#tell("saved");
  }

  /** An answer about the file as it is here. Null if a change overtakes it, since that will ask again. */
  async ask(...names) {
    if (this.saving || this.refusal) return null;
    const edits = this.#edits;
    const answer = await get(this.address(...names), this.signal);
    if (edits !== this.#edits) return null;
    if (answer.revision === this.revision) return answer;
    this.#tell("outdated");
    return null;
  }

  refresh = oneAtATime(async () => {
    const worked = await this.ask("worked");
    if (!worked) return;
    this.worked = worked;
    this.cast.members.forEach((member, at) => this.#members.set(member, worked.members[at]));
    this.#tell("changed");
  });
}
