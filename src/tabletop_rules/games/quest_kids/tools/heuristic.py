"""Rules of thumb for Quest Kids: take a remembered pair, and otherwise look somewhere new."""

from collections.abc import Sequence

import attrs

from tabletop_rules.core.chance import any_of, happens

from ..moves import End, ExtraFlip, ExtraTurn, Flip, Give, Move, Peek, Trade
from ..pairs import may_take
from ..pieces import Ally, BadGuy, Hero, Tile
from ..places import Position, turn_area
from ..reach import may_adventure
from ..scoring import token_stars
from ..views import View
from .known_tiles import Sight, sight_of


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    if gifts := [move for move in moves if isinstance(move, Give)]:
        return min(gifts, key=lambda move: view.scores[move.seat])
    sight = sight_of(view)
    if powers := best_powers(sight, moves):
        return any_of(powers, seed)
    flips = {move.position: move for move in moves if isinstance(move, Flip)}
    return flips[any_of(best_flips(sight, list(flips)), seed)] if flips else moves[0]


def forget(view: View, share: float, seed: int) -> View:
    """The view, with about this share of the tiles seen before forgotten."""
    assert view.recall
    tiles = [tile for n, tile in enumerate(view.recall.tiles, 1) if not happens(share, seed, n)]
    return attrs.evolve(view, recall=attrs.evolve(view.recall, tiles=tuple(tiles)))


def pair_worth(sight: Sight, tile: Tile) -> float:
    """About the stars that a pair would bring this seat."""
    character = sight.box.characters[tile]
    if not may_take(character, sight.holdings, sight.seat):
        return -1
    match character:
        case BadGuy():
            return 2.0 * character.treasure
        case Ally():
            return character.stars
        case Hero():
            return character.stars + 2 if may_adventure(sight.holdings[sight.seat]) else 1000


def pair_is_made(sight: Sight) -> bool:
    return len(set(sight.showing)) < len(sight.showing)


def completing(sight: Sight) -> list[Position]:
    """Where the partners of the face-up tiles are."""
    showing = sight.showing
    return [
        at for at, tile in sight.known.items() if tile in showing and pair_worth(sight, tile) >= 0
    ]


def best_flips(sight: Sight, places: Sequence[Position]) -> Sequence[Position]:
    """The best of these places, which are equally good."""
    known, showing = sight.known, sight.showing
    if pair_is_made(sight):  # Then it shows the others nothing new.
        return [at for at in places if at in known] or places
    if showing and (wanted := [at for at in completing(sight) if at in places]):
        return [max(wanted, key=lambda at: pair_worth(sight, known[at]))]
    if not sight.last_flip and (start := _best_pair(sight, places)):
        return [start]
    fresh = [at for at in places if at not in known]
    return _promising(sight.flipped, fresh) or fresh or places


def _best_pair(sight: Sight, places: Sequence[Position]) -> Position | None:
    """One place of the most valuable pair that it remembers among these."""
    known, met, best, most = sight.known, set(), None, -1.0
    for at in places:
        if tile := known.get(at):
            if tile in met and (worth := pair_worth(sight, tile)) > most:
                best, most = at, worth
            met.add(tile)
    return best


def _promising(flipped: Sequence[Position], fresh: Sequence[Position]) -> list[Position]:
    if not flipped:  # Three flips find more than two.
        return [at for at in fresh if turn_area(at) == "adventure"]
    return [at for at in fresh if at[0] != flipped[0][0]]  # A pair spans Forest and River.


def best_powers(sight: Sight, moves: Sequence[Move]) -> list[Move]:
    """The best uses of a power now, if any is worth it."""
    peeks: list[Move] = []
    for move in reversed(moves):  # Powers are listed last.
        match move:
            case ExtraTurn():
                return [move]
            case ExtraFlip():
                if completing(sight):
                    return [move]
            case Trade(token):
                holding = sight.holdings[sight.seat]
                if (token, 1) in zip(holding.tokens, token_stars(holding, sight.box), strict=True):
                    return [move]
            case Peek(position):
                if position not in sight.known and not sight.flipped:
                    peeks.append(move)
            case Flip() | Give() | End():
                break
    return peeks
