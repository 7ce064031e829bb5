// The addresses of the screens.
import { path } from "./api.js";

export const SHELF = "#/";

/** `place(game, "cast", name)`. */
export const place = (game, ...names) => path("#/game", game.id, ...names);

export function go(address) {
  location.hash = address;
}
