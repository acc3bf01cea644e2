"""How the seed is used. A change here would alter every saved game."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import hand, hands, play, small_set, start, table

# Played, scored and ended by the naive model. It has every verb and two reshuffles.
RECORDED = """
    draw deck, play monkeys, target 2, discard motorbike-300, discard orangutans, draw deck,
    claim ipoh, ride train-200, pay motorbike-100, pay flight-300, draw deck, play salvage,
    take orangutans, draw discard, play jam, target 2, draw deck, play holiday, play holiday,
    play holiday, play monkeys, target 3, discard taxi-100, discard taxi-200, discard kuching,
    discard taxi-100, discard penang, draw deck, play jam, target 1, draw deck, claim penang,
    ride motorbike-300, pay taxi-200, pay taxi-100, draw deck, play jam, target 1, draw deck,
    discard storm, draw deck, discard penang, draw deck, play salvage, draw deck, play jam,
    target 3
"""


def drawn(state):
    """The card that `draw deck` would bring."""
    return game.events(state, game.Draw("deck"), game.to_move(state))[-1].cards[0]


def test_a_recorded_game_replays_for_good():
    options = game.Options(components=small_set(postcards=1), ending="points", target_points=12)
    state = play(game.new_game(5, seed=2**255 + 7, options=options), RECORDED)
    assert (game.score(state), table(state).reshuffles) == ((0, 3, 0, 4, 0), 2)
    assert game.outcome(state) == tr.Outcome(frozenset({3}), "exhausted")
    assert [" ".join(cards) for cards in hands(state)] == [
        "bus-100 flight-300 holiday lucky-draw-winner taxi-100 taxi-200",
        "ipoh lucky-draw-winner paddy-walk postcard taxi-100 taxi-100",
        "clear-out orangutans street-art taxi-200 white-coffee windfall",
        "melaka motorbike-100 motorbike-300 storm taxi-100 taxi-100",
        "bus-100 kuching paddy-walk penang street-art train-200",
    ]


@pytest.mark.parametrize("seed", [0, 1, 2**256 - 1])
def test_the_deal_is_shuffle_0_of_the_unplaced_cards_handed_out_seat_by_seat(seed):
    rest = [card for card in sorted(game.STAND_IN.deck) if card not in ("penang", "ipoh")]
    cards = tr.shuffled(rest, seed, 0)
    state = game.new_game(2, seed=seed, setup=game.Setup(hands=["penang"], discard="ipoh"))
    assert list(hand(state, 0)) == sorted(["penang", *cards[:5]])
    assert list(hand(state, 1)) == sorted(cards[5:11])
    assert drawn(state) == cards[11]


def test_each_reshuffle_has_its_own_counter_so_the_same_pile_comes_out_differently():
    pile = "storm jam bus-100 taxi-100 melaka ipoh kuching"
    state = start(deck="penang", discard=pile, only=True, ending="time", seed=5)
    cards, order = sorted([*pile.split(), "penang"]), []
    for _ in range(1 + 3 * len(cards)):
        order.append(drawn(state))
        state = play(state, f"draw deck, discard {order[-1]}")
    shuffles = [tr.shuffled(cards, 5, counter) for counter in (1, 2, 3)]
    assert order == ["penang", *shuffles[0], *shuffles[1], *shuffles[2]]
    assert len(set(shuffles)) == 3
