// The games that this browser has keys to: those that run, and those that are over.

import { ask } from "../api.js";
import { hasLinks } from "../connection.js";
import { confirm } from "../dialogs.js";
import { avatar, fill, h } from "../dom.js";
import { drawingOf } from "../games/index.js";
import { entries, forget, remember } from "../keyring.js";
import { repaint } from "../taps.js";
import { filled, words } from "../words.js";
import { links } from "./links.js";

/** @import { Entry } from "../keyring.js" */
/** @import { Summary } from "../types.js" */
/** @typedef {{entry: Entry, key: string, game: Summary, only: boolean}} Listed */

/** A key that finds no table is kept, since the server may offer its game again.
 * @param {Entry} entry @param {AbortSignal} signal @returns {Promise<Listed[]>} */
async function gamesOf(entry, signal) {
  const key = entry.played ?? entry.key;
  const latest = await ask("summary", { key, signal }).catch(() => null);
  const games = (latest ? [...latest.earlier, latest] : []).filter((game) => !entry.unlisted?.includes(game.first_revision));
  return games.reverse().map((game) => ({ entry, key, game, only: games.length === 1 }));
}

/** @param {HTMLElement} panel @param {AbortSignal} signal @param {string} [fresh] The key of a table just set. */
export async function listTables(panel, signal, fresh) {
  const listed = (await Promise.all(entries().map((entry) => gamesOf(entry, signal)))).flat();
  const rows = (/** @type {boolean} */ over) => listed.filter(({ game }) => (game.to_move === null) === over)
    .map((each) => row(each, each.entry.key === fresh, () => listTables(panel, signal)));
  const [running, finished] = [rows(false), rows(true)];
  repaint(() => {
    panel.hidden = !listed.length;
    fill(panel,
      running.length > 0 && [h("h2", words.your_tables), h("ul", running)],
      finished.length > 0 && [h("h2", words.finished_games), h("ul#finished", finished)]);
  });
}

/** @param {Listed} listed @param {boolean} open @param {() => void} onChange */
function row({ entry, key, game, only }, open, onChange) {
  const over = game.to_move === null;
  const unlist = () => {
    if (only) forget(key);
    else remember(key, { unlisted: [...entry.unlisted ?? [], game.first_revision] });
    onChange();
  };
  return h(over ? "li.finished" : "li.running",
    h(".row",
      h("span.picture", { "aria-hidden": "true" }, drawingOf(game).PICTURE),
      h(".what", h("strong", game.title),
        h(".seated", game.players.map(({ name }, seat) => h("span", avatar(seat), h("bdi.name", name)))),
        h("small", game.result)),
      h(over ? "a.plain" : "a.big", { href: `#${key}/${game.first_revision}` }, verbFor(game)),
      h("button.plain.round", {
        "aria-label": words.forget, onclick: () => confirm(game.title, words.forget_sure, [[words.forget, unlist]]),
      }, "✕")),
    hasLinks && entry.keys && !over && links(entry.keys, { open, sharing: game.seats.length > 1 }));
}

/** @param {Summary} game */
function verbFor({ to_move: mover, seats, players }) {
  if (mover === null) return words.result;
  if (seats.length !== 1) return seats.length ? words.play_here : words.watch;
  return filled(words.play_as, { name: players[seats[0]].name });
}
