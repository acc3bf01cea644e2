"""The wins of each seat, and the lengths of the games."""

from collections.abc import Mapping
from pathlib import Path

from examples.command_line import Problem
from examples.study.report import Results, seat_shares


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
