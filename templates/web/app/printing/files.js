// Links to the files that were made.
import { gamePath } from "../lib/api.js";
import { make } from "../lib/dom.js";

/** `file` is what the server said when it made it. */
export function fileLink(game, file, words = file.name) {
  const href = `${gamePath(game, "output", ...file.path.split("/"))}?name=${encodeURIComponent(file.name)}`;
  return make("a", { href, download: file.name }, words);
}

export const download = (game, file) => fileLink(game, file).click();

export const sizeOf = (file) => `${Math.max(0.1, file.size / 1e6).toFixed(1)} MB`;
