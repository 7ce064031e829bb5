// Sending files in pieces, in a dialog that shows how far that has come. Closing it cancels.
import { get, path, query, Refusal } from "../lib/api.js";
import { dialog, tellIfStopped } from "../lib/controls.js";
import { counted, fill, make } from "../lib/dom.js";
import { failure } from "../lib/findings.js";

/**
 * Gives what `finish(address, source)` gives, or null if it was cancelled or refused.
 * `game` is one that the files are for. With `choosesSource`, the user picks among several spreadsheets.
 */
export function upload(gather, job, leaving) {
  return tellIfStopped("pnpress stopped while your files were being copied. Add them again.", inDialog(gather, job, leaving));
}

async function inDialog(gather, { title, game, choosesSource, finish }, leaving) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  const [said, bar] = [make("span", { role: "status" }, "Looking at the files…"), make("progress", { "aria-label": "Copying" })];
  const cancel = make("button", { onclick: () => box.close() }, "Cancel");
  const body = make("div", {}, make("div", { class: "progress" }, make("div", {}, said, bar), cancel));
  const [box, closed] = [dialog(title, body), new AbortController()];
  const signal = AbortSignal.any([closed.signal, leaving]);
  box.addEventListener("close", () => closed.abort());

  let address = null;
  const abandon = () => address && fetch(address, { method: "DELETE", headers: { "X-Pnpress": "1" }, keepalive: true }).catch(() => {});
  addEventListener("pagehide", abandon);
  try {
    const files = await gathered(gather, signal);
    const announced = files.map(({ name, file }) => ({ name, size: file.size }));
    const plan = await query("api/uploads", { files: announced, game: game?.id });
    address = path("api/uploads", plan.id);
    await sendPieces(address, files, plan, signal, (name, share) => {
      said.textContent = `Copying ${name}`;
      bar.value = share;
    });
    said.textContent = "Looking at the files…";
    bar.removeAttribute("value");
    const { sources } = await query(`${address}/unpack`, {}, signal);
    const source = choosesSource && sources.length > 1 ? await whichOf(sources, body, signal) : null;
    signal.throwIfAborted();
    const result = await finish(address, source);
    box.close();
    return result;
  } catch (error) {
    abandon();
    fill(body, failure(error), make("p", { class: "quiet" }, "Nothing was added."));
    box.querySelector("button").focus();
    return null;
  } finally {
    removeEventListener("pagehide", abandon);
  }
}

const refusal = (message, hint) => new Refusal([{ severity: "error", file: "", message, hint }]);

async function gathered(gather, signal) {
  const { most_files } = await get("api/uploads", signal);
  const files = await gather(most_files, signal).catch(() => {
    signal.throwIfAborted();
    throw refusal("the browser can't read these files", "if they are in a zip, drop the zip itself; or copy them to another folder");
  });
  if (files.length <= most_files) return files;
  throw refusal(`these are over the limit of ${counted(most_files, "file")}`, "add only the spreadsheet and its pictures, or use Open without copying");
}

async function sendPieces(address, files, { wanted, piece_bytes }, signal, onProgress) {
  const total = wanted.reduce((sum, number) => sum + files[number].file.size, 0);
  let sent = 0;
  for (const number of wanted) {
    const { file } = files[number];
    for (let at = 0; at < file.size; at += piece_bytes) {
      const piece = file.slice(at, at + piece_bytes);
      onProgress(file.name, sent / total);
      await query(path(address, number, at), piece, signal);
      sent += piece.size;
    }
  }
}

function whichOf(sources, body, signal) {
  return new Promise((chosen, cancelled) => {
    const option = (name) => make("li", {}, make("button", { onclick: () => chosen(name) }, name));
    fill(body, make("p", {}, "More than one of these could hold your cards. Which shall pnpress read?"), make("ul", { class: "shelf-list" }, sources.map(option)));
    body.querySelector("button").focus();
    signal.addEventListener("abort", () => cancelled(signal.reason));
  });
}
