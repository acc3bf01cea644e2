"""Values of a strategy, for the tools that run without `@given`."""

from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import hypothesis
from hypothesis import strategies as st

T = TypeVar("T")


def examples(strategy: st.SearchStrategy[T], count: int) -> list[T]:
    """Up to this many, the simplest first and the same in every run."""
    if hypothesis.currently_in_test_context():
        # Hypothesis refuses one `@given` inside another, and keeps that context by thread.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(lambda: examples(strategy, count)).result()
    found: list[T] = []

    @hypothesis.seed(0)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategy)
    def collect(value: T) -> None:
        found.append(value)

    collect()
    return found
