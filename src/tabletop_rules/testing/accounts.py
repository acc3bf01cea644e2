"""What a search says of itself: what it tried, what its match relies on, and what to do next."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from tabletop_rules.core.annotations import fields_of
from tabletop_rules.core.dice import Dice
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import counted, listed
from tabletop_rules.core.tools import listed_tools
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.choosing import some_options
from tabletop_rules.testing.searching import Search
from tabletop_rules.testing.starts import Start

_MOVES_SHOWN: Final = 30
_ROLLS: Final = 300
_LONGEST_VALUE: Final = 60
_TYPO: Final = "Check the predicate for a typo, on a position where it should hold."
_SETUP: Final = "give a setup= or options= that start near the corner"
_PROOF: Final = "To prove that it cannot happen from one position, use testing.explore."


def found(search: Search, match: AnyMatch) -> str:
    head = f"Found in {counted(match.move_count, 'move')}, with {counted(match.players, 'player')}"
    head += f" and seed {match.seed}{_line(match.moves)}"
    return "\n".join([head, *_reliances(match), _tried(search), *_fallbacks(search.givens[0])])


def not_found(search: Search, highest: float | None) -> str:
    steer = "steer with toward=" if highest is None else "give toward= smaller steps to climb"
    lines = ["Not found, which does not prove that it cannot happen.", _tried(search)]
    lines += [] if highest is None else [f"The highest value of toward was {highest}."]
    advice = f"{_TYPO} If it is only rare, {steer}, {_SETUP}, or raise effort=."
    return "\n".join([*lines, *_fallbacks(search.givens[0]), advice, _PROOF])


def never_met(search: Search) -> str:
    head = f"The where= of this strategy was never met in {search.game.INFO.title}."
    capped = search.endings < search.starts
    cap = f" No line went past max_moves={search.max_moves}." if capped else ""
    advice = f"{_TYPO} If it is only rare, {_SETUP}, lead the play with policy=, or ask"
    advice += " testing.find with toward=."
    return "\n".join([head, _tried(search) + cap, *_fallbacks(search.givens[0]), advice, _PROOF])


def shortest(start: AnyMatch, match: AnyMatch, positions: int) -> str:
    moves = match.moves[start.move_count :]
    head = f"Found {counted(len(moves), 'move')} from this position{_line(moves)}"
    tried = f"No line is shorter. Tried {counted(positions, 'position')}."
    return "\n".join([head, *_reliances(match), tried])


def proved(positions: int, depth: int | None) -> str:
    reach = "from this position"
    reach += "" if depth is None else f" within {counted(depth, 'move')} (the game goes on after)"
    return (
        f"Proved: it cannot happen {reach}. Tried every line, {counted(positions, 'position')}.\n"
        "That holds for these options, with the hidden pieces and future chance as they lie."
    )


def cut_short(positions: int, depth: int) -> str:
    return (
        f"Not found, and not proved: the walk was cut short at {counted(positions, 'position')},"
        f" having seen every line of up to {counted(depth, 'move')}.\n"
        "Raise max_positions=, give a depth=, or start from a smaller or later position."
    )


def _tried(search: Search) -> str:
    return (
        f"Tried {counted(search.positions, 'position')} from {counted(search.starts, 'start')};"
        f" {counted(search.endings, 'line')} reached the end of the game."
    )


def _reliances(match: AnyMatch) -> Iterator[str]:
    changes = Start.of(match).changes()
    for part, usual, words in (
        ("options", match.game.Options(), "other options than the defaults"),
        ("setup", match.game.Setup(), "a setup, which play from a normal start might never reach"),
    ):
        if (value := getattr(match, part)) != usual:
            fields = [_field(value, name) for where, name in changes if where == part]
            yield f"It relies on {words}: {', '.join(fields) or repr(value)}."
    if (match.options, match.setup) == (match.game.Options(), match.game.Setup()):
        yield "It has the default options and a normal start."
    if caveat := listed_tools(match.game).caveat:
        yield caveat(match.options)


def _fallbacks(given: Start) -> Iterator[str]:
    """What was left open, and yet could not be varied."""
    game, tools = given.game, listed_tools(given.game)
    if given.options is None and not tools.options and (fixed := _unvaried_options(game)):
        yield (
            f"It fell back on the default of {listed(fixed)}: to vary an option, declare its"
            " choices or bounds with tr.option, or give options= or TOOLS.options."
        )
    if given.setup is None and not tools.setups and fields_of(game.Setup()):
        yield "It fell back on the default setup: to vary that, give setup= or TOOLS.setups."


def _unvaried_options(game: AnyGame) -> list[str]:
    usual, dice = game.Options(), Dice(Random(0).randint)
    names = list(fields_of(usual))
    for _ in range(_ROLLS):
        if names:
            options = some_options(game, dice, dice.pick(*game.INFO.players))
            names = [name for name in names if getattr(options, name) == getattr(usual, name)]
    return names


def _field(value: object, name: str) -> str:
    text = repr(getattr(value, name))
    return f"{name}={text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + '...'}"


def _line(moves: Sequence[object]) -> str:
    shown = [str(move) for move in moves[-_MOVES_SHOWN:]]
    return f": {'..., ' * (len(moves) > len(shown))}{', '.join(shown)}." if moves else "."
