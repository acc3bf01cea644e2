// The panel that says what is due, or whose turn it is to take the screen, or how the game ended.

import { $, avatar, colourOf, fill, h } from "../dom.js";
import { settle } from "../taps.js";
import { filled, words } from "../words.js";

/** @import { Parts, Table } from "../types.js" */
/** @import { Sitting } from "./table.js" */

/** @param {Sitting} sitting @param {Table} table @param {Parts} parts The game's own. */
export function drawStatus(sitting, table, parts) {
  const { waits_for: waitsFor, snapshot: { to_move: mover } } = sitting.update;
  const panel = $("#status");
  panel.className = mover === null ? "over" : waitsFor !== null ? "pass" : table.legal.length ? "mine" : "";
  if (mover === null) fill(panel, ending(sitting, table));
  else if (waitsFor === null) fill(panel, turn(sitting, table, parts, mover));
  else {
    fill(panel, handOver(sitting, waitsFor));
    settle($("#reveal")); // The last player still holds the screen.
  }
}

/** @param {Sitting} sitting @param {Table} table @param {Parts} parts @param {number} mover */
function turn(sitting, table, { controls, warning }, mover) {
  const { hint, update, about } = sitting;
  const act = (/** @type {string} */ key, /** @type {() => void} */ onclick, /** @type {string} */ label) =>
    h("button.plain", { "data-key": key, onclick }, label);
  const advice = hint?.move ? [h("b", filled(words.hint_is, { move: table.labels[hint.move] })), h("br"), hint.why] : words.thinking;
  return [
    h("p.prompt",
      h("span.who", { style: colourOf(mover) }, avatar(mover), table.legal.length > 0 && table.shared && table.name(mover)),
      update.can_hint && table.legal.length > 1 && act("hint", () => sitting.askHint(), `💡 ${words.hint}`),
      h("b", update.brief)),
    [update.fault, warning].map((text) => text && h("p.warning", "⚠️ ", text)),
    hint && h("p.hint", { role: "status" }, "💡 ", advice),
    h(".controls",
      controls,
      update.can_take_back && act("take-back", () => sitting.outbox.add({ path: "take-back" }), `↩ ${words.take_back}`),
      !sitting.playing.length && h("span.you", about.seats.length ? words.you_resigned : words.watching)),
  ];
}

/** @param {Sitting} sitting @param {number} seat */
function handOver(sitting, seat) {
  const { name } = sitting.about.players[seat];
  return [
    h("p.prompt", h("span.who", avatar(seat)), filled(words.pass_to, { name })),
    h(".controls", h("button#reveal.big.legal", { "data-key": `reveal ${seat}`, onclick: () => sitting.feed.showHand(seat) },
      "👀 ", filled(words.show_hand, { name }))),
  ];
}

/** @param {Sitting} sitting @param {Table} table */
function ending(sitting, { seats, view, name }) {
  const { update: { prompt, ranks, snapshot, rematch }, about } = sitting;
  const won = (/** @type {number} */ seat) => snapshot.outcome?.winners.includes(seat);
  const row = (/** @type {number} */ seat) =>
    h("li", { flags: { won: won(seat) } }, h("b", won(seat) ? "🏆" : ranks[seat]), avatar(seat), name(seat), h("b", view.scores[seat]));
  const mayGoOn = rematch || about.seats.length > 0 || about.players.every(({ bot }) => bot);
  return [
    h("p.prompt", prompt),
    h("ol.ranks", [...seats].sort((a, b) => ranks[a] - ranks[b]).map(row)),
    h(".controls",
      mayGoOn && h("button#again.big.legal", { "data-key": "again", onclick: () => sitting.playAgain() },
        "🔁 ", rematch ? words.join_next : words.again),
      h("a#look-back.plain", { href: `${sitting.address}/back` }, "🔎 ", words.look_back),
      h("a.plain", { href: "#" }, words.other_game)),
  ];
}
