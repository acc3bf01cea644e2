// What this browser remembers. It may be full, or forbidden to store anything.

// Several sites may share one origin, as on a host of project pages.
const PREFIX = `tabletop ${new URL(".", location.href).pathname} `;

/** Everything whose name starts like this.
 * @returns {Record<string, string>} */
export function allStored(start = "") {
  try {
    const ours = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX + start));
    return Object.fromEntries(ours.map(([name, text]) => [name.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** @param {string} name @returns {string | undefined} */
export function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it worked. An empty text is removed.
 * @param {string} name @param {string} text */
export function store(name, text) {
  try {
    if (text) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start @param {(name: string) => void} then */
export function whenAnotherTabStores(start, then) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && then(key.slice(PREFIX.length)));
}
