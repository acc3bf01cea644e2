"""The shuffle and the die are promised for good, so they are held to docs/chance.md."""

import hashlib
import textwrap
from collections import Counter
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given, strategies as st

from tabletop_rules import SetupError, roll, shuffled
from tabletop_rules.core.chance import SAMPLING, weighted

seeds = st.integers(0, 2**256 - 1)
counters = st.integers(0, 2**64 - 1)


def attempts(purpose, seed, counter, length):
    start = purpose.encode("ascii") + bytes.fromhex(f"{seed:064x}{counter:016x}")
    return (hashlib.shake_256(start + bytes(zeros)).hexdigest(length) for zeros in count())


def ported_shuffle(n, seed, counter):
    tries = (textwrap.wrap(digits, 16) for digits in attempts("shuffle", seed, counter, 8 * n))
    keys = next(keys for keys in tries if len(set(keys)) == n)
    return tuple(sorted(range(n), key=lambda place: keys[place]))


def ported_roll(sides, seed, counter):
    size = 8 + next(size for size in count() if sides < 256**size)
    tries = (int(digits, 16) for digits in attempts("roll", seed, counter, size))
    return 1 + next(x for x in tries if x < 256**size // sides * sides) % sides


@given(st.integers(0, 200), seeds, counters)
def test_the_shuffle_agrees_with_a_port_of_its_description(n, seed, counter):
    assert shuffled(range(n), seed, counter) == ported_shuffle(n, seed, counter)


@given(st.integers(1, 600) | st.integers(1, 2**300), seeds, counters)
def test_the_die_agrees_with_a_port_of_its_description(sides, seed, counter):
    assert roll(sides, seed, counter) == ported_roll(sides, seed, counter)


@pytest.mark.parametrize(
    ("seed", "counter", "order", "d6", "d1000"),
    [
        (0, 0, (6, 7, 5, 9, 0, 4, 3, 2, 1, 8), 5, 120),
        (7, 0, (4, 5, 3, 6, 2, 1, 7, 8, 9, 0), 1, 99),
        (7, 1, (7, 5, 8, 3, 4, 6, 1, 9, 0, 2), 6, 499),
        (2**256 - 1, 2**64 - 1, (5, 4, 0, 3, 6, 8, 2, 9, 1, 7), 6, 394),
    ],
)
def test_the_published_vectors_hold(seed, counter, order, d6, d1000):
    assert shuffled(range(10), seed, counter) == order
    assert (roll(6, seed, counter), roll(1000, seed, counter)) == (d6, d1000)


def script_the_hash(monkeypatch, purpose, size, *outputs):
    """A real retry is too rare to find. These are the outputs for seed 0 and counter 0."""
    script = {(purpose + bytes(40 + n), size): out.to_bytes(size) for n, out in enumerate(outputs)}

    def shake(message):
        return SimpleNamespace(digest=lambda length: script.pop((message, length)))

    monkeypatch.setattr(hashlib, "shake_256", shake)


def test_equal_keys_start_the_shuffle_again(monkeypatch):
    script_the_hash(monkeypatch, b"shuffle", 16, 5 << 64 | 5, 0, 2 << 64 | 1)
    assert shuffled("ab", 0, 0) == ("b", "a")


def test_a_number_past_the_last_full_run_of_sides_is_rolled_again(monkeypatch):
    limit = 256**9 // 6 * 6
    script_the_hash(monkeypatch, b"roll", 9, limit, 256**9 - 1, limit - 1)
    assert roll(6, 0, 0) == 6


@pytest.mark.parametrize("by_seed", [True, False], ids=["seeds", "counters"])
@pytest.mark.parametrize(
    ("draw", "results", "one_in_a_thousand"),
    [(lambda *at: shuffled("abcd", *at), 24, 49.7), (lambda *at: roll(7, *at), 7, 22.5)],
    ids=["shuffle", "roll"],
)
def test_every_result_is_equally_likely(draw, results, one_in_a_thousand, by_seed):
    seen = Counter(draw(n, 0) if by_seed else draw(0, n) for n in range(500 * results))
    assert len(seen) == results
    assert sum((times - 500) ** 2 / 500 for times in seen.values()) < one_in_a_thousand


def test_the_order_depends_on_places_and_not_on_the_items():
    items = [[], [], {"no": "order"}, None]
    assert shuffled(iter(items), 3, 4) == tuple(items[i] for i in ported_shuffle(4, 3, 4))


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ((0, 0, 0), "sides"),
        ((True, 0, 0), "sides"),
        ((6, -1, 0), "seed"),
        ((6, 2**256, 0), "seed"),
        ((6, 0, -1), "counter"),
        ((6, 0, 2**64), "counter"),
    ],
)
def test_a_bad_argument_is_named(arguments, field):
    with pytest.raises(SetupError) as caught:
        roll(*arguments)
    assert caught.value.field == field


def test_a_weighted_choice_owns_as_many_faces_as_its_weight():
    choices = [("never", 0), ("a", 1), ("b", 3), ("nor this", 0), ("c", 2)]
    for counter in range(60):
        assert weighted(choices, 9, counter) == "abbbcc"[ported_roll(6, 9, counter) - 1]
        assert weighted([("only", 1)], 9, counter) == "only"


@pytest.mark.parametrize("choices", [[], [("a", 0)]])
def test_a_weighted_choice_needs_some_weight(choices):
    with pytest.raises(SetupError, match=r"^view: no deal of the cards agrees with it$"):
        weighted(choices, 0, 0)


def test_samplers_count_from_the_upper_half_of_the_counters():
    assert SAMPLING == 2**64 // 2
