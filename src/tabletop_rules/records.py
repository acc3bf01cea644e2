"""A match as text that people can read and write. docs/records.md has the format."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any, Final, Generic, Self, cast, overload

import attrs

from tabletop_rules.core.chance import roll
from tabletop_rules.core.checks import check_seed
from tabletop_rules.core.errors import DataError, TabletopError
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.ledger import Decision
from tabletop_rules.core.narrating import PlayerNames, voice_of
from tabletop_rules.core.orders import Places, written_order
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
from tabletop_rules.core.secrecy import Secret
from tabletop_rules.core.text import folded, listed, plain
from tabletop_rules.data.one_line import is_plain, quoted, written_comment, written_settings
from tabletop_rules.data.reading import read_as
from tabletop_rules.data.writing import to_data
from tabletop_rules.games import GAMES
from tabletop_rules.match import (
    AnyMatch,
    E,
    M,
    Match,
    Opt,
    S,
    U,
    V,
    ledger_of,
    movers_of,
    replay,
    script_of,
)
from tabletop_rules.reading_records import KEYWORDS, RESULT_WORDS, STOP_REASONS, Reader
from tabletop_rules.saves import (
    MAX_LENGTH,
    MAX_MOVES,
    check_storable,
    former_values,
    notation,
    too_long,
)

# A coin that the record lacks falls the same under all of them once in 65,536 times.
_OTHER_SEEDS: Final = 16
_MOVES_UNDER_EACH: Final = 400
_POSITIONS_COMPARED: Final = 30
_WHY_THE_SEED: Final = "this game has chance that is not drawn afresh in new_game or apply"


@attrs.frozen(init=False, repr=False)
class Record(Secret, Generic[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]):
    """A match with its players' names and comments. Its `str()` is as secret as a save."""

    match: Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]
    names: tuple[str | None, ...] | None
    """By seat; `None` if nobody has a name."""
    notes: Mapping[int, str] = attrs.field(hash=False)
    """Comments, by the count of the moves before them."""

    def __init__(
        self,
        match: Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
        names: PlayerNames | None = None,
        notes: Mapping[int, str] | None = None,
    ) -> None:
        with Checker() as check:
            seated = check.seated("names", voice_of(names, None).names, match.players, None)
            comments = {
                check.number("notes", count, 0, match.move_count): plain(text)
                for count, text in (notes or {}).items()
                if check.instance(f"notes[{count}]", text, str, "text") and text
            }
        by_seat = tuple([plain(name) if name else None for name in seated])
        self.__attrs_init__(
            match=match,
            names=by_seat if any(by_seat) else None,
            notes=MappingProxyType(dict(sorted(comments.items()))),
        )

    @overload
    @staticmethod
    def parse(
        text: str | bytes, *, seed: int, game: None = None, max_moves: int = MAX_MOVES
    ) -> "Record[Any, Any, Any, Any, Any, Any]": ...
    @overload
    @staticmethod
    def parse(
        text: str | bytes, *, seed: int, game: Game[S, M, V, E, Opt, U], max_moves: int = MAX_MOVES
    ) -> "Record[S, M, V, E, Opt, U]": ...
    @staticmethod
    def parse(
        text: str | bytes, *, seed: int, game: AnyGame | None = None, max_moves: int = MAX_MOVES
    ) -> "Record[Any, Any, Any, Any, Any, Any]":
        """The record in a text, or `RecordError`. `seed` decides the chance that it leaves out."""
        reader = Reader(check_seed(seed), game)
        match = reader.read(text, min(max_moves, MAX_MOVES))
        return Record(match, reader.names, reader.notes)

    def __str__(self) -> str:
        match = self.match
        check_storable(match)
        text = _Writer(self, with_seed=False).text()
        if not (_needs_no_seed(match) and _reads_back(text, match, _other_seed(match, 0))):
            text = _Writer(self, with_seed=True).text()
            if not _reads_back(text, match, match.seed):
                raise DataError("match", "would not be the same when its record is read")
        return text

    def _summary(self) -> str:
        return self.match._summary()

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.match, self.names, dict(self.notes))


def _other_seed(match: AnyMatch, number: int) -> int:
    return roll(2**128, match.seed, 2**61 + number)


def _needs_no_seed(match: AnyMatch) -> bool:
    """Only trying can tell, since a game may draw where no ledger sees it."""
    match = match.undo(max(match.move_count - _MOVES_UNDER_EACH, 0))
    calls = ledger_of(match).calls()
    chance = tuple([(count, tuple([each.result for each in call])) for count, call in calls])
    script, seen = script_of(match)._replace(chance=chance), _seen(match)
    with suppress(TabletopError):
        seeds = (_other_seed(match, number) for number in range(1, _OTHER_SEEDS + 1))
        return all(_seen(replay(match.game, script._replace(seed=s))) == seen for s in seeds)
    return False


def _reads_back(text: str, match: AnyMatch, seed: int) -> bool:
    with suppress(DataError):
        return _story(Record.parse(text, seed=seed, game=match.game).match) == _story(match)
    return False


def _seen(match: AnyMatch) -> object:
    return [match.view(seat, recall=True) for seat in range(match.players)], match.outcome


