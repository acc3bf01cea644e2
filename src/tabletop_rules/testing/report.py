"""What `check_game` says: the shortest way to a fault, or what it tried and what it could not."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

import attrs

from tabletop_rules.core.text import listed
from tabletop_rules.match import with_ledger
from tabletop_rules.testing.engine import AnyStep, Step, kind_of
from tabletop_rules.testing.promises.blame import BrokenPromiseError, hold_to
from tabletop_rules.testing.promises.position import Position, Run
from tabletop_rules.testing.searching import Search, size

_ASKED_ENOUGH: Final = 10  # A gap among fewer requests may be chance.
_TRIES_AT_EACH_KIND: Final = 4
# Work, in moves.
_SHORTENING: Final = 8_000
_PATIENCE: Final = 2_500
_COST_OF_A_CHECK: Final = 40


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


def failure_of(first: BrokenPromiseError, run: Run) -> AssertionError:
    """The same check is made on shorter and plainer matches, after the kinds of move that fail."""
    engine, check, match = run.engine, first.check, first.match
    if not (check and match):
        return first.failure()
    found, failing, tries = [(size(match), first)], set[str](), Counter[str]()

    def breaks(step: AnyStep) -> bool:
        tries[kind := kind_of(step.match)] += 1
        if kind in failing or tries[kind] <= _TRIES_AT_EACH_KIND:
            search.work += _COST_OF_A_CHECK + step.match.move_count
            at = Position(attrs.evolve(run, tally=Counter()), with_ledger(step.match))
            try:
                hold_to({first.promise: check}, at)
            except BrokenPromiseError as broken:
                if broken.promise == first.promise and broken.match:
                    found.insert(0, (size(broken.match), broken))
                    failing.add(kind)
                    return True
        return False

    search = Search(engine.givens, engine.tools, engine.policy, engine.max_moves, breaks)
    with suppress(Exception):  # A faulty game may trip the search too.
        failing.add(kind_of(match))
        work = round(_SHORTENING * max(run.effort, 1))
        search.shortened(Step(None, None, match.state, match), work, _PATIENCE)
    return min(found, key=lambda each: each[0])[1].failure()


def report_of(run: Run) -> Report:
    tally, unchecked = run.tally, dict(_unchecked(run))
    gaps = () if "secrecy" in unchecked else _gaps_in_twins(run)
    lines = (
        f"{run.engine.game.INFO.title}: no broken promise in {tally['matches']:,} matches,"
        f" {tally['positions']:,} positions.",
        f"Phases met: {listed(sorted(run.phases))}.",
        f"Compared {tally['twins']:,} twins and {tally['own worlds']:,} worlds of the kit's own,"
        f" and drew {tally['samples']:,} samples.",
        *(f"Unchecked ({name}): {why}." for name, why in unchecked.items()),
        *(f"Note: {note}." for note in (*gaps, *_unvaried_chance(run), *run.notes.values())),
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
        yield "secrecy", "only a twin can say what is secret; pass twin= or set TOOLS.twin"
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
    for where in sorted(run.twins_given):
        if len(given := run.twins_given[where]) >= _ASKED_ENOUGH and not any(given):
            yield f"no twin differed {where}, so a leak there would go unseen"
    if run.tally["secret choices"] and not run.tally["twins with other moves"]:
        gap = "some moves look like secret choices, and the twin never gave other moves"
        yield f"{gap}, so a view that shows one would go unseen"


def _unvaried_chance(run: Run) -> Iterator[str]:
    for site in sorted(run.sites):
        if run.tally["varied by a twin", site]:
            continue
        if not run.tally["varied unseen", site]:
            yield f"no world varied {site} without showing it, so it counts as public"
        elif run.twin:
            yield f"no twin varied {site}, so its secrets rest on the kit's own worlds"
