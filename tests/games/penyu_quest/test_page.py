"""The tables of docs/penyu_quest.md name exactly what the engine has."""

import attrs

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.pages import fields, names, own_codes, refusals
from tests.games.penyu_quest.kit import keen_play, small_set


def test_the_fields_of_recall():
    assert names(game, "Recall") == set(fields(game.Recall))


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
    assert refusals(game) == own_codes(met)
