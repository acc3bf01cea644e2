"""Words in, and a move or a reason out; and a look at a move before it is made."""

import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.languages import translations
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids
from tests.helpers import BARE_TIDE, each_game, play_at_random
from tests.hosting.samples import steps
from tests.testing import pig

NAMES = ["Ann", "Bo", "Cy"]
HAND = "penang motorbike-100 taxi-100 taxi-200 traffic-jam lucky-draw-winner"


def quest():
    setup = mythic.Setup(hands=["KH KS ally", "AS 2H 3H"])
    options = mythic.Options(hand_size=3, first_fate=1)
    return tr.Match.start(mythic, 2, seed=1, options=options, setup=setup).play("trump C")


def journey(hand=HAND, deck="ipoh miri arau kangar", seed=1):
    setup = penyu.Setup(hands=[hand], deck=deck, discard="tumpat")
    return tr.Match.start(penyu, 3, seed=seed, setup=setup)


BOAST = quest()
LEAD = BOAST.play("boast 1").play("boast 0")
FOLLOW = LEAD.play("play KH")
DRAW = journey()
ACT = DRAW.play("draw deck")
FLIP = tr.Match.start(kids, 2, seed=1)
ALLIED = tr.Match.start(
    kids, 2, seed=1, setup=kids.Setup(heroes=["mason", "priya"], allies=["owl fox hare"])
)
TRADER = tr.Match.start(
    kids,
    2,
    seed=1,
    setup=kids.Setup(heroes=["mason"], allies=["raccoon"], bad_guys=["erik"], tokens=["mason-map"]),
)


def said(match, text, **more):
    after = match.command(text, seat=match.to_move, names=NAMES, **more)
    return ", ".join(map(str, after.moves[match.move_count :]))


def refusal(match, text, kind=tr.TabletopError):
    with pytest.raises(kind) as caught:
        said(match, text)
    return caught.value


@pytest.mark.parametrize(
    ("match", "text", "moves"),
    [
        (FLIP, "flip T3 and T7", "flip T3, flip T7"),
        (FLIP, "t3 t7", "flip T3, flip T7"),
        (FLIP, "Flip T3, then flip T7; end", "flip T3, flip T7, end"),
        (FLIP, "T3 T7 then end", "flip T3, flip T7, end"),
        (ALLIED, "use the owl on F2 and use hare", "use peek F2, use extra-turn"),
        (ALLIED.command("F1 F2 F3", seat=0), "use extra flip on F4", "use extra-flip, flip F4"),
        (DRAW, "draw pile", "draw deck"),
        (BOAST, "two", "boast 2"),
        (LEAD, "ally as the ace of elves", "play ally, declare AH"),
        (LEAD, "King of Undead", "play KS"),
        (ACT, "play traffic jam on Bo", "play traffic-jam, target 1"),
        (
            ACT,
            "claim penang with the motorbike, pay taxi 200 and taxi 100",
            "claim penang, ride motorbike-100, pay taxi-200, pay taxi-100",
        ),
        (ACT.play("play lucky-draw-winner"), "discard ipoh and miri", "discard ipoh, discard miri"),
        (tr.Match.start(mythic, 2, seed=1).play("trump S"), "twenty one", "boast 21"),
        (TRADER, "swap masons map", "use trade mason-map"),
        (DRAW, "draw from the deck and discard penang", "draw deck, discard penang"),
        (DRAW, "take tumpat and discard penang", "draw discard, discard penang"),
        (journey("lost-and-found").play("draw deck"), "play lost and found", "play lost-and-found"),
        (tr.Match.start(low_tide, 2, seed=1, setup=low_tide.Setup(top=[7])), "7", "lay 7"),
    ],
)
def test_words_are_played(match, text, moves):
    assert said(match, text) == moves


def test_moves_are_joined_in_the_players_language():
    assert said(FLIP, "buka T3 dan T7", translations=translations("ms")) == "flip T3, flip T7"


@pytest.mark.parametrize(
    ("match", "text", "code"),
    [
        (FOLLOW, "ace of spades", "must_follow_kingdom"),
        (FOLLOW, "queen of elves", "card_not_in_hand"),
        (BOAST, "9", "boast_out_of_range"),
        (BOAST, "king of elves", "must_boast"),
        (DRAW, "claim penang", "must_draw"),
        (ACT, "claim ipoh", "no_ride"),
        (ACT, "claim penang with taxi 100", "wrong_transport"),
        (ACT, "play traffic jam on Ann", "cannot_target_self"),
        (FLIP, "F0", "need_hero"),
        (FLIP, "T99", "no_such_position"),
        (ACT, "draw", "already_drew"),
        (ACT, "draw a card", "already_drew"),
        (ACT, "play penang", "city_must_be_claimed"),
    ],
)
def test_what_is_understood_but_illegal_gets_its_rule(match, text, code):
    assert refusal(match, text, tr.IllegalMoveError).code == code


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("text", ["ace of spades", "2H", "queen of elves", "nonsense"])
def test_nobody_can_probe_a_hand_out_of_turn(seat, text):
    with pytest.raises(tr.IllegalMoveError, match="not your turn"):
        FOLLOW.command(text, seat=seat)


