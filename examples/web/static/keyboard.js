// Playing without a mouse: the arrows move between the marked choices, and Enter makes one.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let inUse = false;
let lastKey;

const choices = () => [...document.querySelectorAll(".legal")];

addEventListener("pointerdown", () => (inUse = false));
addEventListener("focusin", (event) => (lastKey = event.target.dataset?.key));
addEventListener("keydown", (event) => {
  inUse = true;
  if (event.key === "Enter" && event.repeat) event.preventDefault(); // A held key is one move.
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.metaKey || event.target.id === "log") return;
  const from = document.activeElement;
  const target = from.dataset.key ? nearest(from, direction) : choices()[0];
  if (target) event.preventDefault();
  target?.focus();
});

function nearest(from, [right, down]) {
  const [x, y] = centre(from);
  const cost = (element) => {
    const [toX, toY] = centre(element);
    const ahead = (toX - x) * right + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * right);
    return ahead > 1 ? ahead + 3 * aside : Infinity;
  };
  return choices().filter((element) => cost(element) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** After a redraw, which drops the focus, put it back or on a choice that is open now. */
export function restoreFocus() {
  if (!inUse || document.activeElement !== document.body) return;
  const same = [...document.querySelectorAll("[data-key]")].find((e) => e.dataset.key === lastKey);
  (same?.matches(".legal, summary") ? same : (choices()[0] ?? same))?.focus();
}
