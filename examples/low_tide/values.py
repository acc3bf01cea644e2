"""The six kinds of value, and their words."""

import re
from typing import ClassVar, Literal

import attrs

import tabletop_rules as tr

INFO = tr.Info(name="low_tide", title="Low Tide", players=range(2, 5))
SHELLS = range(1, 21)


@attrs.frozen(kw_only=True)
class Options:
    hand_size: int = tr.option(
        4, title=tr.say("Shells in a hand"), low=1, high=len(SHELLS) // INFO.players[-1]
    )


@attrs.frozen(kw_only=True)
class Setup:
    top: tuple[int, ...] = attrs.field(default=(), converter=tuple)  # Dealt first, to seat 0 on.

    def __attrs_post_init__(self) -> None:
        if len(set(self.top) & set(SHELLS)) < len(self.top):
            raise tr.SetupError("top", "must hold different shells from 1 to 20")


@attrs.frozen
class Lay:
    shell: int

    def __str__(self) -> str:
        return f"lay {self.shell}"

    def label(self, view: "View | None") -> str:
        return tr.say("Lay the {shell}", shell=self.shell)

    @staticmethod
    def parse(text: str) -> "Lay":  # With this, a move travels as its notation.
        return parse_move(text)


def parse_move(text: str) -> Lay:
    if found := re.fullmatch(r"\s*lay\s*([0-9]{1,2})\s*", text, re.IGNORECASE):
        return Lay(int(found[1]))
    raise tr.NotationError(text, ("lay 7",))


@attrs.frozen
class State:
    HOLDS_SECRETS: ClassVar[bool] = True

    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    leader: int = 0
    wave: tuple[int, ...] = ()
    taken: tuple[int, ...] = ()
    undealt: tuple[int, ...] = ()
    unbeaten: tuple[tuple[int, int], ...] = ()  # Each seat that could not beat a shell, with it.


@attrs.frozen
class View:
    seat: int | None
    to_move: int | None
    phase: Literal["lay", "over"]
    scores: tuple[int, ...]
    hand: tuple[int, ...]
    wave: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    leader: int
    taken: tuple[int, ...]
    unbeaten: tuple[tuple[int, int], ...]

    def prompt(self) -> str:
        if self.to_move is None:
            return tr.say("The game is over.")
        if self.to_move != self.seat:
            return tr.say("{seat} is to lay a shell.", seat=tr.seat_name(self.to_move))
        if self.wave:
            return tr.say("Lay a shell. You must beat {best} if you can.", best=max(self.wave))
        return tr.say("Lead any shell. The highest takes the wave, and points are bad.")


@attrs.frozen
class Event:
    kind: Literal["laid", "took"]
    seat: int
    number: int
    reveals: bool = False

    def __str__(self) -> str:
        seat = tr.seat_name(self.seat)
        if self.kind == "laid":
            return tr.say("{seat} laid {shell}.", seat=seat, shell=self.number)
        return tr.say("{seat} took {points}.", seat=seat, points=self.number)


def how_to_play(options: Options) -> tuple[tr.Section, ...]:
    deal = tr.say(
        "Each player holds {count} shell, numbered from 1 to 20.",
        "Each player holds {count} shells, numbered from 1 to 20.",
        count=options.hand_size,
    )
    wave = tr.say(
        "Everyone lays a shell, and must beat the highest so far if they can."
        " The highest scores the sum of the wave, and leads the next."
    )
    end = tr.say("When the hands are empty, the fewest points win. A tie is shared.")
    return (
        tr.Section(tr.say("The deal"), deal),
        tr.Section(tr.say("A wave"), wave),
        tr.Section(tr.say("Winning"), end),
    )
