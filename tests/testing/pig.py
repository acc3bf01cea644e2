"""Pig, a dice game that the library knows only by its declared options.

Roll as often as you dare. A 1 loses the turn's points, and holding banks them.
"""

from typing import Literal

import attrs

import tabletop_rules as tr

INFO = tr.Info(name="pig", title="Pig", players=range(2, 6))


@attrs.frozen(kw_only=True)
class Options:
    goal: int = tr.option(100, low=1)
    sides: int = tr.option(6, low=2, high=12)
    first: int | None = tr.option(None, low=0, high={n: n - 1 for n in INFO.players})
    bust: Literal["turn", "all", "fine"] = tr.option("turn")
    fine: int | None = tr.option(None, low=1, high=5, only_with={"bust": "fine"})
    exact: bool = tr.option(False)
    table: str = "oak"


@attrs.frozen(kw_only=True)
class Setup:
    banked: tuple[int, ...] = ()


@attrs.frozen
class Move:
    word: str

    def __str__(self):
        return self.word


ROLL, HOLD = Move("roll"), Move("hold")


@attrs.frozen
class State:
    options: Options
    seed: int
    banked: tuple[int, ...]
    seat: int
    run: tuple[int, ...] = ()
    rolls: int = 0
    busts: int = 0  # In a row.


@attrs.frozen
class Event:
    kind: str
    reveals: bool = False


def new_game(players, *, seed, options=None, setup=None):
    options = tr.check_options(options, Options, players)
    banked = (*tr.given_or_default("setup", setup, Setup).banked, *[0] * players)[:players]
    return State(options, seed, banked, options.first or 0)


def to_move(state):
    return None if max(state.banked) >= state.options.goal else state.seat


def legal_moves(state):
    return () if to_move(state) is None else (ROLL, HOLD) if state.run else (ROLL,)


def apply(state, move):
    if move not in legal_moves(state):
        raise tr.IllegalMoveError(move, "illegal", "You cannot do that.")
    rules, mine = state.options, state.banked[state.seat]
    if move == HOLD:
        total = mine + sum(state.run)
        return _passed(state, mine if rules.exact and total > rules.goal else total, busts=0)
    face = tr.roll(rules.sides, state.seed, state.rolls)
    state = attrs.evolve(state, rolls=state.rolls + 1, run=(*state.run, face))
    left = 0 if rules.bust == "all" else mine - (rules.fine or 0)
    return _passed(state, left, busts=state.busts + 1) if face == 1 else state


def _passed(state, points, busts):
    banked = tuple(points if seat == state.seat else old for seat, old in enumerate(state.banked))
    seat = (state.seat + 1) % len(banked)
    return attrs.evolve(state, banked=banked, seat=seat, run=(), busts=busts)


def score(state):
    return state.banked


def leaders(state):
    return frozenset(seat for seat, mine in enumerate(state.banked) if mine == max(state.banked))


def outcome(state):
    return None if to_move(state) is not None else tr.Outcome(leaders(state), "goal")


def view(state, seat, *, recall=False):
    return attrs.evolve(state, seed=0)


def events(state, move, seat):
    return (Event("held" if move == HOLD else "rolled" if apply(state, move).run else "bust"),)


def all_moves(players, options=None):
    return ROLL, HOLD


def parse_move(text):
    return Move(text.strip().lower())
