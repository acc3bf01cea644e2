"""The tensor of Mythic Quests."""

from collections.abc import Iterable
from typing import Final, get_args

from tabletop_rules.adapters.parts import (
    Part,
    axis,
    counts,
    flag,
    grid,
    numbers,
    one,
    rows,
    seat_parts,
    share,
    squashed,
)
from tabletop_rules.games.mythic_quests import DECK, Card, Kingdom, Recall, View
from tabletop_rules.games.mythic_quests.options import hand_size
from tabletop_rules.games.mythic_quests.state import Phase, TreasureStatus
from tabletop_rules.games.mythic_quests.views import declared_in

_NO_RECALL: Final = Recall(challenges=(), voids=())


def parts(first: View) -> dict[str, Part[View]]:
    players, options = len(first.scores), first.options
    dealt = hand_size(players, options)
    seats, wins = axis(range(players)), axis(range(dealt + 1))
    cards, kingdoms = axis(DECK), axis(Kingdom)
    return {
        **seat_parts(first),
        "phase": one(axis(get_args(Phase)), lambda view: view.phase),
        "gold": numbers(players, squashed(options.target), lambda view: view.scores),
        "threat": numbers(players, share(options.threat_limit), lambda view: view.threat),
        "fate": one(seats, lambda view: view.fate),
        "trump": one(kingdoms, lambda view: view.trump),
        "hand": counts(cards, lambda view: view.hand),
        "hand_sizes": numbers(players, share(dealt), lambda view: view.hand_sizes),
        "boasts": grid(seats, wins, lambda view: enumerate(view.boasts)),
        "wins": grid(seats, wins, lambda view: enumerate(view.wins)),
        "leader": one(seats, lambda view: view.challenge[0].seat if view.challenge else None),
        "challenge": grid(seats, cards, lambda view: [(p.seat, p.card) for p in view.challenge]),
        "declared": one(cards, lambda view: declared_in(view.challenge)),
        "lead_kingdom": one(kingdoms, lambda view: view.lead_kingdom),
        "dragon_played": flag(lambda view: view.dragon_played),
        "treasure": one(axis(get_args(TreasureStatus)), lambda view: view.treasure),
        "treasure_seat": one(seats, lambda view: view.treasure_seat),
        "played": grid(seats, cards, _played_before),
        "voids": rows(players, kingdoms, lambda view: (view.recall or _NO_RECALL).voids),
    }


def _played_before(view: View) -> Iterable[tuple[int, Card]]:
    past = (view.recall or _NO_RECALL).challenges
    return [(played.seat, played.card) for challenge in past for played in challenge.cards]
