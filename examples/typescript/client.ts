// A small typed client of Mythic Quests. `python3 run.py types` writes what it imports.
import type { Error, Event, Snapshot, View } from "./types/mythic_quests.js";

export function status(view: View): string {
  if (view.to_move === null) return `Final gold: ${view.scores.join(", ")}`;
  const table = view.challenge.map((played) => played.card).join(" ");
  return `Seat ${view.to_move} is to move (${view.phase}). On the table: ${table}`;
}

export function buttons(snapshot: Snapshot): string[] {
  return snapshot.outcome ? [] : snapshot.legal_moves;
}

export function headline(event: Event): string {
  switch (event.kind) {
    case "boasted":
      return `${event.seat} boasts ${event.wins}`;
    case "card_played":
      return `${event.seat} plays ${event.card}`;
    case "game_ended":
      return `Winners: ${event.outcome.winners.join(", ")}`;
    default:
      return event.text;
  }
}

export function complaint(error: Error): string {
  return error.kind === "notation" ? `Try ${error.forms.join(" or ")}` : error.message;
}
