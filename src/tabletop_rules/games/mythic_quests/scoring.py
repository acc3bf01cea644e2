"""The Score and the Threat, and who wins the adventure."""

from collections.abc import Collection

import attrs

from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.phrases import sentences
from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.seats import check_contenders, highest, highest_among, places

from .options import Options
from .state import SheetLine, State, Table, adventure_of, make_sheet_line
from .words.verdicts import ending_text, verdict_text


@attrs.frozen
class Payout:
    """One seat's result for a quest: the gold `gained` in all, and its `threat` afterwards."""

    gained: int
    threat: int


def falls_short(boast: int, wins: int) -> bool:
    return wins < boast


def earnings(boast: int, wins: int, options: Options) -> int:
    """A boast that is met pays for each win boasted, with a bonus if it is met exactly."""
    if falls_short(boast, wins):
        return -options.shortfall_penalty * (boast - wins)
    return options.gold_a_win * boast + (options.exact_bonus if wins == boast else 0)


def treasure_reward(boast: int, wins: int, options: Options) -> int:
    """What the Treasure pays its winner."""
    return 0 if options.treasure_needs_boast and falls_short(boast, wins) else options.treasure_gold


def threat_gained(boast: int, wins: int) -> int:
    """Each win beyond the boast is a Threat."""
    return wins - boast if wins > boast else 0


def sheet_line(
    options: Options, *, boast: int, wins: int, has_treasure: bool, gold: int, threat: int
) -> SheetLine:
    """The line of a seat that came to the quest with this gold and Threat."""
    earned = earnings(boast, wins, options)
    treasure = treasure_reward(boast, wins, options) if has_treasure else 0
    threat += threat_gained(boast, wins)
    penalty = 0
    if threat >= options.threat_limit:
        match options.threat:
            case "reset":
                penalty, threat = options.threat_penalty, 0
            case "carry_over":
                times, threat = divmod(threat, options.threat_limit)
                penalty = options.threat_penalty * times
    gold += earned + treasure - penalty
    return make_sheet_line(boast, wins, earned, treasure, penalty, gold, threat)


def sheet_lines(table: Table) -> tuple[SheetLine, ...]:
    """Score a quest whose last card is played."""
    adventure = table.quest.adventure
    return tuple(
        [
            sheet_line(
                adventure.options,
                boast=boast or 0,
                wins=table.winners.count(seat),
                has_treasure=table.treasure.seat == seat,
                gold=adventure.gold[seat],
                threat=adventure.threat[seat],
            )
            for seat, boast in enumerate(table.quest.boasts_by_seat)
        ]
    )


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
    line = sheet_line(options, boast=boast, wins=wins, has_treasure=treasure, gold=0, threat=threat)
    return Payout(gained=line.gold, threat=line.threat)


def score(state: State) -> tuple[int, ...]:
    """Each seat's gold, as banked at the end of quests."""
    return adventure_of(state).gold


def leaders(state: State) -> frozenset[int]:
    """The seats with the most gold."""
    return highest(score(state))


def ranks(state: State) -> tuple[int, ...]:
    """Each seat's place from 1, by gold. A tie shares the better place."""
    return places(score(state))


def verdict(state: State, seats: Collection[int]) -> str:
    """Who among these seats wins, and why."""
    gold = score(state)
    seats = check_contenders(seats, len(gold))
    winners = highest_among(gold, seats)
    return verdict_text(winners, gold[winners[0]], some_left=len(seats) < len(gold))


def outcome(state: State) -> Outcome | None:
    """The result, once a quest has ended with someone at the target."""
    if not (adventure := adventure_of(state)).over:
        return None
    why = sentences(ending_text(adventure.options.target), verdict(state, range(adventure.players)))
    return Outcome(leaders(state), "target", why=why)
