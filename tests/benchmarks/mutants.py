"""Mutation testing of core/ and games/: mutmut's mutants, run by a quicker loop than its own.

Pytest collects once. Each mutant is swapped into a forked process, which runs the tests that reach
its function, latest killer first. It needs `os.fork`.
"""

import difflib
import importlib
import inspect
import multiprocessing
import os
import resource
import signal
import sys
import textwrap
import time
from collections import Counter, defaultdict
from pathlib import Path

import libcst
import pytest
from mutmut.mutation.file_mutation import create_mutations

import tabletop_rules
from tests.helpers import ROOT

PACKAGE = Path(tabletop_rules.__file__).parent
FORK = multiprocessing.get_context("fork")
TESTS = []
REACHING = defaultdict(list)  # By file and function: each test's seconds and number.


def run(test):
    try:
        test.ihook.pytest_runtest_setup(item=test)
        test.runtest()
    finally:
        test.ihook.pytest_runtest_teardown(item=test, nextitem=None)


def reached_by(number):
    called, start = set(), time.process_time()
    sys.settrace(lambda frame, *_: called.add(frame.f_code))
    run(TESTS[number])
    sys.settrace(None)
    names = {(code.co_filename, code.co_qualname.partition(".<locals>")[0]) for code in called}
    return time.process_time() - start, {name for name in names if name[0].startswith(str(PACKAGE))}


def mutants(path):
    """Each mutant's function, by its qualified name, with its source before and after."""
    module, mutations, *_ = create_mutations(str(path), path.read_text(encoding="utf-8"))
    classes = [node for node in module.body if isinstance(node, libcst.ClassDef)]
    owners = {id(method): f"{node.name.value}." for node in classes for method in node.body.body}
    for mutation in mutations:
        if isinstance(function := mutation.contained_by_top_level_function, libcst.FunctionDef):
            mutated = function.deep_replace(mutation.original_node, mutation.mutated_node)
            name = owners.get(id(function), "") + function.name.value
            yield name, module.code_for_node(function), module.code_for_node(mutated)


def swap_in(path, name, source):
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    module = importlib.import_module(".".join(parts))
    *owner, short = name.split(".")
    scope = dict(vars(module))
    if owner:  # Within a class, so that super() compiles alike.
        source = "class Mutant:\n" + textwrap.indent(source, " ")
    exec("from __future__ import annotations\n" + source, scope)
    new = vars(scope["Mutant"])[short] if owner else scope[short]
    old = vars(getattr(module, owner[0]) if owner else module)[short]
    new, old = inspect.unwrap(new), inspect.unwrap(old)
    old.__code__, old.__kwdefaults__ = new.__code__, new.__kwdefaults__
    old.__defaults__ = new.__defaults__


def killer(path, name, source, tests):
    """The number of the first test that fails or hangs, if any does."""
    running = FORK.Value("i", -1, lock=False)
    if not (child := os.fork()):
        status = 1
        try:
            resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
            swap_in(path, name, source)
            for seconds, running.value in tests:
                signal.setitimer(signal.ITIMER_PROF, 2 + 5 * seconds)
                run(TESTS[running.value])
            status = 0
        finally:
            os._exit(status)
    failed = os.waitpid(child, 0)[1]
    assert not failed or running.value >= 0, f"Cannot swap in:\n{source}"
    return running.value if failed else None


def mutate(path):
    counts, last_kill, checked = Counter(), {}, set()
    for turn, (name, before, after) in enumerate(mutants(path), 1):
        tests = sorted(REACHING[str(path), name], key=lambda t: (-last_kill.get(t[1], 0), t))
        number = killer(path, name, after, tests)
        if number is not None and (name, number) not in checked:
            control = [test for test in tests if test[1] == number]
            assert killer(path, name, before, control) is None, f"{TESTS[number]} fails anyway"
            checked.add((name, number))
        last_kill[number] = turn
        counts["survived" if number is None else "killed"] += 1
        if number is None:
            lines = difflib.ndiff(before.splitlines(), after.splitlines())
            change = [f"  {line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-"]
            print("\n".join([f"{path.relative_to(PACKAGE)}: {name}", *change]), flush=True)
    return counts


class Loop:
    def __init__(self, paths):
        self.paths = paths

    def pytest_runtestloop(self, session):
        TESTS.extend(session.items)
        # No test runs in this process, or a cache that it filled would hide a mutant.
        with FORK.Pool(maxtasksperchild=1) as pool:
            found = pool.map(reached_by, range(len(TESTS)), chunksize=20)
        for number, (seconds, functions) in enumerate(found):
            for function in functions:
                REACHING[function].append((seconds, number))
        with FORK.Pool() as pool:
            counts = sum(pool.imap_unordered(mutate, self.paths), Counter())
        killed, total = counts["killed"], counts.total()
        print(f"{killed:,} of {total:,} mutants killed: {killed / total:.1%}")
        return True


def main(*names):
    """`names` are parts of paths, such as quest_kids or core/text."""
    paths = [path for folder in ("core", "games") for path in (PACKAGE / folder).rglob("*.py")]
    paths = [path for path in paths if not names or any(n in path.as_posix() for n in names)]
    tests = [str(ROOT / "tests" / folder) for folder in ("core", "games")]
    options = ["-qs", "-p", "no:cacheprovider", "--hypothesis-profile=unshrunk"]
    pytest.main([*tests, *options], plugins=[Loop(sorted(paths, key=lambda p: -p.stat().st_size))])
