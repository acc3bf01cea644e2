"""The tables of docs/mythic_quests.md list exactly what the engine has."""

import re
from ast import literal_eval
from typing import get_args

import attrs

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import lay, random_steps, start
from tests.helpers import ROOT, play


def rows(heading):
    """The rows of a section's table, each cell as the list of its `quoted` words."""
    page = (ROOT / "docs" / "mythic_quests.md").read_text(encoding="utf-8")
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    return [[re.findall("`(.*?)`", cell) for cell in line.split("|")[1:]] for line in lines]


def fields(kind):
    return [field.name for field in attrs.fields(kind) if field.name != "reveals"]


def test_the_page_lists_every_option_with_its_default():
    listed = [(name, literal_eval(default)) for (name,), (default,), *_ in rows("Options")]
    assert listed == list(attrs.asdict(game.Options()).items())


def test_the_page_lists_every_field_of_the_setup_the_view_and_its_records():
    assert [name for (name,), *_ in rows("Setup")] == fields(game.Setup)
    assert [name for (name,), *_ in rows("View fields")] == fields(game.View)
    for (name,), listed, *_ in rows("Records"):
        assert listed == fields(getattr(game, name))


def test_the_page_lists_every_event_with_its_fields():
    expected = [[[kind.kind], [kind.__name__], fields(kind)] for kind in get_args(game.Event)]
    assert [row[:3] for row in rows("Events")] == expected


def test_the_page_lists_every_refusal_with_its_details():
    opening = start("5H ally / 2C 2H", ally_ace=False, target=1, gold=[100])
    boasting = play(game, opening, "trump S")
    leading = play(game, boasting, "boast 0, boast 0")
    *_, (_, over) = random_steps(leading, 0, 5)
    found = {}
    for state in (opening, boasting, leading, lay(leading, "5H"), lay(leading, "ally"), over):
        for move in (*game.all_moves(2), game.Declare("dragon"), "play 5H"):
            try:
                game.apply(state, move)
            except tr.IllegalMoveError as error:
                found[error.code] = list(error.details)
    assert {code: details for (code,), details, *_ in rows("Refusal codes")} == found
