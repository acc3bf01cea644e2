// The panel that says what is due, or whose turn it is to take the screen, or how the game ended.

import { avatar, colourOf, h, sleep } from "../dom.js";
import { filled, words } from "../words.js";

/** @import { Child, Table } from "../types.js" */
/** @import { Sitting } from "./table.js" */

const HAND_OVER_SECONDS = 1.2;

/** @param {Sitting} sitting @param {Table} table @param {Child} controls The game's own. */
export function status(sitting, table, controls) {
  const { prompt, waits_for: waitsFor, snapshot: { to_move: mover } } = sitting.update;
  if (mover === null) return ending(sitting, table);
  if (waitsFor !== null) return handOver(sitting, waitsFor);
  const { hint, update, about } = sitting;
  const act = (/** @type {string} */ key, /** @type {() => void} */ onclick, /** @type {string} */ label) =>
    h("button.plain", { "data-key": key, onclick }, label);
  return [
    h("p.prompt",
      h("span.who", { style: colourOf(mover) }, avatar(mover), table.legal.length > 0 && about.seats.length > 1 && table.name(mover)),
      update.can_hint && table.legal.length > 1 && act("hint", () => sitting.askHint(), `💡 ${words.hint}`),
      h("b", firstSentence(prompt))),
    hint !== null && h("p.hint", { role: "status" }, "💡 ", hint ? filled(words.hint_is, { move: table.labels[hint] }) : words.thinking),
    h(".controls",
      controls,
      update.can_take_back && act("back", () => sitting.click("take-back"), `↩ ${words.take_back}`),
      !about.seats.length && h("span.you", words.watching)),
  ];
}

const firstSentence = (/** @type {string} */ text) => text.split(/(?<=[.!?]) /)[0];

/** The rest of the prompt. It can be long, so it lies outside the panel, which is pinned. @param {Sitting} sitting */
export function explanation({ update: { prompt, waits_for: waitsFor, snapshot } }) {
  return snapshot.to_move !== null && waitsFor === null && (prompt.slice(firstSentence(prompt).length).trim() || null);
}

/** The button may appear under the last player's finger, so at first it does nothing.
 * @param {Sitting} sitting @param {number} seat */
function handOver(sitting, seat) {
  const { name } = sitting.about.players[seat];
  const reveal = h("button#reveal.big.legal", { "data-key": `reveal ${seat}`, "aria-disabled": "true" },
    "👀 ", filled(words.show_hand, { name }));
  sleep(HAND_OVER_SECONDS).then(() => {
    reveal.removeAttribute("aria-disabled");
    reveal.onclick = () => sitting.feed.showHand(seat);
  });
  return [
    h("p.prompt", h("span.who", avatar(seat)), filled(words.pass_to, { name })),
    h(".controls", reveal),
  ];
}

/** @param {Sitting} sitting @param {Table} table */
function ending(sitting, { seats, view, name }) {
  const { update: { prompt, ranks, snapshot }, about } = sitting;
  const won = (/** @type {number} */ seat) => snapshot.outcome?.winners.includes(seat);
  const row = (/** @type {number} */ seat) =>
    h("li", { flags: { won: won(seat) } }, h("b", won(seat) ? "🏆" : ranks[seat]), avatar(seat), name(seat), h("b", view.scores[seat]));
  const mayRestart = about.seats.length > 0 || about.players.every(({ bot }) => bot);
  return [
    h("p.prompt", prompt),
    h("ol.ranks", [...seats].sort((a, b) => ranks[a] - ranks[b]).map(row)),
    h(".controls",
      mayRestart && h("button#again.big.legal", { "data-key": "again", onclick: () => sitting.click("again") }, "🔁 ", words.again),
      h("a.plain", { href: "#" }, words.other_game)),
  ];
}
