"""What a seat sees happen when a move is applied."""

from collections.abc import Iterator
from typing import ClassVar, Literal, TypeAlias

import attrs

from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.events import BaseEvent, GameEnded
from tabletop_rules.core.text import counted, listed
from tabletop_rules.games.penyu_quest.moves import (
    Claim,
    Discard,
    Draw,
    Move,
    Pay,
    Play,
    Ride,
    Take,
    Target,
)
from tabletop_rules.games.penyu_quest.pieces import Card
from tabletop_rules.games.penyu_quest.rules import apply
from tabletop_rules.games.penyu_quest.scoring import outcome, score
from tabletop_rules.games.penyu_quest.state import Cards, State, box_of


@attrs.frozen
class Drew(BaseEvent):
    """Cards came from the deck. Only the seat that drew them is told which."""

    kind: ClassVar[Literal["drew"]] = "drew"
    seat: int
    count: int
    cards: Cards
    names: tuple[str, ...]

    def __str__(self) -> str:
        return f"Seat {self.seat} draws {listed(self.names or [counted(self.count, 'card')])}."


@attrs.frozen
class CardEvent(BaseEvent):
    seat: int
    card: Card
    name: str


@attrs.frozen
class TookDiscard(CardEvent):
    kind: ClassVar[Literal["took_discard"]] = "took_discard"

    def __str__(self) -> str:
        return f"Seat {self.seat} takes {self.name} from the discard pile."


@attrs.frozen
class Discarded(CardEvent):
    kind: ClassVar[Literal["discarded"]] = "discarded"

    def __str__(self) -> str:
        return f"Seat {self.seat} discards {self.name}."


@attrs.frozen
class ActionPlayed(CardEvent):
    kind: ClassVar[Literal["action_played"]] = "action_played"

    def __str__(self) -> str:
        return f"Seat {self.seat} plays {self.name}."


@attrs.frozen
class ExperiencePlayed(CardEvent):
    kind: ClassVar[Literal["experience_played"]] = "experience_played"
    points: int

    def __str__(self) -> str:
        return f"Seat {self.seat} enjoys {self.name}, for {counted(self.points, 'point')}."


@attrs.frozen
class ClaimBegun(CardEvent):
    kind: ClassVar[Literal["claim_begun"]] = "claim_begun"
    cost: int

    def __str__(self) -> str:
        return f"Seat {self.seat} sets out for {self.name}, which costs {self.cost} PD."


@attrs.frozen
class TravelSpent(CardEvent):
    kind: ClassVar[Literal["travel_spent"]] = "travel_spent"
    as_ride: bool
    owed: int

    def __str__(self) -> str:
        spends = "rides" if self.as_ride else "pays with"
        owes = f", and owes {self.owed} PD" if self.owed else ""
        return f"Seat {self.seat} {spends} {self.name}{owes}."


@attrs.frozen
class CityClaimed(CardEvent):
    """`points` includes the doubling of earlier Experiences."""

    kind: ClassVar[Literal["city_claimed"]] = "city_claimed"
    points: int

    def __str__(self) -> str:
        return f"Seat {self.seat} claims {self.name}, and gains {counted(self.points, 'point')}."


@attrs.frozen
class Targeted(CardEvent):
    kind: ClassVar[Literal["targeted"]] = "targeted"
    target: int

    def __str__(self) -> str:
        return f"{self.name} falls on seat {self.target}."


@attrs.frozen
class Reshuffled(BaseEvent):
    kind: ClassVar[Literal["reshuffled"]] = "reshuffled"
    count: int

    def __str__(self) -> str:
        return f"The discard pile is shuffled into a new deck of {counted(self.count, 'card')}."


@attrs.frozen
class TurnMissed(BaseEvent):
    kind: ClassVar[Literal["turn_missed"]] = "turn_missed"
    seat: int

    def __str__(self) -> str:
        return f"Seat {self.seat} misses a turn."


Event: TypeAlias = (
    Drew
    | TookDiscard
    | Discarded
    | ActionPlayed
    | ExperiencePlayed
    | ClaimBegun
    | TravelSpent
    | CityClaimed
    | Targeted
    | Reshuffled
    | TurnMissed
    | GameEnded
)


def events(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What a seat sees happen when the move is applied; `None` is a spectator."""
    seat = check_seat(seat, len(state.hands))
    after = apply(state, move)
    result = outcome(after)
    return (
        *_the_move(state, move, after, seat),
        *_draws(state, after, seat),
        *_missed_turns(state, move, after),
        *([GameEnded(result)] if result else []),
    )


def _the_move(state: State, move: Move, after: State, seat: int | None) -> Iterator[Event]:
    box, turn, mover = box_of(state.table), state.turn, state.turn.mover
    gained = score(after)[mover] - score(state)[mover]
    reveals = seat != mover

    def of(card: Card) -> tuple[int, Card, str]:
        return mover, card, box.pieces[card].name

    match move:
        case Draw("discard"):
            yield TookDiscard(*of(state.discard[-1]))
        case Take(card):
            yield TookDiscard(*of(card))
        case Discard(card):
            yield Discarded(*of(card), reveals=reveals)
        case Play(card) if card in box.actions:
            yield ActionPlayed(*of(card), reveals=reveals)
        case Play(card):
            yield ExperiencePlayed(*of(card), gained, reveals=reveals)
        case Claim(card):
            yield ClaimBegun(*of(card), box.cities[card].cost, reveals=reveals)
        case Ride(card) | Pay(card) if turn.claim:
            owed = after.turn.claim.owed if after.turn.claim else 0
            yield TravelSpent(*of(card), isinstance(move, Ride), owed, reveals=reveals)
            if not owed:
                yield CityClaimed(*of(turn.claim.city), gained)
        case Target(target) if turn.action:
            yield Targeted(*of(turn.action), target)


def _draws(state: State, after: State, seat: int | None) -> Iterator[Event]:
    """A move reshuffles at most once, since no discard follows its draws."""
    drawer, latest = state.turn.seat, after.table.latest
    if latest and after.table.reshuffles > state.table.reshuffles:
        yield from _drew(state, state.deck, seat)
        yield Reshuffled(len(latest.cards))
        yield from _drew(state, latest.drawn[drawer], seat)
    else:
        yield from _drew(state, state.deck[: len(state.deck) - len(after.deck)], seat)


def _drew(state: State, cards: Cards, seat: int | None) -> Iterator[Event]:
    if cards:
        own = seat == state.turn.seat
        shown = tuple(sorted(cards)) if own else ()
        names = tuple(box_of(state.table).pieces[card].name for card in shown)
        yield Drew(state.turn.seat, len(cards), shown, names, reveals=own)


def _missed_turns(state: State, move: Move, after: State) -> Iterator[Event]:
    missed = [was - now for was, now in zip(state.delays, after.delays, strict=True)]
    action = box_of(state.table).actions.get(state.turn.action or "")
    if isinstance(move, Target) and action and action.effect == "delay":
        missed[move.seat] += 1  # This delay may be served in the same move.
    for step in range(sum(missed)):
        yield TurnMissed((state.turn.seat + 1 + step) % len(missed))
