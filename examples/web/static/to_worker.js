// The tables are in this browser: worker.js runs them, and this stores them.

import { $, note } from "./dom.js";
import { allStored, store, whenAnotherTabStores } from "./storage.js";
import { words } from "./words.js";

/** @import { FromWorker, Reply, Send } from "./types.js" */

export const hasLinks = false;

/** @type {Map<number, (reply: Reply | null) => void>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let requests = 0;
let outdated = false;

// Each tab has its own worker. One that has fallen behind stores nothing, and starts afresh when used.
whenAnotherTabStores("table ", () => (outdated = true));
addEventListener("focus", () => outdated && location.reload());

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = fail;
  started.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if (data.kind === "failed") fail();
    if (data.kind === "progress") showProgress(data.part);
    if (data.kind === "store" && !outdated && !store(`table ${data.name}`, data.text)) note(words.not_kept);
    if (data.kind === "reply") {
      waiting.get(data.id)?.(data.reply);
      waiting.delete(data.id);
    }
  };
  started.postMessage({ kind: "start", tables: Object.values(allStored("table ")) });
  return started;
}

/** The next request starts another worker. */
function fail() {
  worker?.terminate();
  worker = undefined;
  waiting.forEach((settle) => settle(null));
  waiting.clear();
}

/** @param {number} part */
function showProgress(part) {
  $("#offline").hidden = true;
  document.querySelector("progress")?.setAttribute("value", String(part));
}

/** @type {Send} */
export function send(address, { key, body = "", signal }) {
  if (outdated && body) location.reload();
  const id = ++requests;
  (worker ??= start()).postMessage({ kind: "request", id, address, key, body });
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("No answer."));
    signal?.addEventListener("abort", fail);
    waiting.set(id, (reply) => {
      signal?.removeEventListener("abort", fail);
      if (reply) resolve(reply);
      else fail();
    });
  });
}
