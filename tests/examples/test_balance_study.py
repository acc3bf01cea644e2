"""The balance study: its arithmetic, and the same results wherever the games are played."""

import subprocess
import sys

import pytest
from distributed import LocalCluster

from examples.command_line import find_game, locate
from examples.study import balance as study, estimates, report
from tabletop_rules.games import penyu_quest, quest_kids
from tests.examples.house_games import Weather
from tests.helpers import ROOT

PLAN = study.Plan(locate("kids"), quest_kids.Options(), ("heuristic",) * 3, 0, 5, 10_000)
ARGUMENTS = ["penyu", "--players", "2", "--games", "7", "--option", "ending=cities"]
ARGUMENTS += ["--compare", "target_cities=1"]


def result(moves, *seats, **heroes):
    return report.Result("deck", moves, seats, heroes, moves // 10, {"drew": moves // 30})


@pytest.mark.parametrize(("hits", "games"), [(81, 263), (0, 20), (20, 20), (1.5, 29)])
def test_a_shares_bounds_are_the_chances_that_put_it_two_standard_errors_away(hits, games):
    value, low, high = estimates.share(hits, games)
    assert value == hits / games
    assert low < high
    for bound in (low, high):
        error = (bound * (1 - bound) / games) ** 0.5
        assert abs(value - bound) == pytest.approx(1.96 * error, abs=1e-4)


def test_a_mean_is_give_or_take_two_standard_errors():
    assert estimates.mean([9, 9, 9, 13]) == pytest.approx((10, 8.04, 11.96), abs=1e-3)


def test_capped_games_are_counted_apart_and_shared_wins_are_split():
    rows = dict(report.summary([result(10, 1, 0, wren=1), None, result(30, 0.5, 0.5, wren=0.5)]))
    firsts = {name: value.split()[0] for name, value in rows.items()}
    assert firsts == {
        "Finished games": "2",
        "Capped games": "1,",
        "Moves a game": "20.0",
        "Winning margin": "2.0",
        "Event drew": "0.50",
        "Ends by deck": "100.0%",
        "Seat 0 wins": "75.0%",
        "Seat 1 wins": "25.0%",
        "Holder of wren wins": "75.0%",
    }


def test_a_seat_is_marked_only_if_its_interval_leaves_out_an_even_share():
    def marks(first, second):
        rows = dict(report.summary([result(9, 1, 0)] * first + [result(9, 0, 1)] * second))
        return [rows[f"Seat {seat} wins"].partition("; ")[2] for seat in (0, 1)]

    assert marks(7, 3) == ["", ""]
    assert marks(70, 30) == ["above an even share", "below an even share"]


def test_an_option_is_compared_on_games_that_finished_both_times():
    old = [result(10, 1, 0), None, result(50, 1, 0), result(99, 0, 1)]
    new = [result(13, 0, 1), result(500, 1, 0), result(53, 1, 0), None]
    rows = dict(report.changes(old, new))
    assert rows["Change in moves"] == "+3.0 (+3.0 to +3.0)"
    assert rows["Change in seat 0's wins"].startswith("-50.0")


def test_a_change_in_who_wins_is_claimed_only_with_enough_games():
    def answer(changed, same):
        old, new = [result(9, 1, 0)] * (changed + same), [result(9, 0, 1)] * changed
        return dict(report.changes(old, new + old[:same]))["Does it change who wins?"]

    assert answer(2, 0) == answer(3, 97) == answer(0, 50) == "no seat's share clearly moves"
    assert answer(20, 80) == "yes: seat 0 wins less, seat 1 wins more"


def test_a_paired_change_has_the_interval_of_agresti_and_min():
    gained, lost, games = 12 + 0.5, 5 + 0.5, 100 + 2
    error = (gained + lost - (gained - lost) ** 2 / games) ** 0.5 / games
    bounds = [(gained - lost) / games + side * 1.96 * error for side in (-1, 1)]
    found = estimates.paired_change([1] * 12 + [-1] * 5 + [0] * 83)
    assert found == pytest.approx((0.07, *bounds), abs=1e-4)


@pytest.mark.parametrize(
    ("scores", "ranks", "margin"),
    [((5, 9, 2), (2, 1, 3), 4), ((5, 9, 2), (2, 3, 1), 3), ((7, 7, 1), (1, 1, 3), 0)],
)
def test_a_margin_is_the_gap_to_the_runner_up(scores, ranks, margin):
    assert study.margin(scores, ranks) == margin


def test_a_game_from_outside_is_studied_with_a_bot_for_each_seat(tmp_path, capsys):
    arguments = "examples.low_tide --bot uniform,heuristic --games 6 --option hand_size=3"
    assert study.main([*arguments.split(), "--workers=1", f"--plot={tmp_path}/p.svg"]) == 0
    shown = " ".join(capsys.readouterr().out.split())
    assert "Low Tide: uniform, heuristic bots" in shown
    assert "Event laid 6.00 (6.00 to 6.00) a game; in 100% of games" in shown


def planned(arguments):
    given = study.parser().parse_args(arguments.split())
    plans = study.plans(find_game(given.game), given)
    return {label: plan.options for label, plan in plans.items()}


def test_a_common_option_is_left_out_where_it_has_no_effect():
    cities, deck = penyu_quest.Options(ending="cities", target_cities=2), penyu_quest.Options()
    found = planned("penyu --option ending=Cities --option target_cities=2 --compare ending=deck")
    assert found == {"ending=Cities target_cities=2": cities, "with ending=deck": deck}
    found = planned("penyu --option target_cities=2 --compare ending=cities")
    assert found == {"defaults": deck, "with ending=cities": cities}


def test_a_comparison_switches_off_a_whole_chain_of_options():
    common = "--option claps=5 --option thunder=yes --option stormy=yes"
    found = planned(f"tests.examples.house_games:CHAINED {common} --compare stormy=no")
    assert list(found.values()) == [Weather(stormy=True, thunder=True, claps=5), Weather()]


def test_any_number_of_workers_plays_the_games_that_one_process_would():
    expected = [report.Result(**study.play_one(PLAN, index)) for index in range(12)]
    assert len({(each.moves, *each.heroes.items()) for each in expected}) == 12
    assert all(sum(each.seats) == pytest.approx(1) and len(each.heroes) == 6 for each in expected)
    assert study.play_one(PLAN._replace(seed=6), 0) != study.play_one(PLAN, 0)
    for count in (1, 3):
        with study.workers(count, None) as pool:
            assert study.play_all(PLAN, 12, pool) == expected


def test_a_dask_cluster_gives_the_report_of_the_process_pool(tmp_path):
    plot = tmp_path / "plot.png"

    def run(*where):
        command = [sys.executable, "-m", "examples.study.balance", *ARGUMENTS, *where]
        done = subprocess.run(
            [*command, "--plot", plot], cwd=ROOT, capture_output=True, encoding="utf-8", timeout=300
        )
        assert done.returncode == 0, done.stderr
        assert "100%" in done.stderr  # The progress bar.
        assert plot.read_bytes().startswith(b"\x89PNG")
        plot.unlink()
        return done.stdout

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    ) as cluster:
        on_dask = run("--dask", cluster.scheduler_address)
        assert sum(worker.state.executed_count for worker in cluster.workers.values()) == 4
    assert on_dask == run("--workers", "2")
    assert "Change in moves" in on_dask


