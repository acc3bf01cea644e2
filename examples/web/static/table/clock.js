// Only a display: it is the host that stops the game.

import { $ } from "../dom.js";

/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;

/** @param {import("../types.js").Clock | null} clock */
export function runClock(clock) {
  clearInterval(timer);
  const face = $("#clock");
  face.hidden = !clock;
  if (!clock) return;
  const end = Date.now() + clock.seconds * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    face.textContent = `⏳ ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (!face.isConnected) clearInterval(timer);
  };
  tick();
  if (clock.running) timer = setInterval(tick, 250);
}
