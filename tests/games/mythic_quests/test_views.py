"""Every field of a view, in each phase, with and without recall."""

import pickle

import attrs
import pytest

from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import Card, Kingdom
from tests.games.mythic_quests.positions import challenge, lay, played, position, start, table
from tests.helpers import play

HANDS = "2C 3C 4C 5H / AC treasure ally 2D / 9H dragon 9S 8H"
BANK = {"gold": (10, 20, 30), "threats": (1, 2, 3)}
OPENING = game.View(
    seat=None,
    to_move=2,
    phase="trump",
    scores=(10, 20, 30),
    options=game.Options(first_fate=2, hand_size=4),
    quest=1,
    fate=2,
    trump=None,
    hand=(),
    hand_sizes=(0, 0, 0),
    boasts=(None, None, None),
    wins=(0, 0, 0),
    threat=(1, 2, 3),
    challenge=(),
    lead_kingdom=None,
    last_challenge=None,
    dragon_played=False,
    treasure="unplayed",
    treasure_seat=None,
    sheet=(),
    recall=None,
)
FIRST = game.Challenge(1, (played(0, "2C"), played(1, "treasure"), played(2, "9H")), 0, True)
SECOND = game.Challenge(1, (played(0, "3C"), played(1, "AC"), played(2, "dragon")), 1, False)
MIDDLE = attrs.evolve(
    OPENING,
    to_move=0,
    phase="play",
    trump=Kingdom.UNDEAD,
    hand_sizes=(2, 1, 1),
    boasts=(2, 1, 0),
    wins=(1, 0, 0),
    challenge=(played(1, "ally", "KD"), played(2, "9S")),
    lead_kingdom=Kingdom.DWARVES,
    last_challenge=SECOND,
    dragon_played=True,
    treasure="won",
    treasure_seat=0,
)


def middle():
    return position(HANDS, "2C treasure 9H 3C AC dragon ally=KD 9S", boasts=(2, 1, 0), **BANK)


def voids(hands, cards):
    return game.view(position(hands, cards), None, recall=True).recall.voids


def test_the_view_before_the_deal():
    state = start(HANDS, **BANK)
    assert table(state) == OPENING
    recall = game.Recall(challenges=(), voids=((), (), ()))
    assert game.view(state, 1, recall=True) == attrs.evolve(OPENING, seat=1, recall=recall)


def test_the_view_among_the_boasts_holds_the_hand_in_deck_order():
    state = play(game, start(HANDS, **BANK), "trump H, boast 3")
    assert game.view(state, 1) == attrs.evolve(
        OPENING,
        seat=1,
        to_move=1,
        phase="boast",
        trump=Kingdom.ELVES,
        hand=(Card("AC"), Card("2D"), game.ALLY, game.TREASURE),
        hand_sizes=(4, 4, 4),
        boasts=(3, None, None),
    )


@pytest.mark.parametrize(("seat", "hand"), [(0, "4C 5H"), (1, "2D"), (2, "8H"), (None, "")])
def test_in_a_challenge_views_differ_only_in_the_seat_and_its_hand(seat, hand):
    expected = attrs.evolve(MIDDLE, seat=seat, hand=tuple(map(Card, hand.split())))
    assert game.view(middle(), seat) == expected


def test_recall_adds_the_quests_challenges_and_the_voids_shown():
    recall = game.Recall((FIRST, SECOND), ((), (), (Kingdom.ORCS, Kingdom.DWARVES)))
    assert game.view(middle(), None, recall=True) == attrs.evolve(MIDDLE, recall=recall)


def test_recall_reaches_back_past_the_last_two_challenges():
    recall = game.view(lay(middle(), "4C"), 0, recall=True).recall
    assert [past.winner for past in recall.challenges] == [0, 1, 2]
    assert game.view(lay(middle(), "4C"), 0, recall=True).last_challenge == recall.challenges[2]


def test_an_undeclared_ally_lies_on_the_table_and_sets_no_kingdom():
    seen = game.view(position("ally 2C / 3C 4C", "ally"), 0)
    assert (seen.phase, seen.challenge, seen.lead_kingdom) == (
        "declare",
        (played(0, "ally"),),
        None,
    )
    assert (seen.hand, seen.hand_sizes) == ((Card("2C"),), (1, 2))


