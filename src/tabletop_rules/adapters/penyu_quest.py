"""The tensor of Penyu Quest. Cards are counted as a share of their copies in the set."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, get_args

from tabletop_rules.adapters.parts import (
    Part,
    axis,
    counts,
    grid,
    number,
    numbers,
    one,
    rows,
    seat_parts,
    share,
    squashed,
)
from tabletop_rules.games.penyu_quest import REGIONS, Components, Recall, View
from tabletop_rules.games.penyu_quest.experiences import doubled
from tabletop_rules.games.penyu_quest.options import total_cities
from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE, Card
from tabletop_rules.games.penyu_quest.state import Phase

_NO_RECALL: Final = Recall(known=(), reshuffled=None, drawn=())
_TOP_DISCARDS: Final = 3
_USUAL_ROUNDS: Final = 20


def parts(first: View) -> dict[str, Part[View]]:
    players, pieces = len(first.scores), first.options.components
    deck = Counter(pieces.deck)
    seats, cards, copies = axis(range(players)), axis(deck), list(deck.values())
    dearest = max((city.cost for city in pieces.cities), default=0)
    rounds = first.options.rounds or _USUAL_ROUNDS
    return {
        **seat_parts(first),
        "phase": one(axis(get_args(Phase)), lambda view: view.phase),
        "turn": one(seats, lambda view: view.turn),
        "points": numbers(players, share(_points_scale(pieces)), lambda view: view.scores),
        "cities": numbers(players, share(total_cities(pieces)), _cities_claimed),
        "regions": grid(seats, axis(REGIONS), _regions_visited),
        "face_up": rows(players, cards, lambda view: view.face_up).out_of(copies),
        "hand": counts(cards, lambda view: view.hand).out_of(copies),
        "hand_sizes": numbers(players, squashed(HAND_SIZE), lambda view: view.hand_sizes),
        "deck_size": number(share(deck.total()), lambda view: view.deck_size),
        "discard": counts(cards, lambda view: view.discard).out_of(copies),
        "discard_top": grid(axis(range(_TOP_DISCARDS)), cards, _top_discards),
        "permanent_discard": counts(cards, lambda view: view.permanent_discard).out_of(copies),
        "claim": one(cards, lambda view: view.claim.city if view.claim else None),
        "owed": number(share(dearest), lambda view: view.claim.owed if view.claim else 0),
        "action": one(cards, lambda view: view.action),
        "actions_left": number(squashed(1), lambda view: view.actions_left),
        "discards_due": number(squashed(1), lambda view: view.discards_due),
        "delays": numbers(players, squashed(1), lambda view: view.delays),
        "rounds_played": number(squashed(rounds), lambda view: view.rounds_played),
        "reshuffles": number(squashed(1), lambda view: view.reshuffles),
        "known": rows(players, cards, lambda view: _recall(view).known).out_of(copies),
        "reshuffled": counts(cards, _undrawn).out_of(copies),
    }


def _recall(view: View) -> Recall:
    return view.recall or _NO_RECALL


def _cities_claimed(view: View) -> Iterable[int]:
    cities = view.options.components.box.cities
    return [len([card for card in row if card in cities]) for row in view.face_up]


def _regions_visited(view: View) -> Iterable[tuple[int, str]]:
    cities = view.options.components.box.cities
    for seat, row in enumerate(view.face_up):
        for card in row:
            if card in cities:
                yield seat, cities[card].region


def _top_discards(view: View) -> Iterable[tuple[int, Card]]:
    return enumerate(reversed(view.discard[-_TOP_DISCARDS:]))


def _undrawn(view: View) -> Iterable[Card]:
    """The latest reshuffle, less the viewer's own draws from it."""
    recall = _recall(view)
    if not recall.reshuffled:
        return ()
    cards = Counter(recall.reshuffled)
    cards.subtract(recall.drawn)
    return cards.elements()


def _points_scale(pieces: Components) -> int:
    """Unlike `total_points` it doubles every Experience: trained models rely on that."""
    points = sum(city.count * city.points for city in pieces.cities)
    return points + sum(card.count * doubled(card.points) for card in pieces.experiences)
