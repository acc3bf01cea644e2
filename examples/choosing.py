"""The game that a command line names. Nothing else may name code to import."""

import pkgutil
import re

import tabletop_rules as tr


class Problem(Exception):
    """Something that the user can put right. Its text is all that they are shown."""

    def __str__(self) -> str:
        text: str = self.args[0]  # As it is, so that a phrase can still be translated.
        return text


def key(text: str) -> str:
    """`" Penyu-Quest"` gives `penyu_quest`."""
    return "_".join(re.findall(r"[^\W_]+", text.casefold()))


def bundled_game(text: str) -> tr.AnyGame | None:
    """The game with this name or title, or the only one that starts with it. `kids` will do."""
    spelt = key(text)
    found = [
        game
        for name, game in tr.GAMES.items()
        if name.startswith(spelt)
        or name == f"quest_{spelt}"
        or key(game.INFO.title).startswith(spelt)
    ]
    return found[0] if len(found) == 1 else None


def import_name(text: str) -> str:
    """`module` or `module:name`. A shell completes `examples/low_tide.py`, so that will do too."""
    if game := bundled_game(text):
        return f"tabletop_rules.games.{game.INFO.name}"
    module, _, name = text.strip().partition(":")
    module = re.sub(r"[/\\]", ".", module.removesuffix(".py")).strip(".")
    return f"{module}:{name}"


def find_game(text: str) -> tr.AnyGame:
    """A bundled game, or one of your own as `module` or `module:name`."""
    try:
        game: tr.AnyGame = pkgutil.resolve_name(import_name(text))
    except Exception as error:  # Importing runs the module, which may raise anything.
        raise _no_game(text, f"{type(error).__name__}: {error}") from None
    if not isinstance(getattr(game, "INFO", None), tr.Info):
        raise _no_game(text, "it has no INFO")
    return game


def _no_game(text: str, why: str) -> Problem:
    ways = f"Choose from {', '.join(tr.GAMES)}, or give a module or module:name"
    return Problem(f"There is no game {text!r} ({why}). {ways}.")
