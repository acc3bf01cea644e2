"""A match as text. Loading replays the moves, so no impossible state can be loaded."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import Any, Final, overload

import attrs

from tabletop_rules.core.annotations import fields_of, is_record
from tabletop_rules.core.errors import DataError, IllegalMoveError, SetupError
from tabletop_rules.core.faults import find_choice, unknown
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.options import declarations
from tabletop_rules.core.orders import Places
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
from tabletop_rules.core.text import listed, shown
from tabletop_rules.core.variants import undeclared_changes
from tabletop_rules.data.reading import read_as
from tabletop_rules.data.shapes import MAX_VALUES, Data, check_size, too_deep
from tabletop_rules.data.writing import to_data
from tabletop_rules.games import GAMES
from tabletop_rules.match import AnyMatch, Match, script_of

FORMAT: Final = 3
MAX_LENGTH: Final = 10_000_000
MAX_MOVES: Final = 200_000


@attrs.frozen(kw_only=True)
class _Save:
    format: int
    game: str
    revision: int
    players: int
    options: object
    setup: object
    added_keys: tuple[str, ...]
    seed: object  # A secret, so it is checked where no message repeats it.
    moves: tuple[str, ...]
    chance: dict[int, tuple[int | tuple[int, ...] | None, ...]]
    forfeits: tuple[int, ...]
    stop: str | None
    losers: tuple[int, ...]


def dumps(match: AnyMatch) -> str:
    """The match as JSON text. It holds every secret, so it stays with the host."""
    check_storable(match)
    game, script = match.game, script_of(match)
    classes: dict[str, type] = {"options": game.Options, "setup": game.Setup}
    save = _Save(
        format=FORMAT,
        game=game.INFO.name,
        revision=int(game.INFO.revision),
        players=match.players,
        options=to_data(match.options),
        setup=to_data(match.setup),
        added_keys=tuple(
            [f"{k}.{name}" for k, kind in classes.items() for name in former_values(kind)]
        ),
        seed=str(match.seed),
        moves=tuple([notation(match, move) for move in script.moves]),
        chance=dict(script.chance),
        forfeits=tuple(sorted(script.forfeits)),
        stop=script.stop.reason if script.stop else None,
        losers=tuple(sorted(script.stop.losers)) if script.stop else (),
    )
    text = _json_text(fields_of(save))
    # Never hand out a save that would not load.
    for where, kind in classes.items():
        value, loaded = getattr(match, where), _options_or_setup(where, kind, save)
        if type(value) is kind and loaded != value:
            raise DataError(where, "would not be the same when the save is loaded")
    return text


@overload
def loads(text: str | bytes, *, game: None = None, max_moves: int = MAX_MOVES) -> AnyMatch: ...
@overload
def loads(
    text: str | bytes,
    *,
    game: Game[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
    max_moves: int = MAX_MOVES,
) -> Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]: ...
def loads(
    text: str | bytes, *, game: AnyGame | None = None, max_moves: int = MAX_MOVES
) -> AnyMatch:
    """The match in a save, or `DataError`. Pass `game` for precise types or a game of your own.

    A lower `max_moves` refuses a long save before any of it is played.
    """
    max_moves = min(max_moves, MAX_MOVES)
    save = _read(_parsed(text), max_moves)
    game = game_named(save.game, game)
    if save.revision != game.INFO.revision:
        data = json.loads(json.dumps(fields_of(save)))
        save = _read(upgraded(data, game), max_moves)
    return _stopped(_replayed(save, game), save)


def check_storable(match: AnyMatch) -> None:
    """A variant under another game's name would load under that game's rules."""
    check_move_count(match.move_count, MAX_MOVES)
    game, name = match.game, match.game.INFO.name
    stock = GAMES.get(name)
    if game is not stock and (changed := undeclared_changes(game, [stock] if stock else [])):
        why = (
            f"changes {listed(changed)} but keeps the name {shown(name)}, so its save would load"
            ' as that game; give it INFO = attrs.evolve(INFO, name="...")'
        )
        raise DataError("game", why)


def _json_text(table: Mapping[str, object]) -> str:
    """One line for each key. It is ASCII, unless the escapes would take it past the limit."""
    for encode in (json.dumps, partial(json.dumps, ensure_ascii=False)):
        text = "{\n" + ",\n".join(f'"{key}": {encode(v)}' for key, v in table.items()) + "\n}\n"
        if len(text) <= MAX_LENGTH:
            return text
    raise too_long()


def decoded(text: str | bytes) -> str:
    """Stored text or a file's bytes, if it is within the limit."""
    if not isinstance(text, str | bytes):
        raise DataError("", f"a stored game is text, not {shown(text)}")
    if len(text) > 4 * (MAX_LENGTH + 1):  # No character or byte-order mark takes over 4 bytes.
        raise too_long()
    try:
        text = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
    except UnicodeDecodeError as error:
        raise DataError(f"byte {error.start}", "is not UTF-8") from None
    if len(text := text.removeprefix("\ufeff")) > MAX_LENGTH:
        raise too_long()
    return text


