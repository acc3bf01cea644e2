"""Low Tide: a small game of our own, built from public names. See docs/tutorial_own_game.md.

Each player holds a few numbered shells. In each wave everyone lays one down, and must beat the
highest so far if they can. The highest takes the wave and leads the next. Fewest points wins.
"""

import re
from typing import Literal

import attrs

import tabletop_rules as tr

INFO = tr.Info(name="low_tide", title="Low Tide", players=range(2, 5))
SHELLS = range(1, 21)


@attrs.frozen(kw_only=True)
class Options:
    hand_size: int = 4

    def __attrs_post_init__(self) -> None:
        tr.check_number("hand_size", self.hand_size, 1, len(SHELLS) // INFO.players[-1])


@attrs.frozen(kw_only=True)
class Setup:
    top: tuple[int, ...] = attrs.field(default=(), converter=tuple)  # Dealt first, to seat 0 on.

    def __attrs_post_init__(self) -> None:
        if len(set(self.top) & set(SHELLS)) < len(self.top):
            raise tr.SetupError("top", "must hold different shells from 1 to 20")


@attrs.frozen
class Lay:
    shell: int

    def __str__(self) -> str:
        return f"lay {self.shell}"

    @staticmethod
    def parse(text: str) -> "Lay":  # With this, a move travels as its notation.
        return parse_move(text)


@attrs.frozen
class State:
    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    leader: int = 0
    wave: tuple[int, ...] = ()


@attrs.frozen
class View:
    seat: int | None
    to_move: int | None
    phase: Literal["lay", "over"]
    scores: tuple[int, ...]
    hand: tuple[int, ...]
    wave: tuple[int, ...]


@attrs.frozen
class Event:
    kind: Literal["laid", "took"]
    seat: int
    number: int
    reveals: bool = False

    def __str__(self) -> str:
        return f"Seat {self.seat} {self.kind} {self.number}."


def new_game(
    players: int, *, seed: int, options: Options | None = None, setup: Setup | None = None
) -> State:
    players = tr.check_players(INFO, players)
    size = tr.given_or_default("options", options, Options).hand_size
    top = tr.given_or_default("setup", setup, Setup).top
    deck = top + tr.shuffled((shell for shell in SHELLS if shell not in top), seed, 0)
    hands = [tuple(sorted(deck[seat * size : (seat + 1) * size])) for seat in range(players)]
    return State(tuple(hands), (0,) * players)


def to_move(state: State) -> int | None:
    return (state.leader + len(state.wave)) % len(state.hands) if any(state.hands) else None


def legal_moves(state: State) -> tuple[Lay, ...]:
    if (seat := to_move(state)) is None:
        return ()
    higher = [shell for shell in state.hands[seat] if shell > max(state.wave, default=0)]
    return tuple(map(Lay, higher or state.hands[seat]))


def apply(state: State, move: Lay) -> State:
    if (seat := to_move(state)) is None:
        raise tr.IllegalMoveError(move, "game_over", "The game is over.")
    if not isinstance(move, Lay) or move.shell not in state.hands[seat]:
        raise tr.IllegalMoveError(move, "shell_not_in_hand", "Lay a shell from your hand.")
    if move not in legal_moves(state):
        best = max(state.wave)
        raise tr.IllegalMoveError(move, "must_beat", f"You can beat {best}.", {"best": best})
    hands = tuple(tuple(shell for shell in hand if shell != move.shell) for hand in state.hands)
    wave = (*state.wave, move.shell)
    if len(wave) < len(hands):
        return State(hands, state.scores, state.leader, wave)
    taker = (state.leader + wave.index(max(wave))) % len(hands)
    scores = [points + sum(wave) * (other == taker) for other, points in enumerate(state.scores)]
    return State(hands, tuple(scores), taker)


def score(state: State) -> tuple[int, ...]:
    return state.scores


def leaders(state: State) -> frozenset[int]:
    fewest = min(state.scores)
    return frozenset(seat for seat, points in enumerate(state.scores) if points == fewest)


def outcome(state: State) -> tr.Outcome | None:
    return None if any(state.hands) else tr.Outcome(leaders(state), "hands_empty")


def view(state: State, seat: int | None, *, recall: bool = False) -> View:
    seat = tr.check_seat(seat, len(state.hands))
    hand = () if seat is None else state.hands[seat]
    phase: Literal["lay", "over"] = "lay" if any(state.hands) else "over"
    return View(seat, to_move(state), phase, state.scores, hand, state.wave)


def events(state: State, move: Lay, seat: int | None) -> tuple[Event, ...]:
    seat, after, mover = tr.check_seat(seat, len(state.hands)), apply(state, move), to_move(state)
    assert mover is not None
    laid = Event("laid", mover, move.shell, reveals=seat != mover)
    if after.wave:
        return (laid,)
    return laid, Event("took", after.leader, sum(state.wave) + move.shell)


def all_moves(players: int, options: Options | None = None) -> tuple[Lay, ...]:
    return tuple(map(Lay, SHELLS))


def parse_move(text: str) -> Lay:
    if found := re.fullmatch(r"\s*lay\s*([0-9]{1,2})\s*", text, re.IGNORECASE):
        return Lay(int(found[1]))
    raise tr.NotationError(text, ("lay 7",))
