// The frame round every game: updates in, clicks out, the status line, the story and the clock.
//
// A game's module exports `draw(table)`, which returns its prompt, board and side. It may export
// `fleeting(event)` for events that must stay out of the log, and `hold(update)`, the least time in
// paces for which the picture before this update is shown.

import { call, follow, reasonFor, sleep } from "./api.js";
import { $, avatar, colourOf, fill, h } from "./dom.js";
import { restoreFocus } from "./keyboard.js";

const LOG_LINES = 200;
const SPOKEN_LINES = 12;
const STOPS = { time_up: "Time is up.", move_cap: "The game was stopped for going on too long." };

// A link pasted from a message may have picked up a bracket or a full stop.
const key = location.hash.match(/[0-9a-f]+/i)?.[0].toLowerCase() ?? "";
let game, shown, shownAt, refusalTimer, clockTimer;

async function show(update) {
  game ??= await import(`./games/${update.game}.js`);
  if (shown) await sleep((game.hold?.(update) ?? 0) * update.pace - (Date.now() - shownAt) / 1000);
  const before = shown?.snapshot.view;
  [shown, shownAt] = [update, Date.now()];
  const { seat } = update.snapshot.view;
  document.title = `${seat === null ? "Watching" : update.players[seat].name} · ${update.title}`;
  $("#title").textContent = update.title;
  draw(update, before, null);
  narrate(update.events);
  runClock(update.clock);
  Object.assign(document.body.dataset, { game: update.game, revision: update.revision });
}

/** `mode` is a choice half made, such as an ally picked to peek with. The next update clears it. */
function draw(update, before, mode) {
  const { view, legal_moves: legal, to_move: toMove } = update.snapshot;
  const table = {
    view,
    before: before ?? view,
    events: before ? update.events : [], // Only those that have just happened.
    legal,
    mode,
    pace: update.pace,
    seats: [...update.players.keys()],
    setMode: (next) => draw(update, null, next),
    play: (move) => shown === update && send("move", { move, revision: update.revision }),
    takeBack: update.can_take_back && (() => send("take-back", { revision: update.revision })),
    name: (seat) => h("bdi.name", update.players[seat].name),

    /** A button for a move. It is marked if legal, and sent anyway: the library says what is wrong. */
    choice: (selector, move, attributes, ...children) =>
      h(`button${selector}`, {
        "data-move": move,
        "data-key": move,
        "aria-disabled": String(!legal.includes(move)),
        onclick: () => table.play(move),
        ...attributes,
        flags: { ...attributes.flags, legal: legal.includes(move) },
      }, children),

    /** A seat's panel, with its picture and name. */
    player: (seat, stats, ...more) =>
      h("section.player", { style: colourOf(seat), flags: { "to-move": seat === toMove } },
        h(".who", avatar(seat), table.name(seat),
          update.players[seat].bot && h("span", { title: `${update.players[seat].bot} bot` }, "🤖"),
          seat === view.seat && h("span.you", "you")),
        h(".stats", stats), more),

    /** A part that opens, and stays open from one drawing to the next. */
    drawer: (id, label, ...children) =>
      h("details", { id, open: document.getElementById(id)?.open && "" },
        h("summary", { "data-key": id }, label), children),
  };
  const { prompt, board, side } = game.draw(table);
  fill($("#board"), board);
  const { scrollLeft: left, scrollTop: top } = $(".scroll") ?? {};
  fill($("#side"), side);
  $(".scroll")?.scroll({ left, top }); // Or each bot's move would scroll the score sheet back.
  fill($("#status"), status(table, update.snapshot, prompt));
  $("#status").className = update.snapshot.outcome ? "over" : legal.length ? "mine" : "";
  restoreFocus();
}

function status({ view, name }, { outcome, to_move: toMove }, prompt) {
  if (outcome) {
    const winners = outcome.winners.map((seat) => [avatar(seat), name(seat)]);
    const verdict = winners.length > 1 ? "share the win!" : "wins!";
    return [outcome.stopped && h("span", STOPS[outcome.reason]), "🏆", winners, h("span", verdict)];
  }
  if (toMove === view.seat) return [avatar(toMove), prompt];
  return [avatar(toMove), h("span", name(toMove), " is playing…"),
    view.seat === null && h("span.you", "watching")];
}

/** The library speaks of "seat 2", and the page of that player's name. */
const withNames = (text) =>
  text.split(/\bseat (\d+)/i).map((part, n) => (n % 2 ? h("bdi", shown.players[part].name) : part));

function narrate(events) {
  const passing = events.findLast((event) => game.fleeting?.(event));
  fill($("#passing"), passing && withNames(passing.text));
  fill($("#spoken"), events.slice(-SPOKEN_LINES).map((event) => h("p", withNames(event.text))));
  for (const event of events.filter((event) => !game.fleeting?.(event))) {
    $("#log").prepend(h("li", withNames(event.text)));
  }
  while ($("#log").children.length > LOG_LINES) $("#log").lastChild.remove();
}

/** Only a display: it is the server that stops the game. */
function runClock(clock) {
  clearInterval(clockTimer);
  $("#clock").hidden = !clock;
  if (!clock) return;
  const end = Date.now() + clock.seconds * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    $("#clock").textContent = `⏳ ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  };
  tick();
  if (clock.running) clockTimer = setInterval(tick, 250);
}

async function send(path, body) {
  clearTimeout(refusalTimer);
  fill($("#refusal"));
  try {
    await call(path, { key, body });
  } catch (error) {
    fill($("#refusal"), "✋ ", withNames(reasonFor(error)));
    refusalTimer = setTimeout(() => fill($("#refusal")), 8000);
  }
}

// The second half of a double click would land on the next drawing, as a fresh move.
addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
addEventListener("hashchange", () => location.reload());

let queue = Promise.resolve();
follow(
  key,
  (update) => (queue = queue.then(() => show(update)).catch(reportError)),
  (connected) => ($("#offline").hidden = connected),
).catch((error) => {
  fill($("#status"), error.message).className = "";
  fill($("#board"));
  fill($("#side"));
});
