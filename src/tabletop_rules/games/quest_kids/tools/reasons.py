"""Why a move is good, from the tiles that the seat has seen."""

from tabletop_rules.core.phrases import piece_name, say, seat_name

from ..moves import ExtraFlip, ExtraTurn, Flip, Give, Move, Peek, Trade
from ..places import Position
from ..powers import POWERS
from ..views import View
from .heuristic import completing, pair_is_made, pair_worth
from .known_tiles import Sight, sight_of


def explain(view: View, move: Move, other: Move, ends: object) -> str:
    sight = sight_of(view)
    match move:
        case Flip(position) | Peek(position):
            return _for_tile(view, sight, position)
        case ExtraFlip() if partners := completing(sight):
            return _for_tile(view, sight, partners[0])
        case ExtraFlip() | ExtraTurn():
            return POWERS[move.power].text
        case Give(seat):
            return say(
                "{seat} has {count} {star|stars}.", seat=seat_name(seat), count=view.scores[seat]
            )
        case Trade(token):
            return say(
                "{token} is worth {count} {star|stars} to you.",
                token=view.label_of(token),
                count=view.token_stars[sight.seat][view.holdings[sight.seat].tokens.index(token)],
            )
        case _:
            return ""


def _for_tile(view: View, sight: Sight, place: Position) -> str:
    if (tile := sight.known.get(place)) is None:
        unseen = [at for at in view.face_down if at[0] == place[0] and at not in sight.known]
        return say(
            "{place} is the only tile in its area that you have not seen.",
            "{place} is one of {count} tiles in its area that you have not seen.",
            place=place,
            count=len(unseen),
        )
    name = piece_name(sight.box.characters[tile].name)
    if place in completing(sight):
        return say("You have seen the other {name}, at {place}.", name=name, place=place)
    both = [at for at, seen in sight.known.items() if seen == tile]
    has_time = not (sight.last_flip or pair_is_made(sight))
    if len(both) == 2 and has_time and pair_worth(sight, tile) >= 0:
        return say("You have seen both {name} tiles, at {places}.", name=name, places=both)
    if view.recall and place in view.recall.seen_by_all:
        return say("Everyone has seen {place}, so it shows the others nothing new.", place=place)
    return ""
