"""What the examples' commands share: their arguments, the game that they name, and files."""

import argparse
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn, TypeVar, cast

import tabletop_rules as tr

N = TypeVar("N", int, float)

MAX_FILE_BYTES = 10_000_000


class Problem(Exception):
    """Something that the user can put right. Its text is all that they are shown."""

    def __str__(self) -> str:
        text: str = self.args[0]  # As it is, so that a phrase can still be translated.
        return text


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


def list_of(*kinds: str) -> Callable[[str], list[str]]:
    """An argument type for who sits in each seat."""

    def read(text: str) -> list[str]:
        seats = re.findall(r"[^\s,]+", text.casefold())
        if not seats or not set(kinds).issuperset(seats):
            why = f"each seat must be one of {', '.join(kinds)}, unlike {text!r}"
            raise argparse.ArgumentTypeError(why)
        return seats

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


def key(text: str) -> str:
    """`" Penyu-Quest"` gives `penyu_quest`."""
    return "_".join(re.findall(r"[^\W_]+", text.casefold()))


def bundled_game(text: str) -> tr.AnyGame | None:
    """The game with this name or title, or the only one that starts with it. `kids` will do."""
    if re.search(r"[/\\]", text):  # `./kids` is a folder of your own.
        return None
    spelt = key(text)
    found = [
        game
        for name, game in tr.GAMES.items()
        if name.startswith(spelt)
        or name == f"quest_{spelt}"
        or key(game.INFO.title).startswith(spelt)
    ]
    return found[0] if len(found) == 1 else None


def locate(text: str) -> tuple[str, list[str]]:
    """The module that a command line names, and the names that lead from it to the game."""
    if game := bundled_game(text):
        return f"tabletop_rules.games.{game.INFO.name}", []
    member = re.search(r":([\w.]*)$", text := text.strip())  # Not the colon of a drive.
    source, names = (text[: member.start()], member[1]) if member else (text, "")
    is_path = source.endswith(".py") or re.search(r"[/\\]", source)
    return _importable(Path(source)) if is_path else source, re.findall(r"\w+", names)


def _importable(path: Path) -> str:
    """A file under the current folder keeps its dotted name, so that it is imported only once."""
    path, here = Path(os.path.abspath(path.expanduser())).with_suffix(""), Path.cwd()
    below = path.relative_to(here).parts if path.is_relative_to(here) else ()
    parts = below if below and all(map(str.isidentifier, below)) else (path.name,)
    sys.path.insert(0, str(path.parents[len(parts) - 1]))
    sys.path.append(str(path.parent))  # It may import the files beside it.
    return ".".join(parts)


def find_game(text: str) -> tr.AnyGame:
    """A bundled game, or your own as a module or a file, with `:name` for an object in it.

    This runs the code that it names, so the text must come from a command line and nowhere else.
    """
    try:
        module, names = locate(text)
        game: tr.AnyGame = reduce(getattr, names, cast(Any, import_module(module)))
    except Exception as error:  # Importing runs the module, which may raise anything.
        raise _no_game(text, f"{type(error).__name__}: {error}") from None
    if not isinstance(getattr(game, "INFO", None), tr.Info):
        raise _no_game(text, "it has no INFO")
    return game


def _no_game(text: str, why: str) -> Problem:
    ways = f"Choose from {', '.join(tr.GAMES)}, or give a module, a file or module:name"
    return Problem(f"There is no game {text!r} ({why}). {ways}.")


def as_typed(arguments: Iterable[str]) -> str:
    """A command that this system's shell reads back as these arguments."""
    return " ".join(map(_for_cmd if sys.platform == "win32" else shlex.quote, arguments))


def _for_cmd(argument: str) -> str:
    """`subprocess.list2cmdline` would leave `&` and `%` for cmd.exe to obey."""
    if re.fullmatch(r"[\w./\\:=-]+", argument):
        return argument

    def in_quotes(text: str) -> str:
        text = re.sub(r'(\\+)(?="|$)', r"\1\1", text)  # Or a backslash would escape the quote.
        return '"' + text.replace('"', '""') + '"'

    return "^%".join(map(in_quotes, argument.split("%")))  # Quotes do not protect a %.
