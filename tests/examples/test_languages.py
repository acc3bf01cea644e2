"""The catalogues follow the code. If one does not, run `python3 run.py words`."""

import ast
import os
import subprocess
import sys
from string import Formatter

import polib
import pytest

import tabletop_rules as tr
from examples import catalogue, low_tide
from examples.languages import FOLDER, translations
from tabletop_rules import bots
from tests.helpers import ROOT

MALAY = polib.pofile(str(FOLDER / "ms.po"))


def keys(entries):
    return {(entry.msgid, entry.msgid_plural) for entry in entries}


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def test_the_shipped_template_is_current():
    shipped = polib.pofile(str(catalogue.LIBRARY_POT))
    assert keys(shipped) == keys(catalogue.catalogue(catalogue.LIBRARY))


def test_no_template_is_built_at_run_time():
    """It could not be gathered, and text from users could become a template."""
    built = [
        ast.unparse(node)
        for path in catalogue.LIBRARY.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("say", "self.say")
        if not all(isinstance(each, ast.Constant) for each in node.args)
    ]
    # `SeatEvent.say` only hands on what its callers wrote, and they are checked.
    assert built == ["say(template, seat=seat_name(self.seat), **fields)"]


def test_malay_is_complete_and_says_who_made_it():
    assert keys(MALAY.translated_entries()) == keys(catalogue.catalogue(*catalogue.SOURCES))
    assert "model-translated" in MALAY.header


def test_every_malay_entry_has_the_fields_of_its_english():
    wrong = [
        entry.msgid
        for entry in MALAY
        if fields(entry.msgstr or entry.msgstr_plural[0])
        != fields(entry.msgid) | fields(entry.msgid_plural)
    ]
    assert wrong == []


@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide], ids=lambda game: game.INFO.name)
def test_a_whole_game_is_told_in_malay(game):
    match, malay = tr.Match.start(game, 3, seed=1), translations("ms")
    told = [text for part in game.how_to_play(match.options) for text in (part.title, part.text)]
    while match.legal_moves:
        told += [match.view(0), match.view(match.to_move)]
        match = bots.play(match, [bots.heuristic(game)] * 3, seed=1, max_moves=1)
    for thing in (*told, *match.events(0), match.outcome):
        said = tr.narrate(thing, translations=malay)
        assert said != tr.narrate(thing)
        assert not {"the", "and", "seat", "you"} & set(said.casefold().split()), said


SOURCE = """
say("Pass")
say("Café")
say("{count} cat", "{count} cats", count=2)
say("{count} dog", "{count} dogs", count=2)
"""
HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=%s\n"
"Plural-Forms: nplurals=%d; plural=0;\n"
"""


def updated(folder, entries="", plurals=3, encoding="UTF-8"):
    (folder / "game.py").write_text(SOURCE, encoding="utf-8")
    (path := folder / "xx.po").write_text(HEADER % (encoding, plurals) + entries, encoding=encoding)
    catalogue.update(path, folder / "game.py")
    return polib.pofile(path.read_text(encoding="utf-8"))


def test_a_translators_doubts_and_comments_outlast_an_update_which_writes_utf_8(tmp_path):
    entry = '\n# Уточнить\n#, fuzzy\nmsgid "Pass"\nmsgstr "Пас"\n'
    file = updated(tmp_path, entry, encoding="KOI8-R")
    kept = file.find("Pass")
    assert (kept.msgstr, kept.fuzzy, kept.tcomment) == ("Пас", True, "Уточнить")
    assert file.metadata["Content-Type"].endswith("UTF-8")


@pytest.mark.parametrize("plurals", [1, 3, 6])
def test_a_language_gets_its_own_number_of_plural_slots(plurals, tmp_path):
    entry = updated(tmp_path, plurals=plurals).find("{count} cat")
    assert list(entry.msgstr_plural) == list(range(plurals))


def test_a_translation_is_kept_in_doubt_when_its_english_gains_or_loses_a_plural(tmp_path):
    entries = (
        '\nmsgid "{count} cat"\nmsgstr "kucing"\n'
        '\nmsgid "Pass"\nmsgid_plural "Passes"\nmsgstr[0] "Lepas"\n'
    )
    cat, passing = map(updated(tmp_path, entries, plurals=2).find, ("{count} cat", "Pass"))
    assert (cat.fuzzy, cat.msgstr_plural) == (True, {0: "kucing", 1: ""})
    assert (passing.fuzzy, passing.msgstr, passing.msgstr_plural) == (True, "Lepas", {})


def test_a_printed_template_is_utf_8_in_any_locale(tmp_path):
    (tmp_path / "game.py").write_text(SOURCE, encoding="utf-8")
    command = [sys.executable, "-m", "examples.catalogue", tmp_path / "game.py"]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output(command, cwd=ROOT, env=environment)
    assert 'msgid "Café"' in printed.decode()
