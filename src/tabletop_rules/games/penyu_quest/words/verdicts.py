"""The sentences of the end: why the game is over, and who has won."""

from collections.abc import Sequence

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
                "The target of {count} {point|points} has been reached.",
                count=options.target_points,
            )
        case "cities":
            return say(
                "The target of {count} {City|Cities} has been reached.", count=options.target_cities
            )
        case "exhausted":
            if cards_to_draw:
                return say("No card that is left can score.")
            return say("There is no card left to draw.")


def verdict_text(
    *, winners: Sequence[int], level: Sequence[int], points: int, cities: int
) -> Phrase:
    """`level` are the seats with the most points, of which `winners` have the most Cities."""
    names, tied = [*map(seat_name, winners)], [*map(seat_name, level)]
    if len(level) == 1:
        return say("{seat} wins with {count} {point|points}.", seat=names, count=points)
    tie = say("{seats} are level on {count} {point|points}.", seats=tied, count=points)
    if len(winners) == 1:
        end = say("{seat} wins the tie-break with {count} {City|Cities}.", seat=names, count=cities)
    else:
        end = say(
            "{seats} share the win, with {count} {City|Cities} each.", seats=names, count=cities
        )
    return sentences(tie, end)
