// Opening a record: to look back on it, or to play on from it.

import { askOnce, reasonFor, SLOW_SECONDS } from "./api.js";
import { dialog } from "./dialogs.js";
import { avatar, fill, h } from "./dom.js";
import { remember, sitDown } from "./keyring.js";
import { field } from "./lobby/fields.js";
import { kindMenu, nameOf } from "./lobby/players.js";
import { words } from "./words.js";

/** @import { Player } from "./types.js" */

const MOST_BYTES = 900_000;

/** @template {"read-record" | "open-record"} Path @param {Path} path @param {object} body */
const send = (path, body) => askOnce(path, { body, seconds: SLOW_SECONDS });

/** A button that does its work once at a time, and says why if that fails.
 * @param {string} selector @param {string} label @param {() => Promise<void>} work @param {(why: string) => void} say */
export function action(selector, label, work, say) {
  const button = h(selector, label);
  button.onclick = async () => {
    if (button.matches(".waiting")) return;
    button.classList.add("waiting");
    await work().catch((error) => say(reasonFor(error)));
    button.classList.remove("waiting");
  };
  return button;
}

/** @param {string} label @param {HTMLElement} fault @param {() => Promise<void>} work */
const answer = (label, fault, work) => action("button.big", label, () => (fill(fault), work()), (why) => fill(fault, why));

export function offerToOpenRecord() {
  const fault = h("p.fault", { role: "alert" });
  const box = h("textarea#record-text", { rows: 7, spellcheck: "false", "aria-label": words.paste_record, placeholder: words.paste_record });
  const chooser = h("input", { type: "file", "aria-label": words.choose_record });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    fill(fault, file && file.size > MOST_BYTES && words.too_large);
    if (file && file.size <= MOST_BYTES) box.value = textOf(new Uint8Array(await file.arrayBuffer()));
  };
  const lookBack = async () => {
    const keys = await send("open-record", { text: box.value });
    remember(keys.screen, { keys });
    close();
    location.hash = `${keys.screen}/0/back`;
  };
  const close = dialog(words.open_record, [box, chooser, fault, h(".controls",
    answer(words.look_back, fault, lookBack), answer(words.play_on, fault, () => offerToPlayOn(box.value)))], words.cancel);
}

/** Notepad may have saved it as UTF-16. @param {Uint8Array} bytes */
const textOf = (bytes) => new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);

/** A record does not say who is a bot, so ask. @param {string} text @param {Player[]} [last] Who played it. */
export async function offerToPlayOn(text, last) {
  const { title, names, minutes: clock } = await send("read-record", { text });
  const players = names.map((name, seat) => ({ name, bot: last?.[seat].bot ?? null }));
  const fault = h("p.fault", { role: "alert" });
  let minutes = clock?.default;
  const start = async () => {
    const keys = await send("open-record", { text, players, minutes });
    close();
    sitDown(keys);
  };
  const close = dialog(title, [
    players.map((player, seat) =>
      h(".row.field", h(".who", avatar(seat), h("bdi.name", nameOf(player, seat))), kindMenu(player, seat))),
    clock && field("minutes", clock, minutes, (value) => (minutes = value)),
    fault,
    h(".controls", answer(words.set_the_table, fault, start)),
  ], words.cancel);
}
