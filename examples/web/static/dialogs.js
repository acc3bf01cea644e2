// Sheets that open over the page.

import { h } from "./dom.js";
import { words } from "./words.js";

/** @import { Child, Section } from "./types.js" */

/** Its first button closes it, and has the focus. A tap outside closes it too.
 * @param {string} title @param {Child} body */
export function dialog(title, body, closing = words.close) {
  const sheet = h("dialog", { "aria-label": title },
    h("header", h("h2", title), h("button.plain", { onclick: () => sheet.close() }, closing)),
    h(".body", { tabindex: 0 }, body));
  sheet.onclick = (event) => void (event.target === sheet && sheet.close());
  sheet.onclose = () => sheet.remove();
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/** @param {string} title @param {string} question @param {[label: string, then: () => void][]} answers */
export function confirm(title, question, answers) {
  const buttons = answers.map(([label, then]) =>
    h("button.big.danger", { onclick: () => (sheet.close(), then()) }, label));
  const sheet = dialog(title, [h("p", question), h(".controls", buttons)], words.cancel);
}

/** @param {string} title @param {Section[]} sections @param {Child} [pieces] */
export function showRules(title, sections, pieces) {
  const parts = sections.map((section) => [h("h3", section.title), h("p", section.text)]);
  dialog(title, [parts.length ? parts : h("p", words.no_rules), pieces]);
}
