// Talking to the server.

/** The server said no, and why. Any other error is the connection's. */
export class Refusal extends Error {}

export async function call(path, { key = "", body, signal } = {}) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", "X-Seat-Key": key },
    body: JSON.stringify(body),
    cache: "no-store", // Or two tabs that wait on one address would wait in turn.
    signal,
  });
  if (!response.ok) throw new Refusal((await response.json()).detail);
  return response.status === 204 ? null : response.json();
}

export const reasonFor = (error) =>
  error instanceof Refusal ? error.message : "The server cannot be reached. Try again.";

export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Hand over each new revision of a table, for as long as the page is open. */
export async function follow(key, onUpdate, onConnection) {
  let after = -1;
  let poll;
  // A browser allows six connections to a server, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", () => poll?.abort());
  for (;;) {
    while (document.hidden) await next("visibilitychange");
    poll = new AbortController();
    let update;
    try {
      update = await call(`table?after=${after}`, { key, signal: poll.signal });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (poll.signal.aborted) continue;
      onConnection(false);
      await reconnected();
      onConnection(true);
      continue;
    }
    if (update.revision !== after) onUpdate(update);
    if (update.snapshot.outcome) return;
    after = update.revision;
  }
}

const next = (type) => new Promise((resolve) => document.addEventListener(type, resolve, { once: true }));

async function reconnected() {
  do await sleep(1);
  while (!(await call("games").catch(() => null)));
}
