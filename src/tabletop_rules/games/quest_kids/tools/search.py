"""What search may know: how the seats play on, which moves to try, and who stands well."""

import math
from collections.abc import Sequence

from tabletop_rules.core.seats import chances_to_win

from ..moves import Flip, Move, Peek
from ..places import Position
from ..powers import unused_allies
from ..reach import may_adventure
from ..rules import legal_moves
from ..scoring import score
from ..state import State
from ..views import View, view
from .heuristic import best_flips, best_powers, choose, completing, pair_is_made, pair_worth
from .known_tiles import Sight, sight_in, sight_of


def quick_rollout(state: State, seed: int) -> Move | None:
    """The first of the heuristic's best moves. In a sampled world it is as good as any other."""
    if state.turn.gift:
        return choose(view(state, state.turn.seat), legal_moves(state), seed)
    has_powers = unused_allies(state.table.holdings[state.turn.seat])
    if state.flippable or has_powers:
        sight = sight_in(state)
        if has_powers and (powers := best_powers(sight, legal_moves(state))):
            return powers[0]
        if state.flippable:
            return sight.box.flip[best_flips(sight, state.flippable)[0]]
    return next(iter(legal_moves(state)), None)


def shortlist(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """Each turn must show a new tile or take a pair, or a seat that is behind would stall."""
    sight = sight_of(view)
    places = [move.position for move in moves if isinstance(move, Flip)]
    idle = _idle(sight, [at for at in places if at in sight.known])
    return {move: 0.0 for move in moves if not (isinstance(move, Flip) and move.position in idle)}


def endgame(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    """Once the pairs left are so few that this seat's turns and the next could take them."""
    pairs = (len(view.face_down) + len(view.face_up)) // 2
    return list(shortlist(view, moves)) if pairs <= 2 + view.extra_turns else ()


def _idle(sight: Sight, places: Sequence[Position]) -> list[Position]:
    """Of these known tiles, those that would open a turn to no purpose, or pass up a pair."""
    if not sight.flipped:
        tiles = [sight.known[at] for at in places]
        paired = [tile for tile in tiles if tiles.count(tile) > 1 and pair_worth(sight, tile) >= 0]
        return [at for at in places if sight.known[at] not in paired]
    if sight.last_flip and not pair_is_made(sight) and (wanted := completing(sight)):
        return [at for at in places if at not in wanted]
    return []


def alike(view: View, move: Move) -> object:
    """Within an area, one tile that nobody has seen is like another."""
    if isinstance(move, Flip | Peek) and view.recall:
        seen = (*view.recall.seen_by_all, *[at for _, at in view.recall.peeks])
        if move.position not in seen:
            return type(move), move.position[0]
    return move


def evaluate(state: State) -> list[float]:
    """Stars, a first hero and powers, against what is left. Fitted to the heuristic's games."""
    table = state.table
    standings = [
        stars + may_adventure(holding) + 0.3 * len(unused_allies(holding))
        for stars, holding in zip(score(state), table.holdings, strict=True)
    ]
    standings[state.turn.seat] += 1.8 * state.turn.extra_turns
    prizes_each = (len(table.pile) + len(table.tree_house) / 2) / len(standings)
    lead = 0.4 + 1.3 * math.sqrt(prizes_each)
    return chances_to_win([standing / lead for standing in standings])
