"""What a browser may send. `tr.from_data` checks the shapes, and the game its own options."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

import tabletop_rules as tr
from examples.web.game_settings import PLAIN, STRENGTHS, settings_of
from tabletop_rules import say

LONGEST_NAME = 24
SLOWEST_PACE = 5
USUAL_MINUTES = 20
MOST_MINUTES = 24 * 60


@attrs.frozen
class Player:
    name: str = ""
    bot: str | None = None


@attrs.frozen
class Rules:
    game: str
    options: dict[str, Any] = attrs.Factory(dict)

    def chosen_from(self, games: Mapping[str, tr.AnyGame]) -> tuple[tr.AnyGame, Any]:
        """The game and its options. A request can only name a game that the host has loaded."""
        if self.game not in games:
            raise tr.DataError("game", say("must be one of {games}", games=", ".join(games)))
        if "components" in self.options:
            raise _own_components()
        return games[self.game], tr.from_data(games[self.game].Options, self.options)


@attrs.frozen(kw_only=True)
class NewTable(Rules):
    players: tuple[Player, ...]
    pace: float = 1.0  # Seconds before a bot's move.
    minutes: float | None = None

    def checked(self) -> "NewTable":
        """The form, with every name tidied or supplied."""
        players = tuple(_named(player, number) for number, player in enumerate(self.players, 1))
        if faults := [*_player_faults(players), *_time_faults(self)]:
            raise tr.DataError.of(*faults)
        return attrs.evolve(self, players=players)

    def check_timed(self, match: tr.AnyMatch) -> None:
        if self.minutes is None and is_timed(match):
            raise tr.DataError("minutes", say("a timed game needs its minutes, or it never ends"))


@attrs.frozen(kw_only=True)
class FromRecord:
    text: str
    players: tuple[Player, ...] | None = None
    pace: float = 1.0
    minutes: float | None = None

    def table_for(self, match: tr.AnyMatch, names: list[str]) -> NewTable:
        players = tuple(map(Player, names)) if self.players is None else self.players
        if len(players) != match.players:
            raise tr.DataError("players", f"must be {match.players}, as in the record")
        # A game that is only looked back on may still get a rematch.
        usual = USUAL_MINUTES if self.players is None and is_timed(match) else None
        times = {"pace": self.pace, "minutes": usual if self.minutes is None else self.minutes}
        return NewTable(match.game.INFO.name, players=players, **times).checked()


@attrs.frozen(kw_only=True)
class Click:
    revision: int  # Of the table that the player was looking at.
    id: str = ""  # With one, a click that is sent twice is answered twice and done once.


@attrs.frozen(kw_only=True)
class MoveClick(Click):
    move: str


@attrs.frozen(kw_only=True)
class Resignation(Click):
    seat: int


def is_timed(match: tr.AnyMatch) -> bool:
    """Whether only a clock would end it."""
    return settings_of(match.game).needs_clock(match.options)


def check_stand_ins(match: tr.AnyMatch) -> None:
    if settings_of(match.game) is not PLAIN:
        usual, used = (
            getattr(o, "components", None) for o in (match.game.Options(), match.options)
        )
        if used != usual:
            raise _own_components()


def _own_components() -> tr.DataError:
    why = say("this table has pictures for the stand-in components only")
    return tr.DataError("components", why)


def _named(player: Player, number: int) -> Player:
    name = " ".join(player.name.split()) or f"{'Bot' if player.bot else 'Player'} {number}"
    return attrs.evolve(player, name=name)


def _player_faults(players: tuple[Player, ...]) -> Iterator[tr.Fault]:
    names = [player.name.casefold() for player in players]
    for seat, player in enumerate(players):
        if len(player.name) > LONGEST_NAME:
            why = say("a name may have at most {most} characters", most=LONGEST_NAME)
            yield tr.Fault(f"players[{seat}].name", why)
        elif names.index(names[seat]) < seat:
            yield tr.Fault(f"players[{seat}].name", say("each player needs a different name"))
        if player.bot not in (None, *STRENGTHS):
            yield tr.Fault(f"players[{seat}].bot", f"must be null or one of {STRENGTHS}")


def _time_faults(form: NewTable) -> Iterator[tr.Fault]:
    if not 0 <= form.pace <= SLOWEST_PACE:
        yield tr.Fault("pace", f"must be from 0 to {SLOWEST_PACE} seconds")
    if form.minutes is not None and not 0 < form.minutes <= MOST_MINUTES:
        yield tr.Fault("minutes", say("must be above 0, and at most {most}", most=MOST_MINUTES))
