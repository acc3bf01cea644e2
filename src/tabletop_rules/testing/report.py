"""What `check_game` tried, and what it could not."""

from collections.abc import Iterator
from typing import Final

import attrs

from tabletop_rules.core.text import listed
from tabletop_rules.testing.promises.position import Run

_ASKED_ENOUGH: Final = 10  # A gap among fewer requests may be chance.


@attrs.frozen(kw_only=True)
class Report:
    """The result of a check that found no fault. Print it to read what was tried."""

    unchecked: frozenset[str]
    """The promises that could not be tried: "secrecy", "sampling" or "conservation"."""
    matches: int
    positions: int
    _lines: tuple[str, ...] = attrs.field(repr=False)

    def __str__(self) -> str:
        return "\n".join(self._lines)


def report_of(run: Run) -> Report:
    tally, unchecked = run.tally, dict(_unchecked(run))
    lines = (
        f"{run.game.INFO.title}: no broken promise in {tally['matches']:,} matches,"
        f" {tally['positions']:,} positions.",
        f"Phases met: {listed(sorted(run.phases))}.",
        f"Compared {tally['twins']:,} twins, and drew {tally['samples']:,} samples.",
        *(f"Unchecked ({name}): {why}." for name, why in unchecked.items()),
        *(f"Note: {gap}." for gap in (() if "secrecy" in unchecked else _gaps_in_twins(run))),
        *(f"Note: {note}." for note in run.notes),
    )
    return Report(
        unchecked=frozenset(unchecked),
        matches=tally["matches"],
        positions=tally["positions"],
        lines=lines,
    )


def _unchecked(run: Run) -> Iterator[tuple[str, str]]:
    tally = run.tally
    if not run.twin:
        yield "secrecy", "there is no twin; pass twin= or set TOOLS.twin"
    elif not tally["legal twins"]:
        yield "secrecy", "the twin gave no world in which the moves are legal"
    elif not tally["twins"]:
        yield "secrecy", "the twin gave only the same world"
    elif tally["samples that a seat can tell apart"] and not tally["twins that a seat can tell"]:
        yield "secrecy", "seats have secrets of their own, and the twin never changed one"
    if not tally["samples"]:
        yield "sampling", "the game has no determinize"
    if not tally["pieces"]:
        yield "conservation", "no piece was listed; pass pieces= or set TOOLS.pieces"


def _gaps_in_twins(run: Run) -> Iterator[str]:
    for where, count in sorted(run.asked.items()):
        if count >= _ASKED_ENOUGH and not run.given[where]:
            yield f"no twin differed {where}, so a leak there would go unseen"
    if sum(count > run.latest_twin for count in run.asked_at) >= _ASKED_ENOUGH:
        yield f"no twin differed after move {run.latest_twin}, so a later leak would go unseen"
    if run.tally["secret choices"] and not run.tally["twins with other moves"]:
        yield "some moves look like secret choices, and the twin never gave other moves"
