"""Let bots play many games: is a seat favoured, how long is a game, what does an option change?"""

import argparse
import math
import multiprocessing
import os
import signal
import statistics
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import track

import tabletop_rules as tr
from examples.terminal.screen import Screen, harmless, replace_unspellable
from examples.terminal.settings import Parser, Problem, find_game, key, number, read_options
from tabletop_rules import bots
from tabletop_rules.games import quest_kids

Z = statistics.NormalDist().inv_cdf(0.975)
BATCH = 5  # Games to a task.


class Plan(NamedTuple):
    """All that a worker needs. A game depends on this and its own number, and on nothing else."""

    game: str
    players: int
    options: Any
    bot: bots.Bot[Any, Any]
    seed: int
    max_moves: int


class Result(NamedTuple):
    """A finished game. Shared wins are split; a hero wins what the seat that holds it wins."""

    reason: str
    moves: int
    seats: tuple[float, ...]
    heroes: dict[str, float]


Results = Sequence[Result | None]  # None is a game that met the move cap.


class Estimate(NamedTuple):
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def share(hits: float, games: int) -> Estimate:
    """Wilson's interval. Split wins vary less than whole ones, so it errs on the wide side."""
    centre = (hits + Z**2 / 2) / (games + Z**2)
    margin = Z * math.sqrt(hits * (games - hits) / games + Z**2 / 4) / (games + Z**2)
    return Estimate(hits / games, max(centre - margin, 0), min(centre + margin, 1))


def mean(values: Sequence[float]) -> Estimate:
    """By the normal approximation. One value says nothing of the spread."""
    spread = statistics.stdev(values) if len(values) > 1 else math.inf
    centre, margin = statistics.fmean(values), Z * spread / math.sqrt(len(values))
    return Estimate(centre, centre - margin, centre + margin)


def play_one(plan: Plan, index: int) -> Result | None:
    seed = tr.roll(2**128, plan.seed, index)
    match = tr.Match.start(tr.GAMES[plan.game], plan.players, seed=seed, options=plan.options)
    match = bots.play(match, [plan.bot] * plan.players, seed=seed, max_moves=plan.max_moves)
    if match.outcome is None:
        return None
    winners, view = match.outcome.winners, match.view(None)
    seats = tuple((seat in winners) / len(winners) for seat in range(plan.players))
    holdings = view.holdings if isinstance(view, quest_kids.View) else ()
    heroes = {hero: seats[seat] for seat, held in enumerate(holdings) for hero in held.heroes}
    return Result(match.outcome.reason, match.move_count, seats, heroes)


def play_batch(plan: Plan, indices: range) -> list[Result | None]:
    return [play_one(plan, index) for index in indices]


def play_all(plan: Plan, games: int, executor: Executor, label: str = "") -> Results:
    """The results in the order of their numbers, whichever worker played them."""
    batches = [range(games)[start : start + BATCH] for start in range(0, games, BATCH)]
    console = Console(stderr=True, markup=False)
    played = executor.map(partial(play_batch, plan), batches)
    shown = track(played, harmless(label), total=len(batches), console=console)
    return [result for batch in shown for result in batch]


@contextmanager
def workers(count: int | None, scheduler: str | None) -> Iterator[Executor]:
    """A pool of processes, or the Dask cluster at an address."""
    if scheduler is None:
        # Ctrl-C is for this process to handle; and a fork would copy the progress bar's thread.
        ignore = (signal.SIGINT, signal.SIG_IGN)
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(count, context, signal.signal, ignore)
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)
        return
    from distributed import Client

    try:
        client = Client(scheduler, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise Problem(f"Cannot reach a Dask scheduler at {scheduler}: {error}") from None
    with client:
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]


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


def changes(baseline: Results, results: Results) -> Iterator[tuple[str, str]]:
    """Game by game, since both were played from the same seeds."""
    if pairs := [(old, new) for old, new in zip(baseline, results, strict=True) if old and new]:
        yield "Change in moves", f"{mean([new.moves - old.moves for old, new in pairs]):+.1f}"
        wins = mean([100 * (new.seats[0] - old.seats[0]) for old, new in pairs])
        yield "Change in seat 0's wins", f"{wins:+.1f} percentage points"


def report(studies: Mapping[str, Results]) -> Iterator[str]:
    baseline = next(iter(studies.values()))
    for label, results in studies.items():
        rows = [*summary(results), *(() if results is baseline else changes(baseline, results))]
        width = max(len(name) for name, _ in rows)
        yield f"\n{label}"
        yield from (f"  {name:{width}}  {value}" for name, value in rows)


