"""The order of a shuffle as a host gives it: by the items themselves, or by their text."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Final

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import counted, id_from, shortened, shown, words

_LONGEST_NAME: Final = 8  # In words.


class Places(tuple[int, ...]):
    """An order as the places, from 0, that the items had before the shuffle."""

    __slots__ = ()


def described(items: Sequence[object]) -> str:
    some = [shown(str(item))[1:-1] for item in items[:3]] + ["..."] * (len(items) > 3)
    return f"the shuffle of {counted(len(items), 'item')} ({', '.join(some)})"


def read_order(where: str, given: object, items: Sequence[object], by_seed: Places) -> Places:
    """The items named come first, and the rest follow in the seed's order."""
    if isinstance(given, Places):
        top: Sequence[int] = given
        if len(set(top) & set(by_seed)) < len(top):
            raise SetupError(where, f"must give different places in {described(items)}")
    elif isinstance(given, Sequence) and not isinstance(given, bytes):
        pile = _Pile(where, items, by_seed)
        top = [pile.take(name) for name in (pile.split(given) if isinstance(given, str) else given)]
    else:
        raise SetupError(where, f"must list items for {described(items)}, not {shown(given)}")
    named = set(top)
    return Places([*top, *(place for place in by_seed if place not in named)])


def written_order(places: Places, items: Sequence[object]) -> str | None:
    """Text that gives this order in any letter case and any process, if the items have such."""
    first_with: dict[str, object] = {}
    for item in items:
        text = _spelling(item)
        if not text or " at 0x" in text or "#" in text or first_with.setdefault(text, item) != item:
            return None
    texts = [" ".join(str(items[place]).replace(",", " ").split()) for place in places]
    line = (", " if any(" " in text for text in texts) else " ").join(texts)
    return line if line.isprintable() else None


def _spelling(item: object) -> str:
    return " ".join(words(str(item).replace(",", " ")))


class _Pile:
    """The places not yet named. Equal items are interchangeable."""

    def __init__(self, where: str, items: Sequence[Any], by_seed: Places) -> None:
        self._where, self._items = where, items
        self._spelt: dict[str, deque[int]] = defaultdict(deque)
        for place in by_seed:
            self._spelt[_spelling(items[place])].append(place)

    def split(self, text: str) -> Iterator[str]:
        """The names in a text, which has commas or spaces between them."""
        for group in map(str.split, text.split(",")):
            if len(group) > 1 and _spelling(whole := " ".join(group)) in self._spelt:
                yield whole
            elif all(_spelling(word) in self._spelt for word in group):
                yield from group
            else:
                yield from self._longest_names(deque(group))

    def _longest_names(self, rest: deque[str]) -> Iterator[str]:
        while rest:
            run = [rest.popleft() for _ in range(min(len(rest), _LONGEST_NAME))]
            while len(run) > 1 and self._known(" ".join(run)) is None:
                rest.appendleft(run.pop())
            yield " ".join(run)

    def take(self, name: object) -> int:
        spelling = self._known(name)
        places = deque[int]() if spelling is None else self._spelt[spelling]
        if not places:
            problem = "is not in" if spelling is None else "is named too often for"
            raise self._error(name, problem)
        # Different items may share a spelling, such as "a" and "A".
        place = next((each for each in places if self._items[each] == name), None)
        if place is None:
            exact = [each for each in places if str(self._items[each]) == name] or list(places)
            if any(self._items[each] != self._items[exact[0]] for each in exact):
                raise self._error(name, "could be several items of")
            place = exact[0]
        places.remove(place)
        return place

    def _known(self, name: object) -> str | None:
        """The spelling of the item that is named: as it is, as an id, or in its own notation."""
        if (spelling := _spelling(name)) in self._spelt:
            return spelling
        if not isinstance(name, str):
            return None
        if spelling[:1].isalpha() and id_from(spelling) in self._spelt:
            return id_from(spelling)
        for parse in self._parsers:
            with suppress(LookupError, ValueError):
                if (spelling := _spelling(parse(name))) in self._spelt:
                    return spelling
        return None

    @cached_property
    def _parsers(self) -> list[Any]:
        kinds = dict.fromkeys(map(type, self._items))
        return [kind.parse for kind in kinds if hasattr(kind, "parse")]

    def _error(self, name: object, problem: str) -> SetupError:
        why = f"{shown(shortened(str(name)))} {problem} {described(self._items)}"
        return SetupError(self._where, why)
