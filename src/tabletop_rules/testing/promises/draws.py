"""Watching the shuffles and rolls that a game makes, and playing a match with other ones."""

import sys
from functools import partial
from pathlib import Path
from random import Random
from traceback import walk_stack
from typing import Any, Final, NamedTuple

from tabletop_rules.core.chance import with_chance
from tabletop_rules.core.errors import IllegalMoveError, SetupError
from tabletop_rules.core.ledger import Result, Subject
from tabletop_rules.core.orders import Places
from tabletop_rules.match import AnyMatch, ledger_of, replay, script_of

_SIDES_OF_A_SEED: Final = 1_000  # A game may roll for a seed, and then draw with that.


class Draw(NamedTuple):
    site: str
    """Such as "the shuffle at rules.py:31 in apply"."""
    purpose: str
    seed: int
    counter: int
    subject: Subject
    result: Any


def draws_of(match: AnyMatch, before: object) -> list[Draw]:
    """Those of the last move, or of the start, that could have come out otherwise."""
    game, repeat, draws = match.game, ledger_of(match).repeat, list[Draw]()
    name = "apply" if match.move_count else "new_game"
    first_call: dict[bytes, object] = {}

    def watch(message: bytes, subject: Subject, by_seed: Any) -> Any:
        result, frame = repeat(message, subject, by_seed), sys._getframe(2)
        # A variant may call its parent twice for one move, which draws nothing new.
        call = next((each for each, _ in walk_stack(frame) if each.f_code.co_name == name), None)
        if _can_vary(subject) and first_call.setdefault(message, call) is call:
            purpose, seed, counter = message[:-40].decode(), message[-40:-8], message[-8:]
            site = f"the {purpose} at {Path(frame.f_code.co_filename).name}:{frame.f_lineno}"
            numbers = int.from_bytes(seed), int.from_bytes(counter)
            draws.append(Draw(f"{site} in {name}", purpose, *numbers, subject, result))
        return result

    if match.move_count:
        with_chance(watch, game.apply, before, match.last_move)
    else:
        start = {"seed": match.seed, "options": match.options, "setup": match.setup}
        with_chance(watch, partial(game.new_game, match.players, **start))
    return draws


def _can_vary(subject: Subject) -> bool:
    return subject > 1 if isinstance(subject, int) else any(it != subject[0] for it in subject)


def with_other_draw(match: AnyMatch, draw: Draw, rng: Random) -> AnyMatch | None:
    """In the last move or the start, another number is rolled, or two items change places."""
    subject, other = draw.subject, draw.result
    if isinstance(subject, int):
        other = 1 + (other + rng.randrange(subject - 1)) % subject
    else:
        order = list(other)
        one = rng.randrange(rng.choice((len(order), min(len(order), 8))))  # The top shows first.
        two = rng.choice([n for n, it in enumerate(order) if subject[it] != subject[order[one]]])
        order[one], order[two] = order[two], order[one]
        other = Places(order)
    call = [each for each in ledger_of(match) if each.move_count == match.move_count]
    results = [other if (it.subject, it.result) == (subject, draw.result) else None for it in call]
    return replayed(match, chance=((match.move_count, tuple(results)),))


def with_other_seed(match: AnyMatch, seed: int) -> AnyMatch | None:
    """The same shuffles and rolls so far, and another future."""

    def kept(subject: Subject, result: Result) -> Result | None:
        return None if isinstance(subject, int) and subject >= _SIDES_OF_A_SEED else result

    calls = ledger_of(match).calls()
    chance = [(count, tuple([kept(it.subject, it.result) for it in call])) for count, call in calls]
    return replayed(match, seed=seed, chance=tuple(chance))


def replayed(match: AnyMatch, **changes: Any) -> AnyMatch | None:
    """`None` if the moves or the chance do not fit that world, which any seat can then rule out."""
    try:
        return replay(match.game, script_of(match)._replace(**changes))
    except IllegalMoveError:
        return None
    except SetupError as error:
        if error.field.startswith("chance["):
            return None
        raise
