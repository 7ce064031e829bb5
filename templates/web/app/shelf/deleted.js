// "Recently deleted": games, casts and replaced files, each of which can be put back.
import { path, send } from "../lib/api.js";
import { toast } from "../lib/controls.js";
import { make } from "../lib/dom.js";

/** A file that was replaced changes places with the newer one. */
export const putBack = (item) => send("POST", path("api/shelf/put-back", item.id));

/** Null if there is nothing. `changed` is called once something is back. */
export function deletedList(items, isOpen, changed) {
  if (!items.length) return null;
  const row = (item) => {
    const [name, what] = described(item);
    async function onclick() {
      await putBack(item);
      toast(`${name} is back.`);
      await changed();
    }
    const button = make("button", { "aria-label": `Put back ${name}`, onclick }, "Put back");
    return make("li", {}, make("span", {}, make("b", {}, name), make("span", { class: "help" }, what)), button);
  };
  return make(
    "details",
    { class: "shelf-deleted", open: isOpen },
    make("summary", {}, `Recently deleted (${items.length})`),
    make("ul", {}, items.map(row)),
    make("p", { class: "quiet small" }, "These stay in the folder “deleted” until you empty it yourself."),
  );
}

function described({ name, came_from }) {
  const [, game, ...within] = came_from.split("/");
  if (!game) return [name, "A file"];
  if (!within.length) return [game, "A game"];
  return within[0] === "casts" ? [name, `A cast for ${game}`] : [within.at(-1), `An earlier file of ${game}`];
}
