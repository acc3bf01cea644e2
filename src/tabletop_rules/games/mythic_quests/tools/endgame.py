"""What the score sheet alone says of how this quest could end the game."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ..moves import Move
from ..scoring import earnings, sheet_line
from ..views import View

FORESEEABLE: Final = 4
"""With more cards than this, the rest of a quest is too open to be worth playing out."""


class Bounds(NamedTuple):
    """By seat, the least and the most gold with which the quest can end."""

    least: Sequence[int]
    most: Sequence[int]


def is_near(view: View) -> bool:
    """Whether the best quest there could be would take anyone to the target."""
    options, wins = view.options, max(view.wins) + max(view.hand_sizes) + 1
    wins = max([wins if boast is None else boast for boast in view.boasts])
    pay = earnings(wins, wins, options) + options.treasure_gold
    return max(view.scores) + pay >= options.target


def bounds(view: View, left: int, winner: int | None = None, *, at_stake: bool = False) -> Bounds:
    """With `left` challenges to come after one that `winner` scores, maybe with the Treasure."""
    holder = winner if at_stake else view.treasure_seat
    is_free = not at_stake and view.treasure in ("unplayed", "waiting")
    golds = []
    for seat, boast in enumerate(view.boasts):
        fewest = view.wins[seat] + (seat == winner)
        boasts = (0, left) if boast is None else (boast,)
        lines = [
            sheet_line(
                view.options,
                boast=boast,
                wins=wins,
                has_treasure=has_treasure,
                gold=view.scores[seat],
                threat=view.threat[seat],
            )
            for boast in boasts
            for wins in {fewest, min(max(boast, fewest), fewest + left), fewest + left}
            for has_treasure in ((False, True) if is_free else (seat == holder,))
        ]
        golds.append([line.gold for line in lines])
    return Bounds([*map(min, golds)], [*map(max, golds)])


def sure_result(view: View, gold: Bounds) -> int:
    """1 if the seat is sure to win the game in this quest, -1 if a rival is sure to beat it."""
    assert view.seat is not None
    if max(gold.least) < view.options.target:
        return 0
    if gold.most[view.seat] < max(gold.least):
        return -1
    rivals = [most for seat, most in enumerate(gold.most) if seat != view.seat]
    return int(gold.least[view.seat] > max(rivals))


def endgame(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    """The boasts and last cards of a quest that could end the game, while the result is open."""
    if view.trump is None or (view.phase != "boast" and len(view.hand) > FORESEEABLE):
        return ()
    if not is_near(view):
        return ()
    gold = bounds(view, left=len(view.hand) + (view.phase == "declare"))
    return moves if max(gold.most) >= view.options.target and not sure_result(view, gold) else ()
