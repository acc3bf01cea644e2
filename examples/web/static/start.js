// Loads the page, and starts afresh if part of it does not arrive. So it imports nothing itself.

const PATIENCE_MS = 6000;

const notice = /** @type {HTMLElement} */ (document.getElementById("offline"));
const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
const reachable = () =>
  fetch("icon.svg", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.ok, () => false);

/** It throws for a style sheet that did not arrive. @param {HTMLLinkElement} link */
const firstRule = (link) => /** @type {CSSStyleSheet} */ (link.sheet).cssRules[0].cssText;

async function load() {
  document.querySelectorAll("link").forEach((link) => link.rel === "stylesheet" && firstRule(link));
  return import("./main.js");
}

document.getElementById("stuck")?.remove();
const loading = load().catch(() => null);
let main = await Promise.race([loading, pause(PATIENCE_MS)]);
if (main === undefined) { // It may only be slow.
  notice.hidden = false;
  main = await Promise.race([loading, pause(2 * PATIENCE_MS)]);
}
notice.hidden = Boolean(main);
if (main) main.start();
else {
  do await pause(2000);
  while (!(await reachable()));
  location.reload(); // A browser never asks again for a module that failed.
}

export {};
