"""Positions in which a sensible player's choice is plain."""

import pytest

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids


def after(game, players, moves, **arguments):
    match = tr.Match.start(game, players, seed=1, **arguments)
    for move in moves.split(","):
        match = match.play(move)
    return match


def choices(bot, match, seeds=10):
    view = match.view(match.to_move, recall=True)
    return [str(bot(view, match.legal_moves, seed)) for seed in range(seeds)]


def boast(hand):
    options = mythic_quests.Options(first_fate=3, hand_size=6)
    match = after(
        mythic_quests, 4, "trump S", options=options, setup=mythic_quests.Setup(hands=[hand])
    )
    return int(choices(bots.heuristic(mythic_quests), match)[0].split()[1])


def test_a_boast_follows_the_strength_of_the_hand():
    assert boast("2C 3C 2D 3D 2H 3H") == 0
    assert boast("AS KS QS JS 10S ally") >= 4


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_table_boasts_a_fair_part_of_the_challenges(players):
    seats, boasted = [bots.heuristic(mythic_quests)] * players, 0
    for seed in range(20):
        match = tr.Match.start(mythic_quests, players, seed=seed)
        boasted += sum(bots.play(match, seats, seed=seed, max_moves=1 + players).view(None).boasts)
    assert 1 / 3 <= boasted / (20 * (55 // players)) <= 1  # Falling short pays nothing.


def test_search_with_blind_rollouts_finds_the_boast_that_wins():
    """The Ace of trumps wins unless it meets a joker, and an exact boast of 1 pays 30."""
    options = mythic_quests.Options(first_fate=1, hand_size=1, target=30)
    setup = mythic_quests.Setup(hands=["AS"])
    match = after(mythic_quests, 2, "trump S", options=options, setup=setup)
    bot = bots.search(mythic_quests, simulations=60, rollout=bots.uniform())
    assert set(choices(bot, match)) == {"boast 1"}


def remembering():
    """Seat 0 has just flipped a Mason, and has seen the other."""
    setup = quest_kids.Setup(
        layout={"T0": "mason", "T1": "priya", "T2": "juno", "T3": "kofi", "T9": "mason"}
    )
    moves = "flip T0, flip T1, end, flip T2, flip T3, end, flip T9"
    return after(quest_kids, 2, moves, setup=setup)


def test_the_quest_kids_bot_takes_a_pair_that_it_has_seen():
    assert set(choices(bots.heuristic(quest_kids), remembering())) == {"flip T0"}


@pytest.mark.parametrize(("forget", "low", "high"), [(0.5, 85, 130), (1, 2, 22)])
def test_it_forgets_as_much_as_it_is_told_to(forget, low, high):
    """A forgotten tile is still found by luck, about once in the 19 face down."""
    bot = bots.heuristic(quest_kids, forget=forget)
    assert low <= choices(bot, remembering(), 200).count("flip T0") <= high


def test_penyu_bots_gather_the_last_cards_rather_than_stall():
    """In this game the last Travel cards are split among the hands."""
    seed, options = tr.roll(2**128, 0, 42), penyu_quest.Options(ending="time")
    match = tr.Match.start(penyu_quest, 4, seed=seed, options=options)
    match = bots.play(match, [bots.heuristic(penyu_quest)] * 4, seed=seed, max_moves=2000)
    assert match.outcome.reason == "exhausted"
