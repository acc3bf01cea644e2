// The running tables that this browser has keys to. The host never gives a key out again.

import { ask, Refusal } from "../api.js";
import { hasLinks } from "../connection.js";
import { confirm } from "../dialogs.js";
import { avatar, fill, h } from "../dom.js";
import { drawingOf } from "../games/index.js";
import { store, stored } from "../storage.js";
import { words } from "../words.js";
import { links } from "./links.js";

/** @import { Keys, Summary } from "../types.js" */
/** @typedef {{key: string, keys?: Keys}} Entry Only the browser that set a table has all its `keys`. */

const MOST_KEPT = 100;

/** @type {Entry[]} For a browser that stores nothing. */
let latest = [];

/** @returns {Entry[]} */
const entries = () => JSON.parse(stored("keys") ?? "null") ?? latest;
const keep = (/** @type {Entry[]} */ kept) => store("keys", JSON.stringify((latest = kept.slice(0, MOST_KEPT))));
const forget = (/** @type {string} */ key) => keep(entries().filter((entry) => entry.key !== key));

/** @param {string} key @param {Keys} [keys] */
export function remember(key, keys) {
  if (!JSON.stringify(entries()).includes(`"${key}"`)) keep([{ key, keys }, ...entries()]);
}

/** @param {HTMLElement} panel @param {AbortSignal} signal @param {string} [fresh] The key of a table just set. */
export async function listTables(panel, signal, fresh) {
  const rows = await Promise.all(entries().map(async (entry) => {
    try {
      const summary = await ask("summary", { key: entry.key, signal });
      return summary.to_move !== null && row(entry, summary, entry.key === fresh, () => listTables(panel, signal));
    } catch (error) {
      if (error instanceof Refusal) forget(entry.key);
      return false;
    }
  }));
  fill(panel, h("h2", words.your_tables), h("ul", rows)).hidden = !rows.some(Boolean);
  if (fresh) panel.focus();
}

/** @param {Entry} entry @param {Summary} table @param {boolean} open @param {() => void} onForget */
function row({ key, keys }, table, open, onForget) {
  const verb = [words.watch, words.play][table.seats.length] ?? words.play_here;
  const remove = () => confirm(table.title, words.forget_sure, [[words.forget, () => (forget(key), onForget())]]);
  return h("li.running",
    h(".row",
      h("span.picture", { "aria-hidden": "true" }, drawingOf(table).PICTURE),
      h(".what", h("strong", table.title),
        h(".seated", table.players.map(({ name }, seat) => h("span", avatar(seat), h("bdi.name", name))))),
      h("a.big", { href: `#${key}` }, verb),
      h("button.plain.round", { "aria-label": words.forget, onclick: remove }, "✕")),
    hasLinks && keys && links(keys, open));
}
