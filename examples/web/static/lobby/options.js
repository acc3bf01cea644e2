// A game's options, as its schema gives them.

import { fill, h } from "../dom.js";
import { keepingFocus } from "../focus.js";
import { words } from "../words.js";
import { canEdit, faultIn, field } from "./fields.js";

/** @import { Answers, Field } from "../types.js" */

const IN_SIGHT = 3; // The rest are under "More options".
const CLOCK = "minutes"; // The host's own field. It is kept apart, since a game may have one too.

/** What has been changed, by game, and which of its options name a seat.
 * @type {Record<string, {options: Record<string, unknown>, seats: string[], minutes?: unknown}>} */
const changes = {};

/** An option that names a player follows them when an earlier seat is removed. @param {number} removed */
export function followPlayers(removed) {
  for (const { options, seats } of Object.values(changes)) {
    for (const name of seats) {
      const seat = options[name];
      if (seat === removed) delete options[name];
      else if (typeof seat === "number" && seat > removed) options[name] = seat - 1;
    }
  }
}

/** Whether an option has an effect beside these values.
 * @param {Field} schema @param {Record<string, unknown>} values */
const holds = (schema, values) =>
  Object.entries(schema["x-only-with"] ?? {}).every(([name, due]) => JSON.stringify(values[name]) === JSON.stringify(due));

/** Every option's value. One without effect has its default, which may leave yet another without effect.
 * @param {Record<string, Field>} schemas @param {Record<string, unknown>} given @returns {Record<string, unknown>} */
function inEffect(schemas, given) {
  const defaults = Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, schema.default]));
  const values = { ...defaults, ...given };
  const kept = Object.entries(given).filter(([name]) => holds(schemas[name], values));
  return kept.length === Object.keys(given).length ? values : inEffect(schemas, Object.fromEntries(kept));
}

/** @param {() => string[]} names */
export function optionsForm(names) {
  const element = h("#options");
  /** @type {Answers["fields"]} */
  let fields = { options: {}, minutes: null };
  /** @type {typeof changes[string]} */
  let changed = { options: {}, seats: [] };

  const valueOf = (/** @type {string} */ name) =>
    name in changed.options ? changed.options[name] : fields.options[name].default;
  const minutes = () => ("minutes" in changed ? changed.minutes : fields.minutes?.default);
  const counts = (/** @type {Field} */ schema) => holds(schema, inEffect(fields.options, changed.options));
  const inForce = () => Object.entries(fields.options).filter(([, schema]) => canEdit(schema) && counts(schema));
  const clock = () => (fields.minutes && counts(fields.minutes) ? fields.minutes : null);

  /** @param {string} game @param {Answers["fields"]} offered */
  function offer(game, offered) {
    [fields, changed] = [offered, (changes[game] ??= { options: {}, seats: [] })];
    changed.seats = Object.keys(fields.options).filter((name) => fields.options[name]["x-seat"]);
    for (const name of changed.seats) {
      if (faultIn(fields.options[name], valueOf(name))) delete changed.options[name]; // That seat has gone.
    }
    draw();
  }

  function draw() {
    const rows = inForce().map(([name, schema]) => field(name, withSeats(schema), valueOf(name), (value) => {
      const before = String([inForce().map(([name]) => name), !clock()]);
      changed.options[name] = value;
      if (before !== String([inForce().map(([name]) => name), !clock()])) draw();
    }));
    const timed = clock();
    if (timed) rows.splice(1, 0, field(CLOCK, timed, minutes(), (value) => (changed.minutes = value)));
    // An answer from the host may come in mid-word, so the field in use stays as it is.
    const focused = /** @type {HTMLElement | null} */ (element.querySelector("[data-field] :focus"));
    const inUse = /** @type {HTMLElement | null | undefined} */ (focused?.closest("[data-field]"));
    const place = rows.findIndex((row) => row.dataset.field === inUse?.dataset.field);
    if (inUse && place >= 0 && focused instanceof HTMLInputElement) rows[place] = inUse;
    const open = element.querySelector("details")?.open;
    keepingFocus(() => {
      fill(element, rows.slice(0, IN_SIGHT),
        rows.length > IN_SIGHT && h("details", { open }, h("summary", words.more_options), rows.slice(IN_SIGHT)));
      (focused?.isConnected ? focused : rows[place]?.querySelector("select"))?.focus();
    });
  }

  /** @param {Field} schema @returns {Field} */
  function withSeats(schema) {
    if (!schema["x-seat"]) return schema;
    const nobody = schema.type?.includes("null") ? [{ const: null, title: "—" }] : [];
    return { ...schema, oneOf: [...nobody, ...names().map((title, seat) => ({ const: seat, title }))] };
  }

  function read() {
    const given = inForce().filter(([name]) => name in changed.options);
    return { options: Object.fromEntries(given.map(([name]) => [name, valueOf(name)])), minutes: clock() && minutes() };
  }

  /** What the schema alone shows to be wrong. The host finds the rest. */
  function faults() {
    const timed = clock();
    const found = inForce().map(([name, schema]) => [name, faultIn(schema, valueOf(name))]);
    return Object.fromEntries([...found, [CLOCK, timed && faultIn(timed, minutes())]].filter(([, why]) => why));
  }

  return { element, offer, draw, read, faults };
}
