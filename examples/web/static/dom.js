// Small parts that every page uses. Text only ever becomes a text node, so a name stays a name.

export const $ = (selector) => document.querySelector(selector);

/** An element: h("p.note", {title: "…"}, "text", child). False and null are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const { flags = {}, style = {}, ...attributes } = rest[0]?.constructor === Object ? rest.shift() : {};
  element.classList.add(...classes, ...Object.keys(flags).filter((flag) => flags[flag]));
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries(attributes).filter(([, value]) => present(value))) {
    if (typeof value === "function") element[name] = value;
    else element.setAttribute(name, value);
  }
  return fill(element, rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}

const present = (value) => value !== null && value !== undefined && value !== false;

const AVATARS = ["🐢", "🦋", "🐙", "🐝", "🐬", "🦄", "🐞", "🐸"];
const COLOURS = ["#7ddc8b", "#8ec5ff", "#ff9fb0", "#ffd95e", "#7fe3e0", "#d5b0ff", "#ffb27a", "#cde86b"];

export const colourOf = (seat) => ({ "--seat": COLOURS[seat] });

/** A seat's picture, for those who cannot read its name. */
export const avatar = (seat) =>
  h("span.avatar", { style: colourOf(seat), "aria-hidden": "true" }, AVATARS[seat]);

/** A picture and a number, such as ⭐ 7. */
export const stat = (picture, value, label) =>
  h("span.stat", { title: label, role: "img", "aria-label": `${label}: ${value}` }, `${picture} ${value}`);
