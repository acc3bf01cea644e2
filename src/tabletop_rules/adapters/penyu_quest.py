"""The tensor of Penyu Quest. Cards are counted as a share of their copies in the set."""

from collections import Counter
from typing import Final, get_args

from tabletop_rules.adapters.parts import Axis, Parts, seat_parts, share, squashed
from tabletop_rules.games.penyu_quest import REGIONS, City, Components, Recall, View
from tabletop_rules.games.penyu_quest.experiences import doubled
from tabletop_rules.games.penyu_quest.options import total_cities
from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE
from tabletop_rules.games.penyu_quest.state import Phase

_PHASES: Final = Axis(get_args(Phase))
_REGIONS: Final = Axis(REGIONS)
_TOP_DISCARDS: Final = 3
_USUAL_ROUNDS: Final = 20


def parts(view: View) -> Parts:
    players, box, claim = len(view.scores), view.options.components, view.claim
    cards = Axis(dict.fromkeys(box.deck))
    copies = cards.count(box.deck)
    cities = [[p for p in map(box.piece, row) if isinstance(p, City)] for row in view.face_up]
    from_top = view.discard[::-1]
    recall = view.recall or Recall(known=((),) * players, reshuffled=None, drawn=())
    undrawn = Counter(recall.reshuffled) - Counter(recall.drawn)
    return {
        **seat_parts(view),
        "phase": _PHASES.one(view.phase),
        "turn": Axis(range(players)).one(view.turn),
        "points": share(view.scores, _points_scale(box)),
        "cities": share(map(len, cities), total_cities(box) or 1),
        "regions": _REGIONS.rows([{city.region for city in row} for row in cities]),
        "face_up": cards.rows(view.face_up) / copies,
        "hand": cards.count(view.hand) / copies,
        "hand_sizes": squashed(view.hand_sizes, HAND_SIZE),
        "deck_size": share([view.deck_size], len(box.deck)),
        "discard": cards.count(view.discard) / copies,
        "discard_top": cards.rows([from_top[at : at + 1] for at in range(_TOP_DISCARDS)]),
        "permanent_discard": cards.count(view.permanent_discard) / copies,
        "claim": cards.one(claim.city if claim else None),
        "owed": share([claim.owed], max(city.cost for city in box.cities)) if claim else [0],
        "action": cards.one(view.action),
        "actions_left": squashed([view.actions_left], 1),
        "discards_due": squashed([view.discards_due], 1),
        "delays": squashed(view.delays, 1),
        "rounds_played": squashed([view.rounds_played], view.options.rounds or _USUAL_ROUNDS),
        "reshuffles": squashed([view.reshuffles], 1),
        "known": cards.rows(recall.known) / copies,
        "reshuffled": cards.count(undrawn.elements()) / copies,
    }


def _points_scale(box: Components) -> int:
    """Never 0. Unlike `total_points` it doubles every Experience: trained models rely on that."""
    points = sum(city.count * city.points for city in box.cities)
    return points + sum(card.count * doubled(card.points) for card in box.experiences) or 1
