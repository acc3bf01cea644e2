"""Action cards: each effect is one record, with its numbers, its words and what it does."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Final, NamedTuple, Protocol

import attrs

from tabletop_rules.core.phrases import Phrase, say
from tabletop_rules.core.seats import replaced

from .pieces import Action, Effect


class Piles(Protocol):
    """What an effect may touch of the state that is being made."""

    delays: tuple[int, ...]

    def draw(self, count: int) -> None: ...


class Then(NamedTuple):
    """The choices that an effect leaves to be made."""

    discards: int = 0
    actions: int = 0
    salvage: bool = False


@attrs.frozen(kw_only=True)
class EffectRule:
    numbers: Mapping[str, int] = MappingProxyType({})
    """The fields of `Action` that it reads, each with its lowest value."""
    has_target: bool = False
    carry_out: Callable[[Piles, Action, int], Then]
    """Its last argument is the seat that it falls on: its target, or else its player."""
    text: Callable[[Action], Phrase]
    small_print: Phrase


def _draw_and_discard(piles: Piles, card: Action, seat: int) -> Then:
    piles.draw(card.draw)
    return Then(discards=card.discard)


def _draw_and_discard_text(card: Action) -> Phrase:
    if not card.discard:
        return say("Draw {count} {card|cards}.", count=card.draw)
    return say(
        "Draw {count} {card|cards}, then discard {discards}.",
        count=card.draw,
        discards=card.discard,
    )


def _delay(piles: Piles, card: Action, seat: int) -> Then:
    piles.delays = replaced(piles.delays, seat, piles.delays[seat] + 1)
    return Then()


EFFECTS: Final[Mapping[Effect, EffectRule]] = {
    "draw_and_discard": EffectRule(
        numbers={"draw": 1, "discard": 0},
        carry_out=_draw_and_discard,
        text=_draw_and_discard_text,
        small_print=say("You draw from the deck, and choose any discards from your whole hand."),
    ),
    "extra_actions": EffectRule(
        numbers={"actions": 1},
        carry_out=lambda piles, card, seat: Then(actions=card.actions),
        text=lambda card: say("Take {count} more {action|actions}.", count=card.actions),
        small_print=say(
            "Extra actions add up, and you must take them all while you hold a card, with no"
            " draw in between. A discard counts as one."
        ),
    ),
    "salvage": EffectRule(
        carry_out=lambda piles, card, seat: Then(salvage=True),
        text=lambda card: say("Take any card from the discard pile."),
        small_print=say("It need not be the top card, and everyone sees which you take."),
    ),
    "delay": EffectRule(
        has_target=True,
        carry_out=_delay,
        text=lambda card: say("Another player misses a turn."),
        small_print=say("You choose who. They neither draw nor refill, and missed turns add up."),
    ),
    "forced_discard": EffectRule(
        numbers={"discard": 1},
        has_target=True,
        carry_out=lambda piles, card, seat: Then(discards=card.discard),
        text=lambda card: say("Another player discards {count} {card|cards}.", count=card.discard),
        small_print=say(
            "You choose who. They pick the cards at once, and refill only at the end of"
            " their own turn."
        ),
    ),
}


def action_text(card: Action) -> Phrase:
    return EFFECTS[card.effect].text(card)
