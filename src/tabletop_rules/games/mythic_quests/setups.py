"""`Setup`: a chosen starting position, as given. `new_game` checks it against the options."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

import attrs

from tabletop_rules.core.checks import LARGEST
from tabletop_rules.core.errors import NotationError
from tabletop_rules.core.faults import BySeat, Checker, set_frozen, split
from tabletop_rules.games.mythic_quests.pieces import DECK, Card

Cards: TypeAlias = str | Sequence[Card | str]
"""Cards or their notation, or one text such as `"2C KS ally"`."""


@attrs.frozen(init=False)
class Setup:
    """A chosen start. `hands` are for the first quest; the seed fills out short ones."""

    hands: tuple[tuple[Card, ...], ...] = ()
    gold: tuple[int, ...] = ()
    threat: tuple[int, ...] = ()

    def __init__(
        self, *, hands: BySeat[Cards] = (), gold: BySeat[int] = (), threat: BySeat[int] = ()
    ) -> None:
        with Checker() as check:
            set_frozen(
                self,
                hands=check.by_seat("hands", hands, partial(read_cards, check), ()),
                gold=check.by_seat("gold", gold, partial(check.number, low=-LARGEST), 0),
                threat=check.by_seat("threat", threat, partial(check.number, low=0), 0),
            )
            check.distinct(
                (f"hands[{seat}][{place}]", str(card))
                for seat, hand in enumerate(self.hands)
                for place, card in enumerate(hand)
            )


def read_cards(
    check: Checker, where: str, given: object, *, ordered: bool = False
) -> tuple[Card, ...]:
    cards = []
    for path, card in check.each(where, split(given), len(DECK), ordered=ordered):
        try:
            cards.append(Card(card))  # type: ignore[arg-type]  # Card refuses other types.
        except NotationError as error:
            check.fault(path, str(error))
    return tuple(cards)
