"""The table in areas, from a view alone."""

from collections.abc import Iterator

from tabletop_rules.core.areas import Area, Item, named
from tabletop_rules.core.phrases import Phrase, say, seat_name

from ..jokers import declare_moves
from ..moves import Play
from ..pieces import ALLY
from ..seen import Seen
from ..state import Challenge, Played


def areas_for(view: Seen) -> Iterator[Area]:
    yield Area(say("Quest {quest}", quest=view.quest), map(Item, _quest(view)))
    if view.seat is not None:
        yield Area(say("Your hand"), [Item(card.label, [Play(card)]) for card in view.hand])
    yield Area(say("This challenge"), [_played(each, view) for each in view.challenge])
    if last := view.last_challenge:
        yield Area(_last_title(last), [_played(each, view) for each in last.cards])
    seats = range(len(view.scores))
    yield Area(say("This quest"), [Item(_progress(view, seat)) for seat in seats])
    yield Area(say("Scores"), [Item(_score(view, seat)) for seat in seats])


def _quest(view: Seen) -> Iterator[Phrase]:
    yield say("{seat} is Fate", seat=seat_name(view.fate))
    if view.trump:
        yield say("{trump} are trump", trump=view.trump.label)
    if view.lead_kingdom:
        yield say("{kingdom} were led", kingdom=view.lead_kingdom.label)
    if view.dragon_played:
        yield say("The Dragon has been played")
    if view.treasure_seat is not None:
        yield say("{seat} has the Treasure", seat=seat_name(view.treasure_seat))
    elif view.treasure == "waiting":
        yield say("The Treasure is waiting")
    elif view.treasure == "lost":
        yield say("The Treasure is lost")
    yield say("The target is {gold}g", gold=view.options.target)


def _played(played: Played, view: Seen) -> Item:
    seat = seat_name(played.seat)
    if played.declared:
        return Item(named(seat, say("Ally as the {card}", card=played.declared.label)))
    moves = declare_moves(view.options) if played.card is ALLY else ()
    return Item(named(seat, played.card.label), moves)


def _last_title(last: Challenge) -> Phrase:
    if last.scored and last.winner is not None:
        return say("Last challenge, won by {seat}", seat=seat_name(last.winner))
    return say("Last challenge, which nobody scored")


def _progress(view: Seen, seat: int) -> str:
    cards = say("{count} {card|cards}", count=view.hand_sizes[seat])
    if (boast := view.boasts[seat]) is not None:
        cards = say(
            "boasted {boast}, won {wins}, {cards}", boast=boast, wins=view.wins[seat], cards=cards
        )
    return named(seat_name(seat), cards)


def _score(view: Seen, seat: int) -> str:
    score = say("{gold}g, {threat} Threat", gold=view.scores[seat], threat=view.threat[seat])
    return named(seat_name(seat), score)
