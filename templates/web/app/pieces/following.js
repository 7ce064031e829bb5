// Keeping up with the server's state. A hidden tab asks nothing, since a browser has only six connections.
import { get, wasCancelled } from "../lib/api.js";

/** Each state in turn, whole, and whether its pieces or findings are new. */
export async function* states(address, signal) {
  let state = null;
  for (;;) {
    await untilSeen(signal);
    const known = state ? `?${new URLSearchParams({ after: state.version, listed: state.listed })}` : "";
    const news = await unlessHidden(address + known, signal);
    if (!news || (news.version === state?.version && news.listed === state.listed)) continue;
    const isListedAnew = news.listed !== state?.listed;
    state = { ...state, ...news };
    yield [state, isListedAnew];
  }
}

async function untilSeen(signal) {
  while (document.hidden) {
    await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true, signal }));
  }
  signal.throwIfAborted();
}

/** Null if the tab is hidden before the answer comes. */
async function unlessHidden(address, signal) {
  const asking = new AbortController();
  document.addEventListener("visibilitychange", () => asking.abort(), { signal: asking.signal });
  try {
    return await get(address, AbortSignal.any([signal, asking.signal]));
  } catch (error) {
    if (signal.aborted || !wasCancelled(error)) throw error;
    return null;
  } finally {
    asking.abort();
  }
}
