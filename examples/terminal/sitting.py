"""One sitting at a game: people and bots take their turns until it ends or someone leaves."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby

import attrs
from rich.text import Text

import tabletop_rules as tr
from examples.command_line import Problem
from examples.terminal import menu, pages
from examples.terminal.display import Display
from examples.terminal.drawing.common import is_fleeting
from examples.terminal.review import Review, can_be_coached
from examples.terminal.saving import RecordFile, SaveFile, unused_name, why_unsavable
from examples.terminal.seats import AnyBot, fallbacks
from examples.terminal.words import COMMANDS
from tabletop_rules import bots


class Leave(Exception):
    """A person has asked to go."""


@attrs.define(kw_only=True)
class Sitting:
    match: tr.AnyMatch
    bots: Sequence[AnyBot | None]
    display: Display
    file: SaveFile | None
    record: RecordFile | None
    deadline: float | None  # On the clock of `time.monotonic`.
    arguments: Sequence[str]  # What a save does not hold, to be asked for again.
    pace: float
    max_moves: int
    abandoned: bool = False  # Whether a person has said not to save it.
    _notice: str = ""  # Shown once, above the next prompt.
    _meant: Sequence[object] = ()  # What the last line may have meant, to choose from.
    _unsaved: bool = False  # Whether the last write failed.

    def play(self) -> None:
        """Go on until the end, or until bots have made `max_moves` moves in a row."""
        warnings = filter(None, (why_unsavable(self.match), *fallbacks(self.bots)))
        in_a_row, self._notice = 0, " ".join(map(self.display.words.of, warnings))
        if self._notice and not self.display.people:
            self.display.screen.tell(self._notice)
        while (seat := self._to_move()) is not None and in_a_row < self.max_moves:
            if self.bots[seat] is None:
                self._person(seat)
                in_a_row = 0
            else:
                self._bot()
                in_a_row += 1

    def review_wanted(self) -> Review | None:
        """Once the game is over, of the people's own moves. The end of input says no."""
        match, display = self.match, self.display
        if match.outcome and match.move_count and display.people and can_be_coached(match.game):
            with suppress(EOFError):
                if self._agrees(tr.say("Review your moves? [y/N]"), default=False):
                    return Review(match, display.people, self.record, display.screen, display.words)
        return None

    def minutes_left(self) -> int | None:
        if self.deadline is None:
            return None
        return max(math.ceil((self.deadline - time.monotonic()) / 60), 0)

    def _to_move(self) -> int | None:
        if self.minutes_left() == 0 and not self.match.outcome:
            self.match = self.match.stop("time_up")
        return self.match.to_move

    def _bot(self) -> None:
        display, before = self.display, self.match
        after = bots.play(before, self.bots, seed=before.seed, max_moves=1)
        events = after.events(display.everyone, since=before.move_count)
        if not display.people:
            for event in events:
                display.screen.tell(display.words.of(event))
        elif any(map(display.drawing.hides, events)):
            display.frame(before)
            look = display.words.say("Have a good look, then press Enter.")
            if display.words.command(display.screen.pause(look)) == "quit":
                with self._noting_refusals():
                    self._quit()
        elif display.drawing.memory_game and after.to_move == before.to_move:
            display.frame(after)
            display.screen.linger(self.pace)
        self.match = after

    def _person(self, seat: int) -> None:
        """Ask until a move is made or taken back, or the time is up."""
        self.display.hand_over(self.match)
        before, every_move = self.match, False
        while self.match is before:
            choices = self._offer(every_move)
            typed = self.display.screen.ask(self._prompt(seat))
            every_move = self.display.words.command(typed) == "moves"
            if self._to_move() is not None and not every_move:
                with self._noting_refusals():
                    self._obey(seat, choices, typed)
        if self.file:
            with self._noting_refusals():
                self._write(self.file)

    @contextmanager
    def _noting_refusals(self) -> Iterator[None]:
        try:
            yield
        except (Problem, tr.TabletopError) as refusal:
            self._notice = self.display.words.of(refusal)

    def _offer(self, every_move: bool) -> menu.Menu:
        drawing, words, moves = self.display.drawing, self.display.words, self.match.legal_moves
        listed = self._meant or [m for m in moves if every_move or not drawing.how_to_type(m)]
        choices = menu.numbered(listed)
        ways = filter(None, (drawing.how_to_type(next(kind)) for _, kind in groupby(moves, type)))
        view = self.match.view(self.display.viewer)

        def label(move: object) -> str:
            text, short = words.of(move, view), drawing.short(move, words)
            return f"{text.partition(' ')[0]} {short}" if short else text

        rows = [menu.drawn(choices, label, self.display.screen.console.width)] if choices else []
        notice = [Text(self._notice, "bold red")] if self._notice else []
        self._notice, self._meant = "", ()
        self.display.ask(self.match, [*map(words.of, ways)], *rows, *notice)
        return choices

    def _prompt(self, seat: int) -> str:
        words, minutes = self.display.words, self.minutes_left()
        clock = "" if minutes is None else ", " + words.say("{minutes} min left", minutes=minutes)
        only = ["Enter"] if len(self.match.legal_moves) == 1 else []
        keys = [*only, words.of(COMMANDS["help"]), words.of(COMMANDS["quit"])]
        return f"{words.seat(seat)}{clock} ({', '.join(keys)})>"

    def _obey(self, seat: int, choices: menu.Menu, typed: str) -> None:
        display, words = self.display, self.display.words
        first, _, rest = typed.partition(" ")
        match "save" if words.command(first) == "save" else words.command(typed):
            case "help":
                display.page(*pages.help_page(self.match, words))
            case "rules":
                display.pages(pages.rules(self.match, words))
            case "hint":
                self._notice = pages.hint(self.match, words)
            case "more":
                display.more(self.match)
            case "back":
                self._take_back(seat)
            case "save":
                self._save(rest.strip(" \t\"'"))
            case "resign":
                self._resign(seat)
            case "quit":
                self._quit()
            case _:
                self._move(seat, choices, typed)

    def _move(self, seat: int, choices: menu.Menu, typed: str) -> None:
        words, since = self.display.words, self.match.move_count
        try:
            self.match = menu.played(self.match, choices, typed, words)
        except tr.NotationError as error:
            if len(error.choices) < 2:
                raise
            self._meant, self._notice = (
                error.choices,
                words.say("Type the number of the move you mean."),
            )
        else:
            self.display.after_moving(self.match, seat, since)

    def _take_back(self, seat: int) -> None:
        seen = self.match.events(seat, recall=True)
        if self.display.drawing.memory_game or any(map(is_fleeting, seen)):
            raise Problem(tr.say("No move is taken back in a memory game."))
        if not self.match.move_count or self.match.undo().to_move != seat:
            raise Problem(tr.say("You can take back only your own move, before anyone else moves."))
        if not self.match.can_take_back:
            raise Problem(tr.say("That move showed something new, so it stands."))
        self.match = self.match.undo()

    def _resign(self, seat: int) -> None:
        warning = tr.say("Resigning ends the game for everyone, and you come last.")
        if self._agrees(warning + " " + tr.say("Resign? [y/N]"), default=False):
            self.match = self.match.stop("resigned", losers=[seat])

    def _agrees(self, question: str, *, default: bool) -> bool:
        words = self.display.words
        return words.agrees(self.display.screen.ask(words.of(question)), default=default)

    def _save(self, name: str) -> None:
        same = self.file if self.file and name in ("", self.file.name) else None
        file = same or SaveFile(name or unused_name(self.match))
        self._write(file)
        self._notice = self.display.words.say("Saved in {file}.", file=file.name)

    def _write(self, file: SaveFile) -> None:
        try:
            file.write(self.match)
        except Problem as problem:
            self._unsaved = True
            raise Problem(str(problem) + " " + tr.say("Type save and another name.")) from None
        self.file, self._unsaved = file, False

    def _quit(self) -> None:
        """If the game cannot be saved, play goes on, so that it is never lost unasked."""
        at_risk = self._unsaved or (self.file is None and self.match.move_count)
        if at_risk and not self._agrees(tr.say("Save the game first? [Y/n]"), default=True):
            self.abandoned = True
            raise Leave
        if self.file or self.match.move_count:
            self._write(self.file or SaveFile(unused_name(self.match)))
        raise Leave
