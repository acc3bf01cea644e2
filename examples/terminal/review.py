"""Where a game was lost: the coach's remarks, as they are found."""

from collections.abc import Collection, Iterator
from typing import Any

import attrs
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.text import Text

import tabletop_rules as tr
from examples.terminal.saving import RecordFile
from examples.terminal.screen import Screen
from examples.terminal.words import Words
from tabletop_rules import bots


def can_be_coached(game: tr.AnyGame) -> bool:
    return hasattr(game, "determinize")


@attrs.frozen
class Review:
    match: tr.AnyMatch
    seats: Collection[int]
    record: RecordFile | None
    screen: Screen
    words: Words

    def show(self) -> None:
        """Each remark goes on the screen, and among the record's comments."""
        words, remarks = self.words, []
        for remark in self._remarks():
            remarks.append(remark)
            why = words.of(remark.why)
            self.screen.show("", Text(self._heading(remark), "bold"), why)
            if self.record:
                self.record.comment(remark.move_count, why)
        if worst := max(remarks, key=lambda remark: remark.loss, default=None):
            self.screen.show("", words.say("Move {number} cost the most.", number=worst.move_count))
        else:
            self.screen.show(words.say("No move clearly lowered the chance to win."))

    def _remarks(self) -> Iterator[bots.Remark[Any]]:
        """A move at a time, so that the bar goes on where there is nothing to say."""
        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
        console, match = self.screen.console, self.match
        with Progress(*columns, console=console, transient=True, auto_refresh=False) as bar:
            task = bar.add_task(self.words.say("Reviewing"), total=match.move_count)
            for done in range(match.move_count):
                yield from bots.review(match, seed=0, seats=self.seats, since=done, until=done + 1)
                bar.update(task, advance=1, refresh=True)

    def _heading(self, remark: bots.Remark[Any]) -> str:
        before = self.match.undo(self.match.move_count - remark.move_count + 1)
        return self.words.say(
            "Move {number}, {seat}: {move}",
            number=remark.move_count,
            seat=tr.seat_name(remark.seat),
            move=self.words.of(remark.played, before.view(remark.seat)),
        )
