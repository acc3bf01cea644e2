"""What a number of wins is worth under the options in force, and who stands well."""

import math
from collections.abc import Sequence

from tabletop_rules.games.mythic_quests import Options, State, View
from tabletop_rules.games.mythic_quests.scoring import earnings, sheet_line, threat_gained


def _usual_pay(options: Options, wins: float) -> float:
    """About what a seat makes in a quest."""
    return options.gold_a_win * wins + options.exact_bonus / 2


def _quests_left(options: Options, gold: Sequence[int], hand_size: int) -> float:
    return max(options.target - max(gold), 0) / _usual_pay(options, hand_size / len(gold))


def _threat_price(options: Options, quests_left: float) -> float:
    """Each Threat is a share of the penalty, unless the game ends first."""
    return options.threat_penalty / options.threat_limit * quests_left / (quests_left + 2)


def clear_lead(options: Options, gold: Sequence[int], hand_size: int) -> float:
    """The gold that counts as 1 in a standing. It shrinks as the end nears."""
    swing = _usual_pay(options, hand_size / len(gold)) + options.treasure_gold / 5
    return 0.6 * swing * math.sqrt(_quests_left(options, gold, hand_size) + 1)


def worth_of_wins(
    view: View, seat: int, boast: int, wins: range, *, has_treasure: bool
) -> list[float]:
    """What ending this quest with each number of wins would bring a seat, in gold."""
    options, threat = view.options, view.threat[seat]
    hand_size = max(view.hand_sizes) + sum(view.wins)
    price = _threat_price(options, max(_quests_left(options, view.scores, hand_size) - 1, 0))
    lines = [
        sheet_line(options, boast=boast, wins=won, has_treasure=has_treasure, gold=0, threat=threat)
        for won in wins
    ]
    return [line.gold - price * line.threat for line in lines]


def standing(state: State) -> list[float]:
    """Gold less Threat, against how much may yet change."""
    table, adventure = state.table, state.table.quest.adventure
    options = adventure.options
    price = _threat_price(options, _quests_left(options, adventure.gold, adventure.hand_size))
    worth = [gold - price * t for gold, t in zip(adventure.gold, adventure.threat, strict=True)]
    if table.history:  # A short horizon has stopped within the quest.
        for seat, (boast, wins) in enumerate(
            zip(table.quest.boasts_by_seat, table.wins, strict=True)
        ):
            met = min(boast or 0, wins)
            worth[seat] += earnings(met, wins, options) - price * threat_gained(met, wins)
            worth[seat] += options.treasure_gold * (table.treasure.seat == seat)
    lead = clear_lead(options, adventure.gold, adventure.hand_size)
    return [each / lead for each in worth]
