// Choosing a game, its players and its options, and handing out the links.

import { call, reasonFor } from "./api.js";
import { $, avatar, fill, h } from "./dom.js";

// The first choice of each option is the usual one. `when` shows an option for one ending only.
const OFFERS = {
  mythic_quests: {
    picture: "🐉",
    blurb: "Boast, then win exactly that many challenges.",
    options: [
      { name: "target", label: "Gold to win", number: 500 },
      { name: "hand_size", label: "Cards in a hand", number: null, hint: "All" },
      { name: "dragon", label: "The Dragon", choices: { cannot_win: "Cannot win", wins: "Takes the lead" } },
      { name: "treasure", label: "The Treasure goes with",
        choices: { same_challenge: "Its own challenge", next_challenge: "The next challenge" } },
    ],
  },
  penyu_quest: {
    picture: "🐢",
    blurb: "Travel Malaysia, claim Cities and enjoy them.",
    options: [
      { name: "ending", label: "The game ends",
        choices: { deck: "With the deck", time: "By the clock", points: "At a score", cities: "At a number of Cities" } },
      { name: "minutes", label: "Minutes", number: 20, when: "time", step: "any" },
      { name: "target_points", label: "Points", number: 15, when: "points" },
      { name: "target_cities", label: "Cities", number: 3, when: "cities" },
    ],
  },
  quest_kids: {
    picture: "🌳",
    blurb: "Flip tiles and find pairs. No reading needed.",
    options: [
      { name: "mode", label: "Length", choices: { shortest: "Shortest", longer: "Longer", longest: "Longest" } },
      { name: "allies", label: "Play with allies", flag: true },
    ],
  },
};
const KINDS = { "": "Person", easy: "Easy bot", medium: "Medium bot", hard: "Hard bot" };

const form = $("#form");
const players = [{ name: "", bot: "" }, { name: "", bot: "medium" }, { name: "", bot: "medium" }];
const games = await call("games");
const chosen = () => form.elements.game.value;

const select = (attributes, choices, current) =>
  h("select", attributes, Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === current && "" }, label)));

function gameCard([name, { title, players: counts }], n) {
  return h(`label.game.${name}`,
    h("input", { type: "radio", name: "game", value: name, checked: n === 0 && "", onchange: drawOptions }),
    h("span.picture", OFFERS[name].picture), h("strong", title), h("span", OFFERS[name].blurb),
    h("small", `${counts[0]} to ${counts.at(-1)} players`));
}

function drawPlayers() {
  const counts = games[chosen()].players;
  fill($("#players"), players.map((player, seat) =>
    h(".row", avatar(seat),
      h("input", { "aria-label": `Name ${seat + 1}`, placeholder: "Name", maxlength: 24, value: player.name,
        oninput: (event) => (player.name = event.target.value) }),
      select({ "aria-label": `Seat ${seat + 1}`, onchange: (event) => (player.bot = event.target.value) },
        KINDS, player.bot),
      h("button.plain", { type: "button", "aria-label": `Remove ${seat + 1}`,
        disabled: players.length <= counts[0] && "", onclick: () => reseat(seat, 1) }, "✕"))));
  $("#add").disabled = players.length >= counts.at(-1);
}

function reseat(...splice) {
  players.splice(...splice);
  drawPlayers();
  $("#players .row:last-child input").focus();
}

function field({ name, number, hint, step, choices, flag }) {
  if (choices) return select({ name, onchange: showRelevantOptions }, choices);
  if (flag) return h("input", { name, type: "checkbox", checked: "" });
  return h("input", { name, type: "number", value: number, placeholder: hint, step, required: !hint && "" });
}

function drawOptions() {
  fill($("#options"), OFFERS[chosen()].options.map((option) => h("label.option", option.label, field(option))));
  showRelevantOptions();
  drawPlayers();
}

function showRelevantOptions() {
  for (const { name, when } of OFFERS[chosen()].options.filter((option) => option.when)) {
    const input = form.elements[name];
    input.disabled = input.parentElement.hidden = form.elements.ending.value !== when;
  }
}

function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  if (input.type === "number") return input.value === "" ? null : input.valueAsNumber;
  return input.value;
}

function request() {
  const inputs = [...$("#options").querySelectorAll("[name]:enabled")];
  const { minutes, ...options } = Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)]));
  const seated = players.map(({ name, bot }) => ({ name, bot: bot || null }));
  return { game: chosen(), players: seated, options, minutes, pace: Number(form.elements.pace.value) };
}

function link(picture, name, key, verb) {
  const href = new URL(`table.html#${key}`, location).href;
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(href);
    target.textContent = "Copied";
  };
  return h("li.row", picture, h("bdi.name", name), h("a.big", { href, target: "_blank" }, verb),
    h("button.plain", { onclick: copy }, "Copy link"));
}

function drawLinks() {
  const keys = JSON.parse(sessionStorage.getItem("keys"));
  if (!keys) return;
  fill($("#links ul"),
    keys.seats.map(({ name, key }, seat) => key && link(avatar(seat), name, key, "Play")),
    link(h("span.avatar", "👀"), "Spectators", keys.spectator, "Watch"));
  $("#links").hidden = false;
}

$("#add").onclick = () => reseat(players.length, 0, { name: "", bot: "medium" });
form.onsubmit = async (event) => {
  event.preventDefault();
  fill($("#refusal"));
  try {
    // Kept, because the server never gives the keys out again and a reload must not lose them.
    sessionStorage.setItem("keys", JSON.stringify(await call("tables", { body: request() })));
    drawLinks();
    $("#links").focus();
  } catch (error) {
    fill($("#refusal"), reasonFor(error));
  }
};

fill($("#games"), Object.entries(games).map(gameCard));
drawOptions();
drawLinks();
