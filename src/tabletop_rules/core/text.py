"""Reading words as people type them, and quoting them safely in messages."""

import enum
import re
import unicodedata
from collections.abc import Iterable

MAX_TEXT = 200
"""The longest name, id or choice, in characters. A move may be twice as long."""

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")


def words(text: object) -> list[str]:
    """The words of a move, in lower case. There are none in what cannot be a move."""
    if not isinstance(text, str) or len(text) > 2 * MAX_TEXT:
        return []
    if not text.isascii():  # Or normalising would make 12 of "1²".
        text = "".join("^" * (unicodedata.category(c) == "No") + c for c in text)
    return _normal(text).split()


def folded(text: str) -> str:
    """Lower case with single hyphens: `" Negeri  Sembilan"` gives `negeri-sembilan`."""
    return _SEPARATORS.sub("-", _normal(text)).strip("-")


def id_from(name: str) -> str:
    """The id for a name in any script: its letters and digits, folded."""
    normal = _normal(name).replace("'", "").replace("\u2019", "")
    return folded("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in normal))


def read_id(text: object) -> str | None:
    """The id that this text spells, as itself or as a printed name; `None` if it spells none."""
    if not isinstance(text, str) or len(text) > 2 * MAX_TEXT:
        return None
    if text.isascii() and text.islower() and all(map(str.isalnum, text.split("-"))):
        return plain(text)  # Most ids arrive clean, and a long save holds many.
    made = "" if has_control(" ".join(text.split())) else id_from(text)
    return made if made and made == id_from(made) else None


def plain(text: str) -> str:
    """The characters alone. A subclass, such as an enum, may print as something else."""
    return str.__str__(text)


def has_control(text: str) -> bool:
    return not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in text)


def read_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,15}", text) else None


def _normal(text: str) -> str:
    # Pasted text brings invisible marks: byte-order marks, joiners, emoji selectors.
    if not text.isascii():
        text = "".join(c for c in text if unicodedata.category(c) != "Cf" and c != "\ufe0f")
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def shortened(text: str) -> str:
    return plain(text) if len(text) <= 60 else text[:57] + "..."


def shown(value: object) -> str:
    """A short description of any value, with nothing that a terminal would obey."""
    match value:
        case str():
            escaped = (c if c.isprintable() else ascii(c)[1:-1] for c in shortened(value))
            return f'"{"".join(escaped)}"'
        case bool():
            return str(value).lower()
        case enum.Enum():
            return shown(value.value)
        case None:
            return "null"
        case int() if abs(value) >= 10**20:
            return "a huge number"
        case int() | float():
            return str(value)
        case list() | tuple():
            return "a list"
        case dict():
            return "a table"
        case _:
            return f"a value of type {type(value).__name__}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


class Worded:
    """A value whose `str()` is plain English. `narrate` takes its `sentence`, to say it afresh."""

    __slots__ = ()

    def sentence(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return plain(self.sentence())
