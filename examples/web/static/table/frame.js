// The frame round every game, and the parts that a game's drawing is given to work with.

import { showRules } from "../dialogs.js";
import { $, all, avatar, colourOf, fill, h } from "../dom.js";
import { words } from "../words.js";
import "./keyboard.js";

/** @import { About, Child, Picture, Scene, Stat, Table } from "../types.js" */

/** @param {About} about */
export const titleOf = ({ title, seats, players }) => (seats.length === 1 ? `${players[seats[0]].name} · ${title}` : title);

/** @param {Scene} scene @param {Child} controls For the foot. @param {Child} [panels] */
export function drawFrame(scene, controls, panels) {
  const { about, drawing } = scene;
  const rules = () => showRules(about.title, about.rules, drawing.pieces?.(withConstants(scene)));
  [document.title, document.body.dataset.drawing] = [titleOf(about), about.drawing];
  fill($("#page"), h("#table",
    h("header",
      h("a.plain.round", { href: "#", "aria-label": words.tables }, "🏠"),
      h("h1", about.title),
      h("span#goal"),
      h("span#clock", { role: "timer", "aria-label": words.time_left, hidden: true }),
      h("button#rules.plain", { onclick: rules }, "📖 ", h("span", words.rules))),
    h("main", h("#board"), h("#hand")),
    h("aside",
      h("section#status", { tabindex: -1 }),
      h("#seats"),
      h("p#news", { "aria-hidden": "true" }),
      h("details#explanation", { hidden: true }, h("summary", words.explanation), h("p")),
      panels,
      h("section#story.panel", h("h2", words.story), h("ol#log", { tabindex: 0, "aria-label": words.story })),
      h("#side"),
      h("footer", h(".controls", controls), words.unofficial)),
    h("#spoken.unseen", { "aria-live": "polite" })));
  scrollTo(0, 0);
}

/** All but the status panel. `last` is the picture that this one follows, if it has only just come.
 * @param {Scene} scene @param {Picture} [last] */
export function drawTable(scene, last) {
  const table = tableFor(scene, last);
  const parts = scene.drawing.draw(table);
  const { left, top } = scrolled();
  $("#table").dataset.seat = String(table.view.seat);
  fill($("#goal"), parts.goal);
  fill($("#board"), parts.board);
  fill($("#hand"), parts.hand);
  fill($("#side"), parts.side);
  document.querySelector("#side .scroll")?.scroll({ left, top }); // Or each move would scroll it back.
  const inUse = parts.stats.filter(([, , of]) => table.seats.some((seat) => of(seat) !== false));
  fill($("#seats"),
    h(".players", { "data-count": table.seats.length },
      table.seats.map((seat) => player(scene, table, seat, inUse, parts.holding?.(seat)))),
    h("p.key", { "aria-hidden": "true" }, inUse.map(([picture, caption]) => h("span", `${picture} ${caption}`))));
  return { table, parts };
}

/** The board and the hand get the room that the rest leaves, and scroll there to show the choices. */
export function bringIntoSight() {
  const around = $("#table main").getBoundingClientRect().top + scrollY + $("#status").offsetHeight;
  $("#table").style.setProperty("--around", `${around}px`);
  const due = all("#table main .legal, #status.over");
  for (const element of [due.at(-1), due[0]]) element?.scrollIntoView({ block: "nearest" });
}

// A phone's bars change the height as it scrolls, which must not scroll it back.
let width = innerWidth;
addEventListener("resize", () => {
  if (width !== innerWidth && document.getElementById("table")) bringIntoSight();
  width = innerWidth;
});

function scrolled() {
  const box = document.querySelector("#side .scroll");
  return { left: box?.scrollLeft, top: box?.scrollTop };
}

/** @param {Scene} scene */
const withConstants = ({ update, about: { options, legend } }) => ({ options, legend, ...update.snapshot.view });

/** @param {Scene} scene @param {Picture} [last] @returns {Table} */
function tableFor(scene, last) {
  const { update: { snapshot, labels, events, areas }, about: { players, names, seats }, mode, hint } = scene;
  const legal = snapshot.legal_moves;
  const name = (/** @type {number} */ seat) => h("bdi.name", players[seat].name);

  /** @type {Table["choice"]} */
  const choice = (selector, move, attributes, ...children) =>
    h(`button${selector}`, {
      "data-move": move,
      "data-key": move,
      "aria-label": labels[move],
      "aria-disabled": String(!legal.includes(move)),
      onclick: () => scene.play(move),
      ...attributes,
      flags: { ...attributes.flags, legal: legal.includes(move), hinted: move === hint?.move },
    }, children);

  return {
    view: withConstants(scene),
    before: (last ?? scene.update).snapshot.view,
    events: last ? events : [],
    areas,
    legal,
    labels,
    names,
    mode,
    seats: [...players.keys()],
    shared: seats.length > 1,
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
        onclick: () => scene.redraw({ mode: mode === picked ? null : picked }),
        flags: { legal: true },
        ...attributes,
      }, children),
  };
}

/** @param {Scene} scene @param {Table} table @param {number} seat @param {Stat[]} stats @param {Child} holding */
function player({ about, update }, table, seat, stats, holding) {
  const stat = (/** @type {Stat} */ [picture, caption, of]) =>
    of(seat) !== false && h("span.stat", { role: "img", "aria-label": `${caption}: ${of(seat)}` }, `${picture} ${of(seat)}`);
  const flags = { "to-move": seat === update.snapshot.to_move };
  return h("section.player", { style: colourOf(seat), flags },
    h(".who", avatar(seat), table.name(seat),
      update.resigned?.includes(seat) && h("span", { role: "img", "aria-label": words.has_resigned }, "🏳️"),
      about.seats.length === 1 && seat === about.seats[0] && h("span.you", words.you)),
    h(".stats", stats.map(stat)),
    holding);
}
