// One page: the lobby, or the table whose key stands after the `#`.
// `#key/12` is the game there that began at revision 12, and `#key/12/back` looks back on it.

import { ask, Refusal } from "./api.js";
import { $, fill, h } from "./dom.js";
import { showLobby } from "./lobby/lobby.js";
import { showLookBack } from "./look_back/look_back.js";
import { showTable } from "./table/table.js";
import { repaint } from "./taps.js";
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
  fill($("#unkept"));
  for (const name of ["revision", "moveCount"]) delete document.body.dataset[name];
  // A link pasted from a message may have picked up a bracket or a full stop.
  const [, key, game, back] = location.hash.toLowerCase().match(/([0-9a-f]+)(?:\/(\d{1,18})(\/back)?)?/) ?? [];
  try {
    const site = await ask("site", { signal });
    learn(site);
    fill($("#offline"), "📡 ", words.offline);
    delete document.body.dataset.drawing;
    const menu = languageMenu(site);
    await (key ? (back ? showLookBack : showTable)(key, game, menu, signal) : showLobby(site, menu, signal));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    repaint(() => fill($("#page"), h("main.loading", { tabindex: -1 },
      h("p#lost", { role: "alert" }, error.message), key && words.set_a_table && h("a.big", { href: "#" }, words.set_a_table))));
  }
}

/** @param {import("./types.js").Site} site */
function languageMenu({ language, languages }) {
  const menu = h("select#language", { "aria-label": words.language },
    Object.entries(languages).map(([value, name]) => h("option", { value, selected: value === language }, name)));
  menu.onchange = () => {
    chooseLanguage(menu.value);
    show();
  };
  return h("label.language", h("span", { "aria-hidden": "true" }, "🌐"), menu);
}
