"""Setting up: a chosen start, the first Fate, and the deal."""

from collections.abc import Sequence, Set
from functools import partial
from itertools import islice
from typing import Final, TypeAlias

import attrs

from tabletop_rules.core.chance import roll, shuffled
from tabletop_rules.core.checks import LARGEST, check_players, check_seed, given_or_default
from tabletop_rules.core.faults import BySeat, Checker, set_frozen, split
from tabletop_rules.core.log import Log

from . import cardset
from .options import INFO, Options, hand_size, options_for
from .pieces import DECK, Card, Kingdom
from .state import Adventure, Quest, State, before_deal, make_quest

Cards: TypeAlias = str | Sequence[Card | str]
"""Cards or their notation, or one text such as `"2C KS ally"`."""


@attrs.frozen(init=False)
class Setup:
    """A chosen start. `hands` are for the first quest; the seed fills out short ones."""

    hands: tuple[tuple[Card, ...], ...] = ()
    gold: tuple[int, ...] = ()
    threat: tuple[int, ...] = ()

    def __init__(
        self,
        *,
        hands: BySeat[Cards | Set[Card | str]] = (),
        gold: BySeat[int] = (),
        threat: BySeat[int] = (),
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
    entries = check.each(where, split(given), len(DECK), ordered=ordered)
    return tuple(filter(None, [check.parsed(path, card, Card) for path, card in entries]))


_NO_SETUP: Final = Setup()


def new_game(
    players: int, *, seed: int, options: Options | None = None, setup: Setup | None = None
) -> State:
    """The first state: Fate is to choose the trump."""
    players = check_players(INFO, players)
    options = options_for(players, options)
    seed = check_seed(seed)
    setup = _NO_SETUP if setup is None else given_or_default("setup", setup, Setup)
    size = hand_size(players, options)
    with Checker() as check:
        hands = check.seated("setup.hands", setup.hands, players, ())
        gold = check.seated("setup.gold", setup.gold, players, 0)
        threat = check.seated("setup.threat", setup.threat, players, 0)
        for seat, hand in enumerate(hands):
            if len(hand) > size:
                check.fault(f"setup.hands[{seat}]", f"has {len(hand)} cards; a hand is {size}")
        for seat, start in enumerate(setup.threat[:players]):
            check.number(f"setup.threat[{seat}]", start, 0, options.threat_limit - 1)
    adventure = Adventure(
        options=options,
        hand_size=size,
        seed=seed,
        fate=roll(players, seed, 0) - 1 if options.first_fate is None else options.first_fate,
        gold=gold,
        threat=threat,
        sheet=Log(),
        setup_hands=tuple(map(cardset.of, hands)) if any(hands) else (),
    )
    return before_deal(adventure)


def deal(adventure: Adventure, trump: Kingdom) -> Quest:
    """Each seat in turn fills its hand from the top of the shuffled deck. The rest is set aside."""
    hands = adventure.setup_hands or (cardset.NONE,) * adventure.players
    rest = cardset.cards(cardset.outside(*hands)) if adventure.setup_hands else DECK
    deck = map(cardset.single, shuffled(rest, adventure.seed, adventure.quest_number))
    size = adventure.hand_size
    dealt = [cardset.joined(islice(deck, size - cardset.size(hand)), hand) for hand in hands]
    return make_quest(adventure, trump, tuple(dealt), set_aside=cardset.joined(deck, cardset.NONE))
