"""Rules of thumb for Quest Kids: take a remembered pair, and otherwise look somewhere new."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final, assert_never

from tabletop_rules.bots.base import Bot, Style, any_of, happens
from tabletop_rules.games import quest_kids as game
from tabletop_rules.games.quest_kids import Move, Position, Tile, View
from tabletop_rules.games.quest_kids.pairs import may_take
from tabletop_rules.games.quest_kids.places import turn_area
from tabletop_rules.games.quest_kids.reach import may_adventure


def choose(view: View, moves: Sequence[Move], seed: int, /, *, forget: float = 0.0) -> Move:
    if gifts := [move for move in moves if isinstance(move, game.Give)]:
        return min(gifts, key=lambda move: view.scores[move.seat])
    known = _memory(view, forget, seed)
    if power := _power(view, moves, known, seed):
        return power
    flips = {move.position: move for move in moves if isinstance(move, game.Flip)}
    return flips[_flip(view, list(flips), known, seed)] if flips else moves[0]


def _memory(view: View, forget: float, seed: int) -> dict[Position, Tile]:
    """The face-down tiles that come to mind."""
    seen = view.recall.tiles if view.recall else ()
    if forget:
        seen = tuple(tile for n, tile in enumerate(seen, 1) if not happens(forget, seed, n))
    return {at: tile for at, tile in seen + view.peeked if at not in view.flipped}


def _worth(view: View, tile: Tile) -> float:
    """About the stars that a pair would bring this seat."""
    assert view.seat is not None
    character = view.options.components.box.characters[tile]
    if not may_take(character, view.holdings, view.seat):
        return -1
    match character:
        case game.BadGuy():
            return 2.0 * character.treasure
        case game.Ally():
            return character.stars
        case game.Hero():
            return character.stars + 2 if may_adventure(view.holdings[view.seat]) else 1000
        case _:
            assert_never(character)


def _completing(view: View, known: Mapping[Position, Tile]) -> list[Position]:
    """Where the partners of the face-up tiles are."""
    showing = [tile for _, tile in view.face_up if _worth(view, tile) >= 0]
    return [at for at, tile in known.items() if tile in showing]


def _flip(
    view: View, places: list[Position], known: Mapping[Position, Tile], seed: int
) -> Position:
    tiles = [tile for _, tile in view.face_up]
    fresh = [at for at in places if at not in known]
    if len(set(tiles)) < len(tiles):  # The pair is made, so show the others nothing new.
        return any_of([at for at in places if at in known] or places, seed)
    wanted = _completing(view, known)
    if view.flips_left != 1:
        remembered = [known[at] for at in places if at in known]
        wanted += [
            at
            for at in places
            if at in known and remembered.count(known[at]) == 2 and _worth(view, known[at]) >= 0
        ]
    if wanted := [at for at in wanted if at in places]:
        return max(wanted, key=lambda at: _worth(view, known[at]))
    return any_of(_promising(view, fresh) or fresh or places, seed)


def _promising(view: View, fresh: Sequence[Position]) -> list[Position]:
    if not view.flipped:  # Three flips find more than two.
        return [at for at in fresh if turn_area(at) == "adventure"]
    return [at for at in fresh if at[0] != view.flipped[0][0]]  # A pair spans Forest and River.


def _power(
    view: View, moves: Sequence[Move], known: Mapping[Position, Tile], seed: int
) -> Move | None:
    assert view.seat is not None
    peeks = []
    for move in reversed(moves):  # Powers are listed last.
        match move:
            case game.ExtraTurn():
                return move
            case game.ExtraFlip():
                if _completing(view, known):
                    return move
            case game.Trade(token):
                held = view.holdings[view.seat].tokens.index(token)
                if view.token_stars[view.seat][held] == 1:
                    return move
            case game.Peek(position):
                if position not in known and not view.flipped:
                    peeks.append(move)
            case game.Flip() | game.Give() | game.End():
                break
            case _:
                assert_never(move)
    return any_of(peeks, seed) if peeks else None


def _forgetful(forget: float) -> Bot[View, Move]:
    return partial(choose, forget=forget)


def _standing(state: game.State) -> list[float]:
    holdings = state.table.holdings
    # A first hero opens the way to everything else.
    return [
        (s + 4 * may_adventure(h)) / 8 for s, h in zip(game.score(state), holdings, strict=True)
    ]


STYLE: Final = Style(
    choose=choose, forgetful=_forgetful, horizon=14, standing=_standing, caution=2.0
)
