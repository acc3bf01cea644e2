"""A match as Python source."""

import json
import textwrap
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from types import ModuleType

from tabletop_rules.core.errors import DataError
from tabletop_rules.core.ledger import Shuffle
from tabletop_rules.data import to_data
from tabletop_rules.match import AnyMatch, ledger_of, script_of


def reproduction(match: AnyMatch) -> str:
    """Python that builds `match` and its `state` again. It shows the seed, and so every secret."""
    return statements(match) + "state = match.state\n"


def statements(match: AnyMatch) -> str:
    game, lines = match.game, ["import tabletop_rules as tr"]
    if isinstance(game, ModuleType):
        lines += [f"import {game.__name__} as game", ""]
    else:
        lines += ["", f"# `game` is your {game.INFO.name!r}."]
    return "\n".join([*lines, assignment("match", match)])


def assignment(name: str, match: AnyMatch) -> str:
    """The lines that give a variable this match, once `tr` and `game` are there."""
    game, lines = match.game, []
    arguments = f"game, {match.players}, seed={match.seed}"
    for part, kind in (("options", game.Options), ("setup", game.Setup)):
        if (value := getattr(match, part)) != kind():
            lines.append(f"{part} = {_source(value, kind, f'game.{part.title()}')}")
            arguments += f", {part}={part}"
    chance = _chance_by_move_count(match)
    lines.append(f"{name} = tr.Match.start({arguments}{chance.get(0, '')})")
    lines += [f"{name} = {name}.forfeit({seat})" for seat in sorted(script_of(match).forfeits)]
    for dealt, run in groupby(enumerate(match.moves, 1), lambda each: each[0] in chance):
        texts = {count: json.dumps(str(move), ensure_ascii=False) for count, move in run}
        if dealt or len(texts) == 1:
            lines += [f"{name} = {name}.play({it}{chance.get(n, '')})" for n, it in texts.items()]
        else:
            lines += ["for move in [", *_filled(texts.values()), "]:"]
            lines.append(f"    {name} = {name}.play(move)")
    if match.outcome and match.outcome.stopped:
        losers = f", losers={sorted(match.losers)}" if match.losers else ""
        lines.append(f"{name} = {name}.stop({match.outcome.reason!r}{losers})")
    return "\n".join([*lines, ""])


def _filled(texts: Iterable[str]) -> list[str]:
    """A line may break only between moves, so their own spaces are hidden while it is filled."""
    joined = " ".join(text.replace(" ", "\0") + "," for text in texts)
    filled = textwrap.wrap(joined, width=96, break_long_words=False, break_on_hyphens=False)
    return ["    " + line.replace("\0", " ") for line in filled]


def _chance_by_move_count(match: AnyMatch) -> dict[int, str]:
    """The argument for each call at which the host overruled the seed."""
    outcomes: dict[int, list[object]] = {count: [] for count, _ in script_of(match).chance}
    for decision in ledger_of(match) if outcomes else ():
        each = decision.public()
        given = list(map(str, each.order)) if isinstance(each, Shuffle) else each.result
        outcomes.get(each.move_count, []).append(given if decision.overruled else None)
    return {count: f", chance={given!r}" for count, given in outcomes.items()}


def _source(value: object, kind: type, name: str) -> str:
    """Only the fields that differ from their defaults, as plain data that needs no import."""
    try:
        data, defaults = to_data(value), to_data(kind())
    except DataError:
        return repr(value)
    assert isinstance(data, dict)
    assert isinstance(defaults, dict)
    changed = {field: item for field, item in data.items() if item != defaults[field]}
    with suppress(TypeError, ValueError):
        if kind(**changed) == value:
            return f"{name}({', '.join(f'{field}={item!r}' for field, item in changed.items())})"
    return f"tr.from_data({name}, {changed!r})"
