// One rule for every tap: it counts only for what the player can have been aiming at.
// So a control that takes the place of another does nothing at first. One that stays acts at once.

import { all } from "./dom.js";
import { keepingFocus } from "./focus.js";

const REACTION_MS = 500;
const SECOND_TAP_MS = 1200; // Where a finger has just been, or another player's may be on its way.
const SLACK = 4; // Pixels.

/** @typedef {{control: HTMLElement, box: DOMRect, meaning: string, seat: string | undefined}} Spot */

/** @type {(Spot & {until: number})[]} Where controls have just been. */
let ghosts = [];
/** @type {WeakMap<Element, number>} */
const readyAt = new WeakMap();
const tapped = new WeakSet();
let pointing = true; // A key goes to the focus, wherever that is drawn.

addEventListener("keydown", () => (pointing = false), { capture: true });
addEventListener("pointerdown", () => (pointing = true), { capture: true });
addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("button, a");
  if (!control) return;
  if (!control.matches(".settling")) return void tapped.add(control);
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

/** Change the page. If the player `asked` for just this change, only their own tap can go astray.
 * @param {() => void} draw @param {{asked?: boolean, moved?: boolean}} cause */
export function repaint(draw, { asked = false, moved = false } = {}) {
  const before = spots();
  keepingFocus(draw, { moved });
  const [after, now] = [spots(), performance.now()];
  const gone = before.filter((old) => !after.some((spot) => isStill(old, spot)));
  ghosts = ghosts.filter(({ until }) => until > now);
  for (const old of pointing ? gone : []) {
    const isTapped = tapped.delete(old.control);
    if (!isTapped && (asked || old.control.matches("[data-move]:not(.legal)"))) continue;
    const long = isTapped || old.seat !== after[0]?.seat;
    ghosts.push({ ...old, meaning: isTapped ? "" : old.meaning, until: now + (long ? SECOND_TAP_MS : REACTION_MS) });
  }
  for (const spot of after) {
    const old = before.find((each) => !gone.includes(each) && isStill(each, spot));
    const under = ghosts.filter((ghost) => overlap(ghost.box, spot.box) && ghost.meaning !== spot.meaning);
    const until = old ? readyAt.get(old.control) ?? 0 : Math.max(...under.map((ghost) => ghost.until));
    if (until > now) settle(spot.control, until - now);
  }
}

/** Until it has faded in, the control does nothing. @param {HTMLElement} control */
export function settle(control, ms = SECOND_TAP_MS) {
  if (control.matches(".settling")) return;
  const disabled = control.getAttribute("aria-disabled") ?? "false";
  readyAt.set(control, performance.now() + ms);
  control.classList.add("settling");
  control.setAttribute("aria-disabled", "true");
  control.animate({ opacity: disabled === "true" ? [] : [0.55, 0.8] }, ms).onfinish = () => {
    readyAt.delete(control);
    control.classList.remove("settling");
    control.setAttribute("aria-disabled", disabled);
  };
}

/** The controls that a finger could reach. @returns {Spot[]} */
function spots() {
  const layer = all("dialog[open]").at(-1) ?? document.body;
  const seat = document.getElementById("table")?.dataset.seat;
  return all("button, a", layer).map((control) => {
    const { move, key } = control.dataset;
    const meaning = `${seat} ${move ?? key ?? control.getAttribute("href") ?? control.ariaLabel ?? control.textContent}`;
    return { control, box: control.getBoundingClientRect(), meaning, seat };
  });
}

/** A tap uses its control up, so one that is drawn again in its place is another.
 * @param {Spot} old @param {Spot} spot */
function isStill(old, spot) {
  const same = old.control === spot.control || (old.meaning === spot.meaning && !tapped.has(old.control));
  const apart = (/** @type {"left" | "top"} */ side, /** @type {"width" | "height"} */ size) =>
    Math.abs(old.box[side] + old.box[size] / 2 - spot.box[side] - spot.box[size] / 2) > SLACK;
  return same && !apart("left", "width") && !apart("top", "height");
}

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
