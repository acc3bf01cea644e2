// Mythic Quests: the players, the challenge, the hand and the score sheet.

import { avatar, h, stat } from "../dom.js";

const KINGDOMS = {
  C: { name: "Orcs", picture: "🪓" },
  D: { name: "Dwarves", picture: "💎" },
  H: { name: "Elves", picture: "🌿" },
  S: { name: "Undead", picture: "💀" },
};
const JOKERS = { ally: "🧙", dragon: "🐉", treasure: "💰" };
const PROMPTS = {
  trump: "You are Fate. Choose the trump kingdom.",
  boast: "How many challenges will you win?",
  play: "Play a card.",
  declare: "Which card is your Ally?",
};

export function draw(table) {
  const { view } = table;
  return {
    prompt: h("span", PROMPTS[view.phase]),
    board: [
      h(".players", table.seats.map((seat) => player(table, seat))),
      h(".felt", facts(table), question(table) ?? challenge(table)),
      h(".fan", { style: { "--cards": view.hand.length }, role: "group", "aria-label": "Your hand" }, view.hand.map((card) =>
        table.choice(`.card.${styleOf(card)}`, `play ${card}`, { "aria-label": label(card) }, face(card, view)))),
    ],
    side: sheet(table),
  };
}

const kingdomOf = (card) => (card in JOKERS ? null : card.at(-1));
const styleOf = (card) => `of-${kingdomOf(card) ?? "joker"}`;
const label = (card) => (card in JOKERS ? card : `${card.slice(0, -1)} of ${KINGDOMS[card.at(-1)].name}`);
const small = (card) => `${card.slice(0, -1)}${KINGDOMS[card.at(-1)].picture}`;

function face(card, view) {
  const { name, picture } = KINGDOMS[kingdomOf(card)] ?? { name: card, picture: JOKERS[card] };
  const trump = view.trump && kingdomOf(card) === view.trump;
  return [
    h("span.corner", card in JOKERS ? "★" : card.slice(0, -1), h("small", picture)),
    trump && h("span.trump", { title: "Trump" }, "👑"),
    h("span.art", picture),
    h("span.caption", name),
  ];
}

function player(table, seat) {
  const { view } = table;
  return table.player(seat, [
    stat("🪙", view.scores[seat], "Gold"),
    view.boasts[seat] !== null && stat("⚔️", `${view.wins[seat]} of ${view.boasts[seat]}`, "Wins and boast"),
    stat("🔥", view.threat[seat], "Threat"),
    view.treasure_seat === seat && stat("💰", "", "Has the Treasure"),
  ]);
}

function facts({ view, name }) {
  const kingdom = (what, letter) =>
    letter && h("span.fact", `${what} ${KINGDOMS[letter].picture} ${KINGDOMS[letter].name}`);
  return h(".facts",
    h("span.fact", `Quest ${view.quest}`),
    h("span.fact", "Fate ", name(view.fate)),
    kingdom("Trump", view.trump),
    kingdom("Lead", view.lead_kingdom),
    view.treasure === "waiting" && h("span.fact", "💰 The Treasure waits"),
    h("span.fact", `Goal 🪙 ${view.options.target}`));
}

/** The choices that are not cards in the hand. */
function question({ view, legal, choice, ...table }) {
  if (!legal.length || view.phase === "play") return null;
  const button = {
    trump: (letter, move) => choice(`.card.of-${letter}`, move, {},
      h("span.art", KINGDOMS[letter].picture), h("span.caption", KINGDOMS[letter].name)),
    boast: (wins, move) => choice(".coin", move, { "aria-label": `Boast ${wins}` }, wins),
    declare: (card, move) => choice(`.chip.${styleOf(card)}`, move, { "aria-label": label(card) }, small(card)),
  }[view.phase];
  const buttons = (moves) => moves.map((move) => button(move.split(" ")[1], move));
  const ranks = (letter) => h(".ranks", buttons(legal.filter((move) => move.endsWith(letter))));
  return [
    view.phase !== "boast" && challenge({ view, ...table }),
    h(`.question.${view.phase}`, view.phase === "declare" ? Object.keys(KINGDOMS).map(ranks) : buttons(legal)),
  ];
}

/** A finished challenge stays on the table until the next card is led. */
function challenge({ view, before, name }) {
  const last = view.challenge.length || view.phase === "boast" ? null : view.last_challenge;
  const cards = last?.cards ?? view.challenge;
  const arrived = String(before.hand_sizes) !== String(view.hand_sizes);
  return h(".challenge", { role: "group", "aria-label": "The challenge" }, cards.map((played, n) =>
    h("figure", { flags: {
      won: last?.scored && last.winner === played.seat,
      past: last,
      fresh: arrived && n === cards.length - 1,
    } },
      h(`.card.${styleOf(played.card)}`, { role: "img", "aria-label": label(played.card) },
        face(played.card, view), played.declared && h("span.declared", small(played.declared))),
      h("figcaption", avatar(played.seat), name(played.seat)))));
}

function sheet({ view, seats, name }) {
  const cell = (line) => h("td", h("strong", line.gold, line.treasure > 0 && " 💰"),
    h("small", `${line.wins}/${line.boast}`, line.threat > 0 && ` 🔥${line.threat}`));
  const rows = view.sheet.map((lines, n) => h("tr", h("th", n + 1), lines.map(cell)));
  return h("section.panel.sheet", h("h2", "Score sheet"),
    h(".scroll", h("table",
      h("tr", h("th", "Quest"), seats.map((seat) => h("th", avatar(seat), name(seat)))), rows.reverse())),
    h("small", rows.length ? "Gold so far, then wins/boast and Threat." : "Gold is counted when a quest ends."));
}
