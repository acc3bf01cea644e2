"""What the game is, the choices that its two rule texts leave open, and the house rules."""

from typing import Final, Literal

import attrs

from tabletop_rules.core.options import check_options, option
from tabletop_rules.core.phrases import say
from tabletop_rules.core.protocol import Info

from .pieces import DECK

INFO: Final = Info(name="mythic_quests", title="Mythic Quests", players=range(2, 9), revision=1)


def full_hand(players: int) -> int:
    """Cards are dealt for as long as everyone can have the same number."""
    return len(DECK) // players


@attrs.frozen(kw_only=True)
class Options:
    """The rules in force. The defaults follow the rulebook's long text."""

    target: int = option(
        500,
        title=say("Gold to win"),
        help=say("The game ends when a quest leaves someone with this much. 200 is a short game."),
        low=1,
    )
    first_fate: int | None = option(
        None,
        title=say("First Fate"),
        help=say("The seat that chooses the first trump. Leave it empty to draw lots."),
        low=0,
        high={players: players - 1 for players in INFO.players},
    )
    dragon: Literal["cannot_win", "wins"] = option(
        "cannot_win",
        title=say("Who leads after the Dragon"),
        help=say("Either way, nobody scores the challenge that the Dragon is played in."),
        titles={
            "cannot_win": say("Whoever played the best other card"),
            "wins": say("Whoever played the Dragon"),
        },
    )
    treasure: Literal["same_challenge", "next_challenge"] = option(
        "same_challenge",
        title=say("Who gets the Treasure"),
        help=say("The Treasure is a joker that is worth extra gold."),
        titles={
            "same_challenge": say("The winner of the challenge that it is played in"),
            "next_challenge": say("The winner of the next challenge"),
        },
    )
    ally_ace: bool = option(
        True,
        title=say("The Ally may be an Ace"),
        help=say("The Ally is a wild card. Without this, it is a King at most."),
    )
    ally_tie: Literal["first_played", "real_card", "ally"] = option(
        "first_played",
        title=say("When the Ally ties"),
        help=say("Which is higher when the Ally copies a card in the same challenge."),
        titles={
            "first_played": say("The one played first"),
            "real_card": say("The real card"),
            "ally": say("The Ally"),
        },
    )
    treasure_needs_boast: bool = option(
        False,
        title=say("The Treasure needs the boast"),
        help=say("A player who wins fewer challenges than they boasted is not paid for it."),
    )
    threat: Literal["reset", "carry_over"] = option(
        "reset",
        title=say("Threat past the limit"),
        help=say("What becomes of a player's Threat when they pay the penalty."),
        titles={
            "reset": say("Pay once and go back to 0"),
            "carry_over": say("Pay for each full limit and keep the rest"),
        },
    )
    hand_size: int | None = option(
        None,
        title=say("Cards in a hand"),
        help=say("Fewer cards make shorter quests. Leave it empty to deal as many as possible."),
        low=1,
        high={players: full_hand(players) for players in INFO.players},
    )
    gold_a_win: int = option(
        10,
        title=say("Gold for a win"),
        help=say("Paid for each win boasted, to a player who wins at least that many."),
        low=1,
        formerly=10,
    )
    exact_bonus: int = option(
        20,
        title=say("Bonus for an exact boast"),
        help=say("Extra gold for winning just as many challenges as you boasted."),
        low=0,
        formerly=20,
    )
    treasure_gold: int = option(
        50,
        title=say("Gold for the Treasure"),
        help=say("Paid at the end of the quest to the player who won the Treasure."),
        low=0,
        formerly=50,
    )
    threat_limit: int = option(
        10,
        title=say("Threat limit"),
        help=say("Each win beyond your boast gives 1 Threat. At this much, you pay the penalty."),
        low=1,
        formerly=10,
    )
    threat_penalty: int = option(
        100,
        title=say("Threat penalty"),
        help=say("The gold that you lose when your Threat reaches the limit."),
        low=0,
        formerly=100,
    )
    shortfall_penalty: int = option(
        0,
        title=say("Penalty for falling short"),
        help=say("The gold that you lose for each win that you boasted and did not get."),
        low=0,
        formerly=0,
    )


LONG_TEXT: Final = Options()

SHORT_TEXT: Final = Options(dragon="wins", treasure="next_challenge", ally_ace=False)
"""The options that follow the rulebook's short text."""


def options_for(players: int, options: Options | None) -> Options:
    """The options, if they suit this many players. The defaults suit any number."""
    return LONG_TEXT if options is None else check_options(options, Options, players)


def hand_size(players: int, options: Options) -> int:
    return options.hand_size or full_hand(players)
