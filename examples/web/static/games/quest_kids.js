// Quest Kids: the tiles round the Tree House, and what each player has found.
// Every choice is a picture, so that a child who cannot read can play.

import { avatar, h, stat } from "../dom.js";

const HEROES = { mason: "🦸‍♂️", priya: "🧝🏽‍♀️", juno: "🧙‍♀️", kofi: "🤴🏿", wren: "🧚", tomas: "🥷" };
const ALLIES = { owl: "🦉", fox: "🦊", hare: "🐰", raccoon: "🦝" };
const POWERS = { peek: "👀", "extra-flip": "➕", "extra-turn": "🔁", trade: "🎁" };
const GROUPS = { bears: "🐻", dragons: "🐲", pirates: "🦜", snakes: "🐍", trolls: "👹" };
const ITEMS = { map: "🗺️", shield: "🛡️", crown: "👑", lamp: "🪔", "gold-coin": "🪙" };
// The bad guys of a group differ in hat as well as in colour, for the colour-blind.
const HATS = ["🎀", "🧢", "🎩", "👑"];
const COLOURS = ["#ffd0dc", "#c4e4ff", "#fff09e", "#dcc8ff", "#ffd3a1"];
const BACKS = { tree_house: "🏠", forest: "🌲", river: "🌊" };

const COLUMNS = 8;
const SIDE = 5; // Tiles down each side of the Tree House.

/** A log that listed the flips would play the game for you. */
export const fleeting = (event) => ["flipped", "peeked", "turn_ended"].includes(event.kind);

/** However quickly a player ends the turn, the others get to see what was missed. */
export const hold = (update) => (update.events.some((event) => event.kind === "turn_ended") ? 1.5 : 0);

export function draw(table) {
  const { view, legal, pace } = table;
  if (pace && String(legal) === "end") setTimeout(() => table.play("end"), 2500 * pace);
  const pieces = piecesOf(view);
  return {
    prompt: prompt(table, pieces),
    board: land(table, pieces),
    side: table.seats.map((seat) => holding(table, pieces, seat)),
  };
}

/** Each piece's printed words, from the legend, with its numbers and a picture. */
function piecesOf({ legend, options: { components } }) {
  const pieces = [
    ...components.heroes.map((hero) => ({ ...hero, picture: HEROES[hero.id], colour: "#fffaf0" })),
    ...components.allies.map((ally) => ({ ...ally, picture: ALLIES[ally.id], colour: "#d6f5d0" })),
    ...components.tokens.map((token) => ({ ...token, picture: ITEMS[token.item] })),
    ...components.groups.flatMap((group, g) => group.bad_guys.map((guy, n) =>
      ({ ...guy, picture: GROUPS[group.id], hat: HATS[n], colour: COLOURS[(g + n) % COLOURS.length] }))),
  ];
  const faces = new Map(legend.map((face) => [face.id, face]));
  return new Map(pieces.map((piece) => [piece.id, { ...piece, ...faces.get(piece.id) }]));
}

function portrait(piece) {
  const prize = piece.power ? POWERS[piece.power] : "💎".repeat(piece.treasure ?? 0) || "⭐".repeat(piece.stars);
  return h("span.portrait", { style: { "--colour": piece.colour }, title: `${piece.name}: ${piece.text}` },
    h("span.figure", piece.picture), piece.hat && h("span.hat", piece.hat), h("span.prize", prize));
}

function prompt({ view, legal, mode, choice, name, ...table }, pieces) {
  if (view.phase === "give") {
    return [h("span.mini", portrait(pieces.get(view.gift))), h("span", "🎁 Give it to"), legal.map((move) => {
      const seat = Number(move.split(" ")[1]);
      return choice(".big", move, {}, avatar(seat), name(seat));
    })];
  }
  const ask = mode ? `${POWERS[mode]} Pick a ${mode === "peek" ? "tile" : "treasure"}.`
    : view.phase === "flip" && `${"👆".repeat(view.flips_left ?? 1)} Flip a tile!`;
  const allies = [...pieces.values()].filter((piece) => legal.some((move) => move.startsWith(`use ${piece.power}`)));
  return [
    ask && h("span", ask),
    legal.includes("end") && choice(".big", "end", {}, "✅ Done"),
    allies.map((ally) => power({ legal, mode, choice, ...table }, ally)),
  ];
}

