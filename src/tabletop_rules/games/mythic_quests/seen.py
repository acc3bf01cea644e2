"""The fields of a view. They stand apart so that the words can read them."""

from typing import TypeAlias

import attrs

from .options import Options
from .pieces import Card, Kingdom
from .state import Challenge, Phase, Played, SheetLine, TreasureStatus

Voids: TypeAlias = tuple[tuple[Kingdom, ...], ...]


@attrs.frozen
class Recall:
    """This quest's finished challenges, and the kingdoms that each seat has shown it lacks."""

    challenges: tuple[Challenge, ...]
    voids: Voids


@attrs.frozen(kw_only=True)
class Seen:
    seat: int | None
    to_move: int | None
    phase: Phase
    scores: tuple[int, ...]
    options: Options
    quest: int
    fate: int
    trump: Kingdom | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    boasts: tuple[int | None, ...]
    wins: tuple[int, ...]
    threat: tuple[int, ...]
    challenge: tuple[Played, ...]
    lead_kingdom: Kingdom | None
    last_challenge: Challenge | None
    dragon_played: bool  # In a finished challenge of this quest.
    treasure: TreasureStatus
    treasure_seat: int | None
    sheet: tuple[tuple[SheetLine, ...], ...]
    recall: Recall | None


def cards_in(challenge: tuple[Played, ...]) -> tuple[Card, ...]:
    return tuple([played.card for played in challenge])


def declared_in(challenge: tuple[Played, ...]) -> Card | None:
    for played in challenge:
        if played.declared:
            return played.declared
    return None
