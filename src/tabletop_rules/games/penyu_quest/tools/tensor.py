"""A view as the parts of a tensor, in order. Trained models rely on every place and scale."""

from array import array
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, get_args

from tabletop_rules.core.arrays import Parts, axis, numbered

from ..box import Box
from ..experiences import doubled
from ..pieces import HAND_SIZE, REGIONS, Cards, Region
from ..seen import Recall
from ..state import Phase
from ..views import View

_PHASES: Final = axis(get_args(Phase))
_REGIONS: Final = axis(REGIONS)
_NO_RECALL: Final = Recall(known=(), reshuffled=None, drawn=())
_TOP_DISCARDS: Final = 3
_USUAL_ROUNDS: Final = 20


class _Measures:
    """The places and scales that a set of cards gives."""

    def __init__(self, box: Box) -> None:
        self._deck, self._cities = Counter(box.deck), box.cities
        self.cards = axis(self._deck)  # Each different card, in the order of the ids.
        # A move leaves most piles as they were.
        self.copies = lru_cache(maxsize=64)(self._copies)
        self.claimed = lru_cache(maxsize=64)(self._claimed)
        self.cities = sum(city.count for city in box.cities.values())
        self.dearest = max((city.cost for city in box.cities.values()), default=0)
        # Unlike `total_points` it doubles every Experience.
        self.points = sum(city.count * city.points for city in box.cities.values()) + sum(
            card.count * doubled(card.points) for card in box.experiences.values()
        )

    def _copies(self, pile: Cards) -> Sequence[float]:
        """The share that a pile holds of each card's copies."""
        row, cards, deck = array("f", [0]) * len(self.cards), self.cards, self._deck
        for card in set(pile):
            row[cards[card]] = pile.count(card) / copies if (copies := deck[card]) > 1 else 1
        return row

    def _claimed(self, face_up: tuple[Cards, ...]) -> tuple[list[int], set[tuple[int, Region]]]:
        """How many Cities each seat has, and each seat with each of their regions."""
        cities = [[self._cities[card] for card in row if card in self._cities] for row in face_up]
        regions = {(seat, city.region) for seat, row in enumerate(cities) for city in row}
        return [*map(len, cities)], regions


_measures: Final = lru_cache(maxsize=16)(_Measures)


def parts(view: View) -> Parts:
    players, box, recall = len(view.scores), view.options.components.box, view.recall or _NO_RECALL
    seats, measures = numbered(players), _measures(box)
    cards, copies, claim = measures.cards, measures.copies, view.claim
    cities, regions = measures.claimed(view.face_up)
    top = reversed(view.discard[-_TOP_DISCARDS:])
    parts = Parts()
    parts.seats(view)
    parts.one("phase", _PHASES, view.phase)
    parts.one("turn", seats, view.turn)
    parts.shares("points", view.scores, measures.points)
    parts.shares("cities", cities, measures.cities)
    parts.grid("regions", seats, _REGIONS, regions)
    parts.table("face_up", [*map(copies, view.face_up)])
    parts.numbers("hand", copies(view.hand))
    parts.squashed("hand_sizes", view.hand_sizes, HAND_SIZE)
    parts.shares("deck_size", [view.deck_size], len(box.deck))
    parts.numbers("discard", copies(view.discard))
    parts.grid("discard_top", numbered(_TOP_DISCARDS), cards, enumerate(top))
    parts.numbers("permanent_discard", copies(view.permanent_discard))
    parts.one("claim", cards, claim.city if claim else None)
    parts.shares("owed", [claim.owed if claim else 0], measures.dearest)
    parts.one("action", cards, view.action)
    parts.squashed("actions_left", [view.actions_left], 1)
    parts.squashed("discards_due", [view.discards_due], 1)
    parts.squashed("delays", view.delays, 1)
    parts.squashed("rounds_played", [view.rounds_played], view.options.rounds or _USUAL_ROUNDS)
    parts.squashed("reshuffles", [view.reshuffles], 1)
    parts.table("known", [*map(copies, recall.known or [()] * players)])
    parts.numbers("reshuffled", copies(_undrawn(recall)))
    return parts


def _undrawn(recall: Recall) -> Cards:
    """The latest reshuffle, less the viewer's own draws from it."""
    if not recall.reshuffled:
        return ()
    cards = Counter(recall.reshuffled)
    cards.subtract(recall.drawn)
    return tuple(cards.elements())
