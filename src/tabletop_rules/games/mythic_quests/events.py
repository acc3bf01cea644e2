"""What a seat sees happen when a move is applied."""

from collections.abc import Iterator

import attrs

from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.events import GameEnded

from . import cardset
from .challenges import after_challenge, lead_kingdom
from .moves import Boast, Declare, Move, Play, Trump
from .pieces import Card
from .rules import apply
from .scoring import outcome
from .state import State, Table, adventure_of, hand, phase, to_move
from .views import shown_challenge
from .words import sentences as kinds
from .words.sentences import Event


def events(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What a seat sees happen when the move is applied; `None` is a spectator."""
    seat = check_seat(seat, adventure_of(state).players)
    return tuple(_move_events(state, move, apply(state, move), seat))


def _move_events(state: State, move: Move, after: State, seat: int | None) -> Iterator[Event]:
    mover = to_move(state)
    assert mover is not None
    match move:
        case Trump(kingdom):
            yield kinds.TrumpChosen(mover, kingdom)
            dealt = () if seat is None else cardset.cards(hand(after, seat))
            yield kinds.Dealt(adventure_of(state).hand_size, dealt, reveals=seat is not None)
        case Boast(wins):
            yield kinds.Boasted(mover, wins)
            if phase(after) == "play":
                yield kinds.BoastsEnded(after.table.leader)
        case Play(card):
            yield kinds.CardPlayed(mover, card, reveals=seat != mover)
            yield from _endings(state.table, (*state.cards, card), after)
        case Declare(card):
            yield kinds.AllyDeclared(mover, card)
            yield from _endings(attrs.evolve(state.table, declared=card), state.cards, after)


def _endings(table: Table, cards: tuple[Card, ...], after: State) -> Iterator[Event]:
    """The end of the challenge, of the quest and of the game, as far as these cards bring them."""
    if after.cards:
        return
    # The state after a quest's last challenge is already the next quest's.
    ended = after_challenge(table, cards, lead_kingdom(cards, table.declared))
    quest = table.quest.adventure.quest_number
    quest_over = adventure_of(after).quest_number > quest
    challenge = shown_challenge(ended.history[-1], quest)
    yield kinds.ChallengeEnded(challenge, next_leader=None if quest_over else ended.leader)
    if ended.treasure.status != "unplayed" and ended.treasure != table.treasure:
        yield kinds.TreasureMoved(ended.treasure.status, ended.treasure.seat)
    if quest_over:
        for seat, line in enumerate(next(reversed(adventure_of(after).sheet))):
            yield kinds.QuestScored(quest, seat, line)
    if result := outcome(after):
        yield GameEnded(result)
    elif quest_over:
        yield kinds.QuestBegun(quest + 1, fate=adventure_of(after).fate)
