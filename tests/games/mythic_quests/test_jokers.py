"""The Ally, the Dragon and the Treasure."""

import pytest

from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import (
    ORDINARY,
    challenge,
    hands_of,
    lay,
    position,
    table,
    winner,
)
from tests.helpers import legal, play

NEXT = {"treasure": "next_challenge"}
each_dragon_rule = pytest.mark.parametrize("dragon", ["cannot_win", "wins"])


def treasure(state):
    return table(state).treasure, table(state).treasure_seat


def treasure_gold(state):
    return [line.treasure for line in table(state).sheet[-1]]


def test_any_joker_may_be_played_while_holding_the_lead_kingdom():
    state = position("5H 6H 7H 8H 9H / 2C 2H ally dragon treasure", "5H")
    assert legal(game, state) == ["play 2H", "play ally", "play dragon", "play treasure"]


@pytest.mark.parametrize("joker", ["ally", "dragon", "treasure"])
def test_a_joker_is_of_no_kingdom_and_is_never_forced(joker):
    assert legal(game, position(f"5H 6H / 2C {joker}", "5H")) == ["play 2C", f"play {joker}"]


@pytest.mark.parametrize("joker", ["dragon", "treasure"])
def test_after_a_led_dragon_or_treasure_the_next_card_sets_the_kingdom(joker):
    state = position(f"{joker} 2C / 3C 3H / 4C 4H", joker)
    assert legal(game, state) == ["play 3C", "play 3H"]
    assert legal(game, lay(state, "3H")) == ["play 4H"]


def test_the_ally_is_declared_by_its_player_before_play_goes_on():
    state = position("2C / ally / 3C", "2C ally")
    assert (table(state).phase, game.to_move(state)) == ("declare", 1)
    state = play(game, state, "declare 9H")
    assert (table(state).phase, game.to_move(state)) == ("play", 2)


def test_an_ally_played_last_holds_the_challenge_open_until_it_is_declared():
    state = position("2C 3C / ally 4C", "2C ally")
    assert (game.to_move(state), table(state).wins) == (1, (0, 0))
    assert table(play(game, state, "declare AC")).wins == (0, 1)


def test_the_ally_may_be_any_card_held_or_played_or_not():
    state = position("2C 3C / ally 4C", "2C ally")
    assert legal(game, state) == [f"declare {card}" for card in ORDINARY]


def test_the_short_text_allows_the_ally_a_king_at_most():
    state = position("ally / AC", "ally", ally_ace=False)
    assert legal(game, state) == [f"declare {card}" for card in ORDINARY if card[0] != "A"]
    assert winner("ally=KC QC", ally_ace=False) == 0


def test_a_led_ally_sets_the_lead_kingdom():
    assert legal(game, position("ally 2C / 3C 3H", "ally=9H")) == ["play 3H"]


def test_an_ally_that_follows_does_not_change_the_lead_kingdom():
    assert legal(game, position("2C 5C / ally 6C / 3C 3H", "2C ally=9H")) == ["play 3C"]


@pytest.mark.parametrize(
    ("declared", "seat"), [("10H", 1), ("8H", 0), ("2S", 1), ("AC", 0), ("9C", 0)]
)
def test_the_ally_counts_as_the_card_declared(declared, seat):
    assert winner(f"9H ally={declared} 2H") == seat


def test_the_card_that_the_ally_copies_is_still_in_play():
    state = position("ally 2C / AH 2H", "ally=AH 2H")
    assert hands_of(state) == [["2C"], ["AH"]]


@pytest.mark.parametrize(
    ("rule", "ally_first", "ally_second"),
    [("first_played", 0, 0), ("real_card", 1, 0), ("ally", 0, 1)],
)
def test_the_tie_rule_decides_when_the_ally_copies_a_card_on_the_table(
    rule, ally_first, ally_second
):
    assert winner("ally=KH KH", ally_tie=rule) == ally_first
    assert winner("KH ally=KH", ally_tie=rule) == ally_second
    assert winner("KH ally=KH AH", ally_tie=rule) == 2


def test_by_default_the_first_played_wins_a_tie():
    assert [winner("2H ally=KH KH"), winner("2H KH ally=KH")] == [1, 1]


