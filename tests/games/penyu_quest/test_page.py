"""The tables of docs/penyu_quest.md name exactly what the engine has."""

import re
from typing import get_args

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import keen_play, small_set
from tests.helpers import ROOT

PAGE = (ROOT / "docs" / "penyu_quest.md").read_text(encoding="utf-8")


def documented(heading):
    """From the first table of a section: each name in column one, with those in column two."""
    section = PAGE.partition(f"# {heading}\n")[2]
    rows = re.search(r"(^\|.*\n)+", section, re.MULTILINE)[0].splitlines()[2:]
    cells = [[re.findall(r"`(\w+)`", cell) for cell in row.split("|")[1:3]] for row in rows]
    return {name: set(second) for first, second in cells for name in first}


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("Options", game.Options),
        ("Setup", game.Setup),
        ("Views", game.View),
        ("Recall", game.Recall),
    ],
)
def test_the_fields(heading, kind):
    assert set(documented(heading)) == set(attrs.fields_dict(kind))


def test_the_kinds_of_event_and_their_fields():
    assert documented("Events") == {
        event.kind: set(attrs.fields_dict(event)) - {"reveals"} for event in get_args(game.Event)
    }


def test_the_refusal_codes_and_their_details_are_those_met_by_trying_every_move():
    cards = small_set(postcards=1)
    twins = [attrs.evolve(card, name="Twin") for card in cards.actions]  # Their ids stay.
    options = game.Options(components=attrs.evolve(cards, actions=twins))
    verbs = game.Play, game.Claim, game.Ride, game.Pay
    tried = {verb(card) for verb in verbs for card in options.components.deck}
    tried |= {*game.all_moves(3, options), game.Play("bali"), game.Play("twin"), "draw deck"}
    met = {}
    for seed in range(6):
        for before, move in keen_play(game.new_game(2, seed=seed, options=options), seed, most=99):
            state = game.apply(before, move)
            for attempt in tried:
                try:
                    game.apply(state, attempt)
                except tr.IllegalMoveError as error:
                    met.setdefault(error.code, set()).update(error.details)
    assert documented("Refusals") == met
