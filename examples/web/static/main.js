// One page: the lobby, or the table whose key stands after the `#`.

import { ask, Refusal } from "./api.js";
import { $, fill, h } from "./dom.js";
import { showLobby } from "./lobby/lobby.js";
import { showTable } from "./table/table.js";
import { chooseLanguage, learn, words } from "./words.js";

let leave = new AbortController();

export function start() {
  addEventListener("hashchange", show);
  show();
}

async function show() {
  leave.abort();
  const { signal } = (leave = new AbortController());
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  fill($("#note"));
  // A link pasted from a message may have picked up a bracket or a full stop.
  const key = location.hash.match(/[0-9a-f]+/i)?.[0].toLowerCase();
  try {
    const site = await ask("site", { signal });
    learn(site);
    fill($("#offline"), "📡 ", words.offline);
    for (const name of Object.keys(document.body.dataset)) delete document.body.dataset[name];
    await (key ? showTable(key, languageMenu(site), signal) : showLobby(site, languageMenu(site), signal));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    fill($("#page"), h(".loading", h("p#lost", error.message), h("a.big", { href: "#" }, words.set_a_table)));
  }
}

/** @param {import("./types.js").Site} site */
function languageMenu({ language, languages }) {
  const menu = h("select", { "aria-label": words.language },
    Object.entries(languages).map(([value, name]) => h("option", { value, selected: value === language }, name)));
  menu.onchange = () => {
    chooseLanguage(menu.value);
    show();
  };
  return h("label.language", h("span", { "aria-hidden": "true" }, "🌐"), menu);
}
