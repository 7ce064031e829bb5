// Under the heading of a game's pieces: which file they are read from, and the ways to change it.
import { events, gamePath, get, path, query, send } from "../lib/api.js";
import { toast } from "../lib/controls.js";
import { counted, fill, make } from "../lib/dom.js";
import { failure } from "../lib/findings.js";
import { putBack } from "./deleted.js";
import { acceptDrops, fileChooser } from "./dropping.js";
import { attempt } from "./forms.js";
import { upload } from "./uploading.js";

const WHAT_IS_READ = {
  copy: (name) => ["Read from a copy of ", name, ". To change it, edit that copy or drop a newer one here."],
  link: (name) => ["Read from ", name, ", a copy of your Google Sheet. If you change the sheet, fetch it again."],
  started: (name) => ["Read from ", name, ". Edit it and save, and this page follows."],
  original: (name) => ["Read from your original, ", name, ", where it lies. Save it, and this page follows."],
};

/** An element that fills itself. Null for a bundled game. */
export function sourceNote(game, signal) {
  if (!game || game.bundled) return null;
  const note = make("div", { class: "shelf-source" });
  get(gamePath(game, "source"), signal).then(
    (source) => showSource(note, game, source, signal),
    (error) => fill(note, failure(error)),
  );
  return note;
}

function showSource(note, game, source, signal) {
  const outcome = make("div");
  const action = (words, waiting, ask, isSlow) =>
    make("button", { class: "plain", "data-key": words, onclick: () => attempt(outcome, waiting, ask, isSlow) }, words);
  const launch = (words, how) => action(words, "Opening…", () => query(gamePath(game, "source", how)));

  async function addFiles(gather) {
    const finish = (address, chosen) => send("POST", path(address, "add-to", game.id), { source: chosen });
    const done = await upload(gather, { title: "Replace or add files", game, choosesSource: !source.is_folder, finish }, signal);
    if (!done) return;
    const [added, replaced] = [Math.max(0, done.added - done.deleted.length), done.deleted.length];
    const changes = [added && `${counted(added, "file")} added`, replaced && `${counted(replaced, "file")} replaced`];
    announce([`${game.title}: ${changes.filter(Boolean).join(", and ")}.`, ...done.notes].join(" "), done.deleted);
  }

  async function fetchAgain(cancelled) {
    const { deleted } = await send("POST", gamePath(game, "source", "fetch"), {}, AbortSignal.any([cancelled, signal]));
    announce(`${game.title}: fetched again${deleted.length ? "" : ", and nothing has changed"}.`, deleted);
  }

  const isLink = source.kind === "link";
  fill(
    note,
    make("p", {}, WHAT_IS_READ[source.kind](make("b", { title: source.folder }, source.name))),
    make(
      "div",
      { class: "row" },
      isLink && action("Fetch again", "Fetching the sheet from Google…", fetchAgain, true),
      isLink && make("a", { class: "button plain", href: source.link, target: "_blank", rel: "noreferrer" }, "Open in Google Sheets"),
      !isLink && source.has_spreadsheet && launch("Open the spreadsheet", "open"),
      launch("Show the folder", "show"),
      source.kind !== "original" && fileChooser(isLink ? "Add pictures" : "Replace or add files", addFiles, { look: "button plain" }),
    ),
    source.notes.map((words) => make("p", { class: "shelf-remark" }, words)),
    outcome,
  );
  const invitation = source.kind === "original" ? "This game is read where it lies: put files in its own folder" : `Drop to add to ${game.title}`;
  acceptDrops(invitation, addFiles, signal);
}

/** The game may now have another source and title, so its screen starts afresh. */
function announce(words, deleted) {
  const showAfresh = () => events.dispatchEvent(new Event("sourcechanged"));
  async function undo() {
    for (const item of deleted) await putBack(item);
    showAfresh();
  }
  toast(words, deleted.length ? ["Undo", undo] : undefined);
  showAfresh();
}
