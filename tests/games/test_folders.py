"""A game is one folder: a copy under another name is a whole game, with every tool."""

import importlib
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import attrs
import pytest
from hypothesis import find

import tabletop_rules as tr
from tabletop_rules import bots, testing
from tabletop_rules.adapters.tensors import Encoder

GAMES_FOLDER = str(Path(tr.games.__file__).parent)


@pytest.fixture(scope="module", params=tr.GAMES)
def pair(request, tmp_path_factory):
    """A game, and its folder as a package of the user's own."""
    game, name = tr.GAMES[request.param], f"my_{request.param}"
    folder = tmp_path_factory.mktemp("copies")
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(game.__file__).parent, folder / name, ignore=skipped)
    options = folder / name / "options.py"
    source = options.read_text(encoding="utf-8")
    options.write_text(source.replace(f'"{request.param}"', f'"{name}"'), encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        copy = importlib.import_module(name)
        assert copy.INFO.name == name
        yield game, copy


@contextmanager
def nothing_of_the_original_is_called():
    files = set()
    tracer = sys.gettrace()
    sys.settrace(lambda frame, event, argument: files.add(frame.f_code.co_filename))
    try:
        yield
    finally:
        sys.settrace(tracer)
    bundled = {Path(file) for file in files if file.startswith(GAMES_FOLDER)}
    assert bundled <= {Path(tr.games.__file__)}
    assert any("my_" in file for file in files)


def tools(game):
    return {name for name, tool in attrs.asdict(game.TOOLS).items() if tool is not None}


def choices(game):
    forgetful = bots.heuristic(game, forget=0.5 if game.TOOLS.forget else 0)
    seats = [bots.search(game, simulations=8), bots.heuristic(game), forgetful]
    assert {bot.fallback for bot in seats} == {""}
    match = bots.play(tr.Match.start(game, 3, seed=1), seats, seed=1, max_moves=24)
    view = match.view(match.to_move, recall=True)
    hints = bots.analyse(game, view, match.legal_moves, seed=1, simulations=8)
    return (
        [*map(str, match.moves)],
        [(str(move), value) for move, value in hints],
        bots.explain(game, view, match.legal_moves, hints[0][0], seed=1, simulations=8),
        Encoder(game, 3).encode(view).tolist(),
        tr.narrate(match.events(0)),
        tr.to_data(tr.loads(tr.dumps(match), game=game).snapshot(0)),
    )


def test_a_copys_bots_make_the_same_choices_and_its_tensors_are_the_same(pair):
    game, copy = pair
    with nothing_of_the_original_is_called():
        made = choices(copy)
    assert made == choices(game)


def test_a_copy_has_every_tool_for_testing(pair):
    game, copy = pair
    assert tools(copy) == tools(game) >= {"heuristic", "options", "setups", "twin", "pieces"}
    with nothing_of_the_original_is_called():
        assert type(find(testing.options(copy), lambda it: it != copy.Options())) is copy.Options
        assert type(find(testing.setups(copy), lambda it: it != copy.Setup())) is copy.Setup
        assert "fell back" not in str(testing.find(copy, lambda state: True, effort=0.01))
        match = tr.Match.start(copy, 2, seed=1)
        assert copy.TOOLS.twin(match, 0, 2)
        assert list(copy.TOOLS.pieces(match.state))


@pytest.mark.deep
def test_a_copy_passes_the_kit(pair):
    with nothing_of_the_original_is_called():
        assert not testing.check_game(pair[1], effort=0.1, max_moves=300).unchecked
