// Asking the host, and asking again when no answer comes.

import { send } from "./connection.js";
import { $, sleep } from "./dom.js";
import { language, words } from "./words.js";

/** @import { Answers, Asking } from "./types.js" */

const PATIENCE_SECONDS = 5; // A quiet table still answers every two.
export const SLOW_SECONDS = 60; // For what the host must think about.

/** The host said no, and why. Any other error is the connection's. */
export class Refusal extends Error {
  /** @param {{detail: string, faults?: Record<string, string>}} body */
  constructor({ detail, faults = {} }) {
    super(detail);
    this.faults = faults;
  }
}

/** One try.
 * @template {keyof Answers} Path
 * @param {Path} path @param {Asking} asking @returns {Promise<Answers[Path]>} */
export async function askOnce(path, { key = "", query, body, seconds = PATIENCE_SECONDS, signal } = {}) {
  signal?.throwIfAborted();
  const address = `${path}?${new URLSearchParams({ lang: language, ...query })}`;
  const [status, text] = await send(address, { key, body: JSON.stringify(body), seconds, signal });
  const data = JSON.parse(text || "null");
  if (status >= 400) throw data?.detail ? new Refusal(data) : new Error(`Status ${status}`);
  return data;
}

/** Try until the host answers, and say meanwhile that it does not. Only for what is safe to repeat.
 * @template {keyof Answers} Path
 * @param {Path} path @param {Asking} asking @returns {Promise<Answers[Path]>} */
export async function ask(path, asking = {}) {
  let failed = false;
  try {
    for (;;) {
      try {
        return await askOnce(path, asking);
      } catch (error) {
        if (error instanceof Refusal || asking.signal?.aborted) throw error;
      }
      failed = true;
      $("#offline").hidden = false;
      await sleep(1);
    }
  } finally {
    if (failed) $("#offline").hidden = true;
  }
}

/** What to tell the player of a request that failed. @param {unknown} error */
export const reasonFor = (error) => (error instanceof Refusal ? error.message : words.unreachable);
