"""Reading a record, line by line, as a person may have written or pasted it."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final, NamedTuple

from tabletop_rules.core.checks import check_players
from tabletop_rules.core.errors import DataError, IllegalMoveError, SetupError, TabletopError
from tabletop_rules.core.faults import find_choice
from tabletop_rules.core.ledger import Subject, Supply
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.narrating import narrate, voice_of
from tabletop_rules.core.orders import Places
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import folded, listed, read_number, shown
from tabletop_rules.data.one_line import QUOTED, read_comment, read_settings, unquoted
from tabletop_rules.data.reading import read_as
from tabletop_rules.data.shapes import MAX_VALUES, check_size
from tabletop_rules.games import GAMES
from tabletop_rules.match import AnyMatch, Match, steps_meant
from tabletop_rules.saves import (
    FORMAT,
    MAX_LENGTH,
    check_move_count,
    decoded,
    former_values,
    game_named,
    upgraded,
)

_HEADINGS: Final = ("game", "revision", "players", "options", "setup", "seed")
_CHANCE: Final = ("shuffle", "shuffle-by-place", "roll")
_LISTS: Final = ("options", "setup", "shuffle")
_FULL: Final = 40  # No shorter line was wrapped.
_AND: Final = r",|(?<!\S)and(?!\S)"
STOP_REASONS: Final = ("stopped", "resigned", "time_up")
KEYWORDS: Final = frozenset({*_HEADINGS, *_CHANCE, "forfeit", "stop", "result"})
RESULT_WORDS: Final = frozenset(
    {"and", "win", "wins", "won", "share", "nobody", "void", "draw", "tie"}
)


class RecordError(DataError):
    """A fault in a record. `match` is the game up to that `line`, if it could be started."""

    line: int | None = None
    match: AnyMatch | None = None


class _Line(NamedTuple):
    number: int
    key: str  # What stands before the colon, folded.
    value: str
    comment: str | None

    @property
    def is_move(self) -> bool:
        return bool(self.key) and self.key not in KEYWORDS


def _unwrapped(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line by its number, with the rest of it if mail has broken a long list in several."""
    first, parts, is_list = 0, [""], False
    for number, raw in enumerate(text.splitlines(), 1):
        line, is_full = " ".join(raw.split()), len(parts[-1]) >= _FULL and "#" not in parts[-1]
        if is_list and is_full and ":" not in line and line[:1] not in "#":
            parts.append(line)
        else:
            yield first, parts
            first, parts, is_list = number, [line], line.casefold().startswith(_LISTS)
    yield first, parts


def _lines(text: str, max_moves: int) -> Iterator[_Line]:
    moves = 0
    for number, parts in _unwrapped(text):
        if tidy := " ".join(parts):
            content, sign, comment = f" {tidy}".partition(" #")
            key, colon, value = content.partition(":") if ":" in content else ("", "", content)
            note = read_comment(comment.strip()) if sign else None
            yield (line := _Line(number, folded(key) or colon, value.strip(), note))
            moves += line.is_move
            check_move_count(moves, max_moves)


class _ChanceLines(Supply):
    """Each gives the next shuffle, or the next roll, that happens after it."""

    def __init__(self) -> None:
        self.shuffles, self.rolls = deque[_Line](), deque[_Line]()

    def next_for(self, subject: Subject) -> tuple[str, object]:
        waiting = self.rolls if isinstance(subject, int) else self.shuffles
        if not waiting:
            return "", None
        number, key, value, _ = waiting.popleft()
        outcome: object = value
        if key == "roll":
            outcome = int(value) if re.fullmatch(r"[0-9]{1,4000}", value) else value
        elif key == "shuffle-by-place" and re.fullmatch(r"(?:[0-9]{1,9}+[ ,]*+)*+", value):
            outcome = Places(map(int, re.findall(r"[0-9]+", value)))
        return f"line {number}", outcome

    def check_spent(self) -> None:
        """What is left waits for a later move."""


