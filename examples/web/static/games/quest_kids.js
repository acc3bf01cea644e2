// Quest Kids: the tiles round the Tree House, and what each player has found.
// Every choice has a picture, so that a child who cannot read can play.

import { h, note } from "../dom.js";
import { words } from "../words.js";
import { piecesOf, portrait } from "./quest_kids_pieces.js";

/** @import { Event, View } from "../../../typescript/types/quest_kids.js" */
/** @import { Piece, Pieces } from "./quest_kids_pieces.js" */
/** @typedef {import("../types.js").Table<View, Event>} Table */
/** @typedef {import("../types.js").Drawing<View, Event>} Drawing */
/** @typedef {"tree_house" | "forest" | "river"} Area */

export const PICTURE = "🌳";
export const AUTOMATIC = "end";

const BACKS = { tree_house: "🏠", forest: "🌲", river: "🌊" };
const COLUMNS = 8;
const SIDE = 5; // Tiles down each side of the Tree House.

/** Without the flips, the ends of turns would be most of the story. @type {Drawing["passing"]} */
export const passing = (event) => event.kind === "turn_ended";

/** However quickly a player ends the turn, the others see what was missed. @type {Drawing["hold"]} */
export const hold = (events) => (events.some((event) => event.kind === "turn_ended") ? 1.5 : 0);

/** @type {Drawing["modeFor"]} */
export const modeFor = (move) => move.match(/^use (peek|trade) /)?.[1] ?? null;

/** @type {Drawing["pieces"]} */
export const pieces = (view) => h("ul.pieces", Object.values(piecesOf(view)).filter(({ kind }) => kind !== "token").map((piece) =>
  h("li", h("span.mini", portrait(piece)), h("span", h("b", piece.name), h("br"), piece.text))));

/** @type {Drawing["draw"]} */
export function draw(table) {
  const [{ view }, pieces] = [table, piecesOf(table.view)];
  return {
    stats: [
      ["⭐", words.stars, (seat) => view.scores[seat]],
      ["👻", words.bad_guys, (seat) => view.holdings[seat].bad_guys.length],
    ],
    holding: (seat) => loot(view, pieces, seat),
    board: land(table, pieces),
    controls: table.legal.length > 0 && controls(table, pieces),
    secret: table.shared && view.peeked.length > 0,
  };
}

/** On a shared screen a peek shows only until its player hides it. @param {Table} table */
const showsPeek = ({ shared, events, mode }) => !shared || mode === "glimpse" || events.some(({ kind }) => kind === "peeked");

/** @param {Table} table @param {Pieces} pieces */
function controls(table, pieces) {
  const { view, legal, mode, shared, meanings, button, choice, seatButtons, toggle } = table;
  if (view.gift) return [h("span.mini", portrait(pieces[view.gift])), "🎁", seatButtons("give")];
  const hasPeeked = shared && view.peeked.length > 0;
  if (hasPeeked && showsPeek(table)) return [h("p.ask", `🙈 ${words.look_away}`), toggle(".big", "", {}, "✅ ", words.hide_peek)];
  const allies = Object.values(pieces).filter(({ kind, family }) => kind === "ally" && legal.some((move) => move.startsWith(`use ${family}`)));
  const [seat, ask] = [view.seat ?? 0, (/** @type {string} */ text) => h("p.ask", text)];
  const trade = (/** @type {string} */ id, /** @type {number} */ n) =>
    choice(".token", meanings(id)[0], { "aria-label": `${pieces[id].name}, ${words.stars}: ${view.token_stars[seat][n]}` },
      portrait(pieces[id]), h("b", `${view.token_stars[seat][n]}★`));
  return [
    mode === "peek" && ask(`${shared ? `🙈 ${words.look_away} ` : ""}👀 ${words.pick_tile}`),
    mode === "trade" && [ask(`🎁 ${words.pick_token}`), h(".loot.trade", view.holdings[seat].tokens.map(trade))],
    // The same room in every phase, so that no ally ever stands where ✅ stood.
    !mode && h(".next", legal.includes("end") ? button("end", "✅") : h("span.flips", { "aria-hidden": "true" }, "👆".repeat(view.flips_left ?? 1))),
    allies.map((ally) => power(table, ally)),
    hasPeeked && !mode && toggle(".plain", "glimpse", { "aria-label": words.show_peek }, "👀"),
  ];
}

