// Any game: the fields of its view, and a button for each legal move.

import { h } from "../dom.js";
import { words } from "../words.js";

/** @import { Child, Drawing } from "../types.js" */

export const PICTURE = "🎲";

const SHOWN_ELSEWHERE = ["seat", "to_move", "phase", "scores", "options", "legend", "recall"];

/** @type {Drawing<import("../types.js").AnyView>["draw"]} */
export function draw({ view, legal, button }) {
  const fields = Object.entries(view).filter(([name]) => !SHOWN_ELSEWHERE.includes(name));
  return {
    stats: [["⭐", words.score, (seat) => view.scores[seat]]],
    board: h(".plain-view", shown(Object.fromEntries(fields))),
    hand: legal.length > 0 && h(".controls", legal.map((move) => button(move))),
  };
}

/** @param {unknown} value @returns {Child} */
function shown(value) {
  if (Array.isArray(value)) return value.length ? h("ul", value.map((item) => h("li", shown(item)))) : "—";
  if (typeof value === "boolean") return value ? "✓" : "✗";
  if (value === null || typeof value !== "object") return String(value ?? "—");
  return h("dl", Object.entries(value).map(([name, part]) => [h("dt", name.replaceAll("_", " ")), h("dd", shown(part))]));
}
