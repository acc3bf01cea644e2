"""Arguments and files, as people give them on a command line."""

import argparse
import os
import re
import tomllib
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

import tabletop_rules as tr
from examples.choosing import Problem

N = TypeVar("N", int, float)

MAX_FILE_BYTES = 10_000_000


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


def read_file(name: str, most: int = MAX_FILE_BYTES) -> str:
    try:
        with open(os.path.expanduser(name), "rb") as file:
            content = file.read(most + 1)
        if len(content) > most:
            raise Problem(f"{name} is too large: the limit is {most:,} bytes.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise Problem(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Problem(f"{name} is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def read_components(game: tr.AnyGame, name: str) -> object:
    """The file's data, once it is known to describe a set for this game."""
    stock = getattr(game.Options(), "components", None)
    if stock is None:
        raise Problem(f"{game.INFO.title} takes no components file: its cards are fixed.")
    try:
        data = tomllib.loads(read_file(name))
        tr.from_data(type(stock), data)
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
