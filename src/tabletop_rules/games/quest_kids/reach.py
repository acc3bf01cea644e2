"""Which tiles a seat may touch, and why not: the hero requirement, the gate, the turn's area."""

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.moves import refuse
from tabletop_rules.core.phrases import say

from .moves import Flip, Peek
from .options import HeroGate, places_in_play
from .places import Positions, TurnArea, all_places, turn_area
from .state import Holding, Holdings, State, Table, tile_at


def may_adventure(holding: Holding) -> bool:
    """The hero requirement: nobody goes on an adventure without a hero."""
    return bool(holding.heroes)


def gate_open(holdings: Holdings) -> bool:
    """The gate opens when everyone has a hero."""
    for holding in holdings:  # noqa: SIM110 (a loop is quicker)
        if not holding.heroes:
            return False
    return True


def may_recruit(holdings: Holdings, seat: int) -> bool:
    """Nobody recruits a second hero until the gate is open."""
    return not holdings[seat].heroes or gate_open(holdings)


def may_enter_tree_house(gate: HeroGate, holdings: Holdings, seat: int) -> bool:
    match gate:
        case "closed":
            return may_recruit(holdings, seat)
        case "allies_only":
            return True


def within_reach(table: Table, seat: int) -> Positions:
    """The tiles that the hero requirement and the gate allow."""
    holdings, tree_house = table.holdings, table.tree_house
    if tree_house and not may_enter_tree_house(table.options.hero_gate, holdings, seat):
        tree_house = ()
    return tree_house + table.adventure if may_adventure(holdings[seat]) else tree_house


def face_down_within_reach(state: State) -> Positions:
    reach = within_reach(state.table, state.turn.seat)
    return tuple([position for position in reach if position not in state.flipped])


def area_of_turn(flipped: Positions) -> TurnArea:
    """The first flip fixes the area of the whole turn."""
    return turn_area(flipped[0])


def tiles_in(table: Table, area: TurnArea) -> Positions:
    return table.tree_house if area == "tree_house" else table.adventure


def next_flips(state: State) -> Positions:
    """What a further flip could turn, whether or not one is due."""
    reach = face_down_within_reach(state)
    if not state.flipped:
        return reach
    area = area_of_turn(state.flipped)
    return tuple([position for position in reach if turn_area(position) == area])


def tile_refusal(state: State, move: Flip | Peek) -> IllegalMoveError | None:
    table, at, places = state.table, move.position, places_in_play(state.table.options)
    if at not in all_places(places):
        spans = [say("{first} to {last}", first=area[0], last=area[-1]) for area in places]
        message = say("There is no place {place}. The places are {spans}.", place=at, spans=spans)
        return refuse(move, "no_such_position", message, position=at)
    if tile_at(table, at) is None:
        message = say(
            "The tile at {place} has been taken. Choose one that is still there.", place=at
        )
        return refuse(move, "tile_taken", message, position=at)
    if at in state.flipped:
        message = say("The tile at {place} is already face up. Choose a face-down one.", place=at)
        return refuse(move, "already_face_up", message, position=at)
    return None if at in within_reach(table, state.turn.seat) else _out_of_reach(state, move)


def _out_of_reach(state: State, move: Flip | Peek) -> IllegalMoveError:
    if turn_area(move.position) == "adventure":
        message = say("You need a hero before an adventure. Look for one in the Tree House.")
        return refuse(move, "need_hero", message)
    if state.flippable:
        message = say(
            "You have a hero, so skip the Tree House until everyone has one, "
            "and go on an adventure."
        )
    else:
        message = say(
            "You have a hero, so skip the Tree House until everyone has one, and end your turn."
        )
    return refuse(move, "gate_shut", message)
