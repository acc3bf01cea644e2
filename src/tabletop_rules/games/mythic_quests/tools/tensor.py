"""A view as the parts of a tensor, in order. Trained models rely on every place and scale."""

from typing import Final, get_args

from tabletop_rules.core.arrays import Parts, axis, numbered

from ..options import hand_size
from ..pieces import DECK, Kingdom
from ..seen import Recall, declared_in
from ..state import Phase, TreasureStatus
from ..views import View

_CARDS: Final = axis(DECK)
_KINGDOMS: Final = axis(Kingdom)
_PHASES: Final = axis(get_args(Phase))
_TREASURE: Final = axis(get_args(TreasureStatus))
_NO_RECALL: Final = Recall(challenges=(), voids=())


def parts(view: View) -> Parts:
    players, options, recall = len(view.scores), view.options, view.recall or _NO_RECALL
    dealt = hand_size(players, options)
    seats, wins = numbered(players), numbered(dealt + 1)
    played = [(each.seat, each.card) for past in recall.challenges for each in past.cards]
    parts = Parts()
    parts.seats(view)
    parts.one("phase", _PHASES, view.phase)
    parts.squashed("gold", view.scores, options.target)
    parts.shares("threat", view.threat, options.threat_limit)
    parts.one("fate", seats, view.fate)
    parts.one("trump", _KINGDOMS, view.trump)
    parts.marks("hand", _CARDS, view.hand)
    parts.shares("hand_sizes", view.hand_sizes, dealt)
    parts.grid("boasts", seats, wins, enumerate(view.boasts))
    parts.grid("wins", seats, wins, enumerate(view.wins))
    parts.one("leader", seats, view.challenge[0].seat if view.challenge else None)  # Who led.
    parts.grid("challenge", seats, _CARDS, [(each.seat, each.card) for each in view.challenge])
    parts.one("declared", _CARDS, declared_in(view.challenge))
    parts.one("lead_kingdom", _KINGDOMS, view.lead_kingdom)
    parts.numbers("dragon_played", [view.dragon_played])
    parts.one("treasure", _TREASURE, view.treasure)
    parts.one("treasure_seat", seats, view.treasure_seat)
    parts.grid("played", seats, _CARDS, played)
    parts.rows("voids", players, _KINGDOMS, recall.voids)
    return parts
