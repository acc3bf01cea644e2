"""The sentences of the end: why the game is over, and who has won."""

from collections.abc import Sequence
from typing import assert_never

from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences

from ..options import Options
from ..state import Reason


def ending_text(reason: Reason, options: Options, *, cards_to_draw: int) -> Phrase:
    match reason:
        case "deck":
            return say("The deck has run out.")
        case "time":
            return say("The last round has been played.")
        case "points":
            return say(
                "The target of {count} point has been reached.",
                "The target of {count} points has been reached.",
                count=options.target_points,
            )
        case "cities":
            return say(
                "The target of {count} City has been reached.",
                "The target of {count} Cities has been reached.",
                count=options.target_cities,
            )
        case "exhausted":
            if cards_to_draw:
                return say("No card that is left can score.")
            return say("There is no card left to draw.")
        case _:
            assert_never(reason)


def verdict_text(
    *, winners: Sequence[int], level: Sequence[int], points: int, cities: int
) -> Phrase:
    """`level` are the seats with the most points, of which `winners` have the most Cities."""
    names = [seat_name(seat) for seat in winners]
    if len(level) == 1:
        return say(
            "{seat} wins with {count} point.",
            "{seat} wins with {count} points.",
            count=points,
            seat=names[0],
        )
    tie = say(
        "{seats} are level on {count} point.",
        "{seats} are level on {count} points.",
        count=points,
        seats=[seat_name(seat) for seat in level],
    )
    if len(winners) == 1:
        return sentences(
            tie,
            say(
                "{seat} wins the tie-break with {count} City.",
                "{seat} wins the tie-break with {count} Cities.",
                count=cities,
                seat=names[0],
            ),
        )
    return sentences(
        tie,
        say(
            "{seats} share the win, with {count} City each.",
            "{seats} share the win, with {count} Cities each.",
            count=cities,
            seats=names,
        ),
    )
