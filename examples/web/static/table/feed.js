// Following a table: each new revision, for as long as the table is on the page.

import { sleep } from "../dom.js";
import { device } from "../keyring.js";

/** @import { AskHere, Update } from "../types.js" */

const HIDDEN_SECONDS = 2;

/** @param {AskHere} askHere @param {AbortSignal} signal */
export function feed(askHere, signal) {
  let poll = new AbortController();
  let after = -1;
  /** On a shared screen, the seat whose player has asked to see their hand. */
  let seat = -1;
  let urgent = false;

  document.addEventListener("visibilitychange", () => poll.abort(), { signal });
  signal.addEventListener("abort", () => poll.abort());

  /** A browser allows six connections to a server, so a hidden tab holds none: it asks now and then,
   * and only if its turn may come.
   * @param {(update: Update) => void} onUpdate @param {() => boolean} awaitsTurn */
  async function follow(onUpdate, awaitsTurn) {
    while (!signal.aborted) {
      const { signal: polling } = (poll = new AbortController());
      if (document.hidden && after >= 0) {
        const seen = new Promise((resolve) => polling.addEventListener("abort", resolve));
        await (awaitsTurn() ? Promise.race([seen, sleep(HIDDEN_SECONDS)]) : seen);
      }
      const query = { after: String(after), seat: String(seat), device, ...((urgent || document.hidden) && { now: "" }) };
      try {
        const update = await askHere("screen", { query, signal: polling });
        if (!update || polling.aborted || (update.revision === after && !urgent)) continue;
        if (!update.whole_story && update.events.some(({ kind }) => kind === "taken_back")) {
          after = -1; // The story has lost a move.
          continue;
        }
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
