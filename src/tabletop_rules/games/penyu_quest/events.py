"""What a seat sees happen when a move is applied."""

from collections.abc import Iterator

from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.events import GameEnded

from .moves import Claim, Discard, Draw, Move, Pay, Play, Ride, Take, Target
from .pieces import Card, Cards
from .rules import drafted, resolve_move
from .scoring import outcome, score
from .state import State, box_of
from .words import sentences as kinds
from .words.sentences import Event


def events(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What a seat sees happen when the move is applied; `None` is a spectator."""
    seat = check_seat(seat, len(state.hands))
    draft = drafted(state, move)
    after = draft.frozen()
    return (
        *_the_move(state, resolve_move(state, move), after, seat),
        *_spent_action(state, after),
        *_draws(state, after, seat),
        *map(kinds.TurnMissed, draft.missed),
        *_ending(state, after),
    )


def _the_move(state: State, move: Move, after: State, seat: int | None) -> Iterator[Event]:
    box, turn, mover = box_of(state.table), state.turn, state.turn.mover
    gained = score(after)[mover] - score(state)[mover]
    reveals = seat != mover

    def about(card: Card) -> tuple[int, Card, str]:
        """The fields that every event about a card begins with."""
        return mover, card, box.pieces[card].name

    match move:
        case Draw(pile):
            if pile == "discard":  # A card from the deck is told with the other draws.
                yield kinds.TookDiscard(*about(state.discard[-1]))
        case Take(card):
            yield kinds.TookDiscard(*about(card))
        case Discard(card):
            yield kinds.Discarded(*about(card), reveals=reveals)
        case Play(card) if card in box.actions:
            yield kinds.ActionPlayed(*about(card), reveals=reveals)
        case Play(card):
            yield kinds.ExperiencePlayed(*about(card), points=gained, reveals=reveals)
        case Claim(card):
            yield kinds.ClaimBegun(*about(card), cost=box.cities[card].cost, reveals=reveals)
        case Ride(card) | Pay(card):
            assert turn.claim
            as_ride, owed = isinstance(move, Ride), after.turn.claim.owed if after.turn.claim else 0
            yield kinds.TravelSpent(*about(card), as_ride=as_ride, owed=owed, reveals=reveals)
            if not owed:
                yield kinds.CityClaimed(*about(turn.claim.city), points=gained)
        case Target(target):
            assert turn.action
            yield kinds.Targeted(*about(turn.action), target=target)


def _spent_action(state: State, after: State) -> Iterator[Event]:
    actions = box_of(state.table).actions
    for card in after.permanent[len(state.permanent) :]:
        if card in actions:
            yield kinds.ActionSpent(state.turn.seat, card, actions[card].name)


def _ending(state: State, after: State) -> Iterator[Event]:
    if result := outcome(after):
        yield GameEnded(result)
    elif after.turn.phase == "draw":
        yield kinds.TurnEnded(
            state.turn.seat, next_seat=after.turn.seat, rounds_played=after.rounds
        )


def _draws(state: State, after: State, seat: int | None) -> Iterator[Event]:
    """A move reshuffles at most once, since no discard follows its draws."""
    reshuffle = after.table.last_reshuffle
    if reshuffle and after.table.reshuffles > state.table.reshuffles:
        yield from _drew(state, state.deck, seat)
        yield kinds.Reshuffled(len(reshuffle.cards))
        yield from _drew(state, reshuffle.drawn[state.turn.seat], seat)
    else:
        yield from _drew(state, state.deck[: len(state.deck) - len(after.deck)], seat)


def _drew(state: State, cards: Cards, seat: int | None) -> Iterator[Event]:
    if cards:
        is_drawer = seat == state.turn.seat
        shown = tuple(sorted(cards)) if is_drawer else ()
        names = tuple(box_of(state.table).pieces[card].name for card in shown)
        yield kinds.Drew(
            state.turn.seat, count=len(cards), cards=shown, names=names, reveals=is_drawer
        )