def test_a_study_in_which_every_game_is_capped_reports_no_winner(tmp_path, capsys):
    plot = tmp_path / "plot.svg"
    assert study.main([*ARGUMENTS, "--max-moves", "2", "--workers", "1", "--plot", str(plot)]) == 0
    shown = capsys.readouterr().out
    assert "7, left out" in shown
    assert "wins" not in shown
    assert "0 finished, 7 capped" in plot.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "no game 'chess'"),
        ("penyu --games 0", "--games: must be a whole number from 1"),
        ("penyu --players 9", "players"),
        ("penyu --seed -1", "seed"),
        ("penyu --compare endng=time", 'did you mean "ending"'),
        ("penyu --option target_cities=2 --compare ending=points", "goes only with"),
        ("penyu --option ending=cities --compare ending=deck target_cities=2", "goes only with"),
        ("penyu --forget 0.5", "no memory to lose"),
        ("quest --bot uniform --forget 0.5", "only with the heuristic"),
        ("penyu --plot plot.doc", ".png"),
        ("penyu --plot missing/plot.png", "folder is missing"),
    ],
)
def test_bad_arguments_get_a_message_before_any_game(arguments, message, capsys):
    assert study.main(arguments.split()) == 2
    shown = capsys.readouterr()
    assert message in shown.err
    assert not shown.out
