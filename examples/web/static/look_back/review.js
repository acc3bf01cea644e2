// The review's remarks on one seat's play, listed as the host finds them.

import { reasonFor, SLOW_SECONDS } from "../api.js";
import { fill, h } from "../dom.js";
import { keepingFocus } from "../focus.js";
import { filled, words } from "../words.js";

/** @import { AskHere, Remark } from "../types.js" */

/** @param {AskHere} askHere @param {AbortSignal} signal @param {(remark: Remark) => void} onPick */
export function reviewPanel(askHere, signal, onPick) {
  const [list, state] = [h("ol#remarks"), h("p#reviewing")];
  /** @type {number | null | undefined} */
  let reviewed;

  /** @param {Remark} remark */
  const row = (remark) => h("li", h("button", { onclick: () => onPick(remark) },
    h("b", filled(words.remark, { count: remark.move_count, move: remark.played })), " ", remark.why));

  /** @param {number} seat */
  async function gather(seat) {
    for (;;) {
      const { remarks, move_count: count, done } = await askHere("review", { query: { seat: String(seat) }, seconds: SLOW_SECONDS });
      if (seat !== reviewed) return;
      list.append(...remarks.slice(list.children.length).map(row));
      if (done) return void fill(state, !remarks.length && words.no_remarks);
      fill(state, filled(words.reviewing, { count }));
    }
  }

  /** @param {number | null} seat */
  function show(seat) {
    if (seat === reviewed) return;
    reviewed = seat;
    keepingFocus(() => fill(list));
    fill(state, seat === null ? words.pick_seat : words.thinking);
    if (seat !== null) gather(seat).catch((error) => signal.aborted || fill(state, reasonFor(error)));
  }

  return { element: h("section#review.panel", h("h2", words.review), list, state), show };
}
