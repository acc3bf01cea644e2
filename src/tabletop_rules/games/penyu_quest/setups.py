"""`Setup`: a chosen starting position, as given. `new_game` checks it against the options."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

import attrs

from tabletop_rules.core.faults import BySeat, Checker, set_frozen
from tabletop_rules.games.penyu_quest.components import MAX_CARDS
from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE, Cards

Ids: TypeAlias = str | Sequence[str]
"""A list of cards, or one text such as `"penang taxi-200"` or `"Kuala Lumpur, Taxi 200"`."""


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
            pile = partial(check.ids, most=MAX_CARDS, ordered=True)
            set_frozen(
                self,
                hands=check.by_seat("hands", hands, partial(_hand, check), ()),
                deck=pile("deck", deck),
                discard=pile("discard", discard),
                permanent_discard=check.ids("permanent_discard", permanent_discard, MAX_CARDS),
                face_up=check.by_seat("face_up", face_up, pile, ()),
            )


def _hand(check: Checker, where: str, cards: object) -> Cards:
    if isinstance(cards, str) and "," in cards and len(cards.replace(",", " ").split()) > HAND_SIZE:
        # Too many words to be ids, so they are names.
        cards = [name for name in cards.split(",") if name.strip()]
    return check.ids(where, cards, HAND_SIZE)
