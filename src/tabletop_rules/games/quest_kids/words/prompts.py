"""What is due now and what it means, from a view alone."""

from collections.abc import Iterator, Sequence

from tabletop_rules.core.phrases import Phrase, either, piece_name, say, seat_name, sentences

from ..pairs import may_take
from ..pieces import Tile
from ..places import Position, TurnArea, turn_area
from ..powers import POWERS, unused_allies
from ..reach import area_of_turn, may_adventure, may_enter_tree_house, may_recruit
from ..seen import Seen
from ..turns import usual_flips
from .verdicts import ending_text


def prompt_for(view: Seen) -> Phrase:
    seat = view.to_move or 0
    if view.seat == view.to_move:
        gift, flip, end = _your_gift, _your_flip, _your_end
    else:
        gift, flip, end = _their_gift, _their_flip, _their_end
    match view.phase:
        case "flip":
            return sentences(*flip(view, seat), *_showing(view))
        case "give":
            return sentences(gift(view, seat), *_showing(view))
        case "end":
            return sentences(*end(view, seat), *_showing(view))
        case "over":
            return ending_text()


def _showing(view: Seen) -> Iterator[Phrase]:
    if view.face_up:
        yield say("Face up: {tiles}.", tiles=_tiles(view, view.face_up))
    if view.peeked:
        yield say("You peeked and saw {tiles}.", tiles=_tiles(view, view.peeked))


def _tiles(view: Seen, tiles: Sequence[tuple[Position, Tile]]) -> list[Phrase]:
    return [say("{name} at {place}", name=_name(view, tile), place=at) for at, tile in tiles]


def _name(view: Seen, tile: Tile | None) -> str:
    assert tile
    return piece_name(view.options.components.box.characters[tile].name)


def _your_flip(view: Seen, seat: int) -> Iterator[Phrase]:
    yield from _next_flip(view, seat) if view.flipped else _first_flip(view, seat)
    yield from _your_allies(view, seat)


def _first_flip(view: Seen, seat: int) -> Iterator[Phrase]:
    may_enter = may_enter_tree_house(view.options.hero_gate, view.holdings, seat)
    has_hero = may_adventure(view.holdings[seat])
    tree_house = _flips_in(view, "tree_house") if may_enter else 0
    adventure = _flips_in(view, "adventure") if has_hero else 0
    if not adventure:
        yield say("It is your turn: flip a tile in the Tree House.")
    elif not tree_house:
        yield say("It is your turn: flip a tile in the Forest or by the River.")
    else:
        yield say("It is your turn: flip any tile.")
        yield say("Choose the Tree House or an adventure: your first flip decides.")
    if not has_hero:
        yield say("You need a hero before you can go on an adventure.")
    if tree_house:
        yield say(
            "In the Tree House (the T places), flip {number} tiles, one at a time, "
            "and try to find two the same.",
            number=tree_house,
        )
    if adventure:
        yield say(
            "On an adventure, flip {number} tiles, one at a time, and try to find the same bad guy "
            "in the Forest (the F places) and by the River (the R places). That wins treasure.",
            number=adventure,
        )
    if not may_enter:
        yield say("The Tree House is closed to you until everyone has a hero.")
    elif not may_recruit(view.holdings, seat):
        yield say("You cannot take a second hero until everyone has one.")


def _flips_in(view: Seen, area: TurnArea) -> int:
    return min(usual_flips(area), sum(turn_area(at) == area for at in view.face_down))


def _next_flip(view: Seen, seat: int) -> Iterator[Phrase]:
    match area_of_turn(view.flipped):
        case "tree_house":
            yield say("Flip {count} more {tile|tiles} in the Tree House.", count=view.flips_left)
        case "adventure":
            yield say(
                "Flip {count} more {tile|tiles} in the Forest or by the River.",
                count=view.flips_left,
            )
    characters, showing = view.options.components.box.characters, [t for _, t in view.face_up]
    wanted = [tile for tile in showing if may_take(characters[tile], view.holdings, seat)]
    if len(set(wanted)) < len(wanted):
        yield say("You have found a pair! It is yours once you have made all your flips.")
    elif wanted:
        names = either([_name(view, tile) for tile in wanted])
        yield say("If you find a match for {names}, you win the pair.", names=names)


def _your_gift(view: Seen, seat: int) -> Phrase:
    return say(
        "Choose a player to get the other {ally} tile. You have made friends, and keep one: "
        "each of you can then use its power once.",
        ally=_name(view, view.gift),
    )


def _your_end(view: Seen, seat: int) -> Iterator[Phrase]:
    if not view.flipped:
        yield say("End your turn. There is no tile that you may flip until everyone has a hero.")
    elif view.face_up:
        yield say(
            "Try to remember {this tile|these tiles}, then end your turn to turn {it|them} back.",
            count=len(view.face_up),
        )
    else:
        yield say("The tiles are yours, so end your turn.")
    yield from _your_allies(view, seat)


def _your_allies(view: Seen, seat: int) -> Iterator[Phrase]:
    for tile in unused_allies(view.holdings[seat]):
        ally = view.options.components.box.allies[tile.ally]
        yield say(
            "{ally} can help you once: {power}",
            ally=piece_name(ally.name),
            power=POWERS[ally.power].text,
        )
    if view.extra_turns:
        yield say("You have {count} more {turn|turns} after this one.", count=view.extra_turns)


def _their_flip(view: Seen, seat: int) -> Iterator[Phrase]:
    if view.flipped:
        yield say(
            "{seat} has {count} more {tile|tiles} to flip.",
            seat=seat_name(seat),
            count=view.flips_left,
        )
    elif may_adventure(view.holdings[seat]):
        yield say("{seat} is about to flip tiles in search of a pair.", seat=seat_name(seat))
    else:
        yield say("{seat} is about to look for a hero in the Tree House.", seat=seat_name(seat))
    yield say("Watch closely, and try to remember where each tile lies.")


def _their_gift(view: Seen, seat: int) -> Phrase:
    return say(
        "{seat} has made friends with {ally}, and is choosing who gets the other tile.",
        seat=seat_name(seat),
        ally=_name(view, view.gift),
    )


def _their_end(view: Seen, seat: int) -> Iterator[Phrase]:
    yield say("{seat} has no flips left, and is to end the turn.", seat=seat_name(seat))
    if view.face_up:
        yield say("Try to remember what is face up, because it will turn back.")
