// Mythic Quests: the challenge, the hand and the score sheet.

import { avatar, h } from "../dom.js";
import { filled, words } from "../words.js";

/** @import { Event, Played, SheetLine, View } from "../../../typescript/types/mythic_quests.js" */
/** @typedef {import("../types.js").Table<View, Event>} Table */
/** @typedef {import("../types.js").Drawing<View, Event>} Drawing */

export const PICTURE = "🐉";

/** @type {Record<string, string>} */
const KINGDOMS = { C: "🪓", D: "💎", H: "🌿", S: "💀" };
/** @type {Record<string, string>} */
const JOKERS = { ally: "🧙", dragon: "🐉", treasure: "💰" };

const suitOf = (/** @type {string} */ card) => (card in JOKERS ? "joker" : card.slice(-1));
const rankOf = (/** @type {string} */ card) => card.slice(0, -1);
const objectOf = (/** @type {string} */ move) => move.split(" ")[1];

/** @type {Drawing["modeFor"]} */
export const modeFor = (move, view) => (view.phase === "declare" ? suitOf(objectOf(move)) : null);

/** The table shows the deal, and the earnings. @type {Drawing["minor"]} */
export const minor = (event) => ["dealt", "quest_scored", "quest_begun"].includes(event.kind);

/** @type {Drawing["draw"]} */
export function draw(table) {
  const { view, over } = table;
  return {
    stats: [
      ["🪙", words.gold, (seat) => view.scores[seat]],
      ["⚔️", words.wins_of_boast, (seat) => !over && `${view.wins[seat]}/${view.boasts[seat] ?? "?"}`],
      ["🔥", words.threat, (seat) => view.threat[seat]],
      ["💰", words.treasure, (seat) => !over && view.treasure_seat === seat && ""],
    ],
    goal: `${words.goal} 🪙 ${view.options.target}`,
    board: h(".felt", { "data-phase": view.phase }, facts(table), earnings(table), challenge(table), question(table)),
    controls: view.phase === "boast" && h(".coins", table.legal.map((move) => table.choice(".coin", move, {}, objectOf(move)))),
    hand: view.hand.length > 0 && hand(table),
    side: view.sheet.length > 0 && sheet(table),
  };
}

/** @param {Table} table @param {string} card */
function face({ view, names }, card) {
  const [suit, joker] = [suitOf(card), JOKERS[card]];
  return [
    h("span.corner", joker ? "★" : rankOf(card), h("small", joker ?? KINGDOMS[suit]), suit === view.trump && h("small", "👑")),
    h("span.art", joker ?? KINGDOMS[suit]),
    h("span.caption", names[joker ? card : suit]),
  ];
}

/** @param {Table} table */
function hand(table) {
  const { view, names, meanings, choice } = table;
  return h(".fan", { style: { "--cards": view.hand.length }, role: "group", "aria-label": words.your_hand },
    view.hand.map((card) => choice(`.card.of-${suitOf(card)}`, meanings(card)[0], { "aria-label": names[card] }, face(table, card))));
}

/** Once the game is over there is no quest, and so no Fate or trump. @param {Table} table */
function facts({ view, names, name, over }) {
  const kingdom = (/** @type {string} */ what, /** @type {string | null} */ letter) =>
    letter && h("span.fact", `${what}: `, h("b", `${KINGDOMS[letter]} ${names[letter]}`));
  return h(".facts",
    h("span.fact", `${words.quest} ${view.quest}`),
    !over && [
      h("span.fact", `${words.fate}: `, name(view.fate)),
      kingdom(`👑 ${words.trump}`, view.trump),
      kingdom(words.lead, view.lead_kingdom),
      view.treasure === "waiting" && h("span.fact", "💰 ", words.treasure_waits),
    ]);
}

/** What the last quest earned stays on the table until the next one's first card. @param {Table} table */
function earnings({ view, name }) {
  const lines = view.sheet.at(-1);
  const net = (/** @type {SheetLine} */ line) => line.earned + line.treasure - line.penalty;
  return lines && ["trump", "boast"].includes(view.phase) && h("#earnings",
    h("b", filled(words.quest_over, { quest: view.quest - 1 })),
    lines.map((line, seat) => h("span.who", avatar(seat), name(seat), h("b", `${signed(net(line))} 🪙`))));
}

