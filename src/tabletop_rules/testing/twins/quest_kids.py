"""Quest Kids: other tiles face down, and another pile of tokens."""

from random import Random

import attrs

from tabletop_rules.games import quest_kids as game
from tabletop_rules.games.quest_kids import Setup, State
from tabletop_rules.games.quest_kids.options import places_in_play
from tabletop_rules.games.quest_kids.state import box_of, tiles_at
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.twins.kinds import mixed


def redeal(match: AnyMatch, seat: int | None, seed: int) -> tuple[int, Setup]:
    """Mix the tiles of each area, and the tokens, that this seat has never seen."""
    state: State = match.undo(match.move_count).state
    first, rng = state.table, Random(seed)
    seen: set[str] = set()
    drawn: set[str] = set()
    for move in match.moves:
        if isinstance(move, game.Flip) or (isinstance(move, game.Peek) and state.turn.seat == seat):
            seen.add(move.position)
        state = game.apply(state, move)
        drawn.update(state.table.holdings[state.turn.seat].tokens)
    tiles, place = list(first.layout), box_of(first).place
    for area in places_in_play(first.options):
        tiles = mixed(tiles, [place[at] for at, _ in tiles_at(first, area) if at not in seen], rng)
    pile = mixed(first.pile, [n for n, token in enumerate(first.pile) if token not in drawn], rng)
    setup = attrs.evolve(
        match.setup,
        layout={at: tile for at, tile in zip(place, tiles, strict=True) if tile},
        treasure=pile,
        tokens=[holding.tokens for holding in first.holdings],
    )
    traded = any(isinstance(move, game.Trade) for move in match.moves)  # That shuffles the pile.
    return match.seed if traded else seed, setup
