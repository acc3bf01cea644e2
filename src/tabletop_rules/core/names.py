"""Finding a piece by its id, or by the name that is printed on it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Protocol, Self

import attrs

from tabletop_rules.core.faults import Checker, unknown
from tabletop_rules.core.phrases import Phrase, either, say
from tabletop_rules.core.text import id_from, shown


class _Named(Protocol):
    @property
    def name(self) -> str: ...


@attrs.frozen(eq=False)
class PieceNames:
    """Pieces of one kind. An id wins over a name, and names are read only when no id fits."""

    ids: Collection[str]
    name_of: Callable[[str], str]
    noun: str

    @classmethod
    def of(cls, pieces: Mapping[str, _Named], noun: str) -> Self:
        return cls(pieces, lambda id: pieces[id].name, noun)

    @cached_property
    def _by_name(self) -> Mapping[str, Sequence[str]]:
        found: dict[str, list[str]] = {}
        for id in self.ids:
            found.setdefault(id_from(self.name_of(id)), []).append(id)
        return found

    def meanings(self, word: str) -> tuple[str, ...]:
        """The ids that a word, already spelt like an id, could stand for."""
        return (word,) if word in self.ids else tuple(self._by_name.get(word, ()))

    def resolve(self, word: str) -> str:
        """The one id that the word stands for; failing that, the word."""
        ids = self.meanings(word)
        return ids[0] if len(ids) == 1 else word

    def has_namesake(self, id: str) -> bool:
        """Whether its name could mean another piece, so that a label must give its id too."""
        name = id_from(self.name_of(id))
        return self.meanings(name) != (id,) or len(self._by_name[name]) > 1

    def read(self, check: Checker, where: str, value: object) -> str:
        """The id that a value stands for, with a fault unless there is just one."""
        word = check.id(where, value)
        ids = self.meanings(word)
        if word and not ids:
            check.fault(where, unknown(value, self.ids, self.noun))
        elif word and len(ids) > 1:
            check.fault(where, ambiguous(value, ids))
        return self.resolve(word)

    def read_all(self, check: Checker, where: str, words: Sequence[str]) -> dict[str, str]:
        """The ids in a list, by their paths."""
        if all(word in self.ids for word in words):
            return {f"{where}[{place}]": word for place, word in enumerate(words)}
        paths = {f"{where}[{place}]": word for place, word in enumerate(self._rejoined(words))}
        return {path: self.read(check, path, word) for path, word in paths.items()}

    def _rejoined(self, words: Sequence[str]) -> Iterator[str]:
        """A list given as text was split at its spaces, so put `big` and `bruno` together again."""
        sizes = sorted({name.count("-") + 1 for name in (*self.ids, *self._by_name)}, reverse=True)
        start = 0
        while start < len(words):
            runs = (words[start : start + size] for size in sizes)
            run = next(filter(self._is_one_name, runs), words[start : start + 1])
            yield "-".join(run)
            start += len(run)

    def _is_one_name(self, run: Sequence[str]) -> bool:
        return bool(self.meanings("-".join(run))) and not all(word in self.ids for word in run)


def without_joiners(words: Sequence[str]) -> list[str]:
    """The words of a text, less any mark that stands between two, as in `Salt & Pepper`."""
    return [word for n, word in enumerate(words) if n in (0, len(words) - 1) or id_from(word)]


def ambiguous(name: object, ids: Sequence[str]) -> Phrase:
    return say(
        "{given} is the name of several pieces; write an id, such as {ids}",
        given=shown(name),
        ids=either([shown(id) for id in ids[:5]]),
    )