class Reader:
    def __init__(self, seed: int, game: AnyGame | None) -> None:
        self.names: list[str | None] = []
        self.notes: dict[int, str] = {}
        self._seed, self._game = seed, game
        self._headings: dict[str, _Line] = {}
        self._chance = _ChanceLines()
        self._counts: dict[int, int] = {}  # The move count at each chance line.
        self._match: AnyMatch | None = None
        self._forfeits = deque[_Line]()  # They may stand before the chance that the start needs.
        self._moves: dict[int, str] = {}  # By line, as today's revision writes them.

    def read(self, text: str | bytes, max_moves: int) -> AnyMatch:
        with self._at(None):
            lines = list(_lines(decoded(text), max_moves))
        self._moves = {line.number: line.value for line in lines if line.is_move}
        comments = defaultdict(list)
        for line in lines:
            with self._at(line):
                self._obey(line)
                check_move_count(self._count, max_moves)
            if line.comment is not None:
                comments[self._count].append(line.comment)
        match = self._started()
        if unused := [*self._chance.shuffles, *self._chance.rolls]:
            line = min(unused)
            raise self._error(line.number, f"no {line.key.split('-')[0]} happens after this line")
        self.notes = {count: "\n".join(parts) for count, parts in comments.items()}
        return match

    @property
    def _count(self) -> int:
        return self._match.move_count if self._match else 0

    @contextmanager
    def _at(self, line: _Line | None) -> Iterator[None]:
        """Any refusal within is this line's fault, or that of the chance line that it names."""
        try:
            yield
        except RecordError:
            raise
        except TabletopError as error:
            number, why = line and line.number, narrate(error, names=self.names)
            if isinstance(error, SetupError) and error.field.startswith("line "):
                number, why = int(error.field.removeprefix("line ")), error.allowed
            elif isinstance(error, IllegalMoveError) and line:
                why = f"{shown(line.value)} breaks the rule {error.code}: {why}"
                if late := self._chance.shuffles:
                    why += f" No shuffle has happened since line {late[0].number}, which gives one."
            raise self._error(number, why) from error

    def _error(self, number: int | None, why: str) -> RecordError:
        error = RecordError(f"line {number}" if number else "", why)
        back = self._count - self._counts.get(number or 0, self._count)
        error.line, error.match = number, self._match and self._match.undo(back)
        return error

    def _obey(self, line: _Line) -> None:
        number, key, value, _ = line
        if key in _HEADINGS:
            if key in self._headings:
                raise DataError("", f"{key.title()} is given twice")
            if self._match:
                raise DataError("", f"{key.title()} must come before the first move")
            self._headings[key] = line
        elif key in _CHANCE:
            self._counts[number] = self._count
            (self._chance.rolls if key == "roll" else self._chance.shuffles).append(line)
        elif key == "forfeit":
            self._forfeits.append(line)
        elif key == "stop":
            self._stop(value)
        elif key == "result":
            self._check_result(value)
        elif key:
            self._started()
            self._play(key, self._moves[number])
        elif value:
            if self._headings.keys() >= {"game", "players"}:
                self._started()
            raise DataError("", f'{shown(value)} needs a colon, as in "Game: ..." or "Ann: ..."')

    def _started(self) -> AnyMatch:
        """The start waits for the first move, so that it can take the chance lines before that."""
        self._match = self._match or self._start()
        while self._forfeits:
            with self._at(line := self._forfeits.popleft()):
                for seat in sorted(self._seats_in(line.value) or self._seats_called(line.value)):
                    self._match = self._match.forfeit(seat)
        return self._match

    def _start(self) -> AnyMatch:
        headings = self._headings
        for key in ("game", "players"):
            if key not in headings:
                raise self._error(1, f'a record starts with a line "{key.title()}: ..."')
        with self._at(headings["game"]):
            game = self._game_titled(headings["game"].value)
        with self._at(headings["players"]):
            players = check_players(game.INFO, self._read_players(headings["players"].value))
        settings: dict[str, Any] = {}
        for key in ("options", "setup"):
            with self._at(headings.get(key)):
                settings[key] = read_settings(headings[key].value) if key in headings else {}
                check_size(settings[key], MAX_VALUES, MAX_LENGTH)
        if line := headings.get("revision"):
            with self._at(line):
                settings = self._as_of_revision(game, line.value, players, settings)
        for key, kind in (("options", game.Options), ("setup", game.Setup)):
            with self._at(headings.get(key)):
                settings[key] = read_as(kind, settings[key])
        try:
            return Match.start(
                game, players, seed=self._own_seed(), chance=self._chance, **settings
            )
        except SetupError as error:
            with self._at(headings.get(re.split(r"\W", error.field)[0], headings["players"])):
                raise

    def _game_titled(self, text: str) -> AnyGame:
        if (name := unquoted(text)) is None:
            games = [self._game] if self._game else GAMES.values()
            name = next((g.INFO.name for g in games if find_choice(text, [g.INFO.title])), text)
        game = game_named(name, self._game)
        if find_choice(text, GAMES) not in (None, game.INFO.name):
            raise DataError("game", f"is {shown(text)}, not {shown(game.INFO.name)}")
        return game

    def _read_players(self, text: str) -> int:
        if (count := read_number(text)) is not None:
            return count
        given = [name.strip() for name in re.split(rf"({QUOTED})|{_AND}", text, flags=re.I) if name]
        self.names = [
            None if folded(name) == f"seat-{seat}" else unquoted(name) or name
            for seat, name in enumerate(list(filter(None, given))[:100])
        ]
        return len(self.names)

    def _own_seed(self) -> int:
        if not (line := self._headings.get("seed")):
            return self._seed
        if not (found := re.fullmatch(r"([0-9]{1,78})( \(.*\))?", line.value)):
            raise self._error(line.number, "the seed must be a whole number from 0 to 2**256 - 1")
        return int(found[1])

    def _as_of_revision(
        self, game: AnyGame, text: str, players: int, settings: dict[str, Any]
    ) -> dict[str, Any]:
        """With a revision, the library wrote it, and may not have had today's options."""
        if (revision := read_number(text)) is None:
            raise DataError("revision", f"must be a whole number, not {shown(text)}")
        if revision != game.INFO.revision:
            save = {"format": FORMAT, "game": game.INFO.name, "revision": revision}
            moves = list(self._moves.values())
            settings = upgraded({**save, "players": players, **settings, "moves": moves}, game)
            if len(settings["moves"]) != len(moves):
                raise DataError(
                    "revision", "is one whose moves are not those of today, one for one"
                )
            self._moves = dict(zip(self._moves, settings["moves"], strict=True))
        kinds: dict[str, type] = {"options": game.Options, "setup": game.Setup}
        return {key: {**former_values(kind), **settings[key]} for key, kind in kinds.items()}

    def _seats_called(self, name: str) -> list[int]:
        players, spelt = self._started().players, folded(name)
        numbered = [seat for seat in range(players) if spelt in (f"seat-{seat}", f"seat{seat}")]
        named = [seat for seat, each in enumerate(self.names) if each and folded(each) == spelt]
        if not (numbered or named):
            everyone = [shown(each) for each in self.names if each] or [f"seat 0 to {players - 1}"]
            what = f"{shown(name.replace('-', ' '))} is no heading and no player"
            raise DataError("", f"{what}; the players are {listed(everyone)}")
        return numbered or named

    def _seats_in(self, text: str) -> frozenset[int]:
        whole = [each for each in self.names if each and folded(each) == folded(text)]
        seats = set()
        for name in whole or filter(str.strip, re.split(_AND, text, flags=re.I)):
            if len(found := self._seats_called(name.strip())) > 1:
                raise DataError("", f'{shown(name)} is several players; write "seat {found[0]}"')
            seats.update(found)
        return frozenset(seats)

    def _play(self, player: str, text: str) -> None:
        match, seats = self._started(), self._seats_called(player)
        seat = match.to_move if match.to_move in seats else seats[0]
        text = text if (exact := unquoted(text)) is None else exact
        with suppress(NotationError, IllegalMoveError):  # Notation is quick, and never changes.
            self._match = match.play(text, seat=seat, chance=self._chance)
            return
        *_, self._match = steps_meant(match, text, seat, voice_of(self.names, None), self._chance)

    def _stop(self, text: str) -> None:
        advice = DataError("", 'write the reason and any losers, as in "Stop: resigned (Ann)"')
        if not (found := re.fullmatch(rf"({QUOTED}|[^(]*+) ?(?:\((.*)\))?", text)):
            raise advice
        if (reason := unquoted(found[1])) is None:
            reason = folded(found[1]).replace("-", "_") or "stopped"
            names = [folded(name).replace("-", "_") for name in self.names if name] + ["seat"]
            if reason not in STOP_REASONS and any(f"_{name}_" in f"_{reason}_" for name in names):
                raise advice  # "Bo resigns" would have no loser.
        self._match = self._started().stop(reason, self._seats_in(found[2] or ""))

    def _check_result(self, text: str) -> None:
        match = self._started()
        if not (outcome := match.outcome):
            raise DataError("", "gives a result, but the moves do not end the game")
        who, _, scores = text.rstrip(".!").partition("(")
        who = re.sub(r"(?:^| )(wins?|won|share the win)$", "", who.strip(), flags=re.I)
        if folded(who) in ("draw", "tie"):
            agrees = len(outcome.winners) > 1
        else:
            agrees = outcome.winners == self._seats_in(
                "" if folded(who) in ("nobody", "void") else who
            )
        true_scores = ", ".join(map(str, match.game.score(match.state)))
        if not agrees or ", ".join(re.findall(r"-?[0-9]+", scores)) not in ("", true_scores):
            result = narrate(outcome, names=self.names)
            raise DataError("", f"the moves give another result ({true_scores}): {result}")
