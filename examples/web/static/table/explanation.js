// The rest of the prompt. It can be long, so it is open only the first time that it comes.

import { $, fill } from "../dom.js";
import { store, stored } from "../storage.js";

/** @param {string} game @param {import("../types.js").Update} update @param {{hushed: boolean}} how */
export function explain(game, { prompt, brief, waits_for: waitsFor, snapshot: { view, to_move: mover } }, { hushed }) {
  const fold = /** @type {HTMLDetailsElement} */ ($("#explanation"));
  const rest = mover === null || waitsFor !== null || hushed ? "" : prompt.slice(brief.length).trim();
  const [last, topic] = [fold.dataset.topic, rest && `read ${game} ${view.phase} ${view.seat === mover}`];
  fill($("#explanation p"), rest);
  fold.hidden = !rest;
  if (topic === last) return;
  if (last) store(last, "yes");
  [fold.dataset.topic, fold.open] = [topic, !stored(topic)];
}
