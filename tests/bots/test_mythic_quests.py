"""The Mythic Quests heuristic, in hands where the right choice is plain or can be solved."""

from statistics import fmean

import pytest

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests as game
from tests.bots import small_hands
from tests.bots.kit import after, choices

BOT = bots.heuristic(game)


def choice(players, hands, moves, *, fate, threat=(), **options):
    """What the bot does after these moves, with Spades as trumps."""
    options = game.Options(first_fate=fate, hand_size=len(hands[0].split()), **options)
    setup = game.Setup(hands=hands, threat=threat)
    return choices(BOT, after(game, players, f"trump S{moves}", options=options, setup=setup), 1)[0]


def boast(hand, players=4, **options):
    return int(choice(players, [hand], "", fate=players - 1, **options).split()[1])


@pytest.mark.parametrize("players", [2, 3, 4, 8])
@pytest.mark.parametrize(
    ("hand", "wins"),
    [("AS", 1), ("ally", 1), ("AS KS", 2), ("AS 2C", 1), ("2C", 0), ("dragon", 0), ("2C 3D 2H", 0)],
)
def test_it_boasts_its_sure_winners(hand, wins, players):
    assert boast(hand, players) == wins


def test_it_declares_the_last_card_of_a_quest_that_pays_no_bonus():
    moves = ", boast 1, boast 1, play KS, play ally"
    assert choice(2, ["KS", "ally"], moves, fate=1, exact_bonus=0) == "declare AS"


@pytest.mark.parametrize(("players", "cards"), [(2, 13), (4, 13), (4, 10), (5, 11), (6, 9), (8, 6)])
@pytest.mark.parametrize(("jokers", "spoilt"), [([], 2), (["dragon"], 2), (["ally"], 1)])
def test_it_boasts_no_less_than_its_top_trumps_must_win(players, cards, jokers, spoilt):
    """The Dragon and another seat's Ally cost one challenge each."""
    trumps = [f"{rank}S" for rank in (*"AKQJT", *range(9, 1, -1))]
    assert boast(" ".join([*jokers, *trumps][:cards]), players) >= cards - spoilt


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_table_boasts_most_of_the_challenges(players):
    boasted = 0
    for seed in range(10):
        match = tr.Match.start(game, players, seed=seed)
        match = bots.play(match, [BOT] * players, seed=seed, max_moves=1 + players)
        boasted += sum(match.view(None).boasts)
    assert 1 / 2 <= boasted / (10 * (55 // players)) <= 1  # Falling short pays nothing.


@pytest.mark.parametrize(("sure", "doubtful"), [("AS", "KH"), ("KS", "AD"), ("ally", "QH")])
@pytest.mark.parametrize("players", [2, 4])
def test_needing_one_win_it_throws_the_doubtful_card_and_keeps_the_sure_one(
    players, sure, doubtful
):
    hands = [f"{sure} {doubtful}", "9C 3D", "2C 4D", "3C 5D"][:players]
    moves = ", boast 1" + ", boast 0" * (players - 2) + ", boast 1, play 9C"
    moves += "".join(f", play {hand[:2]}" for hand in hands[2:])
    assert choice(players, hands, moves, fate=0) == f"play {doubtful}"


def test_with_its_boast_met_it_sheds_its_highest_loser():
    hands, moves = (
        ["QC 3C 4D", "KC 2D 3D", "2C 5D 6D"],
        ", boast 1, boast 0, boast 0, play KC, play 2C",
    )
    assert choice(3, hands, moves, fate=0) == "play QC"


@pytest.mark.parametrize("winner", ["AS", "ally"])
def test_a_treasure_for_the_next_challenge_is_played_before_the_winner(winner):
    hands, moves = (
        [f"treasure {winner}", "9C 3D", "2C 4D"],
        ", boast 1, boast 0, boast 1, play 9C, play 2C",
    )
    assert choice(3, hands, moves, fate=0, treasure="next_challenge") == "play treasure"


@pytest.mark.parametrize(
    ("options", "move"),
    [
        ({}, "play KC"),
        ({"treasure": "next_challenge"}, "play 3C"),
        ({"treasure_gold": 0}, "play 3C"),
        ({"exact_bonus": 200}, "play 3C"),
        ({"threat_penalty": 2000}, "play 3C"),
        ({"threat_limit": 1}, "play 3C"),
        ({"target": 50, "threat_penalty": 300}, "play KC"),  # The game ends before it is due.
        ({"target": 70, "threat_penalty": 300, "threat": [9]}, "play 3C"),
        ({"target": 50, "threat_penalty": 300, "threat": [9]}, "play KC"),  # Or seat 1 has won.
    ],
)
def test_it_breaks_a_boast_of_nothing_for_the_treasure_only_if_that_pays(options, move):
    hands = ["KC 3C 2D", "9C 8D 7H", "treasure 9D 8H"]
    moves = ", boast 1, boast 1, boast 0, play 9C, play treasure"
    assert choice(3, hands, moves, fate=0, **options) == move


def test_the_price_of_a_win_and_of_falling_short_move_the_boast():
    hand = "QS 9S 5S AH KD QC 7C 4D"
    assert boast(hand, shortfall_penalty=500) < boast(hand) < boast(hand, threat_penalty=50_000)
    assert boast("JH", gold_a_win=500) > boast("JH")


def test_against_hands_solved_exactly():
    """An exact boast is worth 20, so a blunder costs 10 or more."""
    assert max(small_hands.regrets(BOT, 1, deals=40, seed=0)) < 1
    assert fmean(small_hands.regrets(BOT, 2, deals=2, seed=0)) < 3
    assert fmean(small_hands.regrets(bots.uniform(), 1, deals=20, seed=0)) > 3
