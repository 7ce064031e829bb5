// The panel beside the pieces: what needs an answer, the columns, the look, and how the file is read.
import { choiceNamedIn } from "../hints.js";
import { choicesSaved, choose, gamePath, get, send } from "../lib/api.js";
import { fill, make } from "../lib/dom.js";
import { failure } from "../lib/findings.js";
import { columnList } from "./columns.js";
import { lookControls, showSamples } from "./look.js";
import { outOfDate, question, questions } from "./questions.js";
import { wayControls } from "./ways.js";
import { LABELS } from "./words.js";

/** Menus beside the pieces. `refresh(state)` is called with each state of the preview. */
export function lookPanel(game, signal) {
  const waiting = make("p", { class: "quiet" }, "Reading…");
  const element = make("aside", { class: "panel look-panel", "aria-label": "Look and columns" }, waiting);
  const folds = new Map(); // whether each is open
  const inFront = new Set(); // the choices that were asked about, which then stay where they were answered
  let [panel, problems, drawn, focusNext] = [null, [], "", null];
  let samples = { key: "", pieces: {} };

  const load = oneAtATime(async () => {
    try {
      await Promise.all([choicesSaved(), lastUse]);
      panel = await get(gamePath(game, "panel"), signal);
      draw();
    } catch (error) {
      drawn = "";
      fill(element, failure(error));
    }
  });

  const loadSamples = oneAtATime(async () => {
    const key = panel?.look.theme && panel.look.sample;
    if (!key || key === samples.key) return;
    samples = { key, pieces: await get(gamePath(game, "themes"), signal).catch(() => ({})) };
    showSamples(element, samples.pieces);
  });

  /** From a button that is about to disappear, the focus goes to the control whose key is `focus`, or else the first. */
  async function save(changes, focus = null) {
    await choose(game, changes);
    [drawn, focusNext] = ["", focus];
    await load();
  }

  let lastUse = Promise.resolve();
  async function setUse(heading, use) {
    const saved = lastUse.then(() => send("PATCH", gamePath(game, "columns"), { heading, use }));
    lastUse = saved.catch(() => {});
    try {
      await saved;
    } finally {
      drawn = "";
      load();
    }
  }

  function folded(key, summary, content, isOpen = false) {
    if (!folds.has(key)) folds.set(key, isOpen);
    const attributes = { open: folds.get(key), ontoggle: (event) => folds.set(key, event.target.open) };
    return make("details", attributes, make("summary", { "data-key": `fold ${key}` }, summary), content);
  }

  /** Only when something has changed, since that closes any open menu. */
  function draw() {
    const asked = questions(panel, problems);
    const now = JSON.stringify([panel, [...asked]]);
    if (now === drawn) return;
    drawn = now;
    const [ways, look] = [wayControls(panel, save, asked), lookControls(panel, save, samples.pieces, folded)];
    const controls = { ...ways, ...look };
    const withQuestion = (choice) => question(choice, controls[choice], asked.get(choice), save);
    // A control is not taken from under the user's hands: one in sight is asked about where it is.
    const isInUse = element.contains(document.activeElement);
    for (const choice of asked.keys()) if (choice in ways || !isInUse) inFront.add(choice);
    const inPlace = (group) => Object.keys(group).filter((choice) => !inFront.has(choice)).map(withQuestion);
    const front = [...inFront].filter((choice) => choice in controls);
    const columns = panel.columns.length > 0 && columnList(panel, { setUse, save }, folded);
    const sections = panel.is_lone
      ? [columns && section(LABELS.column, columns), section("Look", inPlace(look))]
      : [section("Look", inPlace(look)), columns && folded("columns", "Columns of the cards", columns)];
    const reading = [...inPlace(ways), ...panel.notes.map(note)].filter(Boolean);
    fill(
      element,
      panel.causes.length > 0 && outOfDate(panel, save),
      front.map(withQuestion),
      sections,
      reading.length > 0 && folded("reading", "How the file is read", reading),
    );
    if (!element.children.length) fill(element, make("p", { class: "quiet" }, "There will be menus here once there are cards."));
    if (element.querySelector(".look-error")) element.closest("details")?.setAttribute("open", "");
    if (focusNext) (element.querySelector(`[data-key="${CSS.escape(focusNext)}"]`) ?? element.querySelector("[data-key]"))?.focus();
    focusNext = null;
  }

  load();
  return {
    element,
    async refresh(state) {
      problems = state.problems;
      await load();
      await loadSamples();
    },
  };
}

/** Calls that come while `work` runs share one further run. */
function oneAtATime(work) {
  let [running, next] = [Promise.resolve(), null];
  return () => {
    next ??= running.then(() => {
      next = null;
      return work();
    });
    running = next.catch(() => {});
    return next;
  };
}

function section(title, content) {
  return content.length > 0 && make("section", {}, make("h2", {}, title), content);
}

/** Without the sentences that are about flags, since their controls are here. */
function note(words) {
  const kept = words.split(/(?<=\.) (?=[A-Z])/).filter((each) => !choiceNamedIn(each));
  return kept.length > 0 && make("p", { class: "small quiet" }, kept.join(" "));
}
