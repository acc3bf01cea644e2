"""The promise that no seat is shown what it may not see."""

from collections.abc import Iterator
from typing import Any, Final

from tabletop_rules.testing.promises.blame import BrokenPromiseError
from tabletop_rules.testing.promises.draws import with_other_seed
from tabletop_rules.testing.promises.position import Position
from tabletop_rules.testing.promises.twins import compare_with_a_twin
from tabletop_rules.testing.promises.values import ATOMS, walk

LONG_SEED: Final = 2**127
"""From here up, a seed is like no other number."""


def secrecy(at: Position) -> None:
    _no_state_or_seed(at)
    _notice_secret_choices(at)
    for seat in at.seats * 20 if at.suspect else dict.fromkeys([at.to_move, *at.some(at.seats, 1)]):
        compare_with_a_twin(at, seat, closely=True)


def _notice_secret_choices(at: Position) -> None:
    """Two moves that a spectator cannot tell apart."""
    if len(moves := at.some(at.moves, 2)) == 2:
        one, other = (Position(at.run, at.match.play(move)) for move in moves)
        alike = (one.events(None), one.view(None)) == (other.events(None), other.view(None))
        at.run.tally["secret choices"] += alike and one.state != other.state


def _no_state_or_seed(at: Position) -> None:
    states = [at.state, *([at.earlier.state] if at.earlier else [])]
    # A state is known by its class, or if a plain tuple by its value. A number could be anything.
    plain = type(at.state).__module__ == "builtins"
    kind = None if isinstance(at.state, ATOMS) else type(at.state)
    shown = list(_all_that_is_shown(at))
    for path, part in shown:
        if type(part) is kind and (part in states or not plain):
            raise BrokenPromiseError(f"{path} is the state")
    paths = [path for path, part in shown if _holds(part, at.match.seed)]
    if paths and at.match.seed < LONG_SEED:  # That may be luck, so try a long one.
        long = with_other_seed(at.match, seed := LONG_SEED + at.rng.getrandbits(127))
        again = _all_that_is_shown(Position(at.run, long)) if long else ()
        paths = [path for path, part in again if _holds(part, seed)]
    if paths:
        raise BrokenPromiseError(f"{paths[0]} holds the seed")


def _all_that_is_shown(at: Position) -> Iterator[tuple[str, Any]]:
    events, met = at.all_events(), {id(at.match.options): at.match.options}
    errors = {error.code: error for error in at.refusals.values()}.values()
    shown = {**at.all_views(), **events, "legal_moves(state)": at.moves}
    shown |= {f"the text of {name}": tuple(map(str, each)) for name, each in events.items()}
    shown |= {f"the refusal of {str(error.move)!r}": error for error in errors}
    for name, value in shown.items():
        yield from walk(name, value, met)


def _holds(part: object, seed: int) -> bool:
    text = part.hex() if isinstance(part, bytes) else part
    if isinstance(text, str):
        return str(seed) in text or f"{seed:x}" in text
    return isinstance(part, int) and part == seed
