"""The promise that every shuffle and roll is a fresh one, which only the seed foretells."""

from typing import Final

from tabletop_rules.testing.promises.blame import BrokenPromiseError
from tabletop_rules.testing.promises.draws import Draw, with_other_seed
from tabletop_rules.testing.promises.position import Position

_OTHER_SEEDS: Final = 30  # For each line of the game that draws.


def fresh_chance(end: Position) -> None:
    run, first = end.run, dict[object, Draw]()
    for at in end.line():
        for draw in at.draws:
            run.sites.add(draw.site)
            if draw.seed != at.match.seed and draw.seed in _other_seeds(at, draw.site):
                why = f"{draw.site} is given the seed {draw.seed}, whatever the match's seed"
                raise BrokenPromiseError(why, at.match)
            earlier = first.setdefault((draw.purpose, draw.seed, draw.counter), draw)
            if earlier is not draw:
                why = f"{draw.site} uses the seed and the counter {draw.counter} of {earlier.site}"
                raise BrokenPromiseError(f"{why} again", at.match)


def _other_seeds(at: Position, site: str) -> list[int]:
    """Those that the same move draws with, in a match with another seed."""
    at.run.tally["reseeded", site] += 1
    if at.run.tally["reseeded", site] > _OTHER_SEEDS:
        return []
    other = with_other_seed(at.match, at.rng.getrandbits(128))
    return [draw.seed for draw in Position(at.run, other).draws] if other else []