def _parsed(text: str | bytes) -> object:
    text = decoded(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise DataError(where, f"is not JSON, or is cut short ({error.msg})") from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise DataError("", "holds a number with too many digits") from None


def too_long() -> DataError:
    return DataError("", f"a stored game may have at most {MAX_LENGTH:,} characters")


def notation(match: AnyMatch, move: object) -> str:
    """A game may accept a move that is only equal to one of its own, as 3.0 is to 3."""
    if _read_back(match.game.parse_move, text := str(move)) == move:
        return text
    for each in match.game.all_moves(match.players, match.options):
        if each == move and _read_back(match.game.parse_move, str(each)) == move:
            return str(each)
    raise DataError("moves", f"{shown(text)} would not be the same when the save is loaded")


@lru_cache(maxsize=4096)
def _read_back(parse_move: Callable[[str], object], text: str) -> object:
    """Kept, since a host saves the same moves again after each new one."""
    try:
        return parse_move(text)
    except NotationError:
        return attrs.NOTHING


def check_move_count(count: int, most: int) -> None:
    if count > most:
        raise DataError("moves", f"a stored game may have at most {most:,} moves")


def _read(data: object, max_moves: int) -> _Save:
    if isinstance(data, dict):
        data = _in_this_format(data)
        if isinstance(moves := data.get("moves"), list):
            check_move_count(len(moves), max_moves)
    save: _Save = read_as(_Save, data)
    return save


def _in_this_format(data: dict[str, Any]) -> dict[str, Any]:
    number = data.get("format")
    if type(number) in (int, float) and number not in range(1, FORMAT + 1):
        advice = "; upgrade tabletop_rules" if data["format"] > FORMAT else ""
        why = f"is {shown(number)}, and this release reads 1 to {FORMAT}{advice}"
        raise DataError("format", why)
    if number == 1:
        data = {"added_keys": [], "losers": [], **data}
    return {"chance": {}, "forfeits": [], **data} if number in (1, 2) else data


def game_named(name: str, game: AnyGame | None) -> AnyGame:
    """A stored game names its rules, and never makes anything else be imported."""
    if game is None:
        if (found := find_choice(name, GAMES)) is None:
            why = unknown(name, GAMES, "a bundled game")
            raise DataError("game", f"{why} (for a game of your own, pass game=)")
        return GAMES[found]
    if not find_choice(name, [game.INFO.name]):
        raise DataError("game", f"is {shown(name)}, not {shown(game.INFO.name)}")
    return game


def upgraded(data: dict[str, Any], game: AnyGame) -> Any:
    """The data of a save under another revision of the rules, as today's would have it."""
    why = f"is {shown(data['revision'])}, and these rules are revision {game.INFO.revision}"
    if not (0 <= data["revision"] < game.INFO.revision and hasattr(game, "upgrade_save")):
        raise DataError("revision", why)
    try:
        return game.upgrade_save(data)
    except DataError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as error:  # As damage would cause.
        raise DataError("revision", f"{why}, whose upgrade_save fails on it") from error


def _started(save: _Save, game: AnyGame) -> AnyMatch:
    options = _options_or_setup("options", game.Options, save)
    setup = _options_or_setup("setup", game.Setup, save)
    if not isinstance(save.seed, str) or not re.fullmatch(r"\s*[0-9]{1,78}\s*", save.seed, re.A):
        raise DataError("seed", "must be text that holds a whole number from 0 to 2**256 - 1")
    seed, chance = int(save.seed), _chance(save, 0)
    return Match.start(game, save.players, seed=seed, options=options, setup=setup, chance=chance)


def _chance(save: _Save, count: int) -> tuple[int | Places | None, ...]:
    outcomes = save.chance.get(count, ())
    return tuple([Places(each) if isinstance(each, tuple) else each for each in outcomes])


def _options_or_setup(where: str, kind: type, save: _Save) -> object:
    """A missing key is damage, unless it was added since the save was written."""
    data = getattr(save, where)
    check_size(data, MAX_VALUES, MAX_LENGTH, where)
    if isinstance(data, dict):
        former = former_values(kind).items()
        since = {name: value for name, value in former if f"{where}.{name}" not in save.added_keys}
        data = since | data
        for name, default, text in _stock(kind):
            if name in data and json.dumps(data[name]) == text:
                data[name] = default
    return read_as(kind, data, where, saved=True)


@cache
def former_values(kind: type) -> Mapping[str, Data]:
    """Each field that older saves and records lack, with the value that gives their game."""
    added = (each for each in declarations(kind) if each.formerly is not attrs.NOTHING)
    return {each.name: to_data(each.formerly) for each in added}


@cache
def _stock(kind: type) -> tuple[tuple[str, object, str], ...]:
    """Each default that is a record, with its JSON. To know the stock cards saves reading them."""
    return tuple(
        (each.name, each.default, json.dumps(to_data(each.default)))
        for each in declarations(kind)
        if is_record(type(each.default)) and not hasattr(each.default, "factory")
    )


def _replayed(save: _Save, game: AnyGame) -> AnyMatch:
    if any(not 0 <= count <= len(save.moves) for count in save.chance):
        raise DataError("chance", f"must have move counts from 0 to {len(save.moves)} as its keys")
    try:
        match = _started(save, game)
    except SetupError as error:
        raise DataError.of(*error.faults) from None
    match = _forfeited(match, save.forfeits)
    parsed: dict[str, object] = {}  # A long game repeats a few moves.
    for place, text in enumerate(save.moves):
        try:
            if text not in parsed:
                parsed[text] = match.game.parse_move(text)
            match = match.play(parsed[text], chance=_chance(save, place + 1))
        except SetupError as error:
            raise DataError(f"chance.{place + 1}", error.allowed) from None
        except NotationError as error:
            raise DataError(f"moves[{place}]", str(error)) from None
        except IllegalMoveError as error:
            why = f"{shown(text)} breaks the rule {error.code}: {error}"
            raise DataError(f"moves[{place}]", why) from error
    return match


def _forfeited(match: AnyMatch, seats: tuple[int, ...]) -> AnyMatch:
    left = set(range(match.players)) - set(seats)
    if seats and (len(left) < 2 or len(left) + len(seats) != match.players or match.outcome):
        raise DataError("forfeits", "must be different seats, and leave two or more to play on")
    for seat in seats:
        match = match.forfeit(seat)
    return match


def _stopped(match: AnyMatch, save: _Save) -> AnyMatch:
    if save.stop is None:
        if save.losers:
            raise DataError("losers", "must be empty, since the match was not stopped")
        return match
    try:
        return match.stop(save.stop, save.losers)
    except SetupError as error:
        raise DataError("stop" if error.field == "reason" else error.field, error.allowed) from None
    except IllegalMoveError:
        raise DataError("stop", "must be null, since the game ended by its rules") from None
