"""The words in what a player types, with its numbers as digits."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cache
from types import MappingProxyType
from typing import Final, TypeAlias

Words: TypeAlias = tuple[str, ...]

_FILLERS: Final = frozenset({"the", "please", "i", "my", "is"})
_UNITS: Final = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS: Final = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_DASHES: Final = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | {"_": " "})

_MARK: Final = r"[-+±~^.,·/⁄*×%=<>']"
_NUMBER: Final = rf"(?:[0-9]+|(?:{'|'.join(_UNITS + _TENS)})\b)"
# A mark belongs to the number that it touches, so that ".5" is not 5. In "1,0" it parts two.
_WORD: Final = re.compile(
    rf"(?<!\w){_MARK}+{_NUMBER}|(?<=[^\W0-9])[.+^][0-9]+|[0-9]+[-+%](?!\S)|\w+|\S"
)


def typed_words(text: str, verbs: Collection[str] = ()) -> Words:
    """In lower case, without accents or punctuation. A symbol, such as a suit, is a word.

    A dash after one of the verbs, or at the start, is a minus sign.
    """
    found: list[str] = []
    for word in _WORD.findall(_bare(text)):
        if found[-1:] == ["-"] and re.match(_NUMBER, word) and {*found[-2:-1]} <= {*verbs}:
            word = f"-{word}"
        if word not in _FILLERS:
            found.append(word)
    return tuple(
        word
        for word in found
        if len(word) > 1 or word.isalnum() or unicodedata.category(word) in ("So", "Mc")
    )


def _bare(text: str) -> str:
    # A raised or fractional digit would decompose into a plain one.
    marked = "".join("^" * (unicodedata.category(c) == "No") + c for c in text)
    letters = unicodedata.normalize("NFKD", marked.casefold()).translate(_DASHES).replace("’", "'")
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return re.sub(r"(?<![0-9])'|'(?![0-9])", "", bare).casefold()


def is_marked(word: str) -> bool:
    """Whether it is a number with a sign, a point or another mark."""
    return len(word) > 1 and not word.isalnum()


def with_digits(words: Words, kept: Collection[str]) -> Words:
    """Each number up to 999 that is spelt out becomes digits, unless it is a word to be kept."""
    numbers, found, start = _spelt_numbers(), [], 0
    while start < len(words):
        runs = (words[start : start + size] for size in range(5, 0, -1))
        run = next((each for each in runs if each in numbers), None)
        if run is None or (len(run) == 1 and run[0] in kept):
            found.append(words[start])
        else:
            found.append(str(numbers[run]))
        start += len(run) if run else 1
    return tuple(found)


@cache
def _spelt_numbers() -> Mapping[Words, int]:
    small: dict[Words, int] = {(word,): number for number, word in enumerate(_UNITS)}
    for tens, word in enumerate(_TENS, 2):
        small[word,] = 10 * tens
        small |= {(word, _UNITS[units]): 10 * tens + units for units in range(1, 10)}
    numbers = dict(small)
    for hundreds in range(1, 10):
        head = (_UNITS[hundreds], "hundred")
        numbers[head] = 100 * hundreds
        for tail, rest in small.items():
            numbers[head + tail] = numbers[(*head, "and", *tail)] = 100 * hundreds + rest
    return MappingProxyType(numbers)
