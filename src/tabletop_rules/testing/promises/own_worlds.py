"""Worlds that the kit makes itself: one shuffle or roll is changed, and the moves stay.

Nobody has said what is secret. But until a seat's views or events tell the two worlds apart, all
else that it is shown must be the same too. And events that do tell them apart must own up to it.
"""

from tabletop_rules.testing.promises.blame import ACCEPTED, BrokenPromiseError, promise
from tabletop_rules.testing.promises.draws import Draw, with_other_draw
from tabletop_rules.testing.promises.position import COST_OF_A_SIGHT, COST_OF_A_WORLD, Position
from tabletop_rules.testing.promises.sights import require_marked_news, require_same_sight
from tabletop_rules.testing.promises.values import look_alike


def own_worlds(at: Position) -> None:
    """For each line of the game that has drawn so far, follow a world from there to here."""
    line, sites = at.line(), dict[str, list[tuple[int, Draw]]]()
    for count, each in enumerate(line):
        for draw in each.draws:
            sites.setdefault(draw.site, []).append((count, draw))
    for draws in sites.values():
        count, draw = draws[-1] if at.rng.random() < 0.5 else at.rng.choice(draws)
        try:
            _follow(line[count:], draw)
        except BrokenPromiseError as broken:
            change = (
                "has two items swapped" if draw.purpose == "shuffle" else "gives another number"
            )
            broken.why += f", where {draw.site} {change}" if broken.twin else ""
            raise


def _follow(line: list[Position], draw: Draw) -> None:
    first, last, run = line[0], line[-1], line[0].run
    blind = list(dict.fromkeys([last.to_move, None, *last.some(last.seats[:-1], 1)]))
    with promise(ACCEPTED, first.match):
        match = with_other_draw(first.match, draw, first.rng)
    run.tally["own worlds"] += 1
    run.work += COST_OF_A_WORLD + first.match.move_count
    for at in line:
        if match and at is not first:
            with promise(ACCEPTED, match):
                move = at.match.last_move
                match = match.play(move) if move in match.legal_moves else None
        if not match:
            return
        run.work += len(blind) * COST_OF_A_SIGHT
        world = Position(run, match)
        blind = [seat for seat in blind if _is_still_blind(at, world, seat)]
        run.tally["varied unseen", draw.site] += len(blind)
        if not blind or world.state == at.state:
            return


def _is_still_blind(at: Position, world: Position, seat: int | None) -> bool:
    if not look_alike(at.events(seat), world.events(seat)):
        require_marked_news(at, world, seat)
        return False
    if not look_alike(at.view(seat), world.view(seat)):
        return False
    same_recall = look_alike(at.view(seat, True), world.view(seat, True))
    if not (same_recall or at.earlier):  # A seat may start with something to remember.
        return False
    same_moves = seat != at.to_move or at.moves == world.moves
    if not (same_recall and same_moves) or at.rng.random() < 0.05:
        require_same_sight(at, world, seat, closely=not same_recall)
    return True
