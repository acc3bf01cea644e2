"""Matches that the tests of hosting share."""

from functools import cache
from types import SimpleNamespace

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
SEED = 2**200 + 1

CARDS = penyu_quest.Components(
    cities=[
        penyu_quest.City(name=name, state="Melaka", transport="bus", cost=1, points=2, count=2)
        for name in ("马六甲", "Ayer Keroh")
    ],
    experiences=[penyu_quest.Experience(name='Café "A"', state="melaka", points=1, city="马六甲")],
    travel=[penyu_quest.Travel(transport="bus", value=1, count=16)],
    actions=[penyu_quest.Action(name="Jam", effect="delay", count=2)],
)
PIECES = quest_kids.Components(
    heroes=[quest_kids.Hero(name=name, stars=3) for name in ("Ёж", "Bo", "Cy")],
    allies=[quest_kids.Ally(name="Rat", power="trade", stars=1)],
    groups=[
        quest_kids.Group(name=name, bad_guys=[quest_kids.BadGuy(name=name, treasure=1)])
        for name in ("Imp", "Orc", "Elf")
    ],
    tokens=[
        quest_kids.Token(item=item, hero="ёж", stars=1, hero_stars=2)
        for item in ("cup", "hat", "key", "pen")
    ],
    modes=[quest_kids.Mode(name="longer", groups=2, without=["pen"])],
)
CUSTOM = {
    mythic_quests: (
        mythic_quests.Options(target=60, hand_size=3, dragon="wins", first_fate=2),
        mythic_quests.Setup(hands={1: "ally dragon"}, gold=[-10, 20], threat=[4]),
    ),
    penyu_quest: (
        penyu_quest.Options(ending="cities", target_cities=2, components=CARDS),
        penyu_quest.Setup(hands=["马六甲 bus-1"], deck="jam"),
    ),
    quest_kids: (
        quest_kids.Options(mode="longer", first_player=1, components=PIECES),
        quest_kids.Setup(layout={"T0": "rat", "T1": "rat"}, heroes={2: "ёж"}),
    ),
}


def custom(game):
    """A short match whose options, setup and components are none of them the default."""
    options, setup = CUSTOM[game]
    return tr.Match.start(game, 3, seed=SEED, options=options, setup=setup)


def restarted(match):
    return match.undo(match.move_count)


def steps(match):
    """The match before its first move, and after each."""
    return [match.undo(back) for back in range(match.move_count, -1, -1)]


@cache
def recorded(name):
    return tr.loads((FIXTURES / f"{name}.json").read_bytes())


def both_recorded(game):
    return [recorded(f"{game.INFO.name}_{end}") for end in ("finished", "unfinished")]


def renamed(game, **info):
    """Someone else's game: an object that is no module, and is not in `GAMES`."""
    members = {name: getattr(game, name) for name in dir(tr.Game) if name[0] != "_"}
    return SimpleNamespace(**{**members, "INFO": attrs.evolve(game.INFO, **info)})


def data_error(function, *arguments, **keywords):
    with pytest.raises(tr.DataError) as caught:
        function(*arguments, **keywords)
    return caught.value


def story(match):
    """All that anyone could tell of a match, at every move."""
    seats = [*range(match.players), None]
    views = [each.view(seat, recall=True) for each in steps(match) for seat in seats]
    events = [match.events(seat, recall=True) for seat in seats]
    return match.moves, match.chance, views, events, match.outcome, match.ranks
