"""Whether the strategies reach each corner under Hypothesis's default settings, for 20 seeds."""

import time

from hypothesis import given, seed, settings
from hypothesis.errors import FailedHealthCheck, Unsatisfiable

from tests.testing.corners import CORNERS, states_at

SEEDS = 20


def examples(corner, number):
    """How many examples a default test is given; none if it fails a health check."""
    found = []

    @seed(number)
    @settings(settings.get_profile("default"), database=None)
    @given(states_at(corner))
    def test(state):
        assert CORNERS[corner][1](state)
        found.append(state)

    try:
        test()
    except (FailedHealthCheck, Unsatisfiable):
        return 0
    return len(found)


def main(*names):
    for corner, (game, _) in CORNERS.items():
        if names and game.INFO.name not in names:
            continue
        start = time.process_time()
        counts = [examples(corner, number) for number in range(SEEDS)]
        seconds = (time.process_time() - start) / SEEDS
        print(
            f"{corner:40} {sum(map(bool, counts))} of {SEEDS} seeds;"
            f" at least {min(counts)} examples; {seconds:.1f} s a test",
            flush=True,
        )
