"""Read-only look-up tables for a component set, so that play need not search or allocate."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import TypeVar

import attrs

from tabletop_rules.core.names import PieceNames

from .moves import Claim, Discard, Pay, Play, Ride, Take
from .pieces import Action, Card, Cards, City, Experience, Piece, Travel
from .words.legend import Face, face

T = TypeVar("T")


@attrs.frozen(kw_only=True)
class CardMoves:
    """For each verb, the move of every card that it could apply to."""

    discard: Mapping[Card, Discard]
    play: Mapping[Card, Play]
    claim: Mapping[Card, Claim]
    ride: Mapping[Card, Ride]
    pay: Mapping[Card, Pay]
    take: Mapping[Card, Take]


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Box:
    """Every table but the legend is in the order of the ids, as hands and action ids are.

    What replaying a save does not need is built when it is first asked for.
    """

    listed: tuple[Piece, ...]  # In the order of the set.
    pieces: Mapping[Card, Piece]
    deck: Cards
    cities: Mapping[Card, City]
    experiences: Mapping[Card, Experience]
    travel: Mapping[Card, Travel]
    actions: Mapping[Card, Action]

    @cached_property
    def moves(self) -> CardMoves:
        return CardMoves(
            discard=_table(self.pieces, Discard),
            play=_table(sorted([*self.experiences, *self.actions]), Play),
            claim=_table(self.cities, Claim),
            ride=_table(self.travel, Ride),
            pay=_table(self.travel, Pay),
            take=_table(self.pieces, Take),
        )

    @cached_property
    def legend(self) -> tuple[Face, ...]:
        return tuple(face(piece, self.cities) for piece in self.listed)

    @cached_property
    def names(self) -> PieceNames:
        return PieceNames.of(self.pieces, "a card of this set")

    def wallet(self, cards: Iterable[Card]) -> list[Travel]:
        """The Travel cards among these."""
        travel = self.travel
        return [travel[card] for card in cards if card in travel]

    def __reduce__(self) -> "tuple[Callable[..., Box], tuple[object, ...]]":
        return pack, (self.listed,)


def pack(listed: tuple[Piece, ...]) -> Box:
    """The box that holds these cards."""
    pieces = dict(sorted([(piece.id, piece) for piece in listed], key=lambda entry: entry[0]))

    def only(kind: type[T]) -> Mapping[Card, T]:
        return MappingProxyType({id: p for id, p in pieces.items() if isinstance(p, kind)})

    return Box(
        listed=listed,
        pieces=MappingProxyType(pieces),
        deck=tuple([id for id, piece in pieces.items() for _ in range(piece.count)]),
        cities=only(City),
        experiences=only(Experience),
        travel=only(Travel),
        actions=only(Action),
    )


def _table(cards: Iterable[Card], kind: Callable[[Card], T]) -> Mapping[Card, T]:
    return MappingProxyType({card: kind(card) for card in cards})
