"""States that could lie behind a view."""

from typing import Final

import attrs

from tabletop_rules.core.chance import SAMPLING, shuffled
from tabletop_rules.core.checks import check_seed

from .layout import Winnings, lay_out, table_with, unmatched_tiles
from .options import places_in_play, tokens_in_play
from .places import Areas
from .reach import next_flips
from .seen import Recall
from .state import State, Table, Turn
from .turns import flips_due
from .views import View

_TILE_SHUFFLES: Final = Areas(tree_house=SAMPLING + 1, forest=SAMPLING + 2, river=SAMPLING + 3)


def determinize(view: View, *, seed: int) -> State:
    """A state that gives back this view, uniform over the layouts and piles that agree with it."""
    seed = check_seed(seed)
    turn = Turn(
        seat=view.to_move or 0,
        gift=view.gift,
        peeked=view.peeked_at,
        extra_flip_used=view.extra_flip_used,
        extra_turns=view.extra_turns,
    )
    state = State(_table(view, turn.seat, seed), turn, view.flipped, flippable=())
    if not view.flipped or flips_due(turn, view.flipped) > 0:
        state = attrs.evolve(state, flippable=next_flips(state))
    return state


def _table(view: View, mover: int, seed: int) -> Table:
    this_turn = tuple((mover, position) for position in view.peeked_at)
    recall = view.recall or Recall(tiles=(), seen_by_all=(), peeks=this_turn)
    known = dict(recall.tiles + view.face_up + view.peeked)
    occupied = {*view.face_down, *known}
    areas = places_in_play(view.options)
    places = Areas(*(tuple([at for at in area if at in occupied]) for area in areas))
    tiles = unmatched_tiles(view.options, view.groups, view.holdings)
    held = {token for holding in view.holdings for token in holding.tokens}
    loose = [token for token in tokens_in_play(view.options) if token not in held]
    table = table_with(
        lay_out(tiles, places=places, fixed=known, seed=seed, counters=_TILE_SHUFFLES),
        options=view.options,
        seed=seed,
        groups=view.groups,
        winnings=Winnings(view.holdings, pile=shuffled(loose, seed, SAMPLING)),
    )
    return attrs.evolve(table, seen=frozenset(recall.seen_by_all), peeks=recall.peeks)
