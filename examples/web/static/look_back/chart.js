// The scores from the first move to the last, with a line at the moment that is shown.

import { avatar, colourOf, fill, h } from "../dom.js";
import { words } from "../words.js";

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {number[][]} scores By move count, and then by seat.
 * @param {{name: string}[]} players @param {(count: number) => void} onPick */
export function chart(scores, players, onPick) {
  const [last, values] = [scores.length - 1, [...new Set(scores.flat())]];
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const picture = shape("svg", { viewBox: `0 ${-high} ${last || 1} ${high - low}`, preserveAspectRatio: "none", "aria-hidden": "true" });
  const [cursor, legend] = [shape("line", { y1: -high, y2: -low }), h("ul.legend")];
  picture.append(cursor, ...players.map((_, seat) =>
    shape("polyline", { points: scores.map((each, count) => `${count},${-each[seat]}`).join(" "), stroke: colourOf(seat)["--seat"] })));
  picture.onclick = ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    onPick(Math.round(last * Math.min(Math.max((clientX - left) / width, 0), 1)));
  };
  const ends = players.map((_, seat) =>
    h("span", { style: { top: `${(100 * (high - scores[last][seat])) / (high - low)}%` } }, avatar(seat)));

  /** @param {number} count */
  function show(count) {
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(count));
    fill(legend, players.map(({ name }, seat) => h("li.who", avatar(seat), h("bdi.name", name), h("b", scores[count][seat]))));
  }

  const element = h("section#chart.panel", h("h2", words.scores),
    h(".plot", h(".axis", h("small", high), h("small", low)), picture, h(".ends", ends)), legend);
  return { element, show };
}
