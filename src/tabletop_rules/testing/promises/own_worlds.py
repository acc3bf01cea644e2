"""Worlds that the kit makes itself: one shuffle, roll or secret choice is changed.

Nobody has said what is secret. But until a seat's views or events tell the two worlds apart, all
else that it is shown must be the same too. And events that do tell them apart must own up to it.
"""

from collections.abc import Iterator
from itertools import islice

from tabletop_rules.match import AnyMatch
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
        with promise(ACCEPTED, line[count].match):
            match = with_other_draw(line[count].match, draw, at.rng)
        change = "has two items swapped" if draw.purpose == "shuffle" else "gives another number"
        _follow(line[count:], match, draw.site, change)
    for count, world in islice(_secret_choices(line), 1):
        change = f"is {str(world.last_move)!r}"
        _follow(line[count:], world, f"move {count}", change, chooser=line[count - 1].to_move)


def _secret_choices(line: list[Position]) -> Iterator[tuple[int, AnyMatch]]:
    """Move counts, each with a match whose other last move a spectator would hear alike."""
    last = line[-1]
    for count in last.some(range(1, len(line)), 4 if last.run.tally["secret choices"] else 0):
        before, at = line[count - 1 : count + 1]
        for move in last.some([it for it in before.moves if it != at.match.last_move], 4):
            with promise(ACCEPTED, before.match):
                world = Position(at.run, before.match.play(move))
            if look_alike(at.events(None), world.events(None)):
                yield count, world.match


def _follow(
    line: list[Position], match: AnyMatch | None, site: str, change: str, chooser: int | None = None
) -> None:
    try:
        _compare(line, match, site, chooser)
    except BrokenPromiseError as broken:
        broken.why += f", where {site} {change}" if broken.twin else ""
        raise


def _compare(line: list[Position], match: AnyMatch | None, site: str, chooser: int | None) -> None:
    """`match` stands in for the first position, and then has the same moves played."""
    first, last, run = line[0], line[-1], line[0].run
    blind = list(dict.fromkeys([last.to_move, None, *last.some(last.seats[:-1], 1)]))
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
        if chooser is not None:  # A choice may be made, or shown later, with nothing to reveal.
            blind = [
                seat
                for seat in blind
                if seat != chooser and _sees_no_choice(at, world, seat, at is first)
            ]
        blind = [seat for seat in blind if _is_still_blind(at, world, seat)]
        run.tally["varied unseen", site] += len(blind)
        if not blind or world.state == at.state:
            return


def _sees_no_choice(at: Position, world: Position, seat: int | None, just_made: bool) -> bool:
    told = just_made and not look_alike(at.events(seat), world.events(seat))
    return not told and look_alike(at.view(seat), world.view(seat))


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
    look_closer = 0.2 if seat == at.to_move else 0.03  # Only the mover gets refusals.
    if not (same_recall and same_moves) or at.rng.random() < look_closer:
        require_same_sight(at, world, seat, closely=not same_recall)
    return True
