"""A user's program gets precise types. Each `type: ignore` is an error that mypy must find."""

from mypy import api

from tests.helpers import ROOT

PROGRAM = """
from typing import assert_type

from hypothesis.strategies import SearchStrategy

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots, testing
from tabletop_rules.games import mythic_quests as mythic
from tabletop_rules.games import penyu_quest as penyu

own_game: tr.AnyGame = low_tide
no_game: tr.AnyGame = bots  # type: ignore[assignment]

state = mythic.new_game(4, seed=1, options=mythic.Options(target=200, dragon="wins"))
assert_type(mythic.view(state, 0).hand, tuple[mythic.Card, ...])
mythic.apply(state, mythic.Play("KS"))
mythic.apply(state, penyu.Draw("deck"))  # type: ignore[arg-type]
mythic.Options(dragon="loses")  # type: ignore[arg-type]
mythic.new_game(4, seed=1, options=penyu.Options())  # type: ignore[arg-type]

match = tr.Match.start(mythic, 4, seed=1, setup=mythic.Setup(hands=["2C KS"])).play("trump H")
assert_type(match.state, mythic.State)
assert_type(match.snapshot(0).view, mythic.View)
assert_type(tr.to_data(match.snapshot(0))["legal_moves"], tr.Data)
assert_type(match.legal_moves, tuple[mythic.Move, ...])
assert_type(tr.loads(tr.dumps(match), game=mythic).view(0), mythic.View)
assert_type(tr.from_data(penyu.Options, {}), penyu.Options)
match.play(penyu.Draw("deck"))  # type: ignore[arg-type]
for event in match.events(0):
    if event.kind == "card_played":
        assert_type(event.card, mythic.Card)

bot = bots.heuristic(mythic)
assert_type(bot(match.view(0, recall=True), match.legal_moves, 1), mythic.Move)
match = bots.play(match, [bot, None, bots.uniform(), bots.search(mythic)], seed=1)
assert_type(match.state, mythic.State)
bots.play(match, [bots.heuristic(penyu)] * 4, seed=1)  # type: ignore[misc]

assert_type(testing.options(penyu), SearchStrategy[penyu.Options])
assert_type(testing.states(mythic, where=mythic.outcome), SearchStrategy[mythic.State])
testing.check_game(low_tide, options=low_tide.Options(hand_size=2))
"""


def test_a_users_program_gets_precise_types(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    program = tmp_path / "program.py"
    program.write_text(PROGRAM, encoding="utf-8")
    report, errors, status = api.run(["--strict", "--cache-dir", str(tmp_path), str(program)])
    assert (status, errors) == (0, ""), report
