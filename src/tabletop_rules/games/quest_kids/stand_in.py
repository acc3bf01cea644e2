"""A stand-in set of pieces. It is not the publisher's: docs/quest_kids.md says what is invented."""

from collections.abc import Mapping
from typing import Final

from tabletop_rules.core.phrases import say

from .components import Components
from .pieces import Ally, BadGuy, Group, Hero, Mode, Token

# `say` puts a name in the catalogue. Personal names stay as they are in every language.
_HEROES = ("Mason", "Priya", "Juno", "Kofi", "Wren", "Tomas")

# The first two of each group bring one token, and the last two bring two.
_GROUPS: Mapping[str, tuple[str, ...]] = {
    say("Bears"): ("Bramble", "Honeypaw", "Grumble", say("Big Bruno")),
    say("Dragons"): ("Cinder", "Sparky", "Smolder", say("Old Scorch")),
    say("Pirates"): ("Barnacle", "Peg", "Erik", say("Captain Kelp")),
    say("Snakes"): ("Noodle", "Zigzag", "Rattles", say("Queen Coil")),
    say("Trolls"): ("Mossy", "Pebble", "Stomper", say("King Clod")),
}

# Every hero has the same five items at the same stars, so that all are equal in worth.
_ITEMS = {
    say("map"): (1, 2),
    say("shield"): (2, 3),
    say("crown"): (2, 4),
    say("lamp"): (1, 3),
    say("gold coin"): (1, 2),
}

STAND_IN: Final = Components(
    heroes=[Hero(name=name, stars=2) for name in _HEROES],
    allies=[
        Ally(name=say("Owl"), power="peek", stars=1),
        Ally(name=say("Fox"), power="extra-flip", stars=1),
        Ally(name=say("Hare"), power="extra-turn", stars=1),
        Ally(name=say("Raccoon"), power="trade", stars=1),
    ],
    groups=[
        Group(
            name=group,
            bad_guys=[BadGuy(name=name, treasure=1 + n // 2) for n, name in enumerate(names)],
        )
        for group, names in _GROUPS.items()
    ],
    tokens=[
        Token(item=item, hero=hero, stars=stars, hero_stars=hero_stars)
        for hero in _HEROES
        for item, (stars, hero_stars) in _ITEMS.items()
    ],
    modes=[
        Mode(name="shortest", groups=3, without=["Gold Coin", "Lamp"]),
        Mode(name="longer", groups=4, without=["Gold Coin"]),
        Mode(name="longest", groups=5),
    ],
)
"""The default pieces: the printed counts, with invented names and stars. Not the publisher's."""
