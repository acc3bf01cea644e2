// Taps on their way to the host. One is sent at a time, and all that wait are marked.

import { Refusal } from "../api.js";
import { $, all, fill, newId, note } from "../dom.js";
import { words } from "../words.js";

/** @import { AskHere, Update } from "../types.js" */
/** @typedef {{path: "move" | "take-back", move?: string}} Tap */

/** Whether nothing has happened but one move, and the same player faces the same choice again.
 * @param {Update} last @param {Update} next */
function asksTheSame(last, next) {
  const [then, now] = [last.snapshot.view, next.snapshot.view];
  return next.revision === last.revision + 1 && next.events.length === 1 && now.seat === then.seat && now.phase === then.phase;
}

/** @param {AskHere} askHere @param {() => Update} shown */
export function outbox(askHere, shown) {
  /** @type {Tap[]} The first has been sent. */
  let waiting = [];

  /** @param {Tap} tap */
  const isOpen = ({ move }) => move === undefined || shown().snapshot.legal_moves.includes(move);

  /** It is sent until the host answers, and its id keeps it from being done twice. @param {Tap} tap */
  async function send(tap) {
    const { revision } = shown();
    fill($("#note"));
    try {
      await askHere(tap.path, { body: { move: tap.move, revision, id: newId() } });
    } catch (error) {
      if (waiting[0] === tap) waiting = [];
      mark();
      if (error instanceof Refusal && revision === shown().revision) note(`✋ ${error.message}`);
    }
  }

  /** One that is not open is sent only to hear why. @param {Tap} tap */
  function add(tap) {
    if (!waiting.length) send(tap);
    else if (!tap.move || waiting.some(({ move }) => move === tap.move)) return;
    if (isOpen(tap)) waiting.push(tap);
    mark();
  }

  /** The table has gone on from `last`. A tap made meanwhile counts only if it still means the same.
   * @param {Update} last */
  function moveOn(last) {
    if (last.revision === shown().revision) return;
    const [, ...rest] = waiting;
    waiting = rest.length && asksTheSame(last, shown()) && isOpen(rest[0]) ? rest : [];
    if (waiting.length) send(waiting[0]);
    else if (rest.length) note(`✋ ${words.tap_dropped}`);
  }

  function mark() {
    for (const control of all("#table button")) {
      const { move: own, key } = control.dataset;
      const waits = waiting.some(({ path, move }) => (move ? move === own : path === key));
      control.classList.toggle("waiting", waits);
      control.ariaBusy = waits ? "true" : null;
    }
  }

  return { add, moveOn, mark };
}
