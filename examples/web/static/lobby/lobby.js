// Choosing a game, its players and its options.

import { ask, askOnce, reasonFor, Refusal } from "../api.js";
import { showRules } from "../dialogs.js";
import { $, fill, h } from "../dom.js";
import { drawingOf } from "../games/index.js";
import { sitDown, takeJustSet } from "../keyring.js";
import { offerToOpenRecord } from "../records.js";
import { repaint } from "../taps.js";
import { filled, words } from "../words.js";
import { field, showFaults } from "./fields.js";
import { followPlayers, optionsForm } from "./options.js";
import { playersForm } from "./players.js";
import { listTables } from "./tables.js";

/** @import { Offer, Site } from "../types.js" */

// These outlast a game and a change of language.
let chosen = "";
let pace = 1;

/** @param {Site} site @param {HTMLElement} languageMenu @param {AbortSignal} signal */
export async function showLobby(site, languageMenu, signal) {
  let game = site.games.find(({ name }) => name === chosen) ?? site.games[0];
  const players = playersForm(site.longest_name, reseated, () => options.draw());
  const options = optionsForm(() => players.read().map(({ name }) => name));
  const [aim, tables] = [h("p"), h("section#tables.panel", { tabindex: -1, hidden: true })];
  const fault = h("p#fault.fault", { role: "alert" });
  const submit = h("button#set.big", words.set_the_table);

  /** Until this settles, the options on the form may be another game's. */
  let offered = refresh();

  /** @param {number} [removed] */
  function reseated(removed) {
    if (removed !== undefined) followPlayers(removed);
    offered = refresh();
  }

  async function refresh() {
    const asked = game;
    fill(aim, game.rules[0]?.text);
    players.fit(game.players);
    const query = { game: game.name, players: String(players.read().length) };
    const fields = await ask("fields", { query, signal }).catch(reasonFor);
    if (asked !== game || Number(query.players) !== players.read().length) return;
    fill(fault, typeof fields === "string" && fields);
    options.offer(game.name, typeof fields === "string" ? { options: {}, minutes: null } : fields);
  }

  /** The rules under the options chosen, or the usual ones if those are at fault. */
  async function rules() {
    await offered;
    const body = { game: game.name, options: options.read().options };
    showRules(game.title, await askOnce("rules", { body }).catch(() => game.rules));
  }

  /** @param {SubmitEvent} event */
  async function setTable(event) {
    event.preventDefault();
    if (submit.matches(".waiting")) return;
    submit.classList.add("waiting"); // After a success it stays so, until the next page comes.
    try {
      await offered;
      const body = { game: game.name, players: players.read(), pace, ...options.read() };
      if (!showFaults(options.faults())) return sitDown(await askOnce("tables", { body }));
    } catch (error) {
      const faults = error instanceof Refusal ? error.faults : {};
      showFaults(Object.keys(faults).length ? faults : { "": reasonFor(error) });
    }
    submit.classList.remove("waiting");
  }

  const choose = (/** @type {Offer} */ offer) => {
    chosen = (game = offer).name;
    offered = refresh();
  };
  const fresh = takeJustSet();
  await Promise.all([offered, listTables(tables, signal, fresh)]);
  signal.throwIfAborted();
  document.title = words.set_a_table;
  const lobby = h("main.lobby", { tabindex: -1 },
    h("header", h("h1", "🎲 ", words.set_a_table), languageMenu),
    tables,
    h("form", { novalidate: true, onsubmit: setTable },
      h("fieldset#games", { "aria-label": words.game }, site.games.map((offer) => card(offer, offer === game, choose))),
      h("section#aim.panel", aim, h("button.plain", { type: "button", onclick: rules }, "📖 ", words.rules)),
      h("section.panel", h("h2", words.players), players.element, paceField()),
      h("section.panel", h("h2", words.options), options.element),
      fault,
      h("#foot", submit)),
    h(".controls", h("button#open-record.plain", { onclick: offerToOpenRecord }, "📜 ", words.open_record)),
    h("footer", words.unofficial));
  repaint(() => {
    fill($("#page"), lobby);
    scrollTo(0, 0);
    if (fresh) tables.focus();
  }, { asked: true });
}

/** @param {Offer} offer @param {boolean} checked @param {(offer: Offer) => void} choose */
function card(offer, checked, choose) {
  const [low, high] = [offer.players[0], offer.players[offer.players.length - 1]];
  return h("label.game", { "data-drawing": offer.drawing },
    h("input", { type: "radio", name: "game", value: offer.name, checked, onchange: () => choose(offer) }),
    h("span.picture", { "aria-hidden": "true" }, drawingOf(offer).PICTURE),
    h("strong", offer.title),
    h("small", low === high ? `${words.players}: ${low}` : filled(words.player_range, { low, high })));
}

function paceField() {
  const paces = new Map([[1.8, words.slowly], [1, words.steadily], [0.5, words.quickly], [0, words.at_once]]);
  const oneOf = [...paces].map(([seconds, title]) => ({ const: seconds, title }));
  return field("pace", { title: words.pace, oneOf }, pace, (value) => (pace = Number(value)));
}
