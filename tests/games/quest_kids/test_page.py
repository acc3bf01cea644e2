"""The tables of docs/quest_kids.md are exactly what the engine has."""

import inspect
import re
from pathlib import Path
from typing import get_args

import attrs
import pytest

from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.refused import CASES
from tests.helpers import ROOT

PAGE = (ROOT / "docs" / "quest_kids.md").read_text(encoding="utf-8")


def rows(heading):
    """The cells of the table under a heading."""
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")][2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


def fields(kind):
    return [field.name for field in attrs.fields(kind) if field.name != "reveals"]


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("Options", game.Options),
        ("Setup", game.Setup),
        ("Components", game.Components),
        ("Views", game.View),
    ],
)
def test_the_fields(heading, kind):
    assert [row[0].strip("`") for row in rows(heading)] == fields(kind)


def test_the_events():
    assert [quoted(" ".join(row[:3])) for row in rows("Events")] == [
        [event.kind, event.__name__, *fields(event)] for event in get_args(game.Event)
    ]


def test_the_refusal_codes_and_their_details():
    documented = {row[0].strip("`"): quoted(row[2]) for row in rows("Refusals")}
    assert documented == {"not_a_move": ["game"]} | {c.code: list(c.details) for c in CASES}

    # The engine keeps no list of its codes, so one that no test provokes shows only in its source.
    package = Path(inspect.getfile(game)).parent
    source = "".join(path.read_text(encoding="utf-8") for path in package.glob("*.py"))
    own = set(re.findall(r'(?:refuse\(\s*move,\s*|return |else \()"(\w+)",', source))
    assert documented.keys() - own == {"not_a_move", "game_over", "no_such_seat"}
    assert own <= documented.keys()


def test_the_action_ids():
    moves = game.all_moves(2)
    for notation, _, _, span in rows("Notation and action ids"):
        kind = type(game.parse_move(notation.strip("`")))
        ids = [n for n, move in enumerate(moves) if type(move) is kind]
        assert span == "-".join(map(str, sorted({ids[0], ids[-1]})))


def test_the_stand_in_heroes_and_allies():
    assert [
        (name, int(stars), power.strip("`"))
        for names, stars, power, _ in rows("Heroes and allies")
        for name in names.split(", ")
    ] == [
        *((hero.name, hero.stars, "") for hero in game.STAND_IN.heroes),
        *((ally.name, ally.stars, ally.power) for ally in game.STAND_IN.allies),
    ]


def test_the_stand_in_bad_guys():
    assert [
        (row[0], name, icons)
        for row in rows("Bad guys")
        for icons in (1, 2)
        for name in row[icons].split(", ")
    ] == [(g.name, guy.name, guy.treasure) for g in game.STAND_IN.groups for guy in g.bad_guys]


def test_the_stand_in_tokens():
    assert [
        (hero.id, item.strip("`"), int(stars), int(hero_stars))
        for hero in game.STAND_IN.heroes
        for item, stars, hero_stars in rows("Tokens")
    ] == [(t.hero, t.item, t.stars, t.hero_stars) for t in game.STAND_IN.tokens]