/** A power that needs a tile or a token takes two clicks: the ally, then that. */
function power({ legal, mode, choice, setMode }, ally) {
  const attributes = { "aria-label": `${ally.name}: ${ally.text}` };
  if (legal.includes(`use ${ally.power}`)) return choice(".mini", `use ${ally.power}`, attributes, portrait(ally));
  const picked = mode === ally.power;
  return h("button.mini.legal", { ...attributes, "data-key": ally.power, "aria-pressed": String(picked),
    onclick: () => setMode(picked ? null : ally.power) }, portrait(ally));
}

/** The Forest lies above and to the right of the Tree House, and the River below and to the left. */
function land(table, pieces) {
  const { view } = table;
  const band = Math.ceil((view.forest.length - SIDE) / COLUMNS);
  const rows = 2 * band + SIDE;
  const forestCell = (n) => {
    const along = view.forest.length - SIDE - 1 - n;
    return along < 0 ? [band - along, COLUMNS] : [band - Math.floor(along / COLUMNS), COLUMNS - (along % COLUMNS)];
  };
  const riverCell = (n) => [rows + 1 - forestCell(n)[0], COLUMNS + 1 - forestCell(n)[1]];
  const lay = (area, cell) => view[area].map((position, n) =>
    tile(table, pieces, area, position, cell ? { "grid-area": cell(n).join(" / ") } : {}));
  return h(".land", { style: { "--rows": rows } },
    lay("forest", forestCell),
    h(".house", { style: { "grid-area": `${band + 1} / 2 / span ${SIDE} / span ${COLUMNS - 2}` } },
      h(".roof", stat("💎", view.pile_size, "Treasures left")),
      h(".rooms", { style: { "--columns": view.tree_house_columns } }, lay("tree_house"))),
    lay("river", riverCell));
}

const showing = (view) => new Map([...view.peeked, ...view.face_up]);

function tile({ view, before, events, mode, choice }, pieces, area, position, style) {
  const [now, was] = [showing(view).get(position), showing(before).get(position)];
  if (!now && !view.face_down.includes(position)) {
    // A pair is taken as soon as it is made, so it is shown once more as it leaves.
    const pair = events.findLast((event) => event.kind === "pair_taken" && event.positions.includes(position));
    return h(".tile.gone", { style }, pair && portrait(pieces.get(pair.tile)));
  }
  const piece = pieces.get(now);
  return choice(`.tile.${area}`, `${mode === "peek" ? "use peek" : "flip"} ${position}`, {
    style,
    flags: { up: now, turning: now !== was, peeked: view.peeked_at.includes(position) },
    "data-key": position,
    "aria-label": `${position}: ${piece?.name ?? "face down"}`,
  }, piece ? portrait(piece) : h("span.back", BACKS[area]));
}

function holding({ view, mode, choice, player }, pieces, seat) {
  const { heroes, allies, bad_guys: badGuys, tokens } = view.holdings[seat];
  const mini = (id, flags = {}) => h("span.mini", { flags }, portrait(pieces.get(id)));
  const token = (id, n) => {
    const { picture, name, text, hero } = pieces.get(id);
    const face = [picture, h("small", HEROES[hero]), h("b", view.token_stars[seat][n])];
    return mode === "trade" && seat === view.seat
      ? choice(".token", `use trade ${id}`, { "aria-label": `Trade ${name}` }, face)
      : h("span.token", { title: `${name}: ${text}` }, face);
  };
  return player(seat,
    [stat("⭐", view.scores[seat], "Stars"), stat("👻", badGuys.length, "Bad guys scared away")],
    h(".loot", heroes.map((id) => mini(id)), allies.map(({ ally, ...flags }) => mini(ally, flags)), tokens.map(token)));
}
