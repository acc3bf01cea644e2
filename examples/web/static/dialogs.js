// Sheets that open over the page.

import { h } from "./dom.js";
import { identity, refocus } from "./focus.js";
import { repaint } from "./taps.js";
import { words } from "./words.js";

/** @import { Child, Section } from "./types.js" */

/** Its first button closes it, and has the focus. A tap outside closes it too.
 * @param {string} title @param {Child} body @returns {() => void} What closes it. */
export function dialog(title, body, closing = words.close) {
  const opener = identity(document.activeElement ?? document.body);
  const close = () => void (sheet.open && repaint(() => sheet.close(), { asked: true }));
  const sheet = h("dialog", { "aria-label": title },
    h("header", h("h2", title), h("button.plain", { onclick: close }, closing)),
    h(".body", { tabindex: 0 }, body));
  // The second half of the double click that opened it lands outside.
  sheet.onclick = (event) => void (event.target === sheet && event.detail < 2 && close());
  sheet.onclose = () => (sheet.remove(), refocus(opener));
  repaint(() => document.body.appendChild(sheet).showModal(), { asked: true });
  return close;
}

/** @param {string} title @param {string} question @param {[label: string, then: () => void][]} answers */
export function confirm(title, question, answers) {
  const buttons = answers.map(([label, then]) =>
    h("button.big.danger", { onclick: () => (close(), then()) }, label));
  const close = dialog(title, [h("p", question), h(".controls", buttons)], words.cancel);
  return close;
}

/** @param {string} title @param {Section[]} sections @param {Child} [pieces] */
export function showRules(title, sections, pieces) {
  const parts = sections.map((section) => [h("h3", section.title), h("p", section.text)]);
  dialog(title, [parts.length ? parts : h("p", words.no_rules), pieces]);
}
