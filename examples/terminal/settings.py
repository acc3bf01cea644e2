"""A game, its options and its components, as people give them on a command line."""

import argparse
import re
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import attrs

import tabletop_rules as tr

N = TypeVar("N", int, float)

MAX_FILE_BYTES = 10_000_000
_WORDS = {"true": True, "yes": True, "false": False, "no": False, "none": None}


class Problem(Exception):
    """Something that the user can put right. Its text is all that they are shown."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message} (see --help)")

    def add_rules(self) -> None:
        self.add_argument(
            "--option",
            metavar="NAME=VALUE",
            action="append",
            default=[],
            help="an option of the game, such as target=200; may be repeated",
        )
        self.add_argument("--components", metavar="FILE", help="a TOML file of your own cards")


def number(kind: type[N], least: N, most: N) -> Callable[[str], N]:
    """An argument type for numbers within bounds."""

    def read(text: str) -> N:
        try:
            if least <= kind(text) <= most:
                return kind(text)
        except ValueError:
            pass
        what = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"must be {what} from {least:,} to {most:,}, not {text!r}")

    return read


def key(text: str) -> str:
    """`" Penyu-Quest"` gives `penyu_quest`."""
    return "_".join(re.findall(r"[^\W_]+", text.casefold()))


def find_game(text: str) -> tr.AnyGame:
    """The game with this name or title, or the only one that starts with it. `kids` will do."""
    spelt = key(text)
    found = [
        game
        for name, game in tr.GAMES.items()
        if name.startswith(spelt)
        or name == f"quest_{spelt}"
        or key(game.INFO.title).startswith(spelt)
    ]
    if len(found) != 1:
        raise Problem(f"There is no game {text!r}. Choose from {', '.join(tr.GAMES)}.")
    return found[0]


def read_file(name: str) -> str:
    try:
        with Path(name).expanduser().open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise Problem(f"{name} is too large: the limit is {MAX_FILE_BYTES:,} bytes.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise Problem(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Problem(f"{name} is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def read_components(game: tr.AnyGame, name: str) -> object:
    """The file's data, once it is known to describe a set for this game."""
    field = attrs.fields_dict(game.Options).get("components")
    if field is None:
        raise Problem(f"{game.INFO.title} takes no components file: its cards are fixed.")
    try:
        data = tomllib.loads(read_file(name))
        tr.from_data(type(field.default), data)
    except tr.DataError as error:
        faults = "\n".join(_named(fault, data) for fault in error.faults)
        raise Problem(f"{name} is not a set for {game.INFO.title}:\n{faults}") from None
    except (ValueError, RecursionError) as error:
        hint = "Look there and on the line above, for a missing comma, quote or bracket."
        raise Problem(f"{name} is not valid TOML: {error}. {hint}") from None
    return data


def _named(fault: tr.Fault, data: dict[str, Any]) -> str:
    """With the card's name, so that nobody has to count to `experiences[54]`."""
    if found := re.match(r"(\w+)\[(\d+)\]", fault.where):
        match data[found[1]][int(found[2])]:
            case {"name": str(name)}:
                return f"{fault} (in {name[:60]!r})"
    return str(fault)


def read_options(game: tr.AnyGame, changes: Iterable[str], components: str | None = None) -> Any:
    """The game's `Options`, from texts such as `target=200`. A later change beats an earlier."""
    data = dict(map(_change, changes))
    if components is not None:
        data["components"] = read_components(game, components)
    try:
        return tr.from_data(game.Options, data)
    except tr.DataError as error:
        raise Problem(f"The options do not suit {game.INFO.title}:\n{error}") from None


def _change(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise Problem(f"Write an option as NAME=VALUE, such as target=200, not {text!r}.")
    value = value.strip()
    if re.fullmatch(r"-?[0-9]{1,15}", value):
        return key(name), int(value)
    if key(name) == "groups" and value.casefold() != "none":
        return "groups", value.split(",")
    return key(name), _WORDS.get(value.casefold(), value)
