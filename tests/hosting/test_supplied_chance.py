"""What chance decided can be read, and the host can decide it instead."""

import pickle
import threading
from types import SimpleNamespace

import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids
from tests.helpers import play_at_random
from tests.hosting.samples import CARDS, custom, story
from tests.testing import pig, salvage

SHORT = mythic.Options(hand_size=2, first_fate=1)
STARTS = {
    "mythic_quests": tr.Match.start(mythic, 3, seed=1, options=mythic.Options(hand_size=2)),
    "penyu_quest": tr.Match.start(
        penyu, 2, seed=1, options=penyu.Options(ending="time", rounds=30, components=CARDS)
    ),
    "quest_kids": custom(kids),
    "low_tide": tr.Match.start(low_tide, 3, seed=1),
    "salvage": tr.Match.start(salvage, 3, seed=1),
    "pig": tr.Match.start(pig, 2, seed=1, options=pig.Options(goal=20)),
}
each_start = pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)


def under_another_seed(match, seed=99):
    return replayed(match, seed, match.setup, match.moves, match.chance)


def replayed(match, seed, setup, moves, decided):
    def chance(count):
        return [each for each in decided if each.move_count == count]

    rules = {"options": match.options, "setup": setup}
    again = tr.Match.start(match.game, match.players, seed=seed, chance=chance(0), **rules)
    for count, move in enumerate(moves, 1):
        again = again.play(move, chance=chance(count))
    return again


def dealt(order, seed=1):
    return tr.Match.start(mythic, 2, seed=seed, options=SHORT).play("trump S", chance=[order])


def hands(match):
    return [" ".join(map(str, match.view(seat).hand)) for seat in range(match.players)]


def busy_with_chance(name):
    """A match with several deals, reshuffles or trades."""
    if name == "mythic_quests":
        return play_at_random(STARTS[name], 25)
    if name == "penyu_quest":
        options = penyu.Options(ending="time")
        setup = penyu.Setup(discard="ipoh miri arau kangar", deck_size=2)
        return play_at_random(tr.Match.start(penyu, 2, seed=1, options=options, setup=setup), 50)
    raccoon = {"allies": [["raccoon"]], "heroes": ["mason", "priya"], "bad_guys": ["erik", "peg"]}
    match = tr.Match.start(kids, 2, seed=1, setup=kids.Setup(**raccoon))
    for _ in range(2):
        match = match.play(match.legal_moves[-1])  # A trade.
        match = play_at_random(match, 3).play("end")
    return match


@pytest.mark.parametrize("name", tr.GAMES)
def test_a_twin_holds_for_a_match_whose_host_decided_its_chance(name):
    match = under_another_seed(busy_with_chance(name))
    assert len({each.move_count for each in match.chance} - {0}) >= 2
    for twin_seed in range(10):
        seed, setup, moves, chance = match.game.TOOLS.twin(match, 0, twin_seed)
        twin = replayed(match, seed, setup, moves, chance)
        assert twin.view(0, recall=True) == match.view(0, recall=True)


def test_a_plain_seed_tells_what_it_decided():
    match = tr.Match.start(mythic, 3, seed=7).play("trump H")
    assert match.chance == (
        tr.Roll(move_count=0, sides=3, result=tr.roll(3, 7, 0)),
        tr.Shuffle(move_count=1, order=tr.shuffled(mythic.DECK, 7, 1)),
    )


@each_start
def test_a_match_replays_under_another_seed_through_saves_pickles_and_undo(start):
    match = play_at_random(start, 45)
    again = under_another_seed(match)
    assert story(again) == story(match)
    for kept in (tr.loads(tr.dumps(again), game=match.game), pickle.loads(pickle.dumps(again))):
        assert (kept, kept.state, kept.chance) == (again, again.state, match.chance)


def test_the_games_above_have_chance_after_their_start():
    for name in ("mythic_quests", "penyu_quest", "salvage", "pig"):
        assert play_at_random(STARTS[name], 45).chance[-1].move_count > 1


def test_old_states_are_rebuilt_with_the_supplied_chance():
    match = play_at_random(tr.Match.start(pig, 2, seed=1, options=pig.Options(goal=9999)), 300)
    again = under_another_seed(match)
    assert [again.undo(back).view(0) for back in (300, 250, 131)] == [
        match.undo(back).view(0) for back in (300, 250, 131)
    ]


