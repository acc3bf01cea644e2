"""The sentences of the end: why the game is over, and who has won."""

from collections.abc import Sequence

from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences


def ending_text() -> Phrase:
    return say("Every pair has been found, so the game is over.")


def verdict_text(winners: Sequence[int], stars: int, *, some_left: bool) -> Phrase:
    if some_left:
        rule = say("Of those still playing, whoever has the most stars wins.")
    else:
        rule = say("Whoever has the most stars wins.")
    names = [seat_name(seat) for seat in winners]
    if len(names) == 1:
        result = say("{seat} wins with {count} {star|stars}.", seat=names, count=stars)
    else:
        result = say(
            "{seats} tie with {count} {star|stars} each, and share the win.",
            seats=names,
            count=stars,
        )
    return sentences(rule, result)
