"""`Setup`: a chosen starting position, as given. `new_game` checks it against the options."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

import attrs

from tabletop_rules.core.faults import BySeat, Checker, set_frozen
from tabletop_rules.games.penyu_quest.components import MAX_CARDS
from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE
from tabletop_rules.games.penyu_quest.state import Cards

Ids: TypeAlias = str | Sequence[str]
"""A list of cards, or one text such as `"penang taxi-200"`."""


@attrs.frozen(init=False)
class Setup:
    """A chosen start. The seed fills out short hands, and orders the rest of the deck.

    `deck` lists the top card first, and `discard` the top card last.
    """

    hands: tuple[Cards, ...] = ()
    deck: Cards = ()
    discard: Cards = ()
    permanent_discard: Cards = ()
    face_up: tuple[Cards, ...] = ()

    def __init__(
        self,
        *,
        hands: BySeat[Ids] = (),
        deck: Ids = (),
        discard: Ids = (),
        permanent_discard: Ids = (),
        face_up: BySeat[Ids] = (),
    ) -> None:
        with Checker() as check:
            cards = partial(check.ids, most=MAX_CARDS)
            set_frozen(
                self,
                hands=check.by_seat("hands", hands, partial(check.ids, most=HAND_SIZE), ()),
                deck=cards("deck", deck),
                discard=cards("discard", discard),
                permanent_discard=cards("permanent_discard", permanent_discard),
                face_up=check.by_seat("face_up", face_up, cards, ()),
            )