def test_the_dragon_and_treasure_count_as_played_only_once_their_challenge_ends():
    seen = table(position("dragon / treasure / 2C", "dragon treasure"))
    assert (seen.dragon_played, seen.treasure, seen.lead_kingdom) == (False, "unplayed", None)


def test_a_new_quest_clears_the_table_and_keeps_the_sheet_and_last_challenge():
    lines = (
        game.SheetLine(boast=2, wins=1, earned=0, treasure=50, penalty=0, gold=60, threat=1),
        game.SheetLine(boast=1, wins=0, earned=0, treasure=0, penalty=0, gold=20, threat=2),
        game.SheetLine(boast=0, wins=2, earned=0, treasure=0, penalty=0, gold=30, threat=5),
    )
    last = game.Challenge(1, (played(2, "8H"), played(0, "5H"), played(1, "2D")), 2, True)
    state = lay(middle(), "4C 8H 5H 2D")
    assert game.view(state, None, recall=True) == attrs.evolve(
        OPENING,
        to_move=0,
        fate=0,
        quest=2,
        scores=(60, 20, 30),
        threat=(1, 2, 5),
        sheet=(lines,),
        last_challenge=last,
        recall=game.Recall((), ((), (), ())),
    )
    assert table(play(game, state, "trump C, boast 0, boast 0, boast 0")).last_challenge == last


def test_the_view_of_a_finished_game_keeps_the_last_quests_number():
    seen = table(challenge("AC ally=2C", target=20))
    assert (seen.phase, seen.to_move, seen.quest, seen.scores) == ("over", None, 1, (0, 20))
    assert seen.last_challenge.cards == (played(0, "AC"), played(1, "ally", "2C"))


def test_an_ordinary_card_off_the_lead_kingdom_proves_a_void():
    assert voids("5H 6H / 2H 2C / 3C 4C / 7H 8H", "5H 2H 3C") == ((), (), (Kingdom.ELVES,), ())


@pytest.mark.parametrize("joker", ["dragon", "treasure", "ally", "ally=2C"])
def test_a_joker_proves_no_void(joker):
    assert voids(f"5H 6H / {joker.partition('=')[0]} 2C", f"5H {joker}") == ((), ())


def test_after_a_led_joker_voids_are_judged_by_the_first_kingdom():
    assert voids("dragon 2C / 5H 3C / 4C 5C", "dragon 5H 4C") == ((), (), (Kingdom.ELVES,))


def test_voids_are_listed_once_each_in_kingdom_order():
    shown = voids("2S 3S 2H 2C 3C / 2D 3D 4D 5D 6D", "2S 2D 2H 3D 3S 4D 2C 5D")
    assert shown == ((), (Kingdom.ORCS, Kingdom.ELVES, Kingdom.UNDEAD))


def test_a_states_repr_keeps_the_seed_secret():
    assert "987654321" not in repr(position(HANDS, seed=987654321))


def test_a_printed_state_says_whose_move_it_is_and_no_more():
    options = game.Options(first_fate=1, hand_size=1, target=10)
    state = game.new_game(2, seed=1, options=options, setup=game.Setup(hands=["2C", "3C"]))
    assert repr(state) == "<State of Mythic Quests: seat 1, trump>"
    state = play(game, state, "trump H, boast 0, boast 1, play 3C, play 2C")
    assert repr(state) == "<State of Mythic Quests: over>"


def test_the_sheet_is_a_tuple_however_it_is_first_reached():
    state = challenge("AC 2C")
    sheet = ((game.SheetLine(0, 1, 0, 0, 0, 0, 1), game.SheetLine(0, 0, 20, 0, 0, 20, 0)),)
    given = attrs.evolve(table(state), sheet=sheet)
    assert table(state).sheet == pickle.loads(pickle.dumps(table(state))).sheet == sheet
    assert table(state) == given
    assert hash(table(state)) == hash(given)
    assert repr(table(state)) == repr(given)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        table(state).sheet = ()
