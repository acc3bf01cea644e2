"""The tables of docs/mythic_quests.md list exactly what the engine has."""

from ast import literal_eval

import attrs

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import lay, random_steps, start
from tests.games.pages import fields, own_codes, quoted, refusals, rows
from tests.helpers import play


def test_the_page_gives_every_default():
    listed = {quoted(row[0])[0]: literal_eval(quoted(row[1])[0]) for row in rows(game, "Options")}
    assert listed == attrs.asdict(game.Options())


def test_the_page_lists_the_fields_of_each_part_of_a_view():
    for name, listed, _ in rows(game, "Parts of a view"):
        assert quoted(listed) == fields(getattr(game, *quoted(name)))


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
    assert refusals(game) == own_codes(found)