@pytest.mark.parametrize(
    "order",
    [
        "AH 2C KH 9S",
        " ah,2c  kh, 9s ",
        ["AH", "2c", "King of Elves", "9♠"],
        tuple(map(mythic.Card, ["AH", "2C", "KH", "9S"])),
    ],
)
def test_a_shuffle_takes_items_or_their_text(order):
    assert hands(dealt(order)) == ["2C AH", "KH 9S"]


def test_unnamed_items_follow_in_the_order_of_the_seed():
    [shuffle] = dealt("dragon 2C").chance
    named = (mythic.DRAGON, mythic.Card("2C"))
    assert shuffle.order == (*named, *(c for c in tr.shuffled(mythic.DECK, 1, 1) if c not in named))


def test_none_leaves_an_outcome_to_the_seed():
    plain = tr.Match.start(salvage, 2, seed=5)
    given = tr.Match.start(salvage, 2, seed=5, chance=[None] * len(plain.chance))
    assert (given, given.state) == (plain, plain.state)


def test_the_events_show_the_supplied_deal():
    _, deal = dealt("AH 2C").events(0)
    assert deal.hand == (mythic.Card("2C"), mythic.Card("AH"))


def test_a_later_quest_can_be_stacked():
    match = play_at_random(dealt("AH 2C KH 9S"), 6).play("trump H", chance=["ally 3D 4D 5D"])
    assert (match.view(0).quest, hands(match)) == (2, ["3D ally", "4D 5D"])


def test_undoing_a_move_forgets_its_chance():
    match = dealt("AH 2C KH 9S")
    assert match.play("boast 1").undo() == match != match.undo().play("trump S")
    assert match.undo().play("trump S").state == dealt(None).state


def test_the_functions_of_a_game_stay_pure():
    match = dealt("AH 2C KH 9S")
    assert mythic.apply(match.undo().state, mythic.Trump("S")) == dealt(None).state != match.state


def test_another_thread_draws_from_its_own_seed_meanwhile():
    drawn = []

    def apply(state, move):
        thread = threading.Thread(target=lambda: drawn.append(tr.roll(6, 1, 0)))
        thread.start()
        thread.join()
        return pig.apply(state, move)

    game, usual = SimpleNamespace(**vars(pig) | {"apply": apply}), tr.roll(6, 1, 0)
    tr.Match.start(game, 2, seed=1).play("roll", chance=[usual % 6 + 1])
    assert drawn == [usual]


def test_supplied_chance_reaches_no_sample_and_no_printout():
    one, other = dealt("AH 2C KH 9S"), dealt("AH 2C 3D 4D")
    samples = [mythic.determinize(each.view(0, recall=True), seed=1) for each in (one, other)]
    assert samples[0] == samples[1]
    assert repr(one) == repr(other)
    with pytest.raises(tr.DataError):
        tr.to_data(one.chance)


@pytest.mark.parametrize(
    ("chance", "why"),
    [
        (["AH AH"], '"AH" is named too often for the shuffle of 55 items'),
        (["AH 1X"], '"1X" is not in the shuffle of 55 items'),
        ([3], "must list items for the shuffle of 55 items"),
        ([{"AH", "2C"}], "must list items for the shuffle of 55 items"),
        (["AH", 3], "is left over: chance decided the shuffle of 55 items"),
        ("AH 2C", "must be a list"),
    ],
)
def test_an_impossible_shuffle_says_what_was_being_shuffled(chance, why):
    with pytest.raises(tr.SetupError, match=why):
        tr.Match.start(mythic, 2, seed=1, options=SHORT).play("trump S", chance=chance)


@pytest.mark.parametrize("number", [0, 7, True, "AH", 2.5])
def test_an_impossible_roll_says_what_was_being_rolled(number):
    with pytest.raises(tr.SetupError, match="die with 6 sides"):
        STARTS["pig"].play("roll", chance=[number])


def test_a_shuffle_holds_only_what_the_setup_left():
    start = tr.Match.start(mythic, 2, seed=1, options=SHORT, setup=mythic.Setup(hands=["AH"]))
    assert hands(start.play("trump S", chance=["2C 3C 4C"])) == ["2C AH", "3C 4C"]
    with pytest.raises(tr.SetupError, match="not in the shuffle of 54 items"):
        start.play("trump S", chance=["AH"])


def test_copies_of_a_card_are_interchangeable():
    match = tr.Match.start(penyu, 2, seed=1, chance=["Taxi 200, taxi-200, TAXI 200, Kuala Lumpur"])
    assert match.view(0).hand.count("taxi-200") == 3
    assert "kuala-lumpur" in match.view(0).hand
