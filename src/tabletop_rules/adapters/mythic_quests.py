"""The tensor of Mythic Quests."""

from collections.abc import Sequence
from typing import Final, get_args

from tabletop_rules.adapters.parts import Axis, Parts, Tensor, seat_parts, share, squashed
from tabletop_rules.games.mythic_quests import DECK, Kingdom, Played, Recall, View
from tabletop_rules.games.mythic_quests.options import hand_size
from tabletop_rules.games.mythic_quests.state import Phase, TreasureStatus

_CARDS: Final = Axis(DECK)
_KINGDOMS: Final = Axis(Kingdom)
_PHASES: Final = Axis(get_args(Phase))
_TREASURE: Final = Axis(get_args(TreasureStatus))


def parts(view: View) -> Parts:
    players = len(view.scores)
    dealt = hand_size(players, view.options)
    seats, numbers = Axis(range(players)), Axis(range(dealt + 1))
    recall = view.recall or Recall((), ((),) * players)
    past = [played for challenge in recall.challenges for played in challenge.cards]
    return {
        **seat_parts(view),
        "phase": _PHASES.one(view.phase),
        "gold": squashed(view.scores, view.options.target),
        "threat": share(view.threat, view.options.threat_limit),
        "fate": seats.one(view.fate),
        "trump": _KINGDOMS.one(view.trump),
        "hand": _CARDS.count(view.hand),
        "hand_sizes": share(view.hand_sizes, dealt),
        "boasts": numbers.rows([[boast] for boast in view.boasts]),
        "wins": numbers.rows([[wins] for wins in view.wins]),
        "leader": seats.count(played.seat for played in view.challenge[:1]),
        "challenge": _by_seat(view.challenge, players),
        "declared": _CARDS.count(played.declared for played in view.challenge),
        "lead_kingdom": _KINGDOMS.one(view.lead_kingdom),
        "dragon_played": [view.dragon_played],
        "treasure": _TREASURE.one(view.treasure),
        "treasure_seat": seats.one(view.treasure_seat),
        "played": _by_seat(past, players),
        "voids": _KINGDOMS.rows(recall.voids),
    }


def _by_seat(cards: Sequence[Played], players: int) -> Tensor:
    return _CARDS.rows([[p.card for p in cards if p.seat == seat] for seat in range(players)])
