// A finished game's record: to keep, to pass on, or to play on from.

import { SLOW_SECONDS } from "../api.js";
import { dialog } from "../dialogs.js";
import { copy, h, note } from "../dom.js";
import { action, offerToPlayOn } from "../records.js";
import { words } from "../words.js";

/** @import { About, AskHere } from "../types.js" */

/** @param {About} about @param {AskHere} askHere @param {() => number} moveCount */
export function recordPanel(about, askHere, moveCount) {
  const fetched = async (query = {}) => (await askHere("record", { query, seconds: SLOW_SECONDS })).text;
  const whole = fetched(); // A browser lets a page copy only straight after a tap.
  whole.catch(() => {});

  async function download() {
    const href = URL.createObjectURL(new Blob([await whole], { type: "text/plain;charset=utf-8" }));
    h("a", { href, download: `${about.game}.txt` }).click();
  }

  async function copyText() {
    const text = await whole;
    if (await copy(text)) note(`✓ ${words.copied}`, { refusal: false });
    else dialog(words.record, h("textarea", { rows: 12, readonly: true }, text));
  }

  const playOn = async () => offerToPlayOn(await fetched({ move_count: String(moveCount()) }), about.players);

  /** @param {string} label @param {() => Promise<void>} work */
  const button = (label, work) => action("button.plain", label, work, note);
  return h("section#record.panel", h("h2", words.record),
    h(".controls", button(words.download, download), button(words.copy_record, copyText), button(words.play_from_here, playOn)));
}
