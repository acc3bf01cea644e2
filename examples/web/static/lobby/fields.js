// One field of a form, from its JSON Schema, and what is wrong with it.

import { $, fill, h } from "../dom.js";
import { filled, words } from "../words.js";

/** @import { Field } from "../types.js" */
/** @typedef {(schema: Field, value: unknown, set: (value: unknown) => void) => HTMLElement} Input */

const is = (/** @type {Field | undefined} */ schema, /** @type {string[]} */ ...types) =>
  [schema?.type].flat().some((type) => types.includes(type ?? ""));

/** @type {Input} */
function menu({ oneOf = [] }, value, set) {
  const select = h("select", oneOf.map((choice) => h("option", { selected: choice.const === value }, choice.title)));
  select.onchange = () => set(oneOf[select.selectedIndex].const);
  return select;
}

/** @type {Input} */
function flag(_, value, set) {
  const box = h("input", { type: "checkbox", checked: Boolean(value) });
  box.onchange = () => set(box.checked);
  return box;
}

/** @type {Input} */
function number(schema, value, set) {
  const box = h("input", { type: "number", value, min: schema.minimum, step: is(schema, "integer") ? 1 : "any" });
  box.oninput = () => set(box.value || box.validity.badInput ? box.valueAsNumber : null);
  return box;
}

/** @type {Input} */
function text(schema, value, set) {
  const box = h("input", { value });
  box.oninput = () => set(box.value || (is(schema, "null") ? null : ""));
  return box;
}

/** Several of a few choices. @type {Input} */
function ticks(schema, value, set) {
  const choices = schema.items?.enum ?? [];
  const boxes = choices.map((choice) => h("input", { type: "checkbox", checked: [value].flat().includes(choice) }));
  const onchange = () => set(orNull(schema, choices.filter((_, n) => boxes[n].checked)));
  const title = (/** @type {unknown} */ choice) => schema.items?.oneOf?.find((each) => each.const === choice)?.title ?? String(choice);
  return h(".ticks", { onchange }, boxes.map((box, n) => h("label", box, title(choices[n]))));
}

/** Words or numbers with commas between them. @type {Input} */
function list(schema, value, set) {
  const box = h("input", { value: [value ?? []].flat().join(", ") });
  const read = (/** @type {string} */ item) => (is(schema.items, "string") || isNaN(Number(item)) ? item : Number(item));
  box.oninput = () => set(orNull(schema, box.value.split(",").map((item) => item.trim()).filter(Boolean).map(read)));
  return box;
}

/** @param {Field} schema @param {unknown[]} items */
const orNull = (schema, items) => (items.length || !is(schema, "null") ? items : null);

/** @param {Field} schema @returns {Input | undefined} */
function inputFor(schema) {
  if (schema.oneOf) return menu;
  if (is(schema, "boolean")) return flag;
  if (is(schema, "integer", "number")) return number;
  if (is(schema, "string")) return text;
  if (schema.items?.enum) return ticks;
  return is(schema.items, "string", "integer", "number") ? list : undefined;
}

/** An option of any other shape keeps its default. @param {Field} schema */
export const canEdit = (schema) => Boolean(inputFor(schema));

/** @param {string} name @param {Field} schema @param {unknown} value @param {(value: unknown) => void} set */
export function field(name, schema, value, set) {
  const [fault, kind] = [h("p.fault", { role: "alert" }), inputFor(schema)];
  const input = kind?.(schema, value, (next) => (fill(fault), set(next)));
  return h(".field", { "data-field": name },
    h(kind === ticks ? ".option" : "label.option", h("span", schema.title), input),
    fault,
    schema.description && h("small", schema.description));
}

/** @param {Field} schema @param {unknown} value */
export function faultIn(schema, value) {
  if (inputFor(schema) !== number || (value === null && is(schema, "null"))) return "";
  const { minimum: low = -Infinity, maximum: high = Infinity } = schema;
  if (is(schema, "integer") && !Number.isInteger(value)) return words.need_whole;
  if (typeof value !== "number" || isNaN(value)) return words.need_number;
  if (value < low) return filled(words.need_at_least, { low });
  return value > high ? filled(words.need_at_most, { high }) : "";
}

/** Put each fault beside its field, and go to the first. Returns whether there was any.
 * @param {Record<string, string>} faults By their paths, such as `options.groups[1]`. */
export function showFaults(faults) {
  document.querySelectorAll("form .fault").forEach((fault) => fault.replaceChildren());
  const fields = [...document.querySelectorAll("[data-field]")];
  for (const [where, why] of Object.entries(faults).reverse()) {
    const names = [where, where.replace(/^options\./, "").split(/[.[]/)[0]];
    const home = fields.find((field) => names.includes(field.getAttribute("data-field") ?? ""));
    (home?.querySelector(".fault") ?? $("#fault")).prepend(`${why} `);
    home?.closest("details")?.setAttribute("open", "");
    /** @type {HTMLElement | null | undefined} */ (home?.querySelector("input, select"))?.focus();
  }
  return Object.keys(faults).length > 0;
}
