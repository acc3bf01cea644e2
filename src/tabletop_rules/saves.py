"""A match as text. Loading replays the moves, so no impossible state can be loaded."""

import json
import re
from collections.abc import Iterator
from typing import Final, overload

import attrs

from tabletop_rules.core.checks import check_game_object
from tabletop_rules.core.errors import (
    DataError,
    Fault,
    IllegalMoveError,
    NotationError,
    SetupError,
)
from tabletop_rules.core.faults import MAX_FAULTS, find_choice, unknown
from tabletop_rules.core.protocol import (
    AnyGame,
    EventT,
    Game,
    MoveT,
    OptionsT,
    SetupT,
    StateT,
    ViewT,
)
from tabletop_rules.core.text import shown
from tabletop_rules.data import from_data, to_data
from tabletop_rules.data.limits import too_deep
from tabletop_rules.data.reading import under
from tabletop_rules.games import GAMES
from tabletop_rules.match import AnyMatch, Match

FORMAT: Final = 1
MAX_LENGTH: Final = 10_000_000
MAX_MOVES: Final = 200_000
MAX_MARKS: Final = 400_000


@attrs.frozen
class _Save:
    format: int
    game: str
    revision: int
    players: int
    options: object
    setup: object
    seed: object  # A secret, so it is checked where no message repeats it.
    moves: tuple[str, ...]
    stop: str | None


def dumps(match: AnyMatch) -> str:
    """The match as JSON text. It holds every secret, so it stays with the host."""
    if not isinstance(match, Match):
        raise SetupError("match", f"must be a Match, not {shown(match)}")
    _check_move_count(match.move_count)
    outcome = match.outcome
    save = _Save(
        FORMAT,
        match.game.INFO.name,
        match.game.INFO.revision,
        match.players,
        to_data(match.options),
        to_data(match.setup),
        str(match.seed),
        tuple(map(str, match.moves)),
        outcome.reason if outcome and outcome.stopped else None,
    )
    lines = (f'"{key}": {json.dumps(v)}' for key, v in attrs.asdict(save, recurse=False).items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    # Never hand out a save that would not load.
    _check_length(text)
    for where, value in (("options", match.options), ("setup", match.setup)):
        if _written_out(where, type(value), getattr(save, where)) != value:
            raise DataError(where, "would not be the same when the save is loaded")
    return text


@overload
def loads(text: str | bytes, *, game: None = None) -> AnyMatch: ...
@overload
def loads(
    text: str | bytes, *, game: Game[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]
) -> Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]: ...
def loads(text: str | bytes, *, game: AnyGame | None = None) -> AnyMatch:
    """The match in a save, or `DataError`. Pass `game` for precise types or a game of your own."""
    if game is not None:
        check_game_object(game)
    data = _parsed(text)
    if isinstance(data, dict):
        _check_format(data.get("format", FORMAT))
        if isinstance(moves := data.get("moves"), list):
            _check_move_count(len(moves))
    save = from_data(_Save, data, max_values=MAX_LENGTH)  # Its size is checked already.
    match = _replayed(_started(save, _game(save, game)), save.moves)
    try:
        return match if save.stop is None else match.stop(save.stop)
    except SetupError as error:
        raise DataError("stop", error.allowed) from None
    except IllegalMoveError:
        raise DataError("stop", "must be null, since the game ended by its rules") from None


def _check_length(text: str | bytes) -> None:
    if len(text) > MAX_LENGTH:
        raise DataError("", f"a save may have at most {MAX_LENGTH:,} characters")
    # Every value follows one of these marks, and counting them is far quicker than parsing.
    marks = map(text.count, ",[{") if isinstance(text, str) else map(text.count, b",[{")
    if sum(marks) > MAX_MARKS:
        raise DataError("", f"a save may have at most {MAX_MARKS:,} commas and opening brackets")


def _check_move_count(count: int) -> None:
    if count > MAX_MOVES:
        raise DataError("moves", f"a save may have at most {MAX_MOVES:,} moves, not {count:,}")


def _check_format(number: object) -> None:
    if type(number) is int and number != FORMAT:
        advice = "; upgrade tabletop_rules" if number > FORMAT else ""
        raise DataError("format", f"is {shown(number)}, and this release reads {FORMAT}{advice}")


def _parsed(text: str | bytes) -> object:
    if not isinstance(text, str | bytes):
        raise DataError("", f"a save is text, not {shown(text)}")
    _check_length(text)
    text = text.removeprefix("\ufeff") if isinstance(text, str) else text
    try:
        return json.loads(text, object_pairs_hook=_table)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise DataError(where, f"is not JSON, or is cut short ({error.msg})") from None
    except RecursionError:
        raise too_deep() from None
    except UnicodeDecodeError as error:
        raise DataError(f"byte {error.start}", "is not UTF-8") from None
    except DataError:
        raise
    except ValueError:
        raise DataError("", "holds a number with too many digits") from None


def _table(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise DataError("", f"the key {shown(key)} is given twice")
        table[key] = value
    return table


def _game(save: _Save, game: AnyGame | None) -> AnyGame:
    if game is None:
        name = find_choice(save.game, GAMES)
        if name is None:
            why = unknown(save.game, GAMES, "a bundled game")
            raise DataError("game", f"{why} (for a game of your own, pass game=)")
        game = GAMES[name]
    elif not find_choice(save.game, [game.INFO.name]):
        raise DataError("game", f"is {shown(save.game)}, not {shown(game.INFO.name)}")
    if save.revision != game.INFO.revision:
        why = f"is {shown(save.revision)}, and these rules are revision {game.INFO.revision}"
        raise DataError("revision", why)
    return game


def _started(save: _Save, game: AnyGame) -> AnyMatch:
    options = _written_out("options", game.Options, save.options)
    setup = _written_out("setup", game.Setup, save.setup)
    if not isinstance(save.seed, str) or not re.fullmatch(r"\s*[0-9]{1,78}\s*", save.seed, re.A):
        raise DataError("seed", "must be text that holds a whole number from 0 to 2**256 - 1")
    try:
        return Match.start(game, save.players, seed=int(save.seed), options=options, setup=setup)
    except SetupError as error:
        raise DataError.of(*error.faults) from None


def _written_out(where: str, kind: type[object], data: object) -> object:
    """A save leaves nothing to a default, so a missing key is damage."""
    try:
        value = from_data(kind, data)
    except DataError as error:
        raise DataError.of(*under(where, error.faults)) from None
    if missing := list(_missing(where, to_data(value), data)):
        raise DataError.of(*missing[:MAX_FAULTS])
    return value


def _missing(where: str, whole: object, given: object) -> Iterator[Fault]:
    if isinstance(whole, dict) and isinstance(given, dict):
        for key, value in whole.items():
            if key in given:
                yield from _missing(f"{where}.{key}", value, given[key])
            else:
                yield Fault(f"{where}.{key}", "is missing")
    elif isinstance(whole, list) and isinstance(given, list):
        for place, pair in enumerate(zip(whole, given, strict=False)):
            yield from _missing(f"{where}[{place}]", *pair)


def _replayed(match: AnyMatch, moves: tuple[str, ...]) -> AnyMatch:
    parsed: dict[str, object] = {}  # A long game repeats a few moves.
    for place, text in enumerate(moves):
        try:
            if text not in parsed:
                parsed[text] = match.game.parse_move(text)
            match = match.play(parsed[text])
        except NotationError as error:
            raise DataError(f"moves[{place}]", str(error)) from None
        except IllegalMoveError as error:
            why = f"{shown(text)} breaks the rule {error.code}: {error}"
            raise DataError(f"moves[{place}]", why) from error
    return match
