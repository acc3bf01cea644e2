"""The kit varies chance by itself, says what it could not vary, and lets a twin vary it too."""

import random
from functools import partial

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules import testing
from tests.testing import market, salvage_faults
from tests.testing.faults import altered
from tests.testing.market_faults import FAULTS

check_game = partial(testing.check_game, effort=0.1)


def failure(game, **arguments):
    with pytest.raises(AssertionError) as caught:
        check_game(game, **arguments)
    return str(caught.value)


def with_reshuffle(reshuffled):
    return altered(market, apply=partial(market.apply, reshuffled=reshuffled), determinize=None)


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_caught_with_no_twin_written(name):
    promise, game = FAULTS[name]
    assert failure(game, effort=0.3).startswith(f"Broken promise ({promise}): ")


def test_so_is_a_secret_choice_that_another_recalls():
    _, game = salvage_faults.FAULTS["a_spectator_recalls_the_bids"]
    found = failure(altered(game, TOOLS=tr.Tools()))
    assert found.startswith("Broken promise (secrecy): view(state, None, recall=True).bid")


def test_a_sound_game_passes_but_strict_still_asks_for_a_twin():
    assert check_game(market, pieces=market.pieces).unchecked == {"secrecy"}


def test_the_reproduction_gives_both_worlds_and_no_more_than_they_need():
    _, game = FAULTS["an_event_carries_the_new_deck"]
    names, source = {"game": game}, failure(game).partition("To reproduce:")[2]
    exec(source, names)
    match, twin = names["match"], names["twin"]
    assert (match.view(None), match.moves) == (twin.view(None), twin.moves)
    assert match.events(None)[-1].numbers != twin.events(None)[-1].numbers
    # Three players leave four wares in the deck, and each sale draws one.
    assert (match.players, match.move_count, match.options) == (3, 4, market.Options())
    assert match.seed < 1000
    assert "teardown" not in source
    assert "move =" not in source


def test_a_fault_of_chance_names_its_line():
    _, game = FAULTS["a_reshuffle_ignores_the_seed"]
    assert "the shuffle at market_faults.py:" in failure(game).splitlines()[0]


def test_a_game_may_roll_for_a_seed():
    def reshuffled(wares, state):
        return tr.shuffled(wares, tr.roll(2**64, state.seed, state.turn), 0)

    assert check_game(with_reshuffle(reshuffled)).positions


def test_a_variant_may_ask_its_parent_twice_for_one_move():
    def apply(state, move):
        assert market.apply(state, move).turn > state.turn
        return market.apply(state, move)

    assert check_game(altered(market, apply=apply, determinize=None)).positions


def test_chance_that_the_kit_cannot_see_is_reported():
    def reshuffled(wares, state):
        return tuple(random.Random(state.seed + state.turn).sample(wares, len(wares)))

    assert "a record holds the seed" in str(check_game(with_reshuffle(reshuffled)))


def notes_on_the_reshuffle(game, **arguments):
    lines = str(check_game(game, **arguments)).splitlines()
    return [line.split(" the shuffle at ")[0] for line in lines if " in apply" in line]


def test_the_report_says_which_shuffles_no_world_varied():
    def events(state, move, seat):
        seen = market.events(state, move, seat)
        shown = market.Event("turned over", market.apply(state, move).deck, reveals=True)
        return seen + (shown,) * (seen[-1].kind == "reshuffled")

    def early(match, seat, seed):
        return market.twin(match, seat, seed) if len(match.chance) == 1 else None

    game = altered(market, determinize=None)
    assert notes_on_the_reshuffle(altered(game, events=events)) == ["Note: no world varied"]
    assert notes_on_the_reshuffle(game, twin=early) == ["Note: no twin varied"]
    assert notes_on_the_reshuffle(game, twin=market.twin) == []


def test_a_twin_may_vary_a_later_shuffle():
    """Only a twin can say that this is no public part of the table."""

    def view(state, seat, *, recall=False):
        sound = market.view(state, seat, recall=recall)
        new_deck = sound.turn > len(state.hands) * 3 and not sound.sold and not state.peekers
        return attrs.evolve(sound, sold=state.deck[-1:]) if new_deck else sound

    found = failure(altered(market, view=view, determinize=None), twin=market.twin)
    assert found.startswith("Broken promise (secrecy): view(state, ")
