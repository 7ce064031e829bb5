// The cast builder: the list, one member's choices, and that member's card.
import { events, gamePath, get, send, wasCancelled } from "../lib/api.js";
import { field, toast } from "../lib/controls.js";
import { fill, make } from "../lib/dom.js";
import { failure } from "../lib/findings.js";
import { go, place } from "../lib/places.js";
import { cardPanel } from "./card.js";
import { keepBoth } from "./conflict.js";
import { memberPanel } from "./member.js";
import { betweenClicks, findingsOf, typed } from "./parts.js";
import { pickFigure } from "./picker.js";
import { memberList, runningTotal } from "./roster.js";
import { Session } from "./session.js";

export async function show(view, context) {
  const { game, rest, signal } = context;
  const closing = new AbortController();
  const open = AbortSignal.any([signal, closing.signal]);
  const reopen = () => (closing.abort(), show(view, context));
  const back = make("a", { href: place(game, "night") }, "‹ Game night");
  const head = make("header", { class: "cast-head" }, back, make("h1", {}, "Build a cast"));
  if (!view.firstChild) fill(view, head, make("p", { class: "quiet" }, "Opening your cast…"));
  try {
    const address = gamePath(game, "casts", rest[0] || "?");
    const [opened, catalogue] = await Promise.all([get(address, open), get(`${address}/figures`, open)]);
    const session = new Session(game, rest[0], opened, open);
    fill(view, head, screen(session, catalogue));
    watchFile(session, reopen);
    session.select(session.cast.members[history.state?.member] ?? session.cast.members[0]);
    await session.refresh();
  } catch (error) {
    if (wasCancelled(error)) return;
    closing.abort();
    const again = make("button", { onclick: reopen }, "Try again");
    fill(view, head, make("p", {}, "This cast can't be opened. Nothing in its file has been changed."), failure(error), again);
  }
}

/** Follow what happens to the file, here and elsewhere. */
function watchFile(session, reopen) {
  session.on("saved", session.refresh);
  session.on("outdated", reopen);
  session.addEventListener("conflict", () => keepBoth(session, reopen), { once: true });
  session.on("kept", () => toast(`The file as you wrote it is kept beside this one, as “${session.saved.kept}”.`));
  session.on("selected", () => history.replaceState({ member: session.cast.members.indexOf(session.selected) }, ""));
  addEventListener("focus", session.refresh, { signal: session.signal });
  // Showing the screen afresh would lose what is being typed.
  events.addEventListener("restarted", (event) => (event.preventDefault(), session.lookAgain()), { signal: session.signal });
}

function screen(session, catalogue) {
  const { cast } = session;
  const [list, faults] = [make("ul", { class: "cast-list", "aria-label": "Members" }), make("div")];
  const [total, status] = [make("div", { class: "cast-total", role: "status", "aria-label": "Total" }), make("span", { role: "status" })];
  const [name, showNameNote] = nameField(session);
  const [side, showSide] = sideField(session, catalogue);
  const add = make("button", { class: "cast-add", onclick: () => pickFigure(session, added) }, "Add a member");
  const done = make("button", { class: "primary", onclick: () => finish(session) }, "Done");
  const member = memberPanel(session, catalogue);
  const result = make("div", { class: "cast-result" }, cardPanel(session), member.charges);
  const chosen = make("section", { class: "cast-chosen", "aria-label": "The selected member" }, member.name, result, member.choices);
  const empty = make(
    "div",
    { class: "cast-empty" },
    make("h2", {}, "Who is in it?"),
    make("p", {}, "Add a member, and its card appears here, ready for a photo of your miniature."),
  );
  const showMember = () => member.name.scrollIntoView({ block: "nearest" });
  const showFault = () => roster.querySelector(".finding.error")?.scrollIntoView({ block: "center" });

  function added(newcomer) {
    cast.members.push(newcomer);
    session.save();
    session.select(newcomer);
    showMember();
    if (newcomer.archetype) member.askName();
  }

  function draw() {
    const isEmpty = !cast.members.length;
    const retry = make("button", { "data-key": "retry", onclick: () => session.save() }, "Try to save again");
    fill(list, memberList(session, showMember, add));
    fill(faults, session.refusal && [failure(session.refusal), retry], findingsOf(session, session.worked?.findings ?? []));
    fill(total, runningTotal(session, catalogue, showFault));
    status.textContent = session.saving ? "Saving…" : session.refusal ? "Not saved" : "Saved";
    status.className = session.refusal ? "cast-saved cast-over" : "cast-saved";
    add.classList.toggle("primary", isEmpty);
    [done.hidden, chosen.hidden, empty.hidden] = [isEmpty, !session.selected, !isEmpty];
    showNameNote();
    showSide();
    member.draw();
  }

  session.on("changed", betweenClicks(draw, session.signal));
  const roster = make("section", { class: "panel cast-roster", "aria-label": "The cast" }, name, side, add, faults, list);
  const bar = make("div", { class: "next-step cast-bar" }, total, status, done);
  return [make("div", { class: "cast-builder" }, roster, chosen, empty), bar];
}

function nameField(session) {
  const { cast } = session;
  const rename = () => typed(input) && session.set(cast, { name: typed(input) });
  const input = make("input", { value: cast.name, oninput: rename, onchange: () => (input.value = cast.name) });
  const note = make("span", { class: "help", role: "status" });
  const whole = field("Cast name", input);
  whole.append(note);
  function showNote() {
    const saved = session.saved?.name;
    const isOther = saved && !session.saving && saved.normalize() !== cast.name.normalize();
    note.textContent = isOther ? `Another cast has that name, so this one is saved as “${saved}”.` : "";
  }
  return [whole, showNote];
}

function sideField(session, { sides }) {
  const { cast } = session;
  const all = [...new Set([...sides, cast.side].filter(Boolean))];
  if (all.length < 2) return [null, () => {}];
  const unset = make("option", { value: "" });
  const options = all.map((side) => make("option", { value: side, selected: side === cast.side }, side));
  const menu = make("select", { onchange: () => session.set(cast, { side: menu.value }) }, unset, options);
  function showSide() {
    const found = !cast.side && session.worked?.side;
    unset.textContent = found ? `${found}, like its first member` : "That of its first member";
  }
  return [field("Side", menu), showSide];
}

async function finish(session) {
  await session.saving;
  if (session.refusal) throw session.refusal;
  const { id } = await send("POST", session.address("done"));
  history.replaceState(history.state, "", place(session.game, "cast", id)); // its file may have a new name
  go(place(session.game, "night"));
}