def test_a_name_means_its_player_before_one_that_it_begins():
    match = tr.Match.start(kids, 3, seed=1, setup=kids.Setup(layout={"T0": "owl", "T1": "owl"}))
    with pytest.raises(tr.IllegalMoveError) as caught:
        match.play("flip T0").play("flip T1").command("give to Ann", seat=0, names=["Ann", "Anna"])
    assert caught.value.code == "cannot_give_to_self"


def test_a_command_that_outlasts_the_turn_says_that_nothing_was_played():
    error = refusal(BOAST, "boast 1, no, boast 2")
    assert (error.code, "nothing was played" in error.message) == ("not_your_turn", True)


def test_a_card_named_alone_is_asked_about_before_it_is_thrown_away():
    assert refusal(ACT, "motorbike", tr.NotationError).choices == (penyu.Discard("motorbike-100"),)


def test_what_is_ambiguous_gets_its_choices():
    error = refusal(LEAD, "king", tr.NotationError)
    assert error.choices == (mythic.Play("KH"), mythic.Play("KS"))
    assert "King of Elves" in str(error)
    assert tr.to_data(error)["choices"] == ["play KH", "play KS"]


def test_a_doubt_late_in_a_command_offers_its_first_move_since_nothing_was_played():
    error = refusal(ACT, "claim penang with the motorbike, pay taxi", tr.NotationError)
    assert error.choices == (penyu.Claim("penang"),)


@pytest.mark.parametrize("text", ["", "  ", "good luck, and have fun", "and " * 100_000, "\0"])
def test_anything_else_is_no_move(text):
    assert refusal(LEAD, text, tr.NotationError).choices == ()


def test_what_is_not_text_is_refused():
    assert refusal(LEAD, None, tr.SetupError).field == "text"


@pytest.mark.parametrize("text", ["draw and discard penang", "draw deck and discard penang"])
def test_a_command_is_no_free_look(text):
    def result(top):
        match = journey("miri arau kangar ipoh kuching mersing", deck=top)
        try:
            return said(match, text).partition(",")[0]
        except tr.TabletopError as error:
            return tr.to_data(error)

    assert result("penang") == result("taiping")


def test_a_move_that_has_revealed_something_stands_when_the_rest_fails():
    assert said(DRAW, "draw deck and claim kuching") == "draw deck"
    assert said(FLIP, "flip T3 and T3") == "flip T3"


def test_a_roll_stands_even_if_its_game_forgets_to_say_that_it_reveals():
    matches = (tr.Match.start(pig, 2, seed=seed) for seed in range(20))
    assert {said(match, "roll and then flee") for match in matches} == {"roll"}


def test_a_preview_ends_before_the_first_unseen_card():
    kinds = [event.kind for event in ACT.preview("play lucky-draw-winner", seat=0)]
    assert kinds == ["action_played"]
    assert DRAW.preview("draw deck", seat=0) == FLIP.preview("flip T0", seat=0) == ()


def test_a_preview_shows_all_that_is_certain():
    after = FOLLOW.play("play 2H")
    assert FOLLOW.preview("play 2H", seat=1) == after.events(1, since=FOLLOW.move_count)


def test_a_preview_raises_the_refusal():
    for seat, code in (1, "must_follow_kingdom"), (0, "not_your_turn"):
        with pytest.raises(tr.IllegalMoveError) as caught:
            FOLLOW.preview("play AS", seat=seat)
        assert caught.value.code == code


def test_a_game_with_no_sampler_has_previews_too():
    match = tr.Match.start(BARE_TIDE, 2, seed=1)
    after = match.play(move := match.legal_moves[0])
    assert match.preview(move, seat=0) == after.events(0)


@each_game
def test_a_preview_is_how_the_move_begins(game):
    for match in steps(play_at_random(tr.Match.start(game, 2, seed=3), 120))[::9]:
        seat, move = match.to_move, match.legal_moves[-1]
        foreseen = match.preview(move, seat=seat)
        assert foreseen == match.play(move).events(seat, since=match.move_count)[: len(foreseen)]


def test_twin_worlds_give_the_same_previews():
    one, other = (journey(deck=f"ipoh {top}", seed=n) for n, top in enumerate(["miri", "arau"]))
    one, other = one.play("draw deck"), other.play("draw deck")
    for move in one.legal_moves:
        assert one.preview(move, seat=0) == other.preview(move, seat=0)
