// Following a table: each new revision, for as long as the table is on the page.

import { ask } from "../api.js";

/** @import { Update } from "../types.js" */

/** @param {string} key @param {AbortSignal} signal */
export function feed(key, signal) {
  let poll = new AbortController();
  let after = -1;
  /** On a shared screen, the seat whose player has asked to see their hand. */
  let seat = -1;
  let urgent = false;

  // A browser allows six connections to a server, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", () => poll.abort(), { signal });
  signal.addEventListener("abort", () => poll.abort());

  /** @param {(update: Update) => void} onUpdate */
  async function follow(onUpdate) {
    while (!signal.aborted) {
      if (document.hidden) await new Promise((seen) => document.addEventListener("visibilitychange", seen, { once: true }));
      if (signal.aborted) return;
      const { signal: polling } = (poll = new AbortController());
      const query = { after: String(after), seat: String(seat), ...(urgent && { now: "" }) };
      try {
        const update = await ask("screen", { key, query, signal: polling });
        if (!update || polling.aborted) continue;
        [after, urgent] = [update.revision, false];
        if (update.snapshot.view.seat !== seat) seat = -1; // Each turn's hand is asked for anew.
        onUpdate(update);
      } catch (error) {
        if (!polling.aborted) throw error;
      }
    }
  }

  /** @param {number} asking */
  function showHand(asking) {
    [seat, urgent] = [asking, true];
    poll.abort();
  }

  return { follow, showHand };
}
