"""What the game is, and the choices that its two rule texts leave open."""

from typing import Final, Literal, TypeAlias, get_args

import attrs

from tabletop_rules.core.checks import check_players, given_or_default
from tabletop_rules.core.faults import Checker, set_frozen
from tabletop_rules.core.protocol import Info
from tabletop_rules.games.mythic_quests.pieces import DECK

INFO: Final = Info(name="mythic_quests", title="Mythic Quests", players=range(2, 9), revision=1)

DragonRule: TypeAlias = Literal["cannot_win", "wins"]
TreasureRule: TypeAlias = Literal["same_challenge", "next_challenge"]
AllyTie: TypeAlias = Literal["first_played", "real_card", "ally"]
ThreatRule: TypeAlias = Literal["reset", "carry_over"]

LARGEST_HAND: Final = len(DECK) // INFO.players[0]


@attrs.frozen(kw_only=True)
class Options:
    """The rules in force. The defaults follow the rulebook's long text."""

    target: int = 500
    first_fate: int | None = None
    dragon: DragonRule = "cannot_win"
    treasure: TreasureRule = "same_challenge"
    ally_ace: bool = True
    ally_tie: AllyTie = "first_played"
    treasure_needs_boast: bool = False
    threat: ThreatRule = "reset"
    hand_size: int | None = None

    def __attrs_post_init__(self) -> None:
        last_seat = INFO.players[-1] - 1
        with Checker() as check:
            set_frozen(
                self,
                target=check.number("target", self.target, 1),
                first_fate=check.optional_number("first_fate", self.first_fate, 0, last_seat),
                dragon=check.choice("dragon", self.dragon, get_args(DragonRule), "a Dragon rule"),
                treasure=check.choice(
                    "treasure", self.treasure, get_args(TreasureRule), "a Treasure rule"
                ),
                ally_ace=check.flag("ally_ace", self.ally_ace),
                ally_tie=check.choice("ally_tie", self.ally_tie, get_args(AllyTie), "a tie rule"),
                treasure_needs_boast=check.flag("treasure_needs_boast", self.treasure_needs_boast),
                threat=check.choice("threat", self.threat, get_args(ThreatRule), "a Threat rule"),
                hand_size=check.optional_number("hand_size", self.hand_size, 1, LARGEST_HAND),
            )


SHORT_TEXT: Final = Options(dragon="wins", treasure="next_challenge", ally_ace=False)
"""The options that follow the rulebook's short text."""


def hand_size(players: int, options: Options) -> int:
    return options.hand_size or len(DECK) // players


def checked(players: int, options: Options | None) -> tuple[int, Options]:
    """The players and options, if they suit each other."""
    players = check_players(INFO, players)
    options = given_or_default("options", options, Options)
    with Checker() as check:
        check.optional_number("options.first_fate", options.first_fate, 0, players - 1)
        check.optional_number("options.hand_size", options.hand_size, 1, len(DECK) // players)
    return players, options
