"""What chance has decided in a match, and the outcomes that its host supplies."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain, groupby
from typing import Any, ClassVar, NamedTuple, TypeAlias

import attrs

from tabletop_rules.core.checks import as_integer
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.orders import Places, described, read_order
from tabletop_rules.core.text import listed, shown


@attrs.frozen
class Shuffle:
    """The `order` is top first. `move_count` is 0 for the start, or the count after its move."""

    HOLDS_SECRETS: ClassVar[bool] = True
    move_count: int
    order: tuple[Any, ...]


@attrs.frozen
class Roll:
    """`move_count` is 0 for the start, or the count after its move."""

    HOLDS_SECRETS: ClassVar[bool] = True
    move_count: int
    sides: int
    result: int


Subject: TypeAlias = tuple[Any, ...] | int
"""The items of a shuffle, or the sides of a die."""
Result: TypeAlias = Places | int
Chance: TypeAlias = "Iterable[int | Sequence[object] | Shuffle | Roll | None] | Supply"
"""What a host gives for the shuffles and rolls of one call, in order."""
Supplied: TypeAlias = tuple[tuple[int, tuple[Result | None, ...]], ...]
"""Each move count at which a host overruled the seed, with the `Chance` that does so again."""
_Key: TypeAlias = tuple[bytes, int]


class Decision(NamedTuple):
    move_count: int
    subject: Subject
    result: Result
    overruled: bool

    def public(self) -> Shuffle | Roll:
        count, subject, result, _ = self
        if isinstance(result, int):
            assert isinstance(subject, int)
            return Roll(count, subject, result)
        assert isinstance(subject, tuple)
        return Shuffle(count, tuple([subject[place] for place in result]))


def _key(message: bytes, subject: Subject) -> _Key:
    """What the seed's own answer depends on. A game that asks again is told the same again."""
    return message, subject if isinstance(subject, int) else len(subject)


@attrs.frozen(eq=False, repr=False)
class Ledger:
    """Every decision so far, in order. Its tables halve in size, so adding one copies little."""

    _tables: tuple[Mapping[_Key, Decision], ...] = ()

    def __iter__(self) -> Iterator[Decision]:
        return chain.from_iterable(table.values() for table in self._tables)

    def find(self, key: _Key) -> Decision | None:
        return next((table[key] for table in self._tables if key in table), None)

    def plus(self, key: _Key, decision: Decision) -> "Ledger":
        older, newest = list(self._tables), {key: decision}
        while older and len(older[-1]) <= len(newest):
            newest = {**older.pop(), **newest}
        return Ledger((*older, newest))

    def until(self, move_count: int) -> "Ledger":
        kept = list(self._tables)
        while kept:
            table = kept.pop()
            if earlier := {k: each for k, each in table.items() if each.move_count <= move_count}:
                return Ledger((*kept, earlier))
        return Ledger()

    def repeat(self, message: bytes, subject: Subject, by_seed: Any) -> Any:
        """A `Decide` for a move that has been played before."""
        known = self.find(_key(message, subject))
        return by_seed if known is None else known.result

    def calls(self) -> Iterator[tuple[int, Iterator[Decision]]]:
        """Each move count at which chance decided something, with its decisions."""
        return groupby(self, lambda each: each.move_count)

    def supplied(self) -> Supplied:
        results = (
            (count, tuple([each.result if each.overruled else None for each in call]))
            for count, call in self.calls()
        )
        return tuple([(count, each) for count, each in results if set(each) != {None}])


class Supply:
    """The outcomes that a host has given for one call."""

    def __init__(self, outcomes: Iterable[object] = ()) -> None:
        if isinstance(outcomes, str | bytes | Set | Mapping) or not isinstance(outcomes, Iterable):
            why = f"must be a list, with an entry for each shuffle or roll, not {shown(outcomes)}"
            raise SetupError("chance", why)
        self._outcomes = enumerate(outcomes)
        self._asked: list[Subject] = []

    def next_for(self, subject: Subject) -> tuple[str, object]:
        """Where the next outcome was given, and that outcome. `None` leaves it to the seed."""
        self._asked.append(subject)
        place, outcome = next(self._outcomes, (0, None))
        return f"chance[{place}]", outcome

    def check_spent(self) -> None:
        for place, outcome in self._outcomes:
            if outcome is not None:
                made = listed(map(_described, self._asked[-3:])) if self._asked else "nothing"
                raise SetupError(f"chance[{place}]", f"is left over: chance decided {made} here")


def _described(subject: Subject) -> str:
    if isinstance(subject, int):
        return f"the roll of a die with {shown(subject)} sides"
    return described(subject)


class Dealer:
    """For one new call of a game: it takes outcomes from the supply, and keeps the ledger."""

    def __init__(self, ledger: Ledger, move_count: int, supply: Supply) -> None:
        self.ledger, self._move_count, self._supply = ledger, move_count, supply

    def decide(self, message: bytes, subject: Subject, by_seed: Any) -> Result:
        if (known := self.ledger.find(key := _key(message, subject))) is not None:
            return known.result
        by_seed = by_seed if isinstance(subject, int) else Places(by_seed)
        where, given = self._supply.next_for(subject)
        result = by_seed if given is None else _read(where, given, subject, by_seed)
        decision = Decision(self._move_count, subject, result, overruled=result != by_seed)
        self.ledger = self.ledger.plus(key, decision)
        return result


def _read(where: str, given: object, subject: Subject, by_seed: Any) -> Result:
    if not isinstance(subject, int):
        order = given.order if isinstance(given, Shuffle) else given
        return read_order(where, order, subject, by_seed)
    number = as_integer(given.result if isinstance(given, Roll) else given)
    if number is None or not 1 <= number <= subject:
        why = f"must be a number that {_described(subject)} can give, not {shown(given)}"
        raise SetupError(where, why)
    return number
