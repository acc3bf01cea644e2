// The seats: a name, and a person or a bot for each.

import { avatar, fill, h } from "../dom.js";
import { filled, words } from "../words.js";

/** @import { Player } from "../types.js" */

const newBot = () => ({ name: "", bot: "medium" });

/** They outlast a game, so that the same family can sit down to the next.
 * @type {Player[]} */
const players = [{ name: "", bot: null }, newBot(), newBot()];

/** @param {Player} player @param {number} seat */
const nameOf = ({ name, bot }, seat) =>
  name.trim() || filled(bot ? words.bot_number : words.player_number, { number: seat + 1 });

/** @param {number} longestName @param {() => void} onCount @param {() => void} onName */
export function playersForm(longestName, onCount, onName) {
  const element = h("#players");

  /** Draw the seats, as many as this game allows. @param {number[]} counts */
  function fit(counts) {
    const [fewest, most] = [counts[0], counts[counts.length - 1]];
    players.splice(most);
    while (players.length < fewest) players.push(newBot());
    const add = () => reseat(() => players.push(newBot()));
    fill(element, players.map((player, seat) => row(player, seat, players.length > fewest)),
      h("button#add.plain", { type: "button", disabled: players.length >= most, onclick: add }, "+ ", words.add_player));
  }

  /** @param {() => void} change */
  function reseat(change) {
    change();
    onCount();
    [...element.querySelectorAll("select")].at(-1)?.focus();
  }

  /** @param {Player} player @param {number} seat @param {boolean} removable */
  function row(player, seat, removable) {
    const number = { number: seat + 1 };
    const usual = () => nameOf({ ...player, name: "" }, seat);
    const name = h("input", {
      "aria-label": filled(words.name_of, number), placeholder: usual(), maxlength: longestName, value: player.name,
    });
    const kinds = { "": words.person, easy: words.easy, medium: words.medium, hard: words.hard };
    const kind = h("select", { "aria-label": filled(words.kind_of, number) },
      Object.entries(kinds).map(([value, label]) => h("option", { value, selected: value === (player.bot ?? "") }, label)));
    name.oninput = kind.onchange = () => {
      Object.assign(player, { name: name.value, bot: kind.value || null });
      name.placeholder = usual();
      onName();
    };
    return h(".field", { "data-field": `players[${seat}].name` },
      h(".row", avatar(seat), name, kind, h("button.plain.round", {
        type: "button",
        "aria-label": filled(words.remove, { name: seat + 1 }),
        disabled: !removable,
        onclick: () => reseat(() => players.splice(seat, 1)),
      }, "✕")),
      h("p.fault", { role: "alert" }));
  }

  return { element, fit, read: () => players.map((player, seat) => ({ ...player, name: nameOf(player, seat) })) };
}
