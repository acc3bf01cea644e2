"""The catalogues follow the code. If one does not, run `python3 run.py words`."""

import ast
from string import Formatter

import polib
import pytest

import tabletop_rules as tr
from examples import catalogue, low_tide
from examples.languages import FOLDER, translations
from tabletop_rules import bots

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
        (path.name, node.lineno)
        for path in catalogue.LIBRARY.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "say"
        if not all(isinstance(each, ast.Constant) for each in node.args)
    ]
    assert built == []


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
        assert not {"the", "and", "seat", "you"} & set(
            said.replace("Lost and Found", "").casefold().split()
        ), said
