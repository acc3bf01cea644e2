// The seats: a name, and a person or a bot for each.

import { avatar, fill, h } from "../dom.js";
import { store, stored } from "../storage.js";
import { repaint } from "../taps.js";
import { filled, words } from "../words.js";

/** @import { Player } from "../types.js" */

const newBot = () => ({ name: "", bot: "medium" });

/** They outlast a game and a reload, so that the same family can sit down to the next. A game with
 * fewer seats takes the first of them.
 * @type {Player[]} */
const players = JSON.parse(stored("players") ?? "null") ?? [{ name: "", bot: null }, newBot(), newBot()];
const keep = () => store("players", JSON.stringify(players));

/** @param {Player} player @param {number} seat */
export const nameOf = ({ name, bot }, seat) =>
  name.trim() || filled(bot ? words.bot_number : words.player_number, { number: seat + 1 });

/** @param {Player} player @param {number} seat */
export function kindMenu(player, seat) {
  const kinds = { "": words.person, easy: words.easy, medium: words.medium, hard: words.hard };
  const menu = h("select", { "aria-label": filled(words.kind_of, { number: seat + 1 }) },
    Object.entries(kinds).map(([value, label]) => h("option", { value, selected: value === (player.bot ?? "") }, label)));
  menu.addEventListener("change", () => (player.bot = menu.value || null));
  return menu;
}

/** @param {number} longestName @param {(removed?: number) => void} onCount @param {() => void} onName */
export function playersForm(longestName, onCount, onName) {
  const element = h("#players");
  let most = Infinity;
  const seated = () => players.slice(0, most);

  /** Draw the seats, as many as this game allows. @param {number[]} counts */
  function fit(counts) {
    most = counts[counts.length - 1];
    while (players.length < counts[0]) players.push(newBot());
    const add = () => {
      players.push(newBot());
      reseat();
    };
    fill(element, seated().map((player, seat) => row(player, seat, seated().length > counts[0])),
      h("button#add.plain", { type: "button", disabled: players.length >= most, onclick: add }, "+ ", words.add_player));
  }

  /** @param {number} [removed] */
  function reseat(removed) {
    keep();
    repaint(() => {
      onCount(removed);
      [...element.querySelectorAll("select")].at(-1)?.focus();
    }, { asked: true });
  }

  /** @param {Player} player @param {number} seat @param {boolean} removable */
  function row(player, seat, removable) {
    const usual = () => nameOf({ ...player, name: "" }, seat);
    const name = h("input", {
      "aria-label": filled(words.name_of, { number: seat + 1 }), placeholder: usual(), maxlength: longestName, value: player.name,
    });
    const kind = kindMenu(player, seat);
    name.oninput = kind.onchange = () => {
      [player.name, name.placeholder] = [name.value, usual()];
      keep();
      onName();
    };
    const remove = () => {
      players.splice(most); // Or one who had no seat would take this one.
      players.splice(seat, 1);
      reseat(seat);
    };
    return h(".field", { "data-field": `players[${seat}].name` },
      h(".row", avatar(seat), name, kind, h("button.plain.round", {
        type: "button", "aria-label": filled(words.remove, { name: seat + 1 }), disabled: !removable, onclick: remove,
      }, "✕")),
      h("p.fault", { role: "alert" }));
  }

  return { element, fit, read: () => seated().map((player, seat) => ({ ...player, name: nameOf(player, seat) })) };
}
