"""Which tiles a seat may touch: the hero requirement, the gate, and the turn's area."""

from tabletop_rules.games.quest_kids.pieces import Position, in_tree_house
from tabletop_rules.games.quest_kids.state import Positions, State, Table


def gate_open(table: Table) -> bool:
    for holding in table.holdings:  # noqa: SIM110 (a loop is quicker)
        if not holding.heroes:
            return False
    return True


def may_recruit(table: Table, seat: int) -> bool:
    """The gate: nobody takes a second hero until everyone has a first."""
    return not table.holdings[seat].heroes or gate_open(table)


def may_enter_tree_house(table: Table, seat: int) -> bool:
    return table.options.hero_gate == "allies_only" or may_recruit(table, seat)


def may_adventure(table: Table, seat: int) -> bool:
    return bool(table.holdings[seat].heroes)


def within_reach(table: Table, seat: int) -> Positions:
    """The tiles that the hero requirement and the gate allow."""
    tree_house = table.tree_house if may_enter_tree_house(table, seat) else ()
    return tree_house + table.adventure if may_adventure(table, seat) else tree_house


def peekable(state: State) -> Positions:
    reach = within_reach(state.table, state.turn.seat)
    return tuple([position for position in reach if position not in state.flipped])


def next_flips(state: State) -> Positions:
    """What a further flip could turn: the first flip fixes the area."""
    if not state.flipped:
        return peekable(state)
    area = in_tree_house(state.flipped[0])
    return tuple([position for position in peekable(state) if in_tree_house(position) == area])


def usual_flips(first: Position) -> int:
    return 2 if in_tree_house(first) else 3
