"""A stand-in set of pieces. It is not the publisher's: docs/quest_kids.md says what is invented."""

from typing import Final

from tabletop_rules.games.quest_kids.components import Components
from tabletop_rules.games.quest_kids.pieces import Ally, BadGuy, Group, Hero, Mode, Token

_HEROES = ("Mason", "Priya", "Juno", "Kofi", "Wren", "Tomas")

# The first two of each group bring one token, and the last two bring two.
_GROUPS = {
    "Bears": ("Bramble", "Honeypaw", "Grumble", "Big Bruno"),
    "Dragons": ("Cinder", "Sparky", "Smolder", "Old Scorch"),
    "Pirates": ("Barnacle", "Peg", "Erik", "Captain Kelp"),
    "Snakes": ("Noodle", "Zigzag", "Rattles", "Queen Coil"),
    "Trolls": ("Mossy", "Pebble", "Stomper", "King Clod"),
}

# Every hero has the same five items at the same stars, so that all are equal in worth.
_ITEMS = {"Map": (1, 2), "Shield": (2, 3), "Crown": (2, 4), "Lamp": (1, 3), "Gold Coin": (1, 2)}

STAND_IN: Final = Components(
    heroes=[Hero(name=name, stars=2) for name in _HEROES],
    allies=[
        Ally(name="Owl", power="peek", stars=1),
        Ally(name="Fox", power="extra-flip", stars=1),
        Ally(name="Hare", power="extra-turn", stars=1),
        Ally(name="Raccoon", power="trade", stars=1),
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
