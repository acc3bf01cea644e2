"""The sentences of the end: why the game is over, and who has won."""

from collections.abc import Sequence

from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences


def ending_text(target: int) -> Phrase:
    return say("The target of {target}g has been reached, so the game is over.", target=target)


def verdict_text(winners: Sequence[int], gold: int, *, some_left: bool) -> Phrase:
    if some_left:
        rule = say("Of those still playing, the most gold wins.")
    else:
        rule = say("The most gold wins.")
    names = [seat_name(seat) for seat in winners]
    if len(names) == 1:
        return sentences(rule, say("{seat} wins with {gold}g.", seat=names[0], gold=gold))
    tie = say("{seats} tie with {gold}g each, and share the win.", seats=names, gold=gold)
    return sentences(rule, tie)
