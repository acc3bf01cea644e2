// Looking back: a finished game on the same table, a move at a time, from any seat.

import { reasonFor, SLOW_SECONDS } from "../api.js";
import { $, fill, h, note } from "../dom.js";
import { drawingOf } from "../games/index.js";
import { enter } from "../table/entering.js";
import { bringIntoSight, drawFrame, drawTable } from "../table/frame.js";
import { speak, story } from "../table/story.js";
import { repaint } from "../taps.js";
import { filled, words } from "../words.js";
import { chart } from "./chart.js";
import { recordPanel } from "./record.js";
import { reviewPanel } from "./review.js";

/** @import { Remark, Scene } from "../types.js" */
/** @typedef {{count: number, seat: number | null}} Moment */

/** @type {Record<string, Moment>} By address, so that a change of language keeps the place. */
const moments = {};

/** @param {string} key @param {string | undefined} game @param {HTMLElement} languageMenu @param {AbortSignal} signal */
export async function showLookBack(key, game, languageMenu, signal) {
  const { about, askHere, address } = await enter(key, game, signal);
  const scores = await askHere("scores", { seconds: SLOW_SECONDS });
  const [last, drawing] = [scores.length - 1, drawingOf(about)];
  const at = (moments[address] ??= { count: 0, seat: about.seats[0] ?? 0 });
  const told = story(drawing);
  const lines = chart(scores, about.players, (count) => go({ count }));
  const review = reviewPanel(askHere, signal, (remark) => go({ count: remark.move_count - 1 }, remark));
  const steps = stepper(about.players, at, last, go, address);
  let latest = 0;
  let framed = false;

  /** @param {Partial<Moment>} moment @param {Remark} [remark] */
  async function go(moment, remark) {
    const { count, seat } = Object.assign(at, moment);
    const asked = ++latest;
    const query = { move_count: String(count), ...(seat !== null && { seat: String(seat) }) };
    const update = await askHere("position", { query }).catch((error) => void (signal.aborted || note(reasonFor(error))));
    if (!update || asked !== latest) return;
    /** @type {Scene} Only the better move of a remark is marked, and none can be made. */
    const scene = {
      about: { ...about, seats: [] },
      drawing,
      update: { ...update, snapshot: { ...update.snapshot, legal_moves: remark ? [remark.best] : [] } },
      hint: remark ? { move: remark.best, why: remark.why } : null,
      mode: (remark && drawing.modeFor?.(remark.best, update.snapshot.view)) ?? null,
      play() {},
      redraw() {},
    };
    repaint(() => {
      if (!framed) {
        drawFrame(scene, languageMenu, [lines.element, review.element, recordPanel(about, askHere, () => at.count)]);
        fill($("#status"), steps.element).className = "looking";
        framed = true;
      }
      drawTable(scene);
      told.tell([...update.earlier, ...update.events], { afresh: true, seat: null });
      steps.show(remark ? [h("b", filled(words.played, { move: remark.played })), " ", remark.why] : count === last && update.prompt);
      lines.show(count);
      review.show(seat);
      if (remark) scrollTo(0, 0);
      bringIntoSight();
    }, { asked: true });
    speak(update.events);
    document.body.dataset.moveCount = String(count);
  }

  await go({});
}

/** Its parts are never drawn again, so a step can be tapped quickly, and the slider dragged.
 * @param {{name: string}[]} players @param {Moment} at @param {number} last
 * @param {(moment: Partial<Moment>) => void} go @param {string} resultAddress */
function stepper(players, at, last, go, resultAddress) {
  const [counter, comment] = [h("b#counter"), h("p.hint", { role: "status" })];
  const slider = h("input#slider", { type: "range", min: 0, max: last, "aria-label": words.moves });
  slider.oninput = () => go({ count: slider.valueAsNumber });
  const viewer = h("select#viewer", { "aria-label": words.seen_by },
    [...players.map(({ name }) => name), words.spectators].map((name) => h("option", `👀 ${name}`)));
  viewer.selectedIndex = at.seat ?? players.length;
  viewer.onchange = () => go({ seat: viewer.selectedIndex < players.length ? viewer.selectedIndex : null });
  const step = (/** @type {string} */ picture, /** @type {string} */ label, /** @type {number} */ by) =>
    h("button.plain.round", { "aria-label": label, onclick: () => go({ count: Math.min(Math.max(at.count + by, 0), last) }) }, picture);

  /** @param {import("../types.js").Child} said */
  function show(said) {
    fill(counter, filled(words.move_of, { count: at.count, last }));
    fill(comment, said).hidden = !said;
    slider.valueAsNumber = at.count;
  }

  const element = [
    comment,
    h(".steps", counter, viewer, h("a.plain", { href: resultAddress }, words.result)),
    h(".steps", step("⇤", words.first_move, -last), step("←", words.previous_move, -1), slider,
      step("→", words.next_move, 1), step("⇥", words.last_move, last)),
  ];
  return { element, show };
}
