// Playing without a mouse: the arrows move between the marked choices, and Enter makes one.

import { all } from "../dom.js";

/** @type {Record<string, [right: number, down: number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const focused = () => /** @type {HTMLElement} */ (document.activeElement);

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault(); // A held key is one move.
  const [direction, from] = [DIRECTIONS[event.key], focused()];
  if (!direction || event.altKey || event.metaKey || from.closest("dialog, input, select, #log, .scroll")) return;
  const target = from.dataset.key ? nearest(from, direction) : all(".legal")[0];
  if (target) event.preventDefault();
  target?.focus();
});

/** @param {HTMLElement} from @param {[number, number]} direction */
function nearest(from, [right, down]) {
  const [x, y] = centre(from);
  const cost = (/** @type {HTMLElement} */ element) => {
    const [toX, toY] = centre(element);
    const ahead = (toX - x) * right + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * right);
    return ahead > 1 ? ahead + 3 * aside : Infinity;
  };
  return all(".legal").filter((element) => cost(element) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

/** @param {HTMLElement} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
