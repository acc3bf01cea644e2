// Small parts that every view uses. Text only ever becomes a text node, so a name stays a name.

/** @import { Attributes, Child, ElementFor } from "./types.js" */

/** An element that is known to be there. @param {string} selector */
export const $ = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** An element: h("p.note", {lang: "ms"}, "text", child). False and null are left out.
 * @template {string} Selector
 * @param {Selector} selector @param {[Attributes | Child, ...Child[]] | []} rest
 * @returns {ElementFor<Selector>} */
export function h(selector, ...rest) {
  const [name, ...classes] = selector.split(".");
  const [tag, id] = name.split("#");
  const element = document.createElement(tag || "div");
  const given = /** @type {Attributes} */ (rest[0]?.constructor === Object ? rest.shift() : {});
  const { flags = {}, style = {}, ...attributes } = { id, ...given };
  element.classList.add(...classes, ...Object.keys(flags).filter((flag) => flags[flag]));
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
  for (const [name, value] of Object.entries(attributes).filter(([, value]) => present(value))) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else element.setAttribute(name, String(value));
  }
  return /** @type {ElementFor<Selector>} */ (fill(element, /** @type {Child} */ (rest)));
}

/** @param {HTMLElement} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child instanceof Node ? [child] : present(child) ? [String(child)] : [];
}

const present = (/** @type {unknown} */ value) => value !== null && value !== undefined && value !== false;

/** @param {number} seconds */
export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Whether it worked. `navigator.clipboard` exists only in a secure context, which plain HTTP is not.
 * @param {string} text */
export async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const box = document.body.appendChild(h("textarea.unseen", { readonly: true }, text));
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused.focus();
  return copied;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

const AVATARS = ["🐢", "🦋", "🐙", "🐝", "🐬", "🦄", "🐞", "🐸"];
const COLOURS = ["#7ddc8b", "#8ec5ff", "#ff9fb0", "#ffd95e", "#7fe3e0", "#d5b0ff", "#ffb27a", "#cde86b"];

/** @param {number} seat */
export const colourOf = (seat) => ({ "--seat": COLOURS[seat % COLOURS.length] });

/** A seat's picture, for those who cannot read its name. @param {number} seat */
export const avatar = (seat) =>
  h("span.avatar", { style: colourOf(seat), "aria-hidden": "true" }, AVATARS[seat % AVATARS.length]);

/** @type {ReturnType<typeof setTimeout> | undefined} */
let noteTimer;

/** A passing message: a refusal, or what a piece does. @param {string} text */
export function note(text, { refusal = true } = {}) {
  clearTimeout(noteTimer);
  fill($("#note"), text).classList.toggle("refusal", refusal);
  noteTimer = setTimeout(() => fill($("#note")), 3000 + 60 * text.length);
}
