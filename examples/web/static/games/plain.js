// Any game: the areas that the library describes, and a button for each move that is on no item.

import { h } from "../dom.js";
import { words } from "../words.js";

/** @import { Drawing, Item, Table } from "../types.js" */

export const PICTURE = "🎲";

/** @param {Table} table @returns {ReturnType<Drawing["draw"]>} */
export function draw(table) {
  const { view, areas, legal, mode, button } = table;
  const onItems = areas.flatMap(({ items }) => items.flatMap(({ moves }) => moves));
  const picked = mode?.split("\n") ?? [];
  return {
    stats: [["⭐", words.score, (seat) => view.scores[seat]]],
    board: h(".areas", areas.map(({ title, items }) =>
      h("section", h("h2", title), items.length ? h("ul", items.map((each) => h("li", item(table, each)))) : "—"))),
    hand: h(".controls", legal.filter((move) => !onItems.includes(move)).map((move) => button(move))),
    controls: picked.map((move) => button(move)),
  };
}

/** An item with several legal moves takes two taps: the item, then the move.
 * @param {Table} table @param {Item} item */
function item({ legal, choice, toggle }, { text, moves }) {
  const open = moves.filter((move) => legal.includes(move));
  if (open.length > 1) return toggle(".item", open.join("\n"), {}, text);
  return moves.length ? choice(".item", open[0] ?? moves[0], {}, text) : h("span.item", text);
}