/** The choice of a kingdom, or of the Ally's card. @param {Table} table */
function question(table) {
  const { view, legal, choice, names } = table;
  if (!legal.length || view.phase === "play" || view.phase === "boast") return null;
  if (view.phase === "declare") return declaration(table);
  return h(".question", legal.map((move) => {
    const what = objectOf(move);
    return choice(`.card.of-${what}`, move, {}, h("span.art", KINGDOMS[what]), h("span.caption", names[what]));
  }));
}

/** A kingdom, and then a rank: all of them at once would not fit a phone. @param {Table} table */
function declaration({ view, legal, mode, names, choice, toggle }) {
  const offered = [...new Set(legal.map((move) => suitOf(objectOf(move))))];
  const suit = offered.find((each) => each === (mode ?? view.lead_kingdom ?? view.trump)) ?? offered[0];
  const chip = (/** @type {string} */ move) => choice(`.chip.of-${suit}`, move, {}, rankOf(objectOf(move)), KINGDOMS[suit]);
  return [
    h(".question.tabs", offered.map((each) =>
      toggle(`.chip.of-${each}`, each, { "aria-pressed": String(each === suit) }, `${KINGDOMS[each]} ${names[each]}`))),
    h(".question", legal.filter((move) => suitOf(objectOf(move)) === suit).map(chip)),
  ];
}

/** A finished challenge stays on the table until the next card is led, or the next hand is dealt.
 * @param {Table} table */
function challenge(table) {
  const { view, before, names, name } = table;
  const isOld = view.phase !== "trump" && view.last_challenge?.quest !== view.quest;
  const last = view.challenge.length || (isOld && !table.over) ? null : view.last_challenge;
  const cards = last?.cards ?? view.challenge;
  const arrived = String(before.hand_sizes) !== String(view.hand_sizes);
  const figure = (/** @type {Played} */ { seat, card, declared }, /** @type {number} */ n) =>
    h("figure", { flags: { won: last?.scored && last.winner === seat, past: last, fresh: arrived && n === cards.length - 1 } },
      h(`.card.of-${suitOf(card)}`, { role: "img", "aria-label": declared ? filled(words.ally_as, { card: names[declared] }) : names[card] },
        face(table, card), declared && h("span.declared", rankOf(declared), KINGDOMS[suitOf(declared)])),
      h("figcaption", avatar(seat), name(seat)));
  return h(".challenge", { role: "group", "aria-label": words.challenge }, cards.map(figure));
}

const signed = (/** @type {number} */ gold) => (gold < 0 ? `−${-gold}` : `+${gold}`);

/** Each sum that changed the gold, and the total. @param {SheetLine} line */
const cell = (line) => h("td",
  h("span", `⚔️ ${line.wins}/${line.boast}`, h("i", signed(line.earned))),
  line.treasure > 0 && h("span", "💰", h("i", signed(line.treasure))),
  line.penalty > 0 && h("span.loss", "💥", h("i", signed(-line.penalty))),
  h("span.total", h("small", `🔥${line.threat}`), h("b", line.gold)));

/** @param {Table} table */
function sheet({ view, seats, name }) {
  const rows = view.sheet.map((lines, n) => h("tr", h("th", n + 1), lines.map(cell)));
  return h("section.panel.sheet", h("h2", words.sheet),
    h(".scroll", { tabindex: 0, "aria-label": words.sheet }, h("table",
      h("tr", h("th", { "aria-label": words.quest }), seats.map((seat) => h("th", avatar(seat), name(seat)))), rows.reverse())),
    h("p.key", [`⚔️ ${words.wins_of_boast}`, `💰 ${words.treasure}`, `💥 ${words.penalty}`, `🔥 ${words.threat}`]
      .map((caption) => h("span", caption))));
}
