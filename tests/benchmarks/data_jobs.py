"""Jobs for `against_release`: values to JSON text, and back."""

import json

from tests.helpers import play_at_random


def _repeated(work):
    while True:
        work()
        yield 1


def _snapshot(library, name):
    match = play_at_random(library.Match.start(library.GAMES[name], 4, seed=1), 100)
    return match.snapshot(match.to_move)


def whole_snapshot(library, name):
    snapshot = _snapshot(library, name)
    return _repeated(lambda: json.dumps(library.to_data(snapshot)))


def update(library, name):
    """The release could send only the whole."""
    if not hasattr(library, "schema"):
        return whole_snapshot(library, name)
    snapshot = _snapshot(library, name)
    return _repeated(lambda: json.dumps(library.to_data(snapshot, constants=False)))


def write_options(library, name):
    options = library.GAMES[name].Options()
    return _repeated(lambda: library.to_data(options))


def read_options(library, name):
    kind = library.GAMES[name].Options
    data = library.to_data(kind())
    return _repeated(lambda: library.from_data(kind, data))


DATA_JOBS = {
    "update to JSON": update,
    "whole snapshot to JSON": whole_snapshot,
    "options to data": write_options,
    "options from data": read_options,
}
