// Each seat's link, to copy or to scan.

import { ask } from "../api.js";
import { dialog } from "../dialogs.js";
import { avatar, copy, fill, h } from "../dom.js";
import { filled, words } from "../words.js";

/** @import { Answers, Keys } from "../types.js" */

/** @param {Keys} keys @param {{open: boolean, sharing: boolean}} shown `sharing`: the way to the shared screen shows already. */
export function links(keys, { open, sharing }) {
  const body = h("div");
  const seats = keys.seats.flatMap(({ name, key }, seat) => (key ? [{ name, key, picture: avatar(seat), verb: words.play }] : []));
  const guests = [...seats, { name: words.spectators, key: keys.spectator, picture: h("span.avatar", "👀"), verb: words.watch }];
  const ontoggle = async () => {
    const invitations = await Promise.all(guests.map(({ key }) => ask("invitation", { key })));
    fill(body,
      h("p", words.links_warning, " ", invitations[0].code ? words.links_plain : words.links_local),
      h("ul", guests.map((guest, n) => row(guest, invitations[n]))),
      seats.length > 1 && !sharing && h("a.plain", { href: `#${keys.screen}` }, words.play_here));
  };
  return h("details.links", { open, ontoggle }, h("summary", words.links), body);
}

/** @param {{name: string, key: string, picture: HTMLElement, verb: string}} guest
 * @param {Answers["invitation"]} invitation */
function row({ name, key, picture, verb }, { link, code }) {
  // One code at a time, so that nobody's camera picks up another's seat.
  const scan = () => dialog(name, [
    h("p", filled(words.scan, { name })), h("img.code", { src: code, alt: words.show_code }), h("p.address", link),
  ]);
  const button = h("button.plain.copy", words.copy);
  button.onclick = async () => {
    document.querySelectorAll(".copy").forEach((each) => (each.textContent = words.copy));
    if (await copy(link)) button.textContent = `✓ ${words.copied}`;
    else dialog(name, h("p.address", link));
  };
  return h("li.row", h(".who", picture, h("bdi.name", name)),
    code && h("button.plain", { onclick: scan }, words.show_code),
    button,
    h("a.plain", { href: `#${key}`, target: "_blank" }, verb));
}
