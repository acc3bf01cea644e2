// The tables are in this browser: worker.js runs them, and tabs.js stores them.

import { $ } from "./dom.js";
import { follows, storedTables, storeTable, whenAnotherTabPlays } from "./tabs.js";

/** @import { FromWorker, Reply, Send, ToWorker } from "./types.js" */

export { storageIsFull } from "./tabs.js";
export const hasLinks = false;

class Host {
  /** @type {Worker | undefined} */ #worker;
  /** @type {Record<string, string>} The tables as the worker knows them. */ #known = {};
  /** @type {Map<number, (reply: Reply | null) => void>} */ #waiting = new Map();
  #requests = 0;

  /** @param {ToWorker} message */
  #post(message) {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onerror = () => this.stop();
      this.#worker.onmessage = ({ data }) => this.#hear(data);
    }
    this.#worker.postMessage(message);
  }

  /** @param {FromWorker} data */
  #hear(data) {
    if (data.kind === "failed") this.stop();
    if (data.kind === "progress") showProgress(data.part);
    if (data.kind === "store") storeTable(data.id, (this.#known[data.id] = data.text));
    if (data.kind === "reply") this.#waiting.get(data.id)?.(data.reply);
  }

  /** The next request starts another worker. */
  stop() {
    this.#worker?.terminate();
    [this.#worker, this.#known] = [undefined, {}];
    this.#waiting.forEach((settle) => settle(null));
  }

  /** Hand over what has changed in storage: of this key's games, or with no key, of all. @param {string} key */
  catchUp(key) {
    const tables = storedTables();
    for (const id of Object.keys({ ...this.#known, ...tables })) {
      const [text, known] = [tables[id] ?? "", this.#known[id] ?? ""];
      if (text !== known && (text || known).includes(key)) this.#post({ kind: "adopt", id, text: (this.#known[id] = text) });
    }
  }

  /** @param {{address: string, key: string, body: string, follows: boolean}} request @param {AbortSignal} [signal]
   * @returns {Promise<Reply>} */
  ask(request, signal) {
    const id = ++this.#requests;
    this.catchUp(request.key);
    this.#post({ kind: "request", id, ...request });
    return new Promise((resolve, reject) => {
      const giveUp = () => settle(null);
      const settle = (/** @type {Reply | null} */ reply) => {
        signal?.removeEventListener("abort", giveUp);
        this.#waiting.delete(id);
        if (reply) resolve(reply);
        else reject(new Error("No answer."));
      };
      signal?.addEventListener("abort", giveUp);
      this.#waiting.set(id, settle);
    });
  }
}

// Python in a browser has no threads, so the slow parts of looking back get a worker of their own.
const [host, reviewer] = [new Host(), new Host()];
addEventListener("hashchange", () => reviewer.stop());
whenAnotherTabPlays((key) => host.catchUp(key));

/** @param {number} part */
function showProgress(part) {
  $("#offline").hidden = true;
  document.querySelector(".loading progress")?.setAttribute("value", String(part));
}

/** @type {Send} */
export function send(address, { key, body = "", signal }) {
  const [path] = address.split("?");
  const atTable = Boolean(key) && path !== "summary";
  const following = !atTable || follows(key, { claiming: path === "about" || Boolean(body) });
  return (["review", "record"].includes(path) ? reviewer : host).ask({ address, key, body, follows: following }, signal);
}
