"""Values of a strategy, for the tools that run without `@given`."""

import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, Final, TypeVar, cast

import hypothesis
from hypothesis import strategies as st

T = TypeVar("T")


_BYTES: Final = 8_192
_TRIES: Final = 200
_REQUESTS: Final[list[tuple[st.SearchStrategy[Any], list[Any]]]] = []
_LOCK: Final = threading.RLock()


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


def numbered_example(strategy: st.SearchStrategy[T], number: int) -> T:
    """One value, always the same for a number. That of 0 is made of the lowest choices.

    Hypothesis's entry for fuzzers draws it from bytes, at a fraction of the cost of a run.
    """
    rng = Random(number)
    for attempt in range(_TRIES):  # The strategy may reject some.
        found: list[T] = []
        with _LOCK:
            _REQUESTS.append((strategy, found))
            choices = rng.randbytes(_BYTES) if number or attempt else bytes(_BYTES)
            cast(Any, _serve_request).hypothesis.fuzz_one_input(choices)
        if found:
            return found[0]
    return examples(strategy, 1)[0]


# There is just one, since Hypothesis takes long to set it up and refuses to do so within a test.
@hypothesis.settings(database=None, verbosity=hypothesis.Verbosity.quiet)
@hypothesis.given(st.data())
def _serve_request(data: st.DataObject) -> None:
    strategy, found = _REQUESTS.pop()
    found.append(data.draw(strategy))
