// The tables are on a server.

export const hasLinks = true;
export const storageIsFull = () => false;

/** One request, which fails if it is not answered in time.
 * @type {import("./types.js").Send} */
export async function send(address, { key, body, seconds, signal }) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, seconds * 1000);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(`api/${address}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", "X-Seat-Key": key },
      body,
      cache: "no-store", // Or two tabs that wait on one address would wait in turn.
      signal: stop.signal,
    });
    return [response.status, await response.text()];
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
