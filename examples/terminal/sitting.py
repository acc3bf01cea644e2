"""One sitting at a game: people and bots take their turns until it ends or someone leaves."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

import attrs
from rich.text import Text

import tabletop_rules as tr
from examples.choosing import Problem
from examples.terminal import menu, pages
from examples.terminal.display import Display
from examples.terminal.saving import SaveFile, unused_name
from examples.terminal.seats import AnyBot, fallbacks
from tabletop_rules import bots


class Leave(Exception):
    """A person has asked to go."""


@attrs.define(kw_only=True)
class Sitting:
    match: tr.AnyMatch
    bots: Sequence[AnyBot | None]
    display: Display
    file: SaveFile | None
    deadline: float | None  # On the clock of `time.monotonic`.
    arguments: Sequence[str]  # What a save does not hold, to be asked for again.
    pace: float
    max_moves: int
    _notice: str = ""  # Shown once, above the next prompt.
    _meant: Sequence[object] = ()  # What the last line may have meant, to choose from.
    _unsaved: bool = False  # Whether the last write failed.

    def play(self) -> None:
        """Go on until the end, or until bots have made `max_moves` moves in a row."""
        in_a_row, self._notice = 0, " ".join(map(self.display.words.of, fallbacks(self.bots)))
        if self._notice and not self.display.people:
            self.display.screen.tell(self._notice)
        while (seat := self._to_move()) is not None and in_a_row < self.max_moves:
            if self.bots[seat] is None:
                self._person(seat)
                in_a_row = 0
            else:
                self._bot()
                in_a_row += 1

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
            if display.screen.pause(look).casefold() == "quit":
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
            every_move = typed.casefold() == "moves"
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
        due = [words.of(view)] if hasattr(view, "prompt") else []

        def label(move: object) -> str:
            text, short = words.of(move, view), drawing.short(move)
            return f"{text.partition(' ')[0]} {short}" if short else text

        rows = [menu.drawn(choices, label, self.display.screen.console.width)] if choices else []
        notice = [Text(self._notice, "bold red")] if self._notice else []
        self._notice, self._meant = "", ()
        self.display.ask(self.match, due, [*map(words.of, ways)], *rows, *notice)
        return choices

    def _prompt(self, seat: int) -> str:
        words, minutes = self.display.words, self.minutes_left()
        clock = "" if minutes is None else ", " + words.say("{minutes} min left", minutes=minutes)
        only = "Enter, " if len(self.match.legal_moves) == 1 else ""
        return f"{words.seat(seat)}{clock} ({only}help, quit)>"

    def _obey(self, seat: int, choices: menu.Menu, typed: str) -> None:
        display, words = self.display, self.display.words
        match typed.casefold().split():
            case ["help" | "?"]:
                display.page(*pages.help_page(self.match, words))
            case ["rules"]:
                display.pages(pages.rules(self.match, words))
            case ["hint"]:
                self._notice = pages.hint(self.match, words)
            case ["more"]:
                display.more(self.match)
            case ["back" | "undo"]:
                self._take_back(seat)
            case ["save", *_]:
                self._save(typed[len("save") :].strip(" \t\"'"))
            case ["resign"]:
                self.match = self.match.stop("resigned", losers=[seat])
            case ["quit" | "exit" | "q"]:
                self._quit()
            case _:
                self._move(seat, menu.chosen(self.match, choices, typed, words), typed)

    def _move(self, seat: int, meant: Sequence[object], typed: str) -> None:
        move, view, words = meant[0], self.match.view(seat), self.display.words
        costly = self.display.drawing.needs_verb(view, move)
        if len(meant) > 1 or (costly and not menu.says_its_verb(typed, move, words.of(move, view))):
            self._meant, self._notice = meant, words.say("Type the number of the move you mean.")
        else:
            self.match = self.match.play(move)
            self.display.tell_secrets(self.match, seat)

    def _take_back(self, seat: int) -> None:
        if self.display.drawing.memory_game:
            raise Problem(tr.say("No move is taken back in a memory game."))
        if not self.match.move_count or self.match.undo().to_move != seat:
            raise Problem(tr.say("You can take back only your own move, before anyone else moves."))
        if not self.match.can_take_back:
            raise Problem(tr.say("That move showed something new, so it stands."))
        self.match = self.match.undo()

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
        if self._unsaved or (self.file is None and self.match.move_count):
            answer = self.display.screen.ask(self.display.words.say("Save the game first? [Y/n]"))
            if answer.casefold().startswith("n"):
                self.file = None
                raise Leave
        if self.file or self.match.move_count:
            self._write(self.file or SaveFile(unused_name(self.match)))
        raise Leave
