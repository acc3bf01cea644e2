"""Which tiles a seat may touch: the hero requirement, the gate, and the turn's area."""

from typing import assert_never

from tabletop_rules.games.quest_kids.options import HeroGate
from tabletop_rules.games.quest_kids.places import Positions, TurnArea, turn_area
from tabletop_rules.games.quest_kids.state import Holding, Holdings, State, Table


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
        case _:
            assert_never(gate)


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
    match area:
        case "tree_house":
            return table.tree_house
        case "adventure":
            return table.adventure
        case _:
            assert_never(area)


def next_flips(state: State) -> Positions:
    """What a further flip could turn, whether or not one is due."""
    reach = face_down_within_reach(state)
    if not state.flipped:
        return reach
    area = area_of_turn(state.flipped)
    return tuple([position for position in reach if turn_area(position) == area])
