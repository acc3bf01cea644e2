// The keys that this browser holds. The host never gives a key out again.

import { hasLinks } from "./connection.js";
import { newId } from "./dom.js";
import { store, stored } from "./storage.js";

/** @import { Keys } from "./types.js" */
/** @typedef {object} Entry
 * @property {string} key
 * @property {Keys} [keys] Only the browser that set a table has them all.
 * @property {string} [played] The one of those that it last played with.
 * @property {number} [game] The first revision of the game that it has got to.
 * @property {number[]} [unlisted] Those of the games taken off the list. */

const MOST_KEPT = 200;

/** @type {Entry[] | null} For a browser that cannot store them. */
let unkept = null;

/** So that the host can tell when a seat is open in another browser. */
export const device = stored("device") ?? newId();

/** @returns {Entry[]} */
export const entries = () => unkept ?? JSON.parse(stored("keys") ?? "[]");

/** @param {Entry[]} kept */
function keep(kept) {
  store("device", device);
  unkept = store("keys", JSON.stringify(kept.slice(0, MOST_KEPT))) ? null : kept;
}

/** @param {Entry} entry @param {string} key */
const holds = ({ key: own, keys }, key) => [own, keys?.spectator, ...(keys?.seats ?? []).map((seat) => seat.key)].includes(key);

/** @param {string} key */
export const entryFor = (key) => entries().find((entry) => holds(entry, key));

/** The table goes to the top of the list. @param {string} key @param {Partial<Entry>} facts */
export function remember(key, facts) {
  keep([{ key, ...entryFor(key), ...facts }, ...entries().filter((entry) => !holds(entry, key))]);
}

/** @param {string} key */
export const forget = (key) => keep(entries().filter((entry) => !holds(entry, key)));

let justSet = "";

/** The key of a table whose links the lobby is to show, this once. */
export function takeJustSet() {
  const key = justSet;
  justSet = "";
  return key;
}

/** Go to a new table, or if people may want a device each, to its links. @param {Keys} keys */
export function sitDown(keys) {
  remember(keys.screen, { keys });
  if (!hasLinks || keys.seats.filter(({ key }) => key).length < 2) return void (location.hash = keys.screen);
  justSet = keys.screen;
  if (location.hash) location.hash = "";
  else dispatchEvent(new Event("hashchange"));
}
