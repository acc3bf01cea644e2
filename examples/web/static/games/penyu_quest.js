// Penyu Quest: the piles, the hand, each player's journey, and the Cities by region.

import { dialog } from "../dialogs.js";
import { avatar, colourOf, h } from "../dom.js";
import { filled, words } from "../words.js";

/** @import { City, Event, Face, View } from "../../../typescript/types/penyu_quest.js" */
/** @typedef {import("../types.js").Table<View, Event>} Table */
/** @typedef {import("../types.js").Drawing<View, Event>} Drawing */
/** @typedef {Face & Partial<Pick<City, "points" | "cost">>} Card */
/** @typedef {Record<string, Card>} Cards */

export const PICTURE = "🐢";

/** @type {Record<string, string>} */
const FAMILIES = {
  bus: "🚌", motorbike: "🛵", train: "🚆", taxi: "🚕", flight: "✈️",
  draw_and_discard: "🎟️", extra_actions: "🎉", salvage: "🧳", delay: "🚦", forced_discard: "🐒",
};
/** @type {Record<string, {picture: string, colour: string}>} */
const REGIONS = {
  Northern: { picture: "🌾", colour: "#a8620a" },
  Eastern: { picture: "🏝️", colour: "#0a7a96" },
  Central: { picture: "🏙️", colour: "#7a48b8" },
  Southern: { picture: "🏰", colour: "#c03a55" },
  "East Malaysia": { picture: "🦧", colour: "#2a7d3c" },
};

const DRAWS_A_TURN = 5; // With its refill, a turn that claims a City takes about so many.

const isDiscard = (/** @type {string} */ move) => move.startsWith("discard ");

/** @type {Drawing["modeFor"]} */
export const modeFor = (move, view) => (view.phase === "act" && isDiscard(move) ? "discard" : null);

/** @type {Drawing["minor"]} */
export const minor = (event) => ["drew", "claim_begun", "travel_spent", "action_spent", "turn_ended"].includes(event.kind);

/** @type {Drawing["draw"]} */
export function draw(table) {
  const { view, over } = table;
  const cards = cardsOf(view);
  const nearTheEnd = view.options.ending === "deck" && view.deck_size <= DRAWS_A_TURN * table.seats.length;
  return {
    stats: [
      ["⭐", words.points, (seat) => view.scores[seat]],
      ["📍", words.cities, (seat) => view.face_up[seat].filter((id) => cards[id].kind === "city").length],
      ["✋", words.cards, (seat) => view.hand_sizes[seat]],
      ["🚦", words.turns_to_miss, (seat) => !over && view.delays[seat] > 0 && view.delays[seat]],
    ],
    holding: (seat) => journey(table, cards, seat),
    board: [h(".regions-wide", regions(view, cards)), piles(table, cards)],
    hand: !over && hand(table, cards),
    goal: goal(view),
    controls: controls(table),
    warning: nearTheEnd && filled(words.deck_ends, { count: view.deck_size }),
  };
}

/** What ends the game, unless that is only the clock. @param {Required<View>} view */
function goal({ options, deck_size: deck, rounds_played: played, phase }) {
  if (options.ending === "points") return `${words.goal} ⭐ ${options.target_points}`;
  if (options.ending === "cities") return `${words.goal} 📍 ${options.target_cities}`;
  if (options.ending === "deck") return `🏁 ${words.deck} ${deck}`;
  return options.rounds && phase !== "over" && `${words.round} ${played + 1}/${options.rounds}`;
}

/** Each card's printed words, from the legend, with its numbers, from the components.
 * @param {Required<View>} view @returns {Cards} */
function cardsOf({ legend, options: { components } }) {
  const pieces = [...(components?.cities ?? []), ...(components?.experiences ?? [])];
  return Object.fromEntries(legend.map((face) => [face.id, { ...pieces.find(({ id }) => id === face.id), ...face }]));
}

/** @param {Card} card */
const tint = ({ region, kind }) => ({ "--tint": region ? REGIONS[region].colour : kind === "travel" ? "#2459b3" : "#3b3f4a" });

/** @param {Card} card */
const pictureOf = ({ kind, region, family }) =>
  kind === "experience" ? "📸" : region ? REGIONS[region].picture : FAMILIES[family ?? ""];

/** @param {Card} card */
const price = (card) => `${FAMILIES[card.family ?? ""]} ${card.cost}`;

/** @param {Card} card */
const face = (card) => [
  h("span.band", h("span", card.region ? words[card.region] : words[card.kind]), card.points !== undefined && h("span", `★${card.points}`)),
  h("span.art", pictureOf(card), card.region && h("small", words[card.kind])),
  h("strong", card.name),
  h(card.kind === "travel" ? "small.obvious" : "small", card.kind === "city" ? price(card) : card.text),
];

/** @param {Card} card */
const still = (card) => h(".ticket", { style: tint(card) }, face(card));

