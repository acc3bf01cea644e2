"""Every example in the manual runs, and every link works. A page's blocks share their names."""

import doctest
import re
import sys
import types
from collections import Counter

import pytest
from hypothesis import settings

from tests.helpers import ROOT, sweep

PAGES = [ROOT / "README.md", *sorted([*ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/*.md")])]
BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
WITH_CODE = [page for page in PAGES if BLOCK.search(page.read_text(encoding="utf-8"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.fixture
def unshrunk():
    """Shrinking the tutorial's failure takes a minute, so only the deep profile does."""
    profile = settings.get_current_profile_name()
    settings.load_profile(sweep("unshrunk", deep="deep"))
    yield
    settings.load_profile(profile)


@pytest.mark.parametrize("page", WITH_CODE, ids=name_of)
def test_the_examples_run(page, monkeypatch, unshrunk):
    monkeypatch.chdir(ROOT)
    module = types.ModuleType("manual_page")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    names, text = vars(module), page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(2))
        if block[1] == "python":
            exec(compile("\n" * line + block[2], str(page), "exec"), names)
            continue
        test = doctest.DocTestParser().get_doctest(block[2], {}, page.name, str(page), line)
        test.globs = names
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
        assert not runner.run(test, clear_globs=False).failed
    for name, function in list(names.items()):
        if name.startswith("test_"):
            function()


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them: punctuation is dropped, and a repeated heading is numbered."""
    seen = Counter()
    for heading in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE):
        anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def broken_links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=name_of)
def test_the_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_noticed(tmp_path):
    good = ["a.md", "#is-it-so", "a.md#the-to_data-call", "#is-it-so-1"]
    bad = ["b.md", "#gone", "a.md#gone", "#is-it-so-2", "#comment"]
    headings = "# Is it so?\n## The `to_data` call\n## Is it so?\n```sh\n# Comment\n```\n"
    page = tmp_path / "a.md"
    page.write_text(headings + " ".join(f"[x]({link})" for link in good + bad), encoding="utf-8")
    assert list(broken_links(page)) == bad