def test_the_dragon_cannot_win_and_the_best_other_card_leads_next():
    state = position("2C 3C / dragon 4C / 9C 5C", "2C dragon 9C")
    assert game.to_move(state) == 2


def test_in_the_short_text_the_dragon_wins_and_its_player_leads_next():
    state = position("2C 3C / dragon 4C / AS 5S", "2C dragon AS", dragon="wins")
    assert game.to_move(state) == 1


@each_dragon_rule
def test_nobody_scores_the_dragons_challenge_and_it_gives_no_threat(dragon):
    seen = table(challenge("AS dragon", dragon=dragon))
    assert [line.wins for line in seen.sheet[0]] == [0, 0]
    assert (seen.scores, seen.threat) == ((20, 20), (0, 0))


def test_the_dragon_spoils_only_its_own_challenge():
    state = position("AC KC QC / dragon 2C 3C", "AC dragon KC 2C")
    assert table(state).wins == (1, 0)


@pytest.mark.parametrize(("dragon", "won_by", "leader"), [("cannot_win", None, 1), ("wins", 0, 0)])
def test_with_only_dragon_and_treasure_no_card_wins_and_the_lead_stays(dragon, won_by, leader):
    state = position("dragon 2C / treasure 3C", "treasure dragon", boasts=(0, 1), dragon=dragon)
    assert (table(state).last_challenge.winner, game.to_move(state)) == (won_by, leader)
    assert table(state).wins == (0, 0)


@each_dragon_rule
def test_the_treasure_cannot_win_a_challenge(dragon):
    assert [winner(cards, dragon=dragon) for cards in ("treasure 2C", "2C treasure")] == [1, 0]


def test_the_treasure_pays_its_winner_50g_at_the_end_of_the_quest():
    state = position("treasure AC / 2C 3C", "treasure 2C", boasts=(1, 1))
    assert (treasure(state), game.score(state)) == (("won", 1), (0, 0))
    assert game.score(lay(state, "3C AC")) == (30, 80)


def test_the_treasure_stays_won_through_a_later_ally_and_dragon():
    state = position("treasure ally 4C / 2C 3C dragon", "treasure 2C 3C ally=AC")
    assert treasure(state) == ("won", 1)
    assert treasure_gold(lay(state, "4C dragon")) == [0, 50]


@each_dragon_rule
def test_the_treasure_is_lost_in_a_challenge_with_the_dragon(dragon):
    assert treasure_gold(challenge("AS treasure dragon", dragon=dragon)) == [0, 0, 0]


def test_a_lost_treasure_stays_lost():
    state = position("treasure 2C / dragon 3C", "treasure dragon")
    assert treasure(state) == ("lost", None)
    assert treasure_gold(lay(state, "2C 3C")) == [0, 0]


def test_in_the_short_text_the_treasure_goes_to_the_next_challenges_winner():
    state = position("treasure AC 2H / 2C 3C 3H", "treasure 2C", **NEXT)
    assert treasure(state) == ("waiting", None)
    state = lay(state, "3C AC")
    assert treasure(state) == ("won", 0)
    assert treasure_gold(lay(state, "2H 3H")) == [50, 0]


def test_an_ally_can_win_a_waiting_treasure():
    state = position("treasure ally / 2C 3C", "treasure 2C 3C ally=AC", **NEXT)
    assert treasure_gold(state) == [50, 0]


def test_the_treasure_waits_even_if_the_dragon_fell_beside_it():
    state = position("treasure 2C / dragon 3C", "treasure dragon 2C 3C", **NEXT)
    assert treasure_gold(state) == [0, 50]


@each_dragon_rule
def test_a_waiting_treasure_is_lost_to_the_dragon(dragon):
    hands, cards = "treasure dragon 2H / 2C 3C 3H", "treasure 2C 3C dragon"
    assert treasure(position(hands, cards, dragon=dragon, **NEXT)) == ("lost", None)


def test_the_treasure_is_lost_when_there_is_no_next_challenge():
    state = challenge("treasure 2C", **NEXT)
    assert treasure_gold(state) == [0, 0]
    assert treasure(play(game, state, "trump C")) == ("unplayed", None)