/** A power that needs a tile or a token takes two taps: the ally, then that.
 * @param {Table} table @param {Piece} ally */
function power({ legal, choice, toggle }, ally) {
  const [move, label] = [`use ${ally.family}`, { "aria-label": `${ally.name}: ${ally.text}` }];
  return legal.includes(move) ? choice(".mini", move, label, portrait(ally)) : toggle(".mini", ally.family ?? "", label, portrait(ally));
}

/** The Forest lies above and to the right of the Tree House, and the River below and to the left.
 * @param {Table} table @param {Pieces} pieces */
function land(table, pieces) {
  const { view, mode } = table;
  const band = Math.ceil((view.forest.length - SIDE) / COLUMNS);
  const rows = 2 * band + SIDE;
  const forestCell = (/** @type {number} */ n) => {
    const along = view.forest.length - SIDE - 1 - n;
    return along < 0 ? [band - along, COLUMNS] : [band - Math.floor(along / COLUMNS), COLUMNS - (along % COLUMNS)];
  };
  const riverCell = (/** @type {number} */ n) => [rows + 1 - forestCell(n)[0], COLUMNS + 1 - forestCell(n)[1]];
  /** @param {Area} area @param {(n: number) => number[]} [cell] */
  const lay = (area, cell) => view[area].map((position, n) =>
    tile(table, pieces, area, position, cell ? { "grid-area": cell(n).join(" / ") } : {}));
  return h(".land", { style: { "--rows": rows }, flags: { peeking: mode === "peek" } },
    lay("forest", forestCell),
    h(".house", { style: { "grid-area": `${band + 1} / 2 / span ${SIDE} / span ${COLUMNS - 2}` } },
      h(".roof", `💎 ${view.pile_size}`, h("small", words.treasures_left)),
      h(".rooms", { style: { "--columns": view.tree_house_columns } }, lay("tree_house"))),
    lay("river", riverCell));
}

/** @param {Table} table @param {Pieces} pieces @param {Area} area @param {string} position
 * @param {Record<string, string>} style */
function tile(table, pieces, area, position, style) {
  const { view, before, events, mode, meanings, choice } = table;
  const [up, wasUp, peeked] = [view.face_up, before.face_up, showsPeek(table) ? view.peeked : []].map((tiles) => new Map(tiles).get(position));
  if (!up && !view.face_down.includes(position)) {
    // A pair is taken as soon as it is made, so it is shown once more as it leaves.
    const pair = events.filter((event) => event.kind === "pair_taken").find(({ positions }) => positions.includes(position));
    return h(".tile.gone", { style }, pair && portrait(pieces[pair.tile]));
  }
  const piece = pieces[up ?? peeked ?? ""];
  const flags = { up, turning: up !== wasUp, peeked: !up && view.peeked_at.includes(position) };
  const face = [up ? portrait(piece) : h("span.back", BACKS[area]), !up && piece && h("span.glimpse", portrait(piece)),
    h("small.place", position)];
  const label = `${position}: ${piece?.name ?? words.face_down}`;
  if (mode === "trade") return h(`.tile.${area}.idle`, { style, flags, role: "img", "aria-label": label }, face);
  const [flip, peek] = meanings(position);
  return choice(`.tile.${area}`, mode === "peek" ? peek : flip, { style, flags, "data-key": position, "aria-label": label }, face);
}

/** Each piece says what it is when tapped.
 * @param {Required<View>} view @param {Pieces} pieces @param {number} seat */
function loot(view, pieces, seat) {
  const { heroes, allies, tokens } = view.holdings[seat];
  /** @param {string} selector @param {string} id @param {Record<string, boolean>} flags @param {number} [stars] */
  const held = (selector, id, flags = {}, stars) => {
    const label = `${pieces[id].name}: ${pieces[id].text}`;
    return h(`button${selector}`, { flags, "data-key": `${seat} ${id}`, "aria-label": label, onclick: () => note(label, { refusal: false }) },
      portrait(pieces[id]), stars !== undefined && h("b", stars));
  };
  return h(".loot",
    heroes.map((id) => held(".mini", id)),
    allies.map(({ ally, ...flags }) => held(".mini", ally, flags)),
    tokens.map((id, n) => held(".token", id, {}, view.token_stars[seat][n])));
}
