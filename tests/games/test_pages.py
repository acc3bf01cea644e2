"""The tables that every game's page has list exactly what the engine has."""

from typing import get_args

from tests.games import pages
from tests.helpers import each_game


@each_game
def test_the_fields(game):
    assert pages.names(game, "Options") == set(pages.fields(game.Options))
    assert pages.names(game, "Setup") == set(pages.fields(game.Setup))
    assert pages.names(game, "Views") | pages.SHARED_FIELDS == set(pages.fields(game.View))


@each_game
def test_the_events(game):
    rows = pages.rows(game, "Events")
    listed = {kind: pages.quoted(row[1]) for row in rows for kind in pages.quoted(row[0])}
    assert listed == {event.kind: pages.fields(event) for event in get_args(game.Event)}


@each_game
def test_an_events_class_is_named_for_its_kind(game):
    for event in get_args(game.Event):
        assert getattr(game, event.kind.title().replace("_", "")) is event
