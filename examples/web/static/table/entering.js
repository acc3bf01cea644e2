// The way in to a table: which of its games, and whether somebody else sits there.

import { ask } from "../api.js";
import { $, fill, h } from "../dom.js";
import { device, entryFor, remember } from "../keyring.js";
import { repaint } from "../taps.js";
import { filled, words } from "../words.js";

/** @import { About, AskHere } from "../types.js" */

/** With no `game`, it is the one that this browser has got to, so a result stays until it is dismissed.
 * @param {string} key @param {string | undefined} game @param {AbortSignal} signal */
export async function enter(key, game, signal) {
  const reached = entryFor(key)?.game ?? -1;
  const query = { first_revision: String(game ?? history.state ?? reached), device };
  const about = await ask("about", { key, query, signal });
  history.replaceState(about.first_revision, ""); // Another seat in this browser may go on to the next.
  if (about.open_elsewhere.length) await warn(about);
  remember(key, { game: Math.max(reached, about.first_revision), ...(about.seats.length > 0 && { played: key }) });

  /** @type {AskHere} */
  const askHere = (path, asking = {}) =>
    ask(path, { key, signal, ...asking, query: { ...asking.query, first_revision: String(about.first_revision) } });
  return { about, askHere, address: `#${key}/${about.first_revision}` };
}

/** @param {About} about */
function warn({ open_elsewhere: seats, players }) {
  const names = seats.map((seat) => players[seat].name).join(", ");
  return new Promise((goOn) => repaint(() => fill($("#page"), h("main.loading", { tabindex: -1 },
    h("p#elsewhere", { role: "alert" }, filled(words.open_elsewhere, { names })),
    h(".controls", h("a.big", { href: "#" }, words.tables), h("button#anyway.plain", { onclick: goOn }, words.open_anyway)))),
  { asked: true }));
}
