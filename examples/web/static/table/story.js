// The story so far, newest first; the latest of it, which stays in sight; and what is spoken.

import { $, fill, h } from "../dom.js";

/** @import { AnyEvent, Drawing } from "../types.js" */

const NEWS_LINES = 6;
const SPOKEN_LINES = 12;

/** @param {Drawing} drawing */
export function story({ passing, minor }) {
  /** @type {AnyEvent[]} */
  let told = [];
  // A story that listed what players must remember would play the game for them.
  const fleeting = (/** @type {AnyEvent} */ event) => event.fleeting || passing?.(event);

  /** The news leaves out the doings of `seat`, who knows them.
   * @param {AnyEvent[]} events @param {{afresh: boolean, seat: number | null}} how */
  function tell(events, { afresh, seat }) {
    const kept = events.filter((event) => !fleeting(event));
    told = [...afresh ? [] : told, ...kept];
    if (afresh) fill($("#log"));
    for (const { text } of kept) $("#log").prepend(h("li", text));
    const news = told.filter((event) => (seat === null || event.seat !== seat) && !minor?.(event)).slice(-NEWS_LINES);
    const latest = events.findLast(fleeting);
    fill($("#news"), latest && h("span#passing", latest.text, " "), news.reverse().map(({ text }) => h("span", text, " ")));
  }

  return { tell };
}

/** For a screen reader: what has happened, and what is due. @param {AnyEvent[]} events */
export function speak(events) {
  const prompt = document.querySelector("#status:is(.mine, .pass, .over) .prompt");
  const due = prompt && [prompt.lastChild?.textContent, " ", document.querySelector("#explanation[open] p")?.textContent];
  fill($("#spoken"), events.slice(-SPOKEN_LINES).map(({ text }) => h("p", text)), h("p", due));
}
