"""Ways to name a game or an option, and a fault in an owner's file."""

import types

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.choosing import Problem, find_game
from examples.terminal.options import read_options
from examples.terminal.settings import read_components
from tabletop_rules.games import penyu_quest as penyu
from tests.helpers import ROOT


@pytest.mark.parametrize(
    "text",
    ["examples.low_tide", "examples:low_tide", "./examples/low_tide.py"],
)
def test_a_module_names_a_game(text):
    assert find_game(text) is low_tide


@attrs.frozen(kw_only=True)
class Options(low_tide.Options):
    motto: str = tr.option("")
    luck: float = tr.option(0.0)
    wild: tuple[int, ...] | None = tr.option(None)


def test_an_option_is_read_as_its_type():
    game = types.SimpleNamespace(**{**vars(low_tide), "Options": Options})
    read = read_options(game, ["Hand Size=2", "motto=no", "luck=.5", "wild=1, 2"])
    assert read == Options(hand_size=2, motto="no", luck=0.5, wild=(1, 2))


def test_kids_names_quest_kids():
    assert find_game("Kids") is tr.GAMES["quest_kids"]


def test_a_fault_in_a_file_names_its_card(tmp_path):
    text = (ROOT / "examples/components/penyu_quest.toml").read_text(encoding="utf-8")
    file = tmp_path / "mine.toml"
    file.write_text(text.replace('"Perlis"', '"Perliss"').replace('"perlis"', '"perliss"'), "utf-8")
    with pytest.raises(Problem, match=r"cities\[\d+\]\.state: .* \(in 'Kangar'\)"):
        read_components(penyu, str(file))
