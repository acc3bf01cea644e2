// Pictures for Quest Kids' stand-in pieces.

import { h } from "../dom.js";

/** @import { Face, View } from "../../../typescript/types/quest_kids.js" */
/** @typedef {{picture: string, colour: string, prize: string, hat?: string}} Look */
/** @typedef {Face & Look} Piece */
/** @typedef {Record<string, Piece>} Pieces */

/** @type {Record<string, string>} By id, power, group or item. */
const PICTURES = {
  mason: "🦸‍♂️", priya: "🧝🏽‍♀️", juno: "🧙‍♀️", kofi: "🤴🏿", wren: "🧚", tomas: "🥷",
  owl: "🦉", fox: "🦊", hare: "🐰", raccoon: "🦝",
  peek: "👀", "extra-flip": "➕", "extra-turn": "🔁", trade: "🎁",
  bears: "🐻", dragons: "🐲", pirates: "🦜", snakes: "🐍", trolls: "👹",
  map: "🗺️", shield: "🛡️", crown: "👑", lamp: "🪔", "gold-coin": "🪙",
};
// The bad guys of a group differ in hat as well as in colour, for the colour-blind.
const HATS = ["🎀", "🧢", "🎩", "👑"];
const COLOURS = ["#ffd0dc", "#c4e4ff", "#fff09e", "#dcc8ff", "#ffd3a1"];

const pictureOf = (/** @type {string} */ name = "") => PICTURES[name];

/** Each piece's printed words, from the legend, with its look.
 * @param {Required<View>} view @returns {Pieces} */
export function piecesOf({ legend, options: { components } }) {
  const { heroes = [], allies = [], tokens = [], groups = [] } = components ?? {};
  const looks = [
    ...heroes.map(({ id, stars = 0 }) => ({ id, picture: pictureOf(id), colour: "#fffaf0", prize: "⭐".repeat(stars) })),
    ...allies.map(({ id, power }) => ({ id, picture: pictureOf(id), colour: "#d6f5d0", prize: pictureOf(power) })),
    ...tokens.map(({ id, item, hero }) => ({ id, picture: pictureOf(item), colour: "#fff6d6", prize: pictureOf(hero) })),
    ...groups.flatMap((group, g) => group.bad_guys.map(({ id, treasure }, n) =>
      ({ id, picture: pictureOf(group.id), colour: COLOURS[(g + n) % COLOURS.length], prize: "💎".repeat(treasure), hat: HATS[n] }))),
  ];
  const lookOf = (/** @type {Face} */ face) => /** @type {Look} */ (looks.find(({ id }) => id === face.id));
  return Object.fromEntries(legend.map((face) => [face.id, { ...lookOf(face), ...face }]));
}

/** @param {Piece} piece */
export const portrait = ({ picture, colour, hat, prize }) =>
  h("span.portrait", { style: { "--colour": colour } }, h("span.figure", picture), hat && h("span.hat", hat), h("span.prize", prize));
