"""For the conformance kit: a twin world, and every piece of a state."""

from collections.abc import Iterator

import attrs

from tabletop_rules.core.chance import mixed
from tabletop_rules.core.ledger import Shuffle
from tabletop_rules.match import AnyMatch

from ..moves import Move
from ..options import places_in_play
from ..setting_up import Setup
from ..state import State, Table, box_of, tiles_at
from ..words.sentences import Flipped, Peeked, TreasureDrawn


def twin(
    match: AnyMatch, seat: int | None, seed: int
) -> tuple[int, Setup, tuple[Move, ...], list[Shuffle]]:
    """Mix the tiles of each area, and the tokens, that this seat has never seen."""
    first: Table = match.undo(match.move_count).state.table
    events = match.events(seat, recall=True)
    seen = {each.position for each in events if isinstance(each, Flipped | Peeked) and each.tile}
    drawn = {each.token for each in events if isinstance(each, TreasureDrawn)}
    tiles, place = list(first.layout), box_of(first).place
    for counter, area in enumerate(places_in_play(first.options), 1):
        hidden = [place[at] for at, _ in tiles_at(first, area) if at not in seen]
        tiles = mixed(tiles, hidden, seed, counter)

    def with_undrawn_mixed(pile: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(
            mixed(pile, [n for n, token in enumerate(pile) if token not in drawn], seed, 0)
        )

    setup = attrs.evolve(
        match.setup,
        layout={at: tile for at, tile in zip(place, tiles, strict=True) if tile},
        treasure=with_undrawn_mixed(first.pile),
        tokens=[holding.tokens for holding in first.holdings],
    )
    trades = [each for each in match.chance if isinstance(each, Shuffle) and each.move_count]
    chance = [Shuffle(each.move_count, with_undrawn_mixed(each.order)) for each in trades]
    return seed, setup, match.moves, chance


def pieces(state: State) -> Iterator[str]:
    yield from filter(None, state.table.layout)
    yield from state.table.pile
    yield from filter(None, [state.turn.gift])
    for holding in state.table.holdings:
        yield from 2 * (holding.heroes + holding.bad_guys) + holding.tokens
        yield from (tile.ally for tile in holding.allies)
