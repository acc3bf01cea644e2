"""What is on the screen, and whose eyes it is for."""

import re
from collections.abc import Sequence

import attrs
from rich.console import RenderableType
from rich.text import Text

import tabletop_rules as tr
from examples.terminal.drawing import Drawing
from examples.terminal.drawing.common import is_fleeting
from examples.terminal.screen import Screen
from examples.terminal.seats import PERSON, last_turn
from examples.terminal.words import Words

_WHO = {
    PERSON: tr.say("person"),
    "random": tr.say("random bot"),
    "normal": tr.say("normal bot"),
    "strong": tr.say("strong bot"),
}


@attrs.define
class Display:
    screen: Screen
    drawing: Drawing
    seats: Sequence[str]
    words: Words
    _at_keyboard: int | None = None
    _told: int = -1  # The move count whose news has had a page to itself.
    _told_fleeting: bool = False
    _typed_at: dict[int | None, int] = attrs.Factory(dict)  # One line may make several moves.
    _explained_at: dict[tuple[int | None, str], int] = attrs.Factory(dict)  # By seat and phase.

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if kind == PERSON]

    @property
    def everyone(self) -> int | None:
        """The view that all who are present may see."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def viewer(self) -> int | None:
        return self.everyone if self._at_keyboard is None else self._at_keyboard

    @property
    def has_secrets(self) -> bool:
        """Whether an earlier screen could tell someone too much."""
        to_remember = self.drawing.memory_game or self._told_fleeting
        return len(self.people) > (0 if to_remember else 1)

    def clear(self) -> None:
        self.screen.clear(scrollback=self.has_secrets)

    def hand_over(self, match: tr.AnyMatch) -> None:
        """Hide one person's hand, and wait until the next has the keyboard."""
        if len(self.people) > 1 and not self.drawing.memory_game and self.viewer != match.to_move:
            self.put_hand_away()
            self.screen.show(*self.table(match))
            seat = tr.seat_name(match.to_move or 0)
            self.screen.pause(
                "\n" + self.words.say("Pass the keyboard to {seat}, then press Enter.", seat=seat)
            )
            self._at_keyboard = match.to_move

    def put_hand_away(self) -> None:
        self._at_keyboard = None
        self.clear()

    def table(self, match: tr.AnyMatch) -> list[RenderableType]:
        return list(self.drawing.table(match.view(self.viewer), self._labels(), self.words))

    def more(self, match: tr.AnyMatch) -> None:
        self.page(*self.drawing.more(match.view(self.viewer), self._labels(), self.words))

    def _labels(self) -> list[str]:
        who = [
            tr.say("you") if n == self.viewer else _WHO[kind] for n, kind in enumerate(self.seats)
        ]
        return [f"{self.words.seat(n)} ({self.words.of(each)})" for n, each in enumerate(who)]

    def frame(self, match: tr.AnyMatch, *below: RenderableType) -> None:
        """The table and the news. News that would push the table off the screen goes first."""
        table, news = self.table(match), self._news(match)
        if len(news) > self.screen.console.width and not self.screen.fits(*table, news, *below):
            if self._told != match.move_count:
                self.page(news)
            self._told, news = match.move_count, Text()
        self.clear()
        self.screen.show(*table, news, *below)

    def ask(self, match: tr.AnyMatch, ways: Sequence[str], *below: RenderableType) -> None:
        """A frame with what is due, explained the first time as far as the screen has room."""
        table, snapshot = self.table(match), match.snapshot(self.viewer)
        first = self._explained_at.setdefault(
            (match.to_move, snapshot.view.phase), match.move_count
        )
        due = self.words.of(snapshot, brief=first != match.move_count)
        sentences = re.split(r"(?<=[.!?]) ", due)
        while True:
            question = Text(" ".join([*sentences, *ways]), "bold")
            if len(sentences) < 2 or self.screen.fits(*table, "", question, *below):
                break
            sentences.pop()
        self.frame(match, question, *below)

    def _news(self, match: tr.AnyMatch) -> Text:
        events = self.drawing.news(match.events(self.viewer, since=self._news_from(match)))
        self._told_fleeting |= any(map(is_fleeting, events))
        return Text(self.words.of(events), "italic")

    def _news_from(self, match: tr.AnyMatch) -> int:
        if match.to_move in self.people:
            return self._last_line(match, match.to_move)
        if self.drawing.memory_game and not match.outcome:  # A bot is being watched.
            return max(match.move_count - 1, 0)
        return min(self._last_line(match, seat) for seat in self.people)

    def _last_line(self, match: tr.AnyMatch, seat: int | None) -> int:
        return min(last_turn(match, seat), self._typed_at.get(seat, match.move_count))

    def page(self, *parts: RenderableType) -> None:
        self.clear()
        self.screen.show(*parts)
        self.screen.pause("\n" + self.words.say("Press Enter to go on."))

    def pages(self, parts: Sequence[RenderableType]) -> None:
        """As many parts to a page as fit."""
        page: list[RenderableType] = []
        for part in parts:
            if page and not self.screen.fits(*page, part, ""):
                self.page(*page)
                page = []
            page.append(part)
        self.page(*page)

    def after_moving(self, match: tr.AnyMatch, seat: int, since: int) -> None:
        """On a screen that all watch, give the mover a moment alone with what only it saw."""
        self._typed_at[seat] = since
        public = match.events(self.viewer, since=since)
        if secrets := [event for event in match.events(seat, since=since) if event not in public]:
            who = tr.seat_name(seat)
            self.screen.pause(
                self.words.say("Everyone but {seat}, look away! Then press Enter.", seat=who)
            )
            self.page(self.words.of(secrets))
