"""Let bots play many games: is a seat favoured, how long is a game, what does an option change?"""

import argparse
import multiprocessing
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial, reduce
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import track

import tabletop_rules as tr
from examples.command_line import Parser, Problem, find_game, list_of, locate, number
from examples.study.plot import plot
from examples.study.report import Result, Results, report
from examples.terminal.options import in_effect, read_options
from examples.terminal.screen import Screen, harmless, replace_unspellable
from examples.terminal.seats import fallbacks
from tabletop_rules import bots
from tabletop_rules.games import quest_kids

BOTS = ("heuristic", "uniform", "search")
BATCH = 5  # Games to a task.


class Plan(NamedTuple):
    """All that a worker needs. A game depends on this and its own number, and on nothing else."""

    game: tuple[str, list[str]]  # As `locate` gives it.
    options: Any
    bots: tuple[str, ...]  # By seat.
    forget: float
    seed: int
    max_moves: int


def play_one(plan: Plan, index: int) -> dict[str, Any] | None:
    """The fields of a `Result`. It uses the library alone, which is all that a cluster has."""
    module, names = plan.game
    game: Any = reduce(getattr, names, import_module(module))
    seed = tr.roll(2**128, plan.seed, index)
    match = tr.Match.start(game, len(plan.bots), seed=seed, options=plan.options)
    players = [make_bot(game, kind, plan.forget) for kind in plan.bots]
    match = bots.play(match, players, seed=seed, max_moves=plan.max_moves)
    if match.outcome is None:
        return None
    winners, view = match.outcome.winners, match.view(None)
    seats = tuple((seat in winners) / max(len(winners), 1) for seat in range(match.players))
    holdings = view.holdings if isinstance(view, quest_kids.View) else ()
    return {
        "reason": match.outcome.reason,
        "moves": match.move_count,
        "seats": seats,
        "heroes": {hero: seats[seat] for seat, held in enumerate(holdings) for hero in held.heroes},
        "margin": margin(view.scores, match.ranks),
        "events": dict(Counter(event.kind for event in match.events(None, recall=True))),
    }


def margin(scores: Sequence[int], ranks: Sequence[int]) -> int:
    """The gap in score from the first place to the nearest of the next. A low score may win."""
    first, *others = sorted(zip(ranks, scores, strict=True))
    gaps = [abs(first[1] - score) for rank, score in others if rank == others[0][0]]
    return min(gaps, default=0)


def make_bot(game: Any, kind: str, forget: float) -> bots.Bot[Any, Any]:
    if kind == "heuristic":
        return bots.heuristic(game, forget=forget)
    return bots.uniform() if kind == "uniform" else bots.search(game, simulations=100)


def play_batch(plan: Plan, indices: range) -> list[dict[str, Any] | None]:
    return [play_one(plan, index) for index in indices]


def play_all(plan: Plan, games: int, executor: Executor, label: str = "") -> Results:
    """The results in the order of their numbers, whichever worker played them."""
    batches = [range(games)[start : start + BATCH] for start in range(0, games, BATCH)]
    console = Console(stderr=True, markup=False)
    played = executor.map(partial(play_batch, plan), batches)
    shown = track(played, harmless(label), total=len(batches), console=console)
    return [Result(**facts) if facts else None for batch in shown for facts in batch]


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


def parser() -> Parser:
    parser = Parser(prog="python3 run.py study", description=__doc__)
    add = parser.add_argument
    add(
        "game",
        nargs="?",
        default="penyu_quest",
        help=f"{', '.join(tr.GAMES)} or your module or file (penyu_quest)",
    )
    add("--players", type=int, help="(4, or one for each bot named)")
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
    add(
        "--bot",
        type=list_of(*BOTS),
        default=["heuristic"],
        metavar="LIST",
        help=f"for every seat, or by seat: {', '.join(BOTS)} (heuristic)",
    )
    add("--forget", type=number(float, 0, 1), default=0, help="for Quest Kids' heuristic bot (0)")
    add("--max-moves", type=number(int, 1, 10**7), default=10_000, help="the move cap (10000)")
    add("--plot", metavar="FILE", type=Path, default=Path("balance.png"), help="(balance.png)")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--workers", type=number(int, 1, 1024), help="processes (one for each core)")
    where("--dask", metavar="ADDRESS", help="the scheduler of a Dask cluster to use instead")
    return parser


def plans(game: Any, given: argparse.Namespace) -> dict[str, Plan]:
    """The baseline and each comparison, all checked before any game is played."""
    seats = _seats(game, given)
    if given.forget and "heuristic" not in seats:
        raise Problem("--forget goes only with the heuristic bot.")
    for line in fallbacks([make_bot(game, kind, given.forget) for kind in seats]):
        Screen().tell(line)
    found = {}
    for label, changes in _option_sets(game, given.option, given.compare):
        options = read_options(game, changes, given.components)
        game.new_game(len(seats), seed=given.seed, options=options)
        found[label] = Plan(
            locate(given.game), options, seats, given.forget, given.seed, given.max_moves
        )
    return found


def _option_sets(
    game: tr.AnyGame, common: list[str], comparisons: list[list[str]]
) -> Iterator[tuple[str, list[str]]]:
    """Each label with its changes. A common option is left out where it has no effect.

    One that has none anywhere stays in, for the library to refuse.
    """
    variants = [[], *comparisons]
    effective = [in_effect(game, common + changed) for changed in variants]
    useless = set(common).difference(*effective)
    for changed, counting in zip(variants, effective, strict=True):
        kept = [each for each in common if each in counting or each in useless]
        label = f"with {' '.join(changed)}" if changed else " ".join(kept) or "defaults"
        yield label, kept + changed


def _seats(game: tr.AnyGame, given: argparse.Namespace) -> tuple[str, ...]:
    """The last bot named takes the remaining seats too."""
    kinds, players = given.bot, given.players
    if players is None:
        nearest_to_four = min(game.INFO.players, key=lambda count: abs(count - 4))
        players = len(kinds) if len(kinds) > 1 else nearest_to_four
    if len(kinds) > tr.check_players(game.INFO, players):
        raise Problem(f"--bot names {len(kinds)} seats, but the game has {players}.")
    return (*kinds, *kinds[-1:] * (players - len(kinds)))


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
    seats = _seats(game, given)
    who = ", ".join(seats) if len(set(seats)) > 1 else f"{len(seats)} {seats[0]}"
    title = f"{game.INFO.title}: {who} bots, seed {given.seed}"
    Screen().tell("\n".join([title, "95% confidence intervals are in brackets.", *report(studies)]))
    plot(studies, title, len(seats), given.plot)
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
