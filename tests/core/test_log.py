import copy
import pickle
import tracemalloc

import pytest

from tabletop_rules.core.log import Log, log_of


def test_a_new_log_is_empty():
    log = Log()
    assert (len(log), list(log), list(reversed(log)), bool(log)) == (0, [], [], False)


def test_a_log_grows_without_changing_the_one_it_grew_from():
    stem = log_of("ab")
    branches = [stem.plus("c"), stem, stem.plus("d")]
    assert ["".join(log) for log in branches] == ["abc", "ab", "abd"]
    assert [len(log) for log in branches] == [3, 2, 3]
    assert "".join(reversed(stem)) == "ba"


def test_the_last_entries_can_be_dropped():
    logs = [log_of("abc").without_last(n) for n in range(5)]
    assert ["".join(log) for log in logs] == ["abc", "ab", "a", "", ""]
    assert [len(log) for log in logs] == [3, 2, 1, 0, 0]


def test_dropping_shares_what_is_left():
    log = log_of(range(20_000))
    tracemalloc.start()
    try:
        shorter = log.without_last(1)
        allocated, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert allocated < len(shorter)  # A copy would take eight bytes an entry, or more.


def test_logs_are_equal_by_their_entries():
    assert log_of("ab") == log_of("ab")
    assert hash(log_of("ab")) == hash(log_of("ab"))
    for other in (log_of("xb"), log_of("a"), ("a", "b"), None):
        assert log_of("ab") != other


def test_the_hash_tells_lengths_and_newest_entries_apart():
    assert len({hash(log_of(entries)) for entries in ([], [1], [2], [1, 1])}) == 4


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda log: pickle.loads(pickle.dumps(log))])
def test_a_long_log_is_copied_without_recursion(clone):
    twin = clone(log_of(range(5000)))
    assert list(twin) == list(range(5000))
    assert repr(twin) == "<Log of 5000>"
