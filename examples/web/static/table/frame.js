// The frame round every game, and the parts that a game's drawing is given to work with.

import { $, avatar, colourOf, fill, h } from "../dom.js";
import { words } from "../words.js";
import { explanation, status } from "./status.js";

/** @import { Child, Stat, Table, Update } from "../types.js" */
/** @import { Sitting } from "./table.js" */

/** @param {Sitting} sitting @param {HTMLElement} languageMenu */
export function drawFrame(sitting, languageMenu) {
  const { title, seats, players } = sitting.about;
  document.title = seats.length === 1 ? `${players[seats[0]].name} · ${title}` : title;
  fill($("#page"), h("#table",
    h("header",
      h("a.plain.round", { href: "#", "aria-label": words.tables }, "🏠"),
      h("h1", title),
      h("span#clock", { role: "timer", "aria-label": words.time_left, hidden: true }),
      h("button#rules.plain", { onclick: () => sitting.showRules() }, "📖 ", words.rules)),
    h("main", h("#board"), h("#hand")),
    h("aside",
      h("section#status", { tabindex: -1 }),
      h("p#explanation"),
      h("#seats"),
      h("section#story.panel", h("h2", words.story), h("p#passing"),
        h("ol#log", { tabindex: 0, "aria-label": words.story })),
      h("#side"),
      h("footer",
        h(".controls", languageMenu,
          seats.length > 0 && h("button#resign.plain", { onclick: () => sitting.offerResignation() }, "🏳️ ", words.resign)),
        words.unofficial)),
    h("#spoken.unseen", { "aria-live": "polite" })));
  scrollTo(0, 0);
}

/** `last` is the update that this one follows, if it has only just come.
 * @param {Sitting} sitting @param {Update} [last] */
export function drawTable(sitting, last) {
  const table = tableFor(sitting, last);
  const { stats, board, hand, controls, side, holding } = sitting.drawing.draw(table);
  const { left, top } = scrolled();
  fill($("#board"), board);
  fill($("#hand"), hand);
  fill($("#side"), side);
  document.querySelector("#side .scroll")?.scroll({ left, top }); // Or each move would scroll it back.
  const inUse = stats.filter(([, , of]) => table.seats.some((seat) => of(seat) !== false));
  fill($("#seats"),
    h(".players", { "data-count": table.seats.length },
      table.seats.map((seat) => player(sitting, table, seat, inUse, holding?.(seat)))),
    h("p.key", { "aria-hidden": "true" }, inUse.map(([picture, caption]) => h("span", `${picture} ${caption}`))));
  fill($("#status"), status(sitting, table, controls));
  fill($("#explanation"), explanation(sitting));
  $("#status").className = table.over ? "over" : table.legal.length ? "mine" : sitting.update.waits_for === null ? "" : "pass";
  if (document.getElementById("resign")) $("#resign").hidden = table.over;
}

/** Scrolls no more than it must to show the choices clear of the pinned panel, or else the ending. */
export function bringIntoSight() {
  $("#table").style.setProperty("--pinned", `${$("#status").offsetHeight}px`);
  const due = [...document.querySelectorAll("#table main .legal, #status.over")];
  for (const element of [due.at(-1), due[0]]) element?.scrollIntoView({ block: "nearest" });
}

function scrolled() {
  const box = document.querySelector("#side .scroll");
  return { left: box?.scrollLeft, top: box?.scrollTop };
}

/** @param {Sitting} sitting */
export const withConstants = ({ update, about: { options, legend } }) => ({ options, legend, ...update.snapshot.view });

/** @param {Sitting} sitting @param {Update} [last] @returns {Table} */
function tableFor(sitting, last) {
  const { update: { snapshot, labels, events, areas }, about: { players, names }, mode, hint } = sitting;
  const legal = snapshot.legal_moves;
  const name = (/** @type {number} */ seat) => h("bdi.name", players[seat].name);

  /** @type {Table["choice"]} */
  const choice = (selector, move, attributes, ...children) =>
    h(`button${selector}`, {
      "data-move": move,
      "data-key": move,
      "aria-label": labels[move],
      "aria-disabled": String(!legal.includes(move)),
      onclick: () => sitting.play(move),
      ...attributes,
      flags: { ...attributes.flags, legal: legal.includes(move), hinted: move === hint },
    }, children);

  return {
    view: withConstants(sitting),
    before: (last ?? sitting.update).snapshot.view,
    events: last ? events : [],
    areas,
    legal,
    labels,
    names,
    mode,
    seats: [...players.keys()],
    over: Boolean(snapshot.outcome),
    name,
    meanings: (piece) => areas.flatMap(({ items }) => items).find(({ moves }) => moves[0]?.endsWith(` ${piece}`))?.moves ?? [],
    choice,
    button: (move, ...pictures) => choice(".big", move, {}, pictures, h("span", labels[move])),
    seatButtons: (verb) =>
      players.map((_, seat) => legal.includes(`${verb} ${seat}`) && choice(".big.seat", `${verb} ${seat}`, {}, avatar(seat), name(seat))),
    toggle: (selector, picked, attributes, ...children) =>
      h(`button${selector}`, {
        "data-key": picked,
        "aria-pressed": String(mode === picked),
        onclick: () => sitting.redraw({ mode: mode === picked ? null : picked }),
        flags: { legal: true },
        ...attributes,
      }, children),
  };
}

/** @param {Sitting} sitting @param {Table} table @param {number} seat @param {Stat[]} stats @param {Child} holding */
function player({ about, update }, table, seat, stats, holding) {
  const stat = (/** @type {Stat} */ [picture, caption, of]) =>
    of(seat) !== false && h("span.stat", { role: "img", "aria-label": `${caption}: ${of(seat)}` }, `${picture} ${of(seat)}`);
  const flags = { "to-move": seat === update.snapshot.to_move };
  return h("section.player", { style: colourOf(seat), flags },
    h(".who", avatar(seat), table.name(seat),
      about.seats.length === 1 && seat === about.seats[0] && h("span.you", words.you)),
    h(".stats", stats.map(stat)),
    holding);
}
