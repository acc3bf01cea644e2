"""Setting up: the first Fate, and the deal."""

from itertools import islice
from typing import Final

from tabletop_rules.core.chance import roll, shuffled
from tabletop_rules.core.checks import check_players, check_seed, given_or_default
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.log import Log
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.cardset import CardSet
from tabletop_rules.games.mythic_quests.options import INFO, Options, hand_size, options_for
from tabletop_rules.games.mythic_quests.setups import Setup
from tabletop_rules.games.mythic_quests.state import Adventure, State, before_deal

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


def deal(adventure: Adventure) -> tuple[CardSet, ...]:
    """Each seat in turn fills its hand from the top of the shuffled deck."""
    hands = adventure.setup_hands or (cardset.NONE,) * adventure.players
    rest = cardset.singles(cardset.outside(*hands)) if adventure.setup_hands else cardset.SINGLES
    deck, size = iter(shuffled(rest, adventure.seed, adventure.quest_number)), adventure.hand_size
    return tuple([cardset.joined(islice(deck, size - cardset.size(hand)), hand) for hand in hands])
