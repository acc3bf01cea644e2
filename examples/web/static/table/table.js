// A sitting at a table: updates in, clicks out. frame.js draws it.

import { ask, askOnce, newId, Refusal } from "../api.js";
import { confirm, showRules } from "../dialogs.js";
import { $, fill, note, sleep } from "../dom.js";
import { drawingOf } from "../games/index.js";
import { remember } from "../lobby/tables.js";
import { filled, words } from "../words.js";
import { runClock } from "./clock.js";
import { feed } from "./feed.js";
import { bringIntoSight, drawFrame, drawTable, withConstants } from "./frame.js";
import { keepingFocus } from "./keyboard.js";
import { tell } from "./story.js";

/** @import { About, Update } from "../types.js" */

const AUTOMATIC_PACES = 3;
const HINT_SECONDS = 60;

/** @param {string} key @param {HTMLElement} languageMenu @param {AbortSignal} signal */
export async function showTable(key, languageMenu, signal) {
  const about = await ask("about", { key, signal });
  remember(key);
  await new Sitting(key, about, signal).follow(languageMenu);
}

export class Sitting {
  /** @type {string | null} */ mode = null;
  /** @type {string | null} The move suggested, or "" while the host thinks. */ hint = null;
  /** @type {Update | undefined} */ #shown;
  #shownAt = 0;
  /** The revision at which a click has been made. A second would only be refused. */
  #clickedAt = -1;
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #automatic;

  /** @param {string} key @param {About} about @param {AbortSignal} signal */
  constructor(key, about, signal) {
    this.key = key;
    this.about = about;
    this.signal = signal;
    this.drawing = drawingOf(about);
    this.feed = feed(key, signal);
  }

  get update() {
    return /** @type {Update} */ (this.#shown);
  }

  /** @param {HTMLElement} languageMenu */
  follow(languageMenu) {
    let queue = Promise.resolve();
    return this.feed.follow((update) => {
      queue = queue.then(() => this.#show(update, languageMenu)).catch(reportError);
    });
  }

  /** @param {Update} update @param {HTMLElement} languageMenu */
  async #show(update, languageMenu) {
    const last = this.#shown?.first_revision === update.first_revision ? this.#shown : undefined;
    const watching = last && !last.snapshot.legal_moves.length; // One's own click shows at once.
    const hold = watching && this.drawing.hold?.(update.events);
    if (hold) await sleep(hold - (Date.now() - this.#shownAt) / 1000);
    if (this.signal.aborted) return;
    [this.#shown, this.#shownAt, this.mode, this.hint] = [update, Date.now(), null, null];
    if (!last) drawFrame(this, languageMenu);
    if ($("#note").matches(".refusal")) fill($("#note"));
    keepingFocus(() => drawTable(this, last), { moved: true });
    tell(update.events, this.drawing);
    runClock(update.clock);
    this.#playAutomatic();
    Object.assign(document.body.dataset, { drawing: this.about.drawing, revision: update.revision });
    bringIntoSight();
  }

  #playAutomatic() {
    clearTimeout(this.#automatic);
    const [move, ...others] = this.update.snapshot.legal_moves;
    if (!move || move !== this.drawing.AUTOMATIC || others.length || !this.about.pace) return;
    this.#automatic = setTimeout(() => this.play(move), 1000 * AUTOMATIC_PACES * Math.max(1, this.about.pace));
  }

  /** @param {{mode?: string | null, hint?: string | null}} change */
  redraw(change) {
    Object.assign(this, change);
    if (!this.signal.aborted) keepingFocus(() => drawTable(this), { moved: false });
  }

  /** @param {string} move */
  play(move) {
    return this.click("move", { move });
  }

  /** It is sent until the host answers, and its id keeps it from being done twice.
   * @param {"move" | "take-back" | "resign" | "again"} path */
  async click(path, facts = {}) {
    const { revision } = this.update;
    if (this.#clickedAt === revision && path !== "resign") return;
    this.#clickedAt = revision;
    fill($("#note"));
    try {
      await ask(path, { key: this.key, body: { ...facts, revision, id: newId() }, signal: this.signal });
    } catch (error) {
      this.#clickedAt = -1;
      if (error instanceof Refusal && revision === this.update.revision) note(`✋ ${error.message}`);
    }
  }

  async askHint() {
    if (this.hint !== null) return;
    const { update, key, signal } = this;
    this.redraw({ hint: "" });
    const hint = await askOnce("hint", { key, signal, seconds: HINT_SECONDS }).catch(() => null);
    if (update !== this.update) return;
    if (hint?.revision !== update.revision) return this.redraw({ hint: null });
    this.redraw({ hint: hint.move, mode: this.drawing.modeFor?.(hint.move, update.snapshot.view) ?? null });
  }

  offerResignation() {
    const { seats, players } = this.about;
    confirm(words.resign, words.resign_sure, seats.map((seat) =>
      [filled(words.resigns, { name: players[seat].name }), () => this.click("resign", { seat })]));
  }

  showRules() {
    showRules(this.about.title, this.about.rules, this.drawing.pieces?.(withConstants(this)));
  }
}

// The second half of a double click would land on the next drawing, as a fresh move.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("#table")) event.stopPropagation();
}, { capture: true });
