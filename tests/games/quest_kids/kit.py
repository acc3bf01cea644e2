"""A small set whose tiles lie at known places, and short ways to play with it.

T0 T1 ann      T6  T7  owl  (peek)          F0 R0 imp  (1 token)
T2 T3 bob      T8  T9  fox  (extra-flip)    F1 R1 ogre (2)
T4 T5 cy       T10 T11 hare (extra-turn)    F2 R2 fang (1)
               T12 T13 mole (trade)         F3 R3 howl (2)
"""

from functools import partial

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests import helpers

play = partial(helpers.play, game)
legal = partial(helpers.legal, game)
refusal = partial(helpers.refusal, game)


def group(name, **treasure):
    bad_guys = [game.BadGuy(name=guy, treasure=icons) for guy, icons in treasure.items()]
    return game.Group(name=name, bad_guys=bad_guys)


SMALL = game.Components(
    heroes=[game.Hero(name=name, stars=n) for name, n in [("Ann", 2), ("Bob", 3), ("Cy", 5)]],
    allies=[
        game.Ally(name="Owl", power="peek", stars=1),
        game.Ally(name="Fox", power="extra-flip", stars=10),
        game.Ally(name="Hare", power="extra-turn", stars=20),
        game.Ally(name="Mole", power="trade", stars=30),
    ],
    groups=[
        group("Giants", Imp=1, Ogre=2),
        group("Wolves", Fang=1, Howl=2),
        group("Ghosts", Spook=1, Wisp=1),
    ],
    tokens=[
        game.Token(item=item, hero=hero, stars=stars, hero_stars=hero_stars)
        for item, stars, hero_stars in [("Map", 1, 3), ("Key", 2, 6), ("Gold Coin", 4, 9)]
        for hero in ("Ann", "Bob", "Cy")
    ],
    modes=[
        game.Mode(name="shortest", groups=2, without=["Gold Coin"]),
        game.Mode(name="longest", groups=3),
    ],
)

# Only with two allies of one power can a seat use that power twice. They lie at T14 to T21.
DOUBLED = attrs.evolve(
    SMALL,
    allies=[*SMALL.allies, *(attrs.evolve(a, name=f"{a.name}2", id="") for a in SMALL.allies)],
)

TOKENS = ("ann-key", "ann-map", "bob-key", "bob-map", "cy-key", "cy-map")
BOTH = ["ann", "bob"]  # A hero for each of two seats, so the gate is open.
ALL_BAD_GUYS = "imp ogre fang howl"
NO_TREE_HOUSE_PAIR = "flip T4, flip T6"
NO_ADVENTURE_PAIR = "flip F0, flip F1, flip F2"


def small(**options):
    return game.Options(**{"components": SMALL, "groups": "giants wolves", **options})


def homes(options):
    """The place of each tile, as drawn above."""
    pieces = options.components
    friends = [*pieces.heroes, *(pieces.allies if options.allies else ())]
    bad_guys = [guy for each in pieces.groups if each.id in options.groups for guy in each.bad_guys]
    layout = {f"T{n}": friends[n // 2].id for n in range(2 * len(friends))}
    return layout | {f"{area}{n}": guy.id for area in "FR" for n, guy in enumerate(bad_guys)}


def start(players=2, options=None, seed=0, **setup):
    """A game in which every tile that is not yet won lies at its home."""
    options, given = options or small(), game.Setup(**setup)
    won = {tile for tiles in given.heroes + given.allies + given.bad_guys for tile in tiles}
    layout = {at: tile for at, tile in homes(options).items() if tile not in won}
    return game.new_game(
        players, seed=seed, options=options, setup=game.Setup(layout=layout, **setup)
    )


def table(state):
    return game.view(state, None)


def held(state, seat=0):
    return table(state).holdings[seat]


def places(area, count):
    return tuple(f"{area}{n}" for n in range(count))


def named(verb, state):
    """What the legal moves that begin with these words name."""
    return [text.split()[-1] for text in legal(state) if text.startswith(verb)]


def faults(build, *args, **kwargs):
    """The lines of the `SetupError` that a call must raise."""
    with pytest.raises(tr.SetupError) as caught:
        build(*args, **kwargs)
    return [f"{fault.where}: {fault.why}" for fault in caught.value.faults]


def wise_flip(choices, known, face_up):
    """The place that a player who remembers `known` would flip."""
    tiles = [known.get(at) for at in choices]

    def worth(at):
        if at not in known:
            return 1
        return 3 if known[at] in face_up else 2 * (not face_up and tiles.count(known[at]) == 2)

    return max(choices, key=worth)


def uncover(state):
    """The tiles by place and the tokens as drawn, learnt by playing to the end without powers."""
    now = table(state)
    known, drawn = dict(now.face_up), []
    face_up = list(known.values())
    for _ in range(2000):
        if not (moves := game.legal_moves(state)):
            return known, tuple(drawn), state
        choices = [move.position for move in moves if isinstance(move, game.Flip)]
        move = game.Flip(wise_flip(choices, known, face_up)) if choices else moves[0]
        for event in game.events(state, move, None):
            if event.kind == "flipped":
                assert known.setdefault(event.position, event.tile) == event.tile
                face_up.append(event.tile)
            elif event.kind == "treasure_drawn":
                drawn.append(event.token)
            elif event.kind == "turn_ended":
                face_up = []
        state = game.apply(state, move)
    pytest.fail("perfect memory did not finish the game")
