// Runs standalone.py under Pyodide, off the page's main thread. Only the static build uses it.

/** @import { FromWorker, ToWorker } from "./types.js" */

const PATIENCE_MS = 10_000;
const DOWNLOADING = 0.8; // Of the progress bar. The rest is Python starting.

const tell = (/** @type {FromWorker} */ message) => postMessage(message);

/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;

function expectMore() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => tell({ kind: "failed" }), PATIENCE_MS);
}

/** Pyodide reports neither progress nor every failure, so watch what it fetches.
 * @param {number} total */
function watchDownloads(total) {
  const plainFetch = fetch;
  let received = 0;
  const counter = () => new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      if (received < total) expectMore();
      else clearTimeout(watchdog);
      tell({ kind: "progress", part: (DOWNLOADING * received) / total });
      stream.enqueue(chunk);
    },
  });
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    return response.ok ? new Response(response.body?.pipeThrough(counter()), response) : response;
  };
}

async function start() {
  expectMore();
  watchDownloads((await (await fetch("size.json")).json()).bytes);
  const runtime = new URL("pyodide/pyodide.mjs", import.meta.url).href;
  const { loadPyodide } = /** @type {typeof import("pyodide")} */ (await import(runtime));
  const [python, archive] = await Promise.all([loadPyodide(), fetch("python.zip").then((r) => r.arrayBuffer())]);
  clearTimeout(watchdog);
  tell({ kind: "progress", part: 0.9 });
  python.unpackArchive(archive, "zip");
  const store = (/** @type {string} */ id, /** @type {string} */ text) => tell({ kind: "store", id, text });
  const started = python.pyimport("examples.web.standalone").TabHall(store);
  return { answer: started.answer.bind(started), adopt: started.adopt.bind(started) };
}

const hall = start();

onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if (data.kind === "adopt") return void (await hall).adopt(data.id, data.text);
    const answer = await (await hall).answer(data.address, data.key, data.body, data.follows);
    tell({ kind: "reply", id: data.id, reply: answer.toJs() });
    answer.destroy();
  } catch (error) {
    console.error(error);
    tell({ kind: "failed" });
  }
};

export {};
