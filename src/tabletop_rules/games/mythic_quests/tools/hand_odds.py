"""How many challenges a hand can be steered to win, and what that is worth."""

from collections.abc import Mapping, Sequence
from typing import Final

from ..pieces import ALLY, Card

# Factors on the odds that a card wins, tuned by self-play.
_TRYING_TO_WIN: Final = 1.15
_TRYING_TO_LOSE: Final = 0.25
_HEED: Final = 0.35
"""How far the odds move towards taking just the challenges that the other seats do not need."""


class Prospects:
    """Some cards win whatever their holder wants, and more can be made to.

    A seat aims at a number of wins, and gets it if it lies between the two counts.
    """

    def __init__(
        self, chances: Mapping[Card, float], left: int, unclaimed: float, hope: float
    ) -> None:
        freedom = 1 - 1 / left  # The last card leaves no choice.
        expected = sum(chances.values()) * left / max(len(chances), 1)
        room = (hope * (_odds(unclaimed, left) / _odds(expected, left)) ** _HEED) ** freedom
        up, down = room * _TRYING_TO_WIN**freedom, room * _TRYING_TO_LOSE**freedom
        self.can = {card: _with_odds(chance, up) for card, chance in chances.items()}
        self.must = {card: _with_odds(chance, down) for card, chance in chances.items()}
        if ALLY in chances:
            self.must[ALLY] = 0.0
        self.most, self.fewest = _counts(self.can), _counts(self.must)

    def worth(self, pay: Sequence[float], *, without: Card | None = None) -> float:
        """The gold to expect at the best aim, given what 0, 1, 2... more wins would pay."""
        most, fewest = self.most, self.fewest
        if without is not None:
            most, fewest = _less(most, self.can[without]), _less(fewest, self.must[without])
        # Raising the aim by one gains the step in pay, if that win is possible and not forced.
        worth = best = sum([chance * gold for chance, gold in zip(fewest, pay, strict=False)])
        open_to_choice = 0.0
        for wins in range(len(most) - 1):
            open_to_choice += fewest[wins] - most[wins]
            worth += open_to_choice * (pay[wins + 1] - pay[wins])
            best = max(best, worth)
        return best


def _odds(wins: float, left: int) -> float:
    wins = min(max(wins, 0), left)
    return (wins + 0.5) / (left - wins + 0.5)


def _with_odds(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + 1 - chance)


def _counts(chances: Mapping[Card, float]) -> list[float]:
    """The chance that exactly 0, 1, 2... of these cards win."""
    counts = [1.0]
    for chance in chances.values():
        pairs = zip([*counts, 0.0], [0.0, *counts], strict=True)
        counts = [same + chance * (one_fewer - same) for same, one_fewer in pairs]
    return counts


def _less(counts: Sequence[float], chance: float) -> list[float]:
    """The counts without one card. It works from the end at which rounding errors shrink."""
    if chance > 0.5:
        return _less(counts[::-1], 1 - chance)[::-1]
    rest, last = [], 0.0
    for count in counts[:-1]:
        rest.append(last := (count - chance * last) / (1 - chance))
    return rest
