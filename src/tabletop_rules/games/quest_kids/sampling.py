"""States that could lie behind a view."""

import attrs

from tabletop_rules.core.chance import SAMPLING, shuffled
from tabletop_rules.core.checks import check_seed, check_view
from tabletop_rules.games.quest_kids.opening import laid_table, lay_out
from tabletop_rules.games.quest_kids.options import tokens_in_play
from tabletop_rules.games.quest_kids.reach import next_flips
from tabletop_rules.games.quest_kids.state import State, Turn
from tabletop_rules.games.quest_kids.views import Recall, View


def determinize(view: View, *, seed: int) -> State:
    """A state that gives back this view, uniform over the layouts and piles that agree with it."""
    check_view(view, View)
    seed = check_seed(seed)
    mover = view.to_move or 0
    recall = view.recall or Recall((), (), tuple((mover, at) for at in view.peeked_at))
    fixed = dict(recall.tiles + view.face_up + view.peeked)
    occupied = {*view.face_down, *fixed}
    places = [
        [position for position in area if position in occupied]
        for area in (view.tree_house, view.forest, view.river)
    ]
    tiles = lay_out(view.options, view.groups, view.holdings, fixed, places, seed, SAMPLING + 1)
    held = {token for holding in view.holdings for token in holding.tokens}
    pile = shuffled((t for t in tokens_in_play(view.options) if t not in held), seed, SAMPLING)
    table = laid_table(view.options, seed, view.groups, tiles, pile, view.holdings)
    table = attrs.evolve(table, seen=frozenset(recall.seen_by_all), peeks=recall.peeks)
    turn = Turn(mover, view.gift, view.peeked_at, view.extra_flip_used, view.extra_turns)
    state = State(table, turn, view.flipped, ())
    return attrs.evolve(state, flippable=next_flips(state)) if view.phase == "flip" else state