def _story(match: AnyMatch) -> object:
    count = match.move_count
    earlier = [
        _seen(match.undo(back)) for back in range(count, 0, -1 - count // _POSITIONS_COMPARED)
    ]
    start = match.options, match.setup
    return start, match.moves, match.events(None, recall=True), earlier, _seen(match)


class _Writer:
    def __init__(self, record: Record[Any, Any, Any, Any, Any, Any], *, with_seed: bool) -> None:
        self.match, self.notes, self.with_seed = record.match, record.notes, with_seed
        self.names = record.names or (None,) * self.match.players
        self.speakers = _speakers(self.names)

    def text(self) -> str:
        text = "\n".join([*self._header(), "", *self._moves(), *self._ending(), ""])
        if len(text) > MAX_LENGTH:
            raise too_long()
        return text

    def _header(self) -> Iterator[str]:
        match, game = self.match, self.match.game
        yield f"Game: {_title(game)}"
        yield f"Revision: {game.INFO.revision}"
        names = [_player(seat, name) for seat, name in enumerate(self.names)]
        yield f"Players: {', '.join(names) if any(self.names) else match.players}"
        if options := _changes(match.options, game.Options):
            yield f"Options: {options}"
        if setup := _changes(match.setup, game.Setup):
            yield f"Setup: {setup}"
        if self.with_seed:
            yield f"Seed: {match.seed} ({_WHY_THE_SEED})"
        yield from (f"Forfeit: {self.speakers[seat]}" for seat in sorted(script_of(match).forfeits))

    def _moves(self) -> Iterator[str]:
        match = self.match
        ledger = ledger_of(match)
        shown = ledger.calls() if not self.with_seed or ledger.supplied() else ()
        chance = {n: list(call) for n, call in shown}
        yield from self._comments(0)
        yield from map(_chance_line, chance.get(0, ()))
        movers = reversed(list(movers_of(match))[1:])
        for count, (seat, move) in enumerate(zip(movers, match.moves, strict=True), 1):
            yield from map(_chance_line, chance.get(count, ()))
            text = notation(match, move)
            line = (
                f"{self.speakers[seat or 0]}: {text if text and is_plain(text) else quoted(text)}"
            )
            first, *rest = self._comments(count) or [""]
            yield from (f"{line}  {first}".rstrip(), *rest)

    def _comments(self, count: int) -> list[str]:
        lines = self.notes[count].split("\n") if count in self.notes else []
        return [f"# {written_comment(line)}".rstrip() for line in lines]

    def _ending(self) -> Iterator[str]:
        if stop := script_of(self.match).stop:
            reason = stop.reason if stop.reason in STOP_REASONS else quoted(stop.reason)
            losers = ", ".join(self.speakers[seat] for seat in sorted(stop.losers))
            yield f"Stop: {reason} ({losers})" if losers else f"Stop: {reason}"
        if outcome := self.match.outcome:
            winners = [self.speakers[seat] for seat in sorted(outcome.winners)] or ["nobody"]
            scores = ", ".join(map(str, self.match.game.score(self.match.state)))
            yield f"Result: {listed(winners)} {'wins' if len(winners) == 1 else 'win'} ({scores})"


def _title(game: AnyGame) -> str:
    """A variant may have the title of a bundled game, but not its name."""
    name, title = game.INFO.name, game.INFO.title
    if is_plain(title) and (folded(title) == folded(name) or GAMES.get(name) is game):
        return title
    return quoted(name)


def _player(seat: int, name: str | None) -> str:
    if name is None:
        return f"Seat {seat}"
    is_clear = is_plain(name) and not re.search(r'[,:"]|\band\b|^(seat-?)?\d*$', folded(name))
    return name if is_clear else quoted(name)


def _speakers(names: tuple[str | None, ...]) -> list[str]:
    """Each seat goes by its name, unless that could be read as something else."""
    uses = Counter(folded(name or "") for name in names)

    def is_clear(seat: int, name: str) -> bool:
        spelt = folded(name)
        reserved = spelt in KEYWORDS or not RESULT_WORDS.isdisjoint(spelt.split("-"))
        return _player(seat, name) == name and uses[spelt] == 1 and not reserved and "(" not in name

    return [name if name and is_clear(n, name) else f"Seat {n}" for n, name in enumerate(names)]


def _changes(value: object, kind: type) -> str:
    """The fields that a reader could not work out. One left out may mean its former value."""
    data, usual = cast(dict[str, Any], to_data(value)), cast(dict[str, Any], to_data(kind()))
    former = former_values(kind)
    changed = {k: v for k, v in data.items() if v != usual.get(k) or v != former.get(k, v)}
    with suppress(DataError):
        if read_as(kind, changed) == value:
            return written_settings(changed)
    return written_settings(data)  # Some default depends on the other fields.


def _chance_line(decision: Decision) -> str:
    _, subject, result, _ = decision
    if not isinstance(result, Places) or isinstance(subject, int):
        return f"roll: {result}"
    if (order := written_order(result, subject)) is not None:
        return f"shuffle: {order}".rstrip()
    return f"shuffle by place: {' '.join(map(str, result))}"
