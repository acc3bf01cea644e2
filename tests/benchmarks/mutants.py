"""Mutation testing of core/ and the rules: `bench mutants [PART_OF_PATH ...] [SETTING=NUMBER ...]`.

It draws a uniform sample of mutmut's mutants, and a larger sample extends a smaller one. Pytest
collects once. Each mutant is swapped into a forked process, which runs the tests that reach its
function, quickest first. It needs `os.fork`.

Mutmut leaves alone constants, properties and cached functions. A swap comes too late for what a
function did on import, so such a mutant may survive here and yet fail the tests.
"""

import cProfile
import difflib
import gc
import importlib
import inspect
import multiprocessing
import os
import random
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
from examples.study.estimates import share
from tests.helpers import ROOT

SETTINGS = {"sample": 400, "seed": 1, "processes": 1}
FOLDERS = ("core", "games", "hosting")
TOO_SLOW = ("forty_thousand", "the_hash_seed", "ascii_unless", "damaged_values", "largest_sets")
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
    start = time.process_time()
    try:
        with cProfile.Profile(subcalls=False, builtins=False) as profile:
            run(TESTS[number])
    except (Exception, pytest.skip.Exception, pytest.fail.Exception) as error:
        print(f"Left out for {type(error).__name__}: {TESTS[number].nodeid}", flush=True)
        return 0, set()
    called = [entry.code for entry in profile.getstats()]
    names = {(code.co_filename, code.co_qualname.partition(".<locals>")[0]) for code in called}
    return time.process_time() - start, {name for name in names if name[0].startswith(str(PACKAGE))}


def mutations_in(path):
    """Each mutation, with its file and the qualified name of its function."""
    module, mutations, *_ = create_mutations(str(path), path.read_text(encoding="utf-8"))
    classes = [node for node in module.body if isinstance(node, libcst.ClassDef)]
    owners = {id(method): f"{node.name.value}." for node in classes for method in node.body.body}
    for mutation in mutations:
        if isinstance(function := mutation.contained_by_top_level_function, libcst.FunctionDef):
            yield path, owners.get(id(function), "") + function.name.value, mutation


def sources(mutation):
    """The function before and after."""
    function = mutation.contained_by_top_level_function
    mutated = function.deep_replace(mutation.original_node, mutation.mutated_node)
    return libcst.Module([function]).code, libcst.Module([mutated]).code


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


def is_killed(mutant):
    path, name, before, after = mutant
    tests = sorted(REACHING[str(path), name])
    while (number := killer(path, name, after, tests)) is not None:
        control = [test for test in tests if test[1] == number]
        if killer(path, name, before, control) is None:
            return True
        tests.remove(*control)  # It minds the swap itself.
    return False


def show(number, path, name, before, after):
    unreached = "" if REACHING[str(path), name] else ", which no test calls"
    lines = difflib.ndiff(before.splitlines(), after.splitlines())
    change = [f"  {line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-"]
    print(
        f"{number}. {path.relative_to(PACKAGE)}: {name}{unreached}", *change, sep="\n", flush=True
    )


class Loop:
    def __init__(self, mutants, processes):
        self.mutants, self.processes = mutants, processes

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            raise session.Interrupted("Some tests could not be collected.")
        TESTS.extend(session.items)
        gc.collect()
        gc.freeze()  # Or each fork would copy the heap in collecting it.
        # No test runs in this process, or a cache that it filled would hide a mutant.
        with FORK.Pool(self.processes, maxtasksperchild=1) as pool:
            found = pool.map(reached_by, range(len(TESTS)), chunksize=20)
        for number, (seconds, functions) in enumerate(found):
            for function in functions:
                REACHING[function].append((seconds, number))
        drawn, killed = Counter(), Counter()
        with FORK.Pool(self.processes) as pool:
            verdicts = zip(self.mutants, pool.imap(is_killed, self.mutants), strict=True)
            for number, (mutant, dead) in enumerate(verdicts, 1):
                for part in ("all", mutant[0].parent.name):
                    drawn[part] += 1
                    killed[part] += dead
                if not dead:
                    show(number, *mutant)
        for part, count in sorted(drawn.items()):
            print(f"{part}: {killed[part]:,} of {count:,} killed, {share(killed[part], count):.1%}")
        return True


def main(*words):
    """Parts of paths are such as quest_kids or core/text."""
    settings = SETTINGS | dict(word.split("=", 1) for word in words if "=" in word)
    parts = [word for word in words if "=" not in word] or [""]
    paths = sorted([*PACKAGE.glob("core/*.py"), *PACKAGE.glob("games/*/*.py")])
    paths = [p for p in paths if any(part in p.relative_to(PACKAGE).as_posix() for part in parts)]
    population = [found for path in paths for found in mutations_in(path)]
    if not population or settings.keys() != SETTINGS.keys():
        sys.exit(f"Give parts of paths, or any of {', '.join(f'{s}=N' for s in SETTINGS)}.")
    sample, seed, processes = map(int, settings.values())
    random.Random(seed).shuffle(population)
    mutants = [(path, name, *sources(mutation)) for path, name, mutation in population[:sample]]
    print(f"{len(mutants):,} of the {len(population):,} mutants of {len(paths)} files.")
    print(f"Left out as slow: tests named with {', '.join(TOO_SLOW)}.", flush=True)
    tests = [str(ROOT / "tests" / folder) for folder in FOLDERS]
    tests += ["-k", f"not ({' or '.join(TOO_SLOW)})"]
    options = ["-qs", "-p", "no:cacheprovider", "--hypothesis-profile=unshrunk"]
    sys.exit(pytest.main([*tests, *options], plugins=[Loop(mutants, processes)]))
