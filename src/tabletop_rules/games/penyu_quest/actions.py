"""Action cards: what each effect does."""

from typing import assert_never

from tabletop_rules.core.seats import replaced
from tabletop_rules.games.penyu_quest.draft import Draft
from tabletop_rules.games.penyu_quest.pieces import Action
from tabletop_rules.games.penyu_quest.state import Phase, make_turn
from tabletop_rules.games.penyu_quest.turns import end_action, owe_discards


def carry_out(draft: Draft, action: Action) -> None:
    """Lay the card on the table, and follow its effect as far as the next choice."""
    match action.effect:
        case "draw_and_discard":
            _lay_on_table(draft, action, "discard")
            draft.draw(action.draw)
            owe_discards(draft, action.discard)
        case "extra_actions":
            _lay_on_table(draft, action, "act")
            end_action(draft, draft.turn.actions_left + action.actions)
        case "salvage":
            _lay_on_table(draft, action, "take")
            if not draft.discard:
                end_action(draft, draft.turn.actions_left)
        case "delay" | "forced_discard":
            _lay_on_table(draft, action, "target")
        case _:
            assert_never(action.effect)


def _lay_on_table(draft: Draft, action: Action, phase: Phase) -> None:
    turn = draft.turn
    draft.turn = make_turn(turn.seat, phase, actions_left=turn.actions_left - 1, action=action.id)


def fall_on(draft: Draft, action: Action, victim: int) -> None:
    """The part of an effect that follows the choice of its target."""
    match action.effect:
        case "delay":
            draft.delays = replaced(draft.delays, victim, draft.delays[victim] + 1)
            end_action(draft, draft.turn.actions_left)
        case "forced_discard":
            owe_discards(draft, action.discard, victim=victim)
        case "draw_and_discard" | "extra_actions" | "salvage":
            raise AssertionError("this effect has no target")
        case _:
            assert_never(action.effect)
