// Talking to the server, which has all the rules.

const RETRY_AFTER = 1000; // milliseconds

/** The server's reasons for not doing something. A status of 409 is a file that changed elsewhere. */
export class Refusal extends Error {
  constructor(findings, status = 422) {
    super(findings[0].message);
    this.findings = findings;
    this.status = status;
  }
}

/** Whether an error only says that the user left the screen, or cancelled. */
export const wasCancelled = (error) => error?.name === "AbortError";

/** `path("api/games", id, "choices")`: every part but the first is a name, and is escaped. */
export const path = (start, ...names) => [start, ...names.map(encodeURIComponent)].join("/");
export const gamePath = (game, ...names) => path("api/games", game.id, ...names);

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

// "stopped" is sent when the server does not answer, and "restarted" once it does again; "changed", when another tab has saved something.
export const events = new EventTarget();
const otherTabs = new BroadcastChannel("pnpress");
otherTabs.addEventListener("message", () => events.dispatchEvent(new Event("changed")));

export const get = (address, signal) => ask(address, { signal });

/** Save something. `body` is a Blob, or what JSON can hold. Other tabs are told. */
export async function send(method, address, body, signal) {
  unsaved += 1;
  try {
    const answer = await ask(address, { ...sending(method, body), signal });
    otherTabs.postMessage(null);
    return answer;
  } finally {
    unsaved -= 1;
  }
}

let unsaved = 0;
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

/** Ask a question that needs a body, and saves nothing. */
export const query = (address, body, signal) => ask(address, { ...sending("POST", body), signal });

/** Start long work, and give its result. Aborting `signal` cancels it on the server too. */
export async function runTask(address, body, { signal, onProgress } = {}) {
  signal?.throwIfAborted();
  let report = await query(address, body);
  const task = path("api/tasks", report.task);
  while (report.status === "running" && !signal?.aborted) {
    onProgress?.(report);
    report = await get(task);
  }
  if (report.status === "running") await ask(task, sending("DELETE"));
  if (signal?.aborted || report.status === "cancelled") throw new DOMException("Cancelled", "AbortError");
  if (report.status === "failed") throw new Refusal(report.findings);
  return report.result;
}

let lastChoice = Promise.resolve();

/** Save some of a game's choices, in the order that they were made, and give them all. Null forgets one. */
export function choose(game, changes) {
  const saved = lastChoice.then(() => send("PATCH", gamePath(game, "choices"), changes));
  lastChoice = saved.catch(() => {});
  return saved;
}

/** Once every choice that was made so far is saved. */
export const choicesSaved = () => lastChoice;

function sending(method, body) {
  return { method, headers: { "X-Pnpress": "1" }, body: body instanceof Blob ? body : JSON.stringify(body) };
}

/** While the server is stopped, this waits, so that nothing the user did meanwhile is lost. */
async function ask(address, options) {
  for (;;) {
    try {
      const reply = await fetch(address, options);
      if (reply.status !== 503) return await answerIn(reply);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      if (await isRunning()) {
        if (options.method) throw refusal("that could not be sent", "check that the file is still there, and try again");
        await pause(RETRY_AFTER);
        continue;
      }
    }
    await untilRestarted();
  }
}

async function answerIn(reply) {
  if (reply.ok) return reply.json();
  if (reply.headers.get("Content-Type") === "application/json") {
    throw new Refusal((await reply.json()).findings, reply.status);
  }
  throw refusal(`pnpress answered with error ${reply.status}`, "reload the page");
}

const refusal = (message, hint) => new Refusal([{ severity: "error", file: "", message, hint }]);

const isRunning = () => fetch("api/app").then((reply) => reply.ok, () => false);

let waiting = null;

function untilRestarted() {
  waiting ??= (async () => {
    const notice = document.querySelector("#stopped");
    notice.hidden = false;
    events.dispatchEvent(new Event("stopped"));
    do await pause(RETRY_AFTER);
    while (!(await isRunning()));
    notice.hidden = true;
    waiting = null;
    events.dispatchEvent(new Event("restarted", { cancelable: true }));
  })();
  return waiting;
}

/** Once whatever is being saved has been. */
export async function allSaved() {
  while (unsaved) await pause(50);
  await lastChoice;
}
