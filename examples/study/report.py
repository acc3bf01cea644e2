"""What the games show, as rows of text."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from examples.study.estimates import Estimate, mean, paired_change, share, z_for


class Result(NamedTuple):
    """A finished game. Shared wins are split; a hero wins what the seat that holds it wins."""

    reason: str
    moves: int
    seats: tuple[float, ...]
    heroes: dict[str, float]
    margin: int  # In score, between the winner and the runner-up. A shared win has none.
    events: dict[str, int]  # By kind, as a spectator saw them.


Results = Sequence[Result | None]  # None is a game that met the move cap.


def seat_shares(finished: Sequence[Result]) -> list[Estimate]:
    by_seat = zip(*(result.seats for result in finished), strict=True)
    return [share(sum(wins), len(finished)) for wins in by_seat]


def summary(results: Results) -> Iterator[tuple[str, str]]:
    finished = [result for result in results if result]
    yield "Finished games", str(len(finished))
    yield "Capped games", f"{len(results) - len(finished)}, left out of all below"
    if not finished:
        return
    lengths = [result.moves for result in finished]
    yield "Moves a game", f"{mean(lengths):.1f}; from {min(lengths)} to {max(lengths)}"
    margins = [result.margin for result in finished]
    yield "Winning margin", f"{mean(margins):.1f}; from {min(margins)} to {max(margins)}"
    for reason, count in sorted(Counter(result.reason for result in finished).items()):
        yield f"Ends by {reason}", f"{share(count, len(finished)):.1%}"
    shares = seat_shares(finished)
    fair = 1 / len(shares)
    for seat, wins in enumerate(shares):
        verdict = "; above" if wins.low > fair else "; below" if wins.high < fair else ""
        yield f"Seat {seat} wins", f"{wins:.1%}{verdict and f'{verdict} an even share'}"
    for hero in sorted({hero for result in finished for hero in result.heroes}):
        held = [result.heroes[hero] for result in finished if hero in result.heroes]
        yield f"Holder of {hero} wins", f"{share(sum(held), len(held)):.1%}"
    for kind in sorted({kind for result in finished for kind in result.events}):
        counts = [result.events.get(kind, 0) for result in finished]
        reach = sum(map(bool, counts)) / len(counts)
        yield f"Event {kind}", f"{mean(counts):.2f} a game; in {reach:.0%} of games"


def changes(baseline: Results, results: Results) -> Iterator[tuple[str, str]]:
    """Game by game, since both were played from the same seeds."""
    if pairs := [(old, new) for old, new in zip(baseline, results, strict=True) if old and new]:
        yield "Change in moves", f"{mean([new.moves - old.moves for old, new in pairs]):+.1f}"
        margins = [new.margin - old.margin for old, new in pairs]
        yield "Change in winning margin", f"{mean(margins):+.1f}"
        yield from _changes_in_wins(pairs)


def _changes_in_wins(pairs: Sequence[tuple[Result, Result]]) -> Iterator[tuple[str, str]]:
    seats = range(len(pairs[0][0].seats))
    by_seat = [[new.seats[seat] - old.seats[seat] for old, new in pairs] for seat in seats]
    for seat, gains in enumerate(by_seat):
        points = Estimate(*(100 * each for each in paired_change(gains)))
        yield f"Change in seat {seat}'s wins", f"{points:+.1f} percentage points"
    others = sum(old.seats != new.seats for old, new in pairs)
    yield "Games with another winner", f"{share(others, len(pairs)):.1%}"
    # Asking of every seat gives more chances to be wrong, so these intervals are wider.
    at_once = [paired_change(gains, z_for(len(seats))) for gains in by_seat]
    moved = [
        f"seat {seat} wins {'more' if change.value > 0 else 'less'}"
        for seat, change in enumerate(at_once)
        if change.low > 0 or change.high < 0
    ]
    yield (
        "Does it change who wins?",
        f"yes: {', '.join(moved)}" if moved else "no seat's share clearly moves",
    )


def report(studies: Mapping[str, Results]) -> Iterator[str]:
    baseline = next(iter(studies.values()))
    for label, results in studies.items():
        rows = [*summary(results), *(() if results is baseline else changes(baseline, results))]
        width = max(len(name) for name, _ in rows)
        yield f"\n{label}"
        yield from (f"  {name:{width}}  {value}" for name, value in rows)
