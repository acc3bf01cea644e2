// The page's own words, which words.py sends in the chosen language.

import { store, stored } from "./storage.js";

/** @type {Record<string, string>} */
export const words = {};

const linked = new URLSearchParams(location.search).get("lang");

/** This device's own choice, or else that of the link, or of the browser. */
export let language = stored("language") ?? linked ?? navigator.language;

/** @param {string} code */
export function chooseLanguage(code) {
  store("language", (language = code));
}

/** @param {import("./types.js").Site} site */
export function learn(site) {
  Object.assign(words, site.words);
  document.documentElement.lang = site.language;
}

/** A word with its `{fields}` filled in.
 * @param {string} template @param {Record<string, string | number>} fields */
export const filled = (template, fields) => template.replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
