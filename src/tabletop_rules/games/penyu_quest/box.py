"""Look-up tables for a component set, built once so that play need not search or allocate."""

from collections.abc import Iterable

from tabletop_rules.games.penyu_quest.moves import Claim, Discard, Pay, Play, Ride, Take
from tabletop_rules.games.penyu_quest.pieces import (
    Action,
    Card,
    City,
    Experience,
    Piece,
    Travel,
    face,
)


class Box:
    """Every table but the legend is in the order of the ids, as hands and action ids are."""

    def __init__(self, pieces: tuple[Piece, ...]) -> None:
        self.pieces = {piece.id: piece for piece in sorted(pieces, key=lambda piece: piece.id)}
        self.deck = tuple(id for id, piece in self.pieces.items() for _ in range(piece.count))
        self.legend = tuple(face(piece, self.pieces) for piece in pieces)
        items = self.pieces.items()
        self.cities = {id: piece for id, piece in items if isinstance(piece, City)}
        self.experiences = {id: piece for id, piece in items if isinstance(piece, Experience)}
        self.travel = {id: piece for id, piece in items if isinstance(piece, Travel)}
        self.actions = {id: piece for id, piece in items if isinstance(piece, Action)}
        self.regions = {id: p.region for id, p in items if isinstance(p, City | Experience)}

        self.discard = {id: Discard(id) for id in self.pieces}
        self.play = {id: Play(id) for id, piece in items if isinstance(piece, Experience | Action)}
        self.claim = {id: Claim(id) for id in self.cities}
        self.ride = {id: Ride(id) for id in self.travel}
        self.pay = {id: Pay(id) for id in self.travel}
        self.take = {id: Take(id) for id in self.pieces}

    def wallet(self, cards: Iterable[Card]) -> list[Travel]:
        """The Travel cards among these."""
        return [self.travel[card] for card in cards if card in self.travel]
