"""`ways_to_claim`, against every line that the rules allow."""

from collections import Counter

import pytest
from hypothesis import given, strategies as st

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import CARDS, play, start

TRAVEL = [card.id for card in CARDS.travel for _ in range(2)]


def every_line(state, line):
    state = game.apply(state, line[-1])
    if not game.view(state, 0).claim:
        yield line
        return
    for move in game.legal_moves(state):
        yield from every_line(state, (*line, move))


def spent(line):
    return tuple(sorted(move.card for move in line[1:]))


@given(
    st.sampled_from(["penang", "ipoh", "kuching", "melaka"]),
    st.permutations(TRAVEL),
    st.booleans(),
)
def test_the_ways_are_the_lines_that_spend_no_more_than_another(city, travel, transport_pays):
    state = start(" ".join([city, *travel[:5]]), deck=travel[5], transport_pays=transport_pays)
    state, claim = play(state, "draw deck"), game.Claim(city)
    lines = list(every_line(state, (claim,))) if claim in game.legal_moves(state) else []
    sets = set(map(spent, lines))
    leanest = [a for a in sets if not any(Counter(b) < Counter(a) for b in sets)]
    ways = game.ways_to_claim(game.view(state, 0), city)
    assert sorted(map(spent, ways)) == sorted(leanest)
    assert set(ways) <= set(lines)


def test_there_is_no_way_unless_the_city_can_be_claimed_now():
    state = start("penang motorbike-100 flight-300")
    drawn = play(state, "draw deck")
    assert game.ways_to_claim(game.view(drawn, 0), "Penang")
    for view, card in [
        (game.view(state, 0), "penang"),
        (game.view(drawn, 1), "penang"),
        (game.view(drawn, None), "penang"),
        (game.view(drawn, 0), "melaka"),
        (game.view(drawn, 0), "flight-300"),
    ]:
        assert game.ways_to_claim(view, card) == ()


def test_a_card_that_is_not_in_the_set_is_refused():
    with pytest.raises(tr.SetupError, match=r"^city"):
        game.ways_to_claim(game.view(start(), 0), "paris")
