// A sitting at a table: updates in, clicks out. frame.js draws it.

import { ask, reasonFor, SLOW_SECONDS } from "../api.js";
import { hasLinks, storageIsFull } from "../connection.js";
import { confirm } from "../dialogs.js";
import { $, fill, h, newId, note, sleep } from "../dom.js";
import { drawingOf } from "../games/index.js";
import { repaint } from "../taps.js";
import { filled, words } from "../words.js";
import { runClock } from "./clock.js";
import { enter } from "./entering.js";
import { explain } from "./explanation.js";
import { feed } from "./feed.js";
import { bringIntoSight, drawFrame, drawTable, titleOf } from "./frame.js";
import { outbox } from "./outbox.js";
import { drawStatus } from "./status.js";
import { speak, story } from "./story.js";

/** @import { Hint, Update } from "../types.js" */

const AUTOMATIC_PACES = 3;

/** @param {string} key @param {string | undefined} game @param {HTMLElement} languageMenu @param {AbortSignal} signal */
export async function showTable(key, game, languageMenu, signal) {
  await new Sitting(key, await enter(key, game, signal), signal).follow(languageMenu);
}

export class Sitting {
  /** @type {string | null} */ mode = null;
  /** @type {Hint | null} Its move is "" while the host thinks. */ hint = null;
  /** @type {Update | undefined} */ #shown;
  #shownAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #automatic;
  /** @type {(() => void) | undefined} */ #closeResignation;

  /** @param {string} key @param {Awaited<ReturnType<typeof enter>>} entered @param {AbortSignal} signal */
  constructor(key, { about, askHere, address }, signal) {
    this.key = key;
    this.about = about;
    this.askHere = askHere;
    this.address = address;
    this.signal = signal;
    this.drawing = drawingOf(about);
    this.feed = feed(askHere, signal);
    this.outbox = outbox(askHere, () => this.update);
    this.story = story(this.drawing);
  }

  get update() {
    return /** @type {Update} */ (this.#shown);
  }

  /** The seats here that have not resigned, while the game runs. */
  get playing() {
    return this.about.seats.filter((seat) => !this.update.snapshot.outcome && !this.update.resigned.includes(seat));
  }

  /** @param {HTMLElement} languageMenu */
  follow(languageMenu) {
    const resign = h("button#resign.plain", { onclick: () => this.#offerResignation() });
    const drawFirst = () => drawFrame(this, [languageMenu, resign]);
    document.addEventListener("visibilitychange", () => this.#shown && this.#entitle(), { signal: this.signal });
    let queue = Promise.resolve();
    return this.feed.follow((update) => {
      queue = queue.then(() => this.#show(update, drawFirst)).catch(reportError);
    }, () => !this.#shown || this.playing.length > 0);
  }

  /** @param {Update} update @param {() => void} drawFirst */
  async #show(update, drawFirst) {
    const last = this.#shown;
    const watching = last && !last.snapshot.legal_moves.length; // One's own click shows at once.
    const hold = watching && !update.whole_story && this.drawing.hold?.(update.events);
    if (hold) await sleep(hold - (Date.now() - this.#shownAt) / 1000);
    if (this.signal.aborted) return;
    [this.#shown, this.#shownAt, this.mode, this.hint] = [update, Date.now(), null, null];
    if ($("#note").matches(".refusal")) fill($("#note"));
    if (update.snapshot.outcome) this.#closeResignation?.();
    if (last) this.outbox.moveOn(last);
    repaint(() => {
      if (!last) drawFirst();
      this.story.tell(update.events, { afresh: update.whole_story, seat: update.snapshot.view.seat ?? update.waits_for });
      runClock(update.clock);
      fill($("#unkept"), (!update.kept || storageIsFull()) && (hasLinks ? words.not_stored : words.not_kept));
      this.#draw(update.whole_story ? undefined : last);
      bringIntoSight();
    }, { moved: true, asked: !last });
    speak(update.events);
    this.#entitle();
    this.#playAutomatic();
    document.body.dataset.revision = String(update.revision);
  }

  /** @param {Update} [last] */
  #draw(last) {
    const { table, parts } = drawTable(this, last);
    drawStatus(this, table, parts);
    explain(this.about.game, this.update, { hushed: Boolean(parts.secret) });
    fill($("#resign"), "🏳️ ", this.playing.length ? words.resign : words.end_game).hidden = !this.playing.length && !this.#mayEnd;
    this.outbox.mark();
  }

  /** Every person has resigned, and need not wait for the bots. */
  get #mayEnd() {
    const { players, seats } = this.about;
    return seats.length > 0 && players.every(({ bot }, seat) => bot || this.update.resigned.includes(seat));
  }

  #entitle() {
    const due = document.hidden && this.playing.includes(this.update.snapshot.to_move ?? -1);
    document.title = `${due ? `🔔 ${words.your_turn} · ` : ""}${titleOf(this.about)}`;
  }

  #playAutomatic() {
    clearTimeout(this.#automatic);
    const [move, ...others] = this.update.snapshot.legal_moves;
    if (!move || move !== this.drawing.AUTOMATIC || others.length || !this.about.pace) return;
    const seconds = AUTOMATIC_PACES * Math.max(1, this.about.pace);
    this.#automatic = setTimeout(() => this.signal.aborted || this.play(move), 1000 * seconds);
  }

  /** @param {{mode?: string | null, hint?: Hint | null}} change */
  redraw(change) {
    Object.assign(this, change);
    if (!this.signal.aborted) repaint(() => (this.#draw(), bringIntoSight()), { asked: !change.hint?.move });
  }

  /** @param {string} move */
  play(move) {
    this.outbox.add({ path: "move", move });
  }

  async askHint() {
    if (this.hint) return;
    const { update } = this;
    this.redraw({ hint: { move: "", why: "" } });
    const hint = await this.askHere("hint", { seconds: SLOW_SECONDS }).catch((error) => this.#refused(error));
    if (update !== this.update) return;
    if (hint?.revision !== update.revision) return this.redraw({ hint: null });
    this.redraw({ hint, mode: this.drawing.modeFor?.(hint.move, update.snapshot.view) ?? null });
  }

  /** Start the next game, or join it. */
  async playAgain() {
    const { key, signal, update: { revision, rematch } } = this;
    $("#again").classList.add("waiting");
    try {
      if (!rematch) await this.askHere("again", { body: { revision } });
      location.hash = `${key}/${(await ask("summary", { key, signal })).first_revision}`;
    } catch (error) {
      this.#refused(error);
      this.redraw({});
    }
  }

  #offerResignation() {
    const { about: { players, seats }, update: { revision, resigned }, playing } = this;
    const resign = (/** @type {number} */ seat) =>
      this.askHere("resign", { body: { seat, revision, id: newId() } }).catch((error) => this.#refused(error));
    const question = players.length - resigned.length > 2 ? words.forfeit_sure : words.resign_sure;
    this.#closeResignation = playing.length
      ? confirm(words.resign, question, playing.map((seat) => [filled(words.resigns, { name: players[seat].name }), () => resign(seat)]))
      : confirm(words.end_game, words.end_sure, [[words.end_game, () => resign(seats[0])]]);
  }

  /** @param {unknown} error */
  #refused(error) {
    if (!this.signal.aborted) note(`✋ ${reasonFor(error)}`);
    return null;
  }
}