def plot(studies: Mapping[str, Results], title: str, players: int, path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(10, 4.5), layout="constrained")
    wins, lengths = figure.subplots(1, 2)
    for place, (label, results) in enumerate(studies.items()):
        finished = [result for result in results if result]
        shares = seat_shares(finished)
        shift = 0.5 * ((place + 0.5) / len(studies) - 0.5)
        seats = [seat + shift for seat in range(len(shares))]
        name = f"{label} ({len(finished)} finished, {len(results) - len(finished)} capped)"
        colour = f"C{place}"
        wins.plot(seats, [each.value for each in shares], "o", color=colour, label=name)
        wins.vlines(seats, [s.low for s in shares], [s.high for s in shares], color=colour)
        if finished:
            lengths.ecdf([result.moves for result in finished], color=colour)
    wins.axhline(1 / players, color="grey", linestyle=":", label="an even share")
    wins.set(title="Wins, with 95% intervals", xlabel="Seat", xticks=range(players), ylim=(0, None))
    lengths.set(title="Length of finished games", xlabel="Moves", ylabel="Over by then")
    if lengths.dataLim.xmax > 10 * lengths.dataLim.xmin > 0:  # Or a long game hides the rest.
        lengths.set_xscale("log")
    for axes in (wins, lengths):
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.suptitle(title)
    figure.legend(loc="outside lower center", ncols=2)
    try:
        figure.savefig(path)
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from None


def parser() -> Parser:
    parser = Parser(prog="python3 run.py study", description=__doc__)
    add = parser.add_argument
    add("game", nargs="?", default="penyu_quest", help=f"{', '.join(tr.GAMES)} (penyu_quest)")
    add("--players", type=int, default=4, help="(4)")
    add("--games", type=number(int, 1, 10**7), default=200, help="for each set of options (200)")
    add("--seed", type=int, default=0, help="(0)")
    parser.add_rules()
    add(
        "--compare",
        metavar="NAME=VALUE",
        nargs="+",
        action="append",
        default=[],
        help="play the same seeds again with these options changed; may be repeated",
    )
    add("--bot", type=key, choices=["heuristic", "uniform", "search"], default="heuristic")
    add("--forget", type=number(float, 0, 1), default=0, help="for Quest Kids' heuristic bot (0)")
    add("--max-moves", type=number(int, 1, 10**7), default=10_000, help="the move cap (10000)")
    add("--plot", metavar="FILE", type=Path, default=Path("balance.png"), help="(balance.png)")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--workers", type=number(int, 1, 1024), help="processes (one for each core)")
    where("--dask", metavar="ADDRESS", help="the scheduler of a Dask cluster to use instead")
    return parser


def plans(game: Any, given: argparse.Namespace) -> dict[str, Plan]:
    """The baseline and each comparison, all checked before any game is played."""
    if given.bot == "heuristic":
        bot = bots.heuristic(game, forget=given.forget)
    elif given.forget:
        raise Problem("--forget goes only with the heuristic bot.")
    else:
        bot = bots.uniform() if given.bot == "uniform" else bots.search(game, simulations=100)
    found = {}
    variants: list[list[str]] = [[], *given.compare]
    for changed in variants:
        options = read_options(game, given.option + changed, given.components)
        game.new_game(given.players, seed=given.seed, options=options)
        label = f"with {' '.join(changed)}" if changed else " ".join(given.option) or "defaults"
        found[label] = Plan(
            game.INFO.name, given.players, options, bot, given.seed, given.max_moves
        )
    return found


def study(given: argparse.Namespace) -> None:
    game = find_game(given.game)
    planned = plans(game, given)
    if given.plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise Problem(f"The plot's name must end in .png, .svg or .pdf, unlike {given.plot}.")
    if not os.access(given.plot.parent, os.W_OK):
        raise Problem(f"Cannot write {given.plot}: its folder is missing or read-only.")
    with workers(given.workers, given.dask) as executor:
        studies = {
            name: play_all(plan, given.games, executor, name) for name, plan in planned.items()
        }
    title = f"{game.INFO.title}: {given.players} {given.bot} bots, seed {given.seed}"
    Screen().tell("\n".join([title, "95% confidence intervals are in brackets.", *report(studies)]))
    plot(studies, title, given.players, given.plot)
    Screen().tell(f"\nThe plot is in {given.plot}.")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        study(parser().parse_args(arguments))
    except (Problem, tr.TabletopError) as problem:
        print(harmless(str(problem)), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    replace_unspellable()
    sys.exit(main())
