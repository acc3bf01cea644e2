"""Ways to drive a game that many tests share."""

import random
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

import tabletop_rules as tr
from examples import low_tide

ROOT = Path(__file__).resolve().parent.parent

each_game = pytest.mark.parametrize("game", tr.GAMES.values(), ids=tr.GAMES)

BARE_TIDE = SimpleNamespace(**{n: getattr(low_tide, n) for n in vars(tr.Game) if n[0] != "_"})
"""A game from outside the library, with none of the optional members."""


def hand_part(view):
    return {"hand": [shell in view.hand for shell in low_tide.SHELLS]}


TENSOR_TIDE = SimpleNamespace(**vars(low_tide) | {"TOOLS": tr.Tools(parts=hand_part)})
TENSOR_TIDE.INFO = tr.Info(name="tensor_tide", title="Tensor Tide", players=range(2, 5))


def sweep(usual, *, deep):
    """The size of a sweep, which is larger with `--hypothesis-profile=deep`."""
    return deep if settings.get_current_profile_name() == "deep" else usual


def play(game, state, moves):
    """The state after moves such as "trump H, boast 1"."""
    for text in filter(str.strip, moves.split(",")):
        state = game.apply(state, game.parse_move(text))
    return state


def legal(game, state):
    return [str(move) for move in game.legal_moves(state)]


def refusal(game, state, text):
    """The error for a move that must be neither listed nor accepted."""
    move = game.parse_move(text)
    assert move not in game.legal_moves(state)
    with pytest.raises(tr.IllegalMoveError) as caught:
        game.apply(state, move)
    assert caught.value.move == move
    return caught.value


def play_at_random(match, moves, seed=0):
    """The match after this many more uniform moves, or at its end."""
    rng = random.Random(seed)
    for _ in range(moves):
        if match.outcome:
            break
        match = match.play(rng.choice(match.legal_moves))
    return match
