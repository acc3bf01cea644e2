"""The promise that no piece is ever lost or doubled."""

from collections import Counter
from collections.abc import Hashable
from typing import Final

from tabletop_rules.testing.promises.blame import require
from tabletop_rules.testing.promises.position import Position

_DEALS: Final = 60
_NEARLY_ALL: Final = 52


def since_the_start(at: Position) -> None:
    _require_same(at.opening.pieces, at.pieces, "in the moves played so far")
    at.run.tally["pieces"] += len(at.pieces)


def after_any_move(at: Position) -> None:
    since_the_start(at)
    for move in at.some(at.moves, 12) if at.run.pieces else ():
        after = at.run.pieces_in(at.game.apply(at.state, move))
        _require_same(at.pieces, after, f"by {str(move)!r}")


def in_the_deal(at: Position) -> None:
    """The seed may choose which pieces are in play, so only a rare odd one out is a fault."""
    run, match = at.run, at.match
    if not run.pieces or run.tally["deals"] >= 4 * _DEALS / run.weight:
        return
    run.tally["deals"] += _DEALS
    deals = {}
    for seed in at.rng.sample(range(10_000), _DEALS):
        state = at.game.new_game(match.players, seed=seed, options=match.options, setup=match.setup)
        deals[seed] = run.pieces_in(state)
    sizes = Counter(deal.total() for deal in deals.values())
    copies = Counter(pair for deal in deals.values() for pair in deal.items())
    usual = {piece: count for (piece, count), times in copies.items() if times >= _NEARLY_ALL}
    size, times = sizes.most_common(1)[0]
    for seed, deal in deals.items():
        doubled = [piece for piece, count in deal.items() if count > usual.get(piece, count)]
        require(not doubled, f"with seed={seed}, new_game deals too many of {doubled}")
        odd = times >= _NEARLY_ALL and deal.total() != size
        require(not odd, f"with seed={seed}, new_game deals {deal.total()} pieces, not {size}")
    if any(deal != at.pieces for deal in deals.values()):
        run.most_copies = max([run.most_copies, *(count for _, count in copies)])


def require_same_box(at: Position, sample: object, call: str) -> None:
    """Where the seed chooses the pieces, a view need not tell which, and a sample may differ."""
    pieces, most = at.run.pieces_in(sample), at.run.most_copies
    gained = pieces - at.pieces if most else ()
    if not most or pieces.total() != at.pieces.total() or any(pieces[p] > most for p in gained):
        _require_same(at.pieces, pieces, f"by {call}")


def _require_same(had: Counter[Hashable], has: Counter[Hashable], when: str) -> None:
    if had.items() != has.items():
        lost, gained = [*(had - has).elements()], [*(has - had).elements()]
        require(False, f"pieces lost: {lost}; pieces gained: {gained}, {when}")
