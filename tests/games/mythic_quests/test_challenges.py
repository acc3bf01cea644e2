"""The Challenge: following the lead kingdom, and the highest card."""

from itertools import pairwise

import pytest

from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import (
    PLAYER_COUNTS,
    hands_of,
    lay,
    position,
    random_steps,
    table,
    winner,
)
from tests.helpers import legal, play
from tests.models.mythic_quests import KINGDOMS, RANKS


def test_any_card_may_be_led():
    state = position("2C 3S ally dragon treasure / 4C")
    assert legal(game, state) == ["play 2C", "play 3S", "play ally", "play dragon", "play treasure"]


def test_play_goes_clockwise_from_the_leader():
    state = position("2C / 3C / 4C", boasts=(0, 1, 0))
    assert [game.to_move(lay(state, cards)) for cards in ("", "3C", "3C 4C")] == [1, 2, 0]


def test_a_player_must_follow_the_lead_kingdom():
    assert legal(game, position("5H 6H 7H 8H / 2C 2H AH 2S", "5H")) == ["play 2H", "play AH"]


def test_a_player_without_the_lead_kingdom_may_play_any_card():
    assert legal(game, position("5H 6H 7H / 2C 2D 2S", "5H")) == ["play 2C", "play 2D", "play 2S"]


def test_a_trump_does_not_change_the_lead_kingdom():
    assert legal(game, position("5H 6H / 2S 3S / 2H 4S", "5H 2S")) == ["play 2H"]


def test_a_player_who_has_run_out_of_a_kingdom_is_free():
    state = position("5H 6H 7H / 2H 2C 2S", "5H 2H 6H")
    assert legal(game, state) == ["play 2C", "play 2S"]


@pytest.mark.parametrize(("low", "high"), list(pairwise(RANKS)))
def test_aces_are_high_then_king_queen_jack_ten_and_down(low, high):
    assert winner(f"{low}H {high}H") == 1
    assert winner(f"{high}H {low}H") == 0


def test_with_no_trump_played_the_highest_of_the_lead_kingdom_wins():
    assert winner("3H AC 9H AD 5H") == 2


@pytest.mark.parametrize("trump", KINGDOMS)
def test_the_lowest_trump_beats_any_other_card(trump):
    first, second, third = (kingdom for kingdom in KINGDOMS if kingdom != trump)
    assert winner(f"A{first} A{second} 2{trump} A{third}", trump=trump) == 2


def test_the_highest_trump_wins():
    assert winner("KH 3S 9S 5S AH") == 2


def test_the_winner_keeps_the_challenge_and_leads_the_next():
    state = position("2C 3C 4C / 5C 6C 7C / AC 2H 3H", "2C 5C AC")
    assert (game.to_move(state), table(state).wins) == (2, (0, 0, 1))
    state = lay(state, "2H 3C 6C")
    assert (game.to_move(state), table(state).wins) == (2, (0, 0, 2))


def test_the_last_card_settles_the_challenge_at_once():
    seen = table(position("2C 3C / 4C 5C", "2C 4C"))
    assert (seen.phase, seen.challenge, seen.lead_kingdom, seen.wins) == ("play", (), None, (0, 1))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_every_dealt_card_is_in_exactly_one_place(players):
    first = play(game, game.new_game(players, seed=players), "trump H")
    dealt = sorted((seat, card) for seat, hand in enumerate(hands_of(first)) for card in hand)
    for _, state in random_steps(first, players, 100):
        seen = game.view(state, None, recall=True)
        if seen.sheet:
            break
        fallen = [*seen.challenge, *(p for past in seen.recall.challenges for p in past.cards)]
        held = [(seat, card) for seat, hand in enumerate(hands_of(state)) for card in hand]
        assert sorted(held + [(p.seat, str(p.card)) for p in fallen]) == dealt
    dragons = sum(card == "dragon" for _, card in dealt)
    assert sum(line.wins for line in seen.sheet[0]) == 55 // players - dragons


@pytest.mark.parametrize(
    ("cards", "trump", "more", "place"),
    [
        ("9H, ah, 2C", "undead", {}, 1),
        (["9H", game.Card("AH"), "2C"], game.Kingdom.ORCS, {}, 2),
        ("9H ally", "S", {"declared": "10H"}, 1),
        ("9H dragon", "S", {}, 0),
        ("9H dragon", "S", {"options": game.SHORT_TEXT}, 1),
        ("treasure dragon", "S", {}, None),
    ],
)
def test_challenge_winner_judges_cards_without_a_game(cards, trump, more, place):
    assert game.challenge_winner(cards, trump, **more) == place
