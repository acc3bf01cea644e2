"""One sitting at a game: people and bots take their turns until it ends or someone leaves."""

import math
import time
from collections.abc import Sequence
from itertools import groupby

import attrs
from rich.text import Text

import tabletop_rules as tr
from examples.terminal import menu
from examples.terminal.display import Display
from examples.terminal.drawing.common import columns
from examples.terminal.saving import SaveFile, unused_name
from examples.terminal.seats import AnyBot
from examples.terminal.settings import Problem
from tabletop_rules import bots

COMMANDS = {
    "Enter": "make the move, when there is only one",
    "moves": "list every legal move, with numbers",
    "more": "show the rest of the table",
    "back": "take back your last move, if it showed you nothing new",
    "save [FILE]": "save now, and after each move from now on",
    "quit": "leave",
}


class Leave(Exception):
    """A person has asked to go."""


@attrs.define(kw_only=True)
class Sitting:
    match: tr.AnyMatch
    bots: Sequence[AnyBot | None]
    display: Display
    file: SaveFile | None
    deadline: float | None  # On the clock of `time.monotonic`.
    forget: float | None  # As it was asked for, to be asked for again.
    pace: float
    max_moves: int
    _notice: str = ""  # Shown once, above the next prompt.

    def play(self) -> None:
        """Go on until the end, or until bots have made `max_moves` moves in a row."""
        in_a_row = 0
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
                display.screen.tell(str(event))
        elif any(map(display.drawing.hides, events)):
            display.frame(before)
            if display.screen.pause("Have a good look, then press Enter.").casefold() == "quit":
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
            choices = self._offer(seat, every_move)
            typed = self.display.screen.ask(self._prompt(seat))
            every_move = typed.casefold() == "moves"
            if self._to_move() is not None and not every_move:
                try:
                    self._obey(seat, choices, typed)
                except (Problem, tr.TabletopError) as refusal:
                    self._notice = str(refusal)
        try:
            if self.file:
                self.file.write(self.match)
        except Problem as problem:
            self._notice = f"{problem} Type save and another name."

    def _offer(self, seat: int, every_move: bool) -> menu.Menu:
        drawing, moves = self.display.drawing, self.match.legal_moves
        choices = menu.numbered([m for m in moves if every_move or not drawing.how_to_type(m)])
        ways = filter(None, (drawing.how_to_type(next(kind)) for _, kind in groupby(moves, type)))
        hint = " ".join([drawing.hint(self.match.view(seat)), *ways])
        notice, self._notice = [Text(self._notice, "bold red")] if self._notice else [], ""
        rows = [menu.drawn(choices, self.display.screen.console.width)] if choices else []
        self.display.frame(self.match, Text(hint, "bold"), *rows, *notice)
        return choices

    def _prompt(self, seat: int) -> str:
        clock = "" if self.deadline is None else f", {self.minutes_left()} min left"
        only = "Enter, " if len(self.match.legal_moves) == 1 else ""
        return f"Seat {seat}{clock} ({only}help, quit)>"

    def _obey(self, seat: int, choices: menu.Menu, typed: str) -> None:
        match typed.casefold().split():
            case ["help" | "?"]:
                self._help()
            case ["more"]:
                self.display.more(self.match)
            case ["back" | "undo"]:
                self._take_back(seat)
            case ["save", *_]:
                self._save(typed[len("save") :].strip(" \t\"'"))
            case ["quit" | "exit" | "q"]:
                self._quit()
            case _:
                verbs = self.display.drawing.verbs(self.match.view(seat))
                self.match = self.match.play(menu.read_move(self.match, choices, verbs, typed))
                self.display.tell_secrets(self.match, seat)

    def _help(self) -> None:
        commands = columns("", "")
        for command, effect in COMMANDS.items():
            commands.add_row(Text(command, "bold"), effect)
        self.display.page(
            self.display.drawing.about,
            f"The rules are in docs/{self.match.game.INFO.name}.md.\n",
            f"Type a number from the list, or a move such as: {self.match.legal_moves[0]}\n",
            commands,
        )

    def _take_back(self, seat: int) -> None:
        if self.display.drawing.memory_game:
            raise Problem("No move is taken back in a memory game.")
        if not self.match.move_count or self.match.undo().to_move != seat:
            raise Problem("You can take back only your own move, before anyone else moves.")
        if not self.match.can_take_back:
            raise Problem("That move showed you something new, so it stands.")
        self.match = self.match.undo()

    def _save(self, name: str) -> None:
        same = self.file if self.file and name in ("", self.file.name) else None
        file = same or SaveFile(name or unused_name(self.match))
        file.write(self.match)
        self.file, self._notice = file, f"Saved in {file.name}."

    def _quit(self) -> None:
        if self.file is None and self.match.move_count:
            answer = self.display.screen.ask("Save the game first? [Y/n]")
            if not answer.casefold().startswith("n"):
                self.file = SaveFile(unused_name(self.match))  # It is written on the way out.
        raise Leave
