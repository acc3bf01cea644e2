"""The fields of a view. They stand apart so that the words can read them."""

import attrs

from .options import Options
from .pieces import Card, Cards
from .state import OpenClaim, Phase, Reason
from .words.labels import card_label
from .words.legend import Face


@attrs.frozen
class Recall:
    """Cards seen going into each hand, the latest reshuffle, and this seat's draws from it."""

    known: tuple[Cards, ...]
    reshuffled: Cards | None
    drawn: Cards


@attrs.frozen(kw_only=True)
class Seen:
    seat: int | None
    to_move: int | None
    phase: Phase
    scores: tuple[int, ...]
    options: Options
    turn: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    deck_size: int
    discard: Cards  # Top last.
    permanent_discard: Cards
    face_up: tuple[Cards, ...]
    face_up_points: tuple[tuple[int, ...], ...]
    claim: OpenClaim | None
    action: Card | None
    actions_left: int
    discards_due: int
    delays: tuple[int, ...]
    rounds_played: int
    reshuffles: int
    ended: Reason | None
    legend: tuple[Face, ...] = attrs.field(repr=False, hash=False)
    recall: Recall | None

    def label_of(self, card: Card) -> str:
        """How an area, or the label of a move, names a card."""
        return card_label(card, self.options.components.box.names)
