// The story so far, newest first, and what a screen reader says of each update.

import { $, fill, h } from "../dom.js";

/** @import { AnyEvent, Drawing } from "../types.js" */

const LOG_LINES = 200;
const SPOKEN_LINES = 12;

/** @param {AnyEvent[]} events @param {Drawing} drawing */
export function tell(events, { passing }) {
  // A story that listed what players must remember would play the game for them.
  const fleeting = (/** @type {AnyEvent} */ event) => event.fleeting || passing?.(event);
  const prompt = document.querySelector("#status:is(.mine, .pass, .over) .prompt");
  const due = prompt && [prompt.lastChild?.textContent, " ", $("#explanation").textContent];
  fill($("#passing"), events.findLast(fleeting)?.text);
  fill($("#spoken"), events.slice(-SPOKEN_LINES).map(({ text }) => h("p", text)), h("p", due));
  const log = $("#log");
  for (const { text } of events.filter((event) => !fleeting(event))) log.prepend(h("li", text));
  while (log.children.length > LOG_LINES) log.lastChild?.remove();
}
