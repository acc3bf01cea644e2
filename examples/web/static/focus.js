// Drawing drops the focus, so it is put back.

import { all } from "./dom.js";

const isShown = (/** @type {Element} */ element) => element.getClientRects().length > 0;

/** What an element is known by when it has been drawn again. @param {Element} element */
export const identity = (element) =>
  element.id || element.getAttribute("data-key") || element.ariaLabel || element.textContent;

/** @param {() => void} draw @param {{moved?: boolean}} cause */
export function keepingFocus(draw, { moved = false } = {}) {
  const from = document.activeElement ?? document.body;
  draw();
  if (from !== document.body) refocus(identity(from), { moved });
}

/** After a move the focus never rests on another that could be made, or a second Enter would make
 * that too: it waits on the status panel for an arrow.
 * @param {string | null} known @param {{moved?: boolean}} cause */
export function refocus(known, { moved = false } = {}) {
  const now = document.activeElement;
  if (now && now !== document.body && isShown(now)) return;
  const same = all("a, button:enabled, input, select, summary, [tabindex]")
    .find((element) => identity(element) === known && isShown(element) && !(moved && element.matches(".legal")));
  (same ?? document.getElementById("status") ?? all("main")[0])?.focus({ preventScroll: true });
}
