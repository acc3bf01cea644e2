"""A match keeps few of its states, and answers as if it had kept them all."""

import gc
import random

import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest, quest_kids
from tests.helpers import play_at_random


def test_undo_and_events_agree_with_a_list_of_every_state():
    rng, game = random.Random(1), quest_kids
    match = tr.Match.start(game, 2, seed=1)
    states, moves = [match.state], []
    for _ in range(60):
        for _ in range(rng.choice([0, 1, 63, 64, 65, 130])):
            if match.legal_moves:
                moves.append(rng.choice(match.legal_moves))
                states.append(game.apply(states[-1], moves[-1]))
                match = match.play(moves[-1])
        kept = rng.choice([len(moves) // 64 * 64, len(moves) // 2, max(len(moves) - 1, 0)])
        match, states, moves = match.undo(len(moves) - kept), states[: kept + 1], moves[:kept]
        assert (match.state, match.moves, match.move_count) == (states[-1], tuple(moves), kept)
        assert match.last_move == (moves[-1] if moves else None)
        since, until = sorted(rng.randint(0, kept) for _ in range(2))
        told = [e for n in range(since, until) for e in game.events(states[n], moves[n], 0)]
        assert list(match.events(0, since=since, until=until, recall=True)) == told


def test_a_long_match_holds_a_small_share_of_its_states():
    def states():
        return sum(type(each) is quest_kids.State for each in gc.get_objects())

    options, before = quest_kids.Options(mode="longest"), states()
    match = play_at_random(tr.Match.start(quest_kids, 2, seed=3, options=options), 2000)
    assert match.move_count > 1000
    assert states() - before < 200


@pytest.mark.parametrize("span", [{"until": 4}, {"since": 2, "until": 1}, {"until": "1"}])
def test_events_cannot_end_before_they_begin_or_after_now(span):
    with pytest.raises(tr.SetupError, match=r"^until"):
        play_at_random(tr.Match.start(quest_kids, 2, seed=1), 3).events(0, **span)


def penyu(first_hand, *moves):
    setup = penyu_quest.Setup(hands=[first_hand, "miri kuching mersing tumpat kuantan taiping"])
    match = tr.Match.start(penyu_quest, 2, seed=1, setup=setup)
    for move in ("draw deck", *moves):
        match = match.play(move)
    return match


def test_a_move_that_makes_another_seat_draw_stands():
    match = penyu(
        "public-holiday cheeky-monkeys penang ipoh arau kangar",
        *("play public-holiday", "discard penang", "play cheeky-monkeys", "target 1"),
        "discard miri",
    )
    assert match.can_take_back
    assert not match.play("discard kuching").can_take_back


def test_a_half_paid_claim_can_be_taken_back():
    hand = "penang motorbike-100 taxi-100 taxi-200 ipoh arau"
    assert penyu(hand, "claim penang", "ride motorbike-100", "pay taxi-100").can_take_back