/** A journey grows long, so this shows its regions, and its cards when tapped.
 * @param {Table} table @param {Cards} cards @param {number} seat */
function journey({ view, name }, cards, seat) {
  const laid = view.face_up[seat].map((id, n) => ({ ...cards[id], points: view.face_up_points[seat][n] }));
  const byRegion = new Map(laid.filter(({ kind }) => kind === "city").map((city) => [city.region, city]));
  const onclick = () => dialog(name(seat).textContent ?? "", h(".tickets", laid.map(still)));
  return h("button.journey", { onclick, disabled: !laid.length, "data-key": `journey ${seat}`,
    "aria-label": `${words.cities}: ${laid.map((card) => card.name).join(", ")}` },
    [...byRegion.values()].map((city) => h("span", { style: tint(city) }, pictureOf(city))));
}

/** @param {Required<View>} view @param {Cards} cards */
function regions(view, cards) {
  const cities = Object.values(cards).filter((card) => card.kind === "city");
  const row = (/** @type {Card} */ city) => {
    const owner = view.face_up.findIndex((ids) => ids.includes(city.id));
    const flags = { owned: owner >= 0, held: view.hand.includes(city.id) || view.claim?.city === city.id };
    return h("li", { flags, style: owner >= 0 ? colourOf(owner) : {} },
      h("span.city", city.name), owner >= 0 ? avatar(owner) : h("span", price(city)), h("b", `★${city.points}`));
  };
  return h(".regions", Object.entries(REGIONS).map(([region, { picture, colour }]) =>
    h("section.region", { style: { "--tint": colour } }, h("h3", `${picture} ${words[region]}`),
      h("ul", cities.filter((city) => city.region === region).map(row)))));
}

/** @param {Table} table @param {Cards} cards */
function piles({ view, legal, over, choice }, cards) {
  if (view.phase === "take" && legal.length) {
    const pile = [...new Set([...view.discard].reverse())];
    return h("section.salvage", h("h2", `${words.discard_pile}: ${view.discard.length}`),
      h(".tickets", pile.map((id) => choice(".ticket", `take ${id}`, { style: tint(cards[id]) }, face(cards[id])))));
  }
  const [top, open] = [cards[view.discard.at(-1) ?? ""], cards[view.claim?.city ?? view.action ?? ""]];
  const pile = (/** @type {HTMLElement} */ card, /** @type {string} */ caption) => h("figure", card, h("figcaption", caption));
  const list = (/** @type {string} */ title, /** @type {string[]} */ ids) =>
    h("button.plain", { "data-key": title, onclick: () => dialog(title, h(".tickets", ids.map((id) => still(cards[id])).reverse())) }, `${title}: ${ids.length}`);
  return h(".piles",
    pile(choice(".ticket.deck", "draw deck", { "aria-label": words.deck }, h("span.art", "🐢")), `${words.deck}: ${view.deck_size}`),
    pile(choice(".ticket", "draw discard", { style: top ? tint(top) : {}, flags: { empty: !top },
      "aria-label": `${words.discard_pile}: ${top?.name ?? "—"}` }, top && face(top)), words.discard_pile),
    open && pile(still(open), view.claim ? `${words.to_pay}: ${view.claim.owed}` : words.in_play),
    h(".lists",
      !over && view.phase !== "draw" && view.actions_left > 0 && h("p#actions", `⚡ ${words.actions_left}: ${view.actions_left}`),
      h("button.plain.narrow", { onclick: () => dialog(words.cities, regions(view, cards)) }, "🗺️ ", words.cities),
      list(words.discard_pile, view.discard),
      list(words.out_of_play, view.permanent_discard)));
}

/** @param {Table} table @param {Cards} cards */
function hand({ view, legal, mode, meanings, choice, toggle }, cards) {
  const ticket = (/** @type {string} */ id) => {
    const [moves, style] = [meanings(id), tint(cards[id])];
    const move = (mode && moves.find(isDiscard)) || moves[0];
    if (isDiscard(move) && view.phase === "act" && legal.length && !mode) {
      return toggle(".ticket", "discard", { style, flags: { legal: false }, "data-key": move }, face(cards[id]));
    }
    return choice(".ticket", move, { style, flags: { doomed: isDiscard(move) && legal.includes(move) } }, face(cards[id]));
  };
  return view.hand.length > 0 && [
    view.phase === "take" && legal.length > 0 && h("h2", words.your_hand),
    h(".tickets.hand", { role: "group", "aria-label": words.your_hand }, view.hand.map(ticket)),
  ];
}

/** Throwing a card away in place of an action takes two taps, so that it is never a slip.
 * @param {Table} table */
function controls({ view, legal, mode, seatButtons, toggle }) {
  if (view.phase === "target") return seatButtons("target");
  return view.phase === "act" && legal.length > 0 && toggle(".plain", "discard", {}, "🗑️ ", mode ? words.pick_discard : words.discard);
}
