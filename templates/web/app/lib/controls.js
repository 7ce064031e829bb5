// Labelled controls, dialogs, progress and toasts.
import { events, path, runTask, send } from "./api.js";
import { fill, make, newId } from "./dom.js";

const TOAST_STAYS = 12_000; // milliseconds

const helpText = (help, id) => (help ? make("span", { class: "help", id }, help) : null);

/** A control under its label. */
export function field(label, control, help) {
  control.id ||= newId();
  const note = helpText(help, newId());
  if (note) control.setAttribute("aria-describedby", note.id);
  return make("div", { class: "field" }, make("label", { for: control.id }, label), control, note);
}

/** `options` are [value, words] pairs, whose values are strings. */
export function menu(options, value, changed, attributes = {}) {
  const entries = options.map(([own, words]) => make("option", { value: own, selected: own === value }, words));
  return make("select", { ...attributes, onchange: (event) => changed(event.target.value) }, entries);
}

export function tick(label, checked, changed, help) {
  const box = make("input", { type: "checkbox", checked, "data-key": label, onchange: () => changed(box.checked) });
  return make("label", { class: "tick" }, box, make("span", {}, label, helpText(help)));
}

/** `options` are [value, words, help]. */
export function oneOf(legend, options, value, changed) {
  const name = newId();
  const option = ([own, words, help]) =>
    make(
      "label",
      { class: "tick" },
      make("input", { type: "radio", name, checked: own === value, "data-key": `${legend} ${own}`, onchange: () => changed(own) }),
      make("span", {}, words, helpText(help)),
    );
  return make("fieldset", {}, make("legend", {}, legend), options.map(option));
}

/** An open dialog, which is removed when it closes. */
export function dialog(title, ...content) {
  const heading = make("h2", { id: newId() }, title);
  const close = make("button", { class: "plain", onclick: () => box.close() }, "Close");
  const head = make("div", { class: "dialog-head" }, heading, close);
  const box = make("dialog", { "aria-labelledby": heading.id, onclose: () => box.remove() }, head, content);
  document.body.append(box);
  box.showModal();
  return box;
}

/** Run a task with its progress and a Cancel button in `place`, which is emptied at the end. */
export async function withProgress(place, words, address, body, signal) {
  const cancelling = new AbortController();
  const [said, bar] = [make("span", {}, words), make("progress", { "aria-label": words })];
  const cancel = make("button", { onclick: () => cancelling.abort() }, "Cancel");
  const shown = make("div", { class: "progress" }, make("div", {}, said, bar), cancel);
  function onProgress({ doing, done, total }) {
    said.textContent = doing ? `${words}: ${doing[0].toLowerCase()}${doing.slice(1)}` : words;
    if (total > 1) bar.value = done / total;
    else bar.removeAttribute("value");
  }
  fill(place, shown);
  try {
    const either = AbortSignal.any([cancelling.signal, signal].filter(Boolean));
    return await runTask(address, body, { signal: either, onProgress });
  } finally {
    shown.remove();
  }
}

/** Say what has happened. `action` is [words, function]. */
export function toast(words, action) {
  const button = (label, act) =>
    make("button", { class: "plain", onclick: () => (note.remove(), act?.()) }, label);
  const note = make("div", { class: "toast" }, make("span", {}, words), action && button(...action), button("OK"));
  fill(document.querySelector("#toasts"), note);
  if (!action) setTimeout(() => note.remove(), TOAST_STAYS);
}

/** Gives what `work` gives. A restart ends it, and clears the screen, so `words` then say what to do again. */
export function tellIfStopped(words, work) {
  const tell = () => toast(words);
  events.addEventListener("restarted", tell);
  return work.finally(() => events.removeEventListener("restarted", tell));
}

export const restore = (deleted) => send("POST", path("api/deleted", deleted.id, "restore"));

/** `deleted` is what the server said when it deleted something. */
export function offerUndo(words, deleted, restored) {
  toast(words, ["Undo", async () => restored(await restore(deleted))]);
}
