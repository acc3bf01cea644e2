"""What a number of wins is worth under the options in force."""

import math
from collections.abc import Sequence

from ..options import Options, hand_size
from ..scoring import sheet_line
from ..views import View


def _usual_pay(options: Options, players: int) -> float:
    """About what a seat makes in a quest."""
    wins = hand_size(players, options) / players
    return options.gold_a_win * wins + options.exact_bonus / 2


def quests_left(options: Options, gold: Sequence[int]) -> float:
    return max(options.target - max(gold), 0) / _usual_pay(options, len(gold))


def threat_price(options: Options, quests: float) -> float:
    """Each Threat is a share of the penalty, unless the game ends first."""
    return options.threat_penalty / options.threat_limit * quests / (quests + 2)


def clear_lead(options: Options, gold: Sequence[int]) -> float:
    """The gold that counts as 1 in a standing, fitted to who won the heuristic's games."""
    swing = _usual_pay(options, len(gold)) + options.treasure_gold / 5
    return 0.12 * swing * math.sqrt((len(gold) + 6) * (quests_left(options, gold) + 1.5))


def worth_of_wins(
    view: View, seat: int, boast: int, wins: range, *, has_treasure: bool
) -> list[float]:
    """What ending this quest with each number of wins would bring a seat, in gold."""
    options, threat = view.options, view.threat[seat]
    price = threat_price(options, max(quests_left(options, view.scores) - 1, 0))
    lines = [
        sheet_line(options, boast=boast, wins=won, has_treasure=has_treasure, gold=0, threat=threat)
        for won in wins
    ]
    return [line.gold - price * line.threat for line in lines]
