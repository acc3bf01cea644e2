"""Rules of thumb for Quest Kids: take a remembered pair, and otherwise look somewhere new."""

from collections.abc import Sequence
from typing import assert_never

from tabletop_rules.bots.base import any_of
from tabletop_rules.bots.quest_kids.sights import Sight, sight_in, sight_of
from tabletop_rules.games import quest_kids as game
from tabletop_rules.games.quest_kids import Move, Position, State, Tile, View
from tabletop_rules.games.quest_kids.pairs import may_take
from tabletop_rules.games.quest_kids.places import turn_area
from tabletop_rules.games.quest_kids.powers import unused_allies
from tabletop_rules.games.quest_kids.reach import may_adventure
from tabletop_rules.games.quest_kids.scoring import token_stars


def choose(view: View, moves: Sequence[Move], seed: int, /, *, forget: float = 0.0) -> Move:
    if gifts := [move for move in moves if isinstance(move, game.Give)]:
        return min(gifts, key=lambda move: view.scores[move.seat])
    sight = sight_of(view, forget, seed)
    if powers := _powers(sight, moves):
        return any_of(powers, seed)
    flips = {move.position: move for move in moves if isinstance(move, game.Flip)}
    return flips[any_of(_flips(sight, list(flips)), seed)] if flips else moves[0]


def quick(state: State, seed: int) -> Move | None:
    """The first of the heuristic's best moves. In a sampled world it is as good as any other."""
    if state.turn.gift:
        return choose(game.view(state, state.turn.seat), game.legal_moves(state), seed)
    has_powers = unused_allies(state.table.holdings[state.turn.seat])
    if state.flippable or has_powers:
        sight = sight_in(state)
        if has_powers and (powers := _powers(sight, game.legal_moves(state))):
            return powers[0]
        if state.flippable:
            return sight.box.flip[_flips(sight, state.flippable)[0]]
    return next(iter(game.legal_moves(state)), None)


def candidates(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """Each turn must show a new tile or take a pair, or a seat that is behind would stall."""
    sight = sight_of(view)
    places = [move.position for move in moves if isinstance(move, game.Flip)]
    idle = _idle(sight, [at for at in places if at in sight.known])
    return {
        move: 0.0 for move in moves if not (isinstance(move, game.Flip) and move.position in idle)
    }


def _idle(sight: Sight, places: Sequence[Position]) -> list[Position]:
    """Of these known tiles, those that would open a turn to no purpose, or pass up a pair."""
    if not sight.flipped:
        tiles = [sight.known[at] for at in places]
        paired = [tile for tile in tiles if tiles.count(tile) > 1 and _worth(sight, tile) >= 0]
        return [at for at in places if sight.known[at] not in paired]
    if sight.last_flip and not _pair_is_made(sight) and (wanted := _completing(sight)):
        return [at for at in places if at not in wanted]
    return []


def likeness(view: View, move: Move) -> object:
    """Within an area, one tile that nobody has seen is like another."""
    if isinstance(move, game.Flip | game.Peek) and view.recall:
        seen = (*view.recall.seen_by_all, *[at for _, at in view.recall.peeks])
        if move.position not in seen:
            return type(move), move.position[0]
    return move


def _worth(sight: Sight, tile: Tile) -> float:
    """About the stars that a pair would bring this seat."""
    character = sight.box.characters[tile]
    if not may_take(character, sight.holdings, sight.seat):
        return -1
    match character:
        case game.BadGuy():
            return 2.0 * character.treasure
        case game.Ally():
            return character.stars
        case game.Hero():
            return character.stars + 2 if may_adventure(sight.holdings[sight.seat]) else 1000
        case _:
            assert_never(character)


def _pair_is_made(sight: Sight) -> bool:
    return len(set(sight.showing)) < len(sight.showing)


def _completing(sight: Sight) -> list[Position]:
    """Where the partners of the face-up tiles are."""
    showing = sight.showing
    return [at for at, tile in sight.known.items() if tile in showing and _worth(sight, tile) >= 0]


def _flips(sight: Sight, places: Sequence[Position]) -> Sequence[Position]:
    """The best of these places, which are equally good."""
    known, showing = sight.known, sight.showing
    if _pair_is_made(sight):  # Then it shows the others nothing new.
        return [at for at in places if at in known] or places
    if showing and (wanted := [at for at in _completing(sight) if at in places]):
        return [max(wanted, key=lambda at: _worth(sight, known[at]))]
    if not sight.last_flip and (start := _best_pair(sight, places)):
        return [start]
    fresh = [at for at in places if at not in known]
    return _promising(sight.flipped, fresh) or fresh or places


def _best_pair(sight: Sight, places: Sequence[Position]) -> Position | None:
    """One place of the most valuable pair that it remembers among these."""
    known, met, best, most = sight.known, set(), None, -1.0
    for at in places:
        if tile := known.get(at):
            if tile in met and (worth := _worth(sight, tile)) > most:
                best, most = at, worth
            met.add(tile)
    return best


def _promising(flipped: Sequence[Position], fresh: Sequence[Position]) -> list[Position]:
    if not flipped:  # Three flips find more than two.
        return [at for at in fresh if turn_area(at) == "adventure"]
    return [at for at in fresh if at[0] != flipped[0][0]]  # A pair spans Forest and River.


def _powers(sight: Sight, moves: Sequence[Move]) -> list[Move]:
    """The best uses of a power now, if any is worth it."""
    peeks: list[Move] = []
    for move in reversed(moves):  # Powers are listed last.
        match move:
            case game.ExtraTurn():
                return [move]
            case game.ExtraFlip():
                if _completing(sight):
                    return [move]
            case game.Trade(token):
                holding = sight.holdings[sight.seat]
                if (token, 1) in zip(holding.tokens, token_stars(holding, sight.box), strict=True):
                    return [move]
            case game.Peek(position):
                if position not in sight.known and not sight.flipped:
                    peeks.append(move)
            case game.Flip() | game.Give() | game.End():
                break
            case _:
                assert_never(move)
    return peeks
