"""Short ways to name a move or a game, and a fault in an owner's file."""

import pytest

import tabletop_rules as tr
from examples.terminal.menu import read_move
from examples.terminal.settings import Problem, find_game, read_components
from tabletop_rules.games import penyu_quest as penyu
from tests.helpers import ROOT

SETUP = penyu.Setup(
    hands=["melaka-city bus-300 bus-200 taxi-300 train-100 army-museum"], deck="miri"
)
START = tr.Match.start(penyu, 2, seed=1, setup=SETUP)


@pytest.mark.parametrize(
    ("moves", "typed", "meant"),
    [
        ([], "Deck", "draw deck"),
        (["draw deck"], "claim melaka", "claim melaka-city"),
        (["draw deck"], "claim penang", "claim penang"),
        (["draw deck", "claim melaka-city"], "bus 200", "ride bus-200"),
    ],
)
def test_words_that_fit_one_legal_move_name_it(moves, typed, meant):
    match = START
    for move in moves:
        match = match.play(move)
    assert str(read_move(match, {}, (), typed)) == meant


def test_a_name_alone_never_discards_a_card():
    with pytest.raises(tr.NotationError):
        read_move(START.play("draw deck"), {}, (), "army museum")


def test_kids_names_quest_kids():
    assert find_game("Kids") is tr.GAMES["quest_kids"]


def test_a_fault_in_a_file_names_its_card(tmp_path):
    text = (ROOT / "examples/components/penyu_quest.toml").read_text(encoding="utf-8")
    file = tmp_path / "mine.toml"
    file.write_text(text.replace('"Perlis"', '"Perliss"').replace('"perlis"', '"perliss"'), "utf-8")
    with pytest.raises(Problem, match=r"cities\[\d+\]\.state: .* \(in 'Kangar'\)"):
        read_components(penyu, str(file))
