"""The tables of docs/quest_kids.md are exactly what the engine has."""

import inspect
import re
from pathlib import Path

from tabletop_rules.games import quest_kids as game
from tests.games.pages import fields, names, own_codes, quoted, refusals, rows
from tests.games.quest_kids.refused import CASES


def test_the_fields_of_the_components():
    assert names(game, "Components") == set(fields(game.Components))


def test_the_refusal_codes_and_their_details():
    documented = refusals(game)
    assert documented == own_codes({case.code: case.details for case in CASES})

    # The engine keeps no list of its codes, so one that no test provokes shows only in its source.
    package = Path(inspect.getfile(game)).parent
    source = "".join(path.read_text(encoding="utf-8") for path in package.glob("*.py"))
    own = set(re.findall(r'(?:refuse\(\s*move,\s*|return |else \()"(\w+)",', source))
    assert own == documented.keys()


def test_the_action_ids():
    moves = game.all_moves(2)
    for notation, _, _, span in rows(game, "Notation and action ids"):
        kind = type(game.parse_move(notation.strip("`")))
        ids = [n for n, move in enumerate(moves) if type(move) is kind]
        assert span == "-".join(map(str, sorted({ids[0], ids[-1]})))


def test_the_stand_in_allies():
    listed = [(name, *quoted(power)) for name, power, _ in rows(game, "Powers")]
    assert listed == [(ally.name, ally.power) for ally in game.STAND_IN.allies]
