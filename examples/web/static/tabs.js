// With no server, the tabs share their tables through storage. One plays a table's bots, and the
// others follow it: the one that the player last opened, came back to or tapped in.

import { newId } from "./dom.js";
import { allStored, store, stored, whenAnotherTabStores } from "./storage.js";

const [TABLE, PLAYER, TAB] = ["table ", "player ", newId()];

/** @type {Record<string, string>} By id, the tables that did not fit in storage. */
const unkept = {};
/** The key of the table on this page. */
let seatedAt = "";

export const storageIsFull = () => Object.values(unkept).some((text) => text.includes(seatedAt));

/** By id. @returns {Record<string, string>} */
export function storedTables() {
  const kept = Object.entries(allStored(TABLE)).map(([name, text]) => [name.slice(TABLE.length), text]);
  return { ...Object.fromEntries(kept), ...unkept };
}

const revisionOf = (/** @type {string} */ text = "") => Number(text.match(/"revision": (\d+), "first_revision"/)?.[1] ?? -1);

/** A tab that has fallen behind never writes over a later move. @param {string} id @param {string} text */
export function storeTable(id, text) {
  delete unkept[id];
  if (text && revisionOf(stored(TABLE + id)) > revisionOf(text)) return;
  if (!store(TABLE + id, text) && text) unkept[id] = text;
}

/** @param {(key: string) => void} then */
export function whenAnotherTabPlays(then) {
  whenAnotherTabStores(TABLE, (name) => {
    delete unkept[name.slice(TABLE.length)];
    if (seatedAt) then(seatedAt);
  });
}

/** Whether another tab plays this table. @param {string} key @param {{claiming: boolean}} how */
export function follows(key, { claiming }) {
  seatedAt = key;
  if (claiming || !stored(PLAYER + key)) store(PLAYER + key, TAB);
  return (stored(PLAYER + key) ?? TAB) !== TAB;
}

function letGo() {
  if (stored(PLAYER + seatedAt) === TAB) store(PLAYER + seatedAt, "");
}

const comeBack = () => seatedAt && follows(seatedAt, { claiming: true });

addEventListener("focus", comeBack);
addEventListener("pagehide", letGo);
addEventListener("hashchange", () => (letGo(), (seatedAt = "")));
document.addEventListener("visibilitychange", () => (document.hidden ? letGo() : comeBack()));
