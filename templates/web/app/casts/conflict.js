// What happens when another tab or an editor has changed the cast: both versions are kept.
import { gamePath, send } from "../lib/api.js";
import { dialog, offerUndo, toast } from "../lib/controls.js";
import { make } from "../lib/dom.js";
import { sentence } from "../lib/findings.js";
import { go, place } from "../lib/places.js";

/** The copy is saved before anything is asked, so that closing the tab loses nothing. */
export async function keepBoth(session, reopen) {
  const { game, cast, refusal } = session;
  const name = `${cast.name} (my copy)`;
  const { id } = await send("POST", gamePath(game, "casts"), { cast: { ...cast, name } });
  const said = `${sentence(refusal.message)} Your version is saved as “${id}”.`;
  if (session.signal.aborted) return toast(said);

  const openMine = () => go(place(game, "cast", id));
  async function useTheirs() {
    const deleted = await send("DELETE", gamePath(game, "casts", id));
    box.close();
    offerUndo("Your version is deleted.", deleted, openMine);
  }
  const mine = make("button", { class: "primary", autofocus: true, onclick: openMine }, "Keep mine as a copy");
  const theirs = make("button", { onclick: useTheirs }, "Use theirs");
  const box = dialog("There are two versions", make("p", {}, said), make("div", { class: "row" }, mine, theirs));
  box.addEventListener("close", () => session.signal.aborted || reopen());
}
