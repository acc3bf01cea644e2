// Penyu Quest: the Cities by region, the piles, the hand and each player's journey.

import { avatar, colourOf, h, stat } from "../dom.js";

const TRANSPORTS = { bus: "🚌", motorbike: "🛵", train: "🚆", taxi: "🚕", flight: "✈️" };
const EFFECTS = { draw_and_discard: "🎟️", extra_actions: "🎉", salvage: "🧳", delay: "🚦", forced_discard: "🐒" };
const REGIONS = {
  Northern: { picture: "🌾", colour: "#a8620a" },
  Eastern: { picture: "🏝️", colour: "#0a7a96" },
  Central: { picture: "🏙️", colour: "#7a48b8" },
  Southern: { picture: "🏰", colour: "#c03a55" },
  "East Malaysia": { picture: "🦧", colour: "#2a7d3c" },
};

export function draw(table) {
  const cards = cardsOf(table.view);
  return {
    prompt: prompt(table, cards),
    board: [regions(table, cards), piles(table, cards), hand(table, cards)],
    side: table.seats.map((seat) => journey(table, cards, seat)),
  };
}

/** Each card's printed words, from the legend, with its numbers, from the components. */
function cardsOf({ legend, options: { components } }) {
  const cards = new Map([...components.cities, ...components.experiences].map((card) => [card.id, card]));
  for (const face of legend) cards.set(face.id, { ...cards.get(face.id), ...face });
  return cards;
}

function prompt({ view, takeBack }, cards) {
  const city = cards.get(view.claim?.city)?.name;
  const text = {
    draw: "Draw from the deck or the discard pile.",
    act: "Claim a City, play a card, or discard one.",
    ride: `Choose your ride to ${city}.`,
    pay: `Pay ${view.claim?.owed} PD more for ${city}.`,
    target: "Choose a player.",
    take: "Take a card from the discard pile.",
    discard: `Discard ${view.discards_due}.`,
  }[view.phase];
  return [h("span", text), takeBack && h("button.plain", { "data-key": "back", onclick: takeBack }, "↩ Take back")];
}

const tint = (card) => ({ "--tint": REGIONS[card.region]?.colour ?? (card.kind === "travel" ? "#2459b3" : "#3b3f4a") });
const pictureOf = (card) =>
  ({ city: REGIONS[card.region]?.picture, experience: "📸", travel: TRANSPORTS[card.family] })[card.kind] ??
  EFFECTS[card.family];

function face(card) {
  return [
    h("span.band", card.kind, card.points && h("span", `★${card.points}`)),
    h("span.art", pictureOf(card)),
    h("strong", card.name),
    card.region && h("em", card.region),
    h("small", card.kind === "city" ? `${TRANSPORTS[card.transport]} + ${card.cost} PD` : card.text),
  ];
}

const still = (card) => h(".ticket", { style: tint(card) }, face(card));
const tag = (card, ...more) => h("span.tag", { style: tint(card), title: card.text }, `${pictureOf(card)} ${card.name}`, more);

function regions({ view }, cards) {
  const cities = [...cards.values()].filter((card) => card.kind === "city");
  const row = (city) => {
    const owner = view.face_up.findIndex((ids) => ids.includes(city.id));
    const flags = { owned: owner >= 0, held: view.hand.includes(city.id) || view.claim?.city === city.id };
    return h("li", { flags, style: owner >= 0 ? colourOf(owner) : {}, title: `${city.name}: ${city.text}` },
      h("span.name", city.name),
      owner >= 0 ? avatar(owner) : h("span", `${TRANSPORTS[city.transport]} ${city.cost}`),
      h("b", `★${city.points}`));
  };
  return h(".regions", Object.entries(REGIONS).map(([region, { picture, colour }]) =>
    h("section.region", { style: { "--tint": colour } }, h("h2", `${picture} ${region}`),
      h("ul", cities.filter((city) => city.region === region).map(row)))));
}

function piles({ view, legal, choice, drawer }, cards) {
  const top = cards.get(view.discard.at(-1));
  const open = cards.get(view.claim?.city ?? view.action);
  const pile = (card, caption) => h("figure", card, h("figcaption", caption));
  const list = (id, label, ids) =>
    drawer(id, `${label} (${ids.length})`, h(".tags", ids.toReversed().map((card) => tag(cards.get(card)))));
  const take = (id) => choice(".ticket", `take ${id}`, { style: tint(cards.get(id)) }, face(cards.get(id)));
  return [
    h(".piles",
      pile(choice(".ticket.deck", "draw deck", { "aria-label": "Draw from the deck" }, h("span.art", "🐢")),
        `Deck: ${view.deck_size}`),
      pile(choice(".ticket", "draw discard",
        { style: top ? tint(top) : {}, flags: { empty: !top }, "aria-label": `Draw ${top?.name ?? "a discard"}` },
        top && face(top)), "Discard pile"),
      open && pile(still(open), view.claim ? `Owes ${view.claim.owed} PD` : "In play"),
      h(".lists",
        h("p", goal(view.options)),
        view.actions_left > 1 && h("p", `🎉 ${view.actions_left} actions left`),
        list("discard", "Discard pile", view.discard),
        list("spent", "Permanent discard", view.permanent_discard))),
    view.phase === "take" && legal.length > 0 && h(".tickets.salvage", [...new Set(view.discard)].map(take)),
  ];
}

const goal = ({ ending, target_points: points, target_cities: cities }) =>
  `🏁 Ends ${{ deck: "with the deck", time: "by the clock", points: `at ${points} points`, cities: `at ${cities} Cities` }[ending]}`;

function hand({ view, legal, choice }, cards) {
  const spending = legal.length > 0 && ["ride", "pay", "discard"].includes(view.phase);
  return h(".tickets", { role: "group", "aria-label": "Your hand" }, view.hand.map((id) => {
    const card = cards.get(id);
    const verb = spending ? view.phase : card.kind === "city" ? "claim" : "play";
    return h(".held",
      choice(".ticket", `${verb} ${id}`, { style: tint(card) }, face(card)),
      view.phase === "act" && legal.length > 0 &&
        choice(".bin", `discard ${id}`, { "aria-label": `Discard ${card.name}` }, "Discard"));
  }));
}

function journey({ view, legal, choice, player }, cards, seat) {
  return player(seat,
    [
      stat("⭐", view.scores[seat], "Points"),
      stat("✋", view.hand_sizes[seat], "Cards in hand"),
      view.delays[seat] > 0 && stat("🚦", view.delays[seat], "Turns to miss"),
    ],
    h(".tags", view.face_up[seat].map((id, n) => tag(cards.get(id), h("b", ` ★${view.face_up_points[seat][n]}`)))),
    legal.includes(`target ${seat}`) && choice(".big", `target ${seat}`, {}, "🎯 This player"));
}
