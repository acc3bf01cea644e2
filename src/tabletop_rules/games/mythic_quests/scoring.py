"""The Score and the Threat, and who wins the adventure."""

from typing import Final

import attrs

from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.seats import highest
from tabletop_rules.games.mythic_quests.options import Options
from tabletop_rules.games.mythic_quests.state import SheetLine, State, Table, make_sheet_line

GOLD_A_WIN: Final = 10
EXACT_BONUS: Final = 20
TREASURE_GOLD: Final = 50
THREAT_LIMIT: Final = 10
THREAT_PENALTY: Final = 100


@attrs.frozen
class Payout:
    """One seat's result for a quest: the gold `gained` in all, and its `threat` afterwards."""

    gained: int
    threat: int


def quest_payout(
    boast: int,
    wins: int,
    *,
    threat: int = 0,
    treasure: bool = False,
    options: Options | None = None,
) -> Payout:
    """What a quest pays a seat that came to it with `threat`, and maybe won the `treasure`."""
    options = given_or_default("options", options, Options)
    with Checker() as check:
        boast, wins = check.number("boast", boast, 0), check.number("wins", wins, 0)
        threat, treasure = check.number("threat", threat, 0), check.flag("treasure", treasure)
    line = _sheet_line(boast, wins, 0, threat, treasure, options)
    return Payout(line.gold, line.threat)


def _sheet_line(
    boast: int, wins: int, gold: int, threat: int, has_treasure: bool, options: Options
) -> SheetLine:
    fell_short = wins < boast
    earned = 0 if fell_short else GOLD_A_WIN * boast + (EXACT_BONUS if wins == boast else 0)
    forfeited = fell_short and options.treasure_needs_boast
    treasure = TREASURE_GOLD if has_treasure and not forfeited else 0
    threat += max(wins - boast, 0)
    if options.threat == "carry_over":
        penalties, threat = divmod(threat, THREAT_LIMIT)
    else:
        penalties, threat = (1, 0) if threat >= THREAT_LIMIT else (0, threat)
    penalty = THREAT_PENALTY * penalties
    gold += earned + treasure - penalty
    return make_sheet_line(boast, wins, earned, treasure, penalty, gold, threat)


def sheet_lines(table: Table) -> tuple[SheetLine, ...]:
    """Score a quest whose last card is played."""
    quest, adventure = table.quest, table.quest.adventure
    return tuple(
        [
            _sheet_line(
                quest.boast_of(seat) or 0,
                wins,
                adventure.gold[seat],
                adventure.threat[seat],
                quest.treasure_seat == seat,
                adventure.options,
            )
            for seat, wins in enumerate(table.wins)
        ]
    )


def score(state: State) -> tuple[int, ...]:
    """Each seat's gold, as banked at the end of quests."""
    return state.table.quest.adventure.gold


def leaders(state: State) -> frozenset[int]:
    """The seats with the most gold."""
    return highest(score(state))


def outcome(state: State) -> Outcome | None:
    """The result, once a quest has ended with someone at the target."""
    return Outcome(leaders(state), "target") if state.table.quest.adventure.over else None
