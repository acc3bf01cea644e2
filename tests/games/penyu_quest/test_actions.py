"""The five effects of Action cards."""

from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import (
    PASS,
    hand,
    hand_of,
    legal,
    offered,
    play,
    start,
    table,
    turn,
)


def playing(card, others="", *hands, **position):
    return play(start(f"{card} {others}", *hands, **position), f"draw deck, play {card}")


def seats_to_come(state, turns):
    return [game.to_move(play(state, PASS * passed)) for passed in range(turns)]


def test_example_c_lucky_draw_winner_draws_three_and_discards_any_three():
    state = playing("lucky-draw-winner", "melaka", deck="postcard ipoh jam penang kuching")
    assert hand(state, 0) == hand_of("melaka ipoh jam penang", 9)
    assert (turn(state), table(state).discards_due) == ((0, "discard"), 3)
    state = play(state, "discard melaka, discard jam, discard postcard")
    assert hand(state, 0) == hand_of("ipoh penang")
    assert table(state).discard == ("melaka", "jam", "postcard")
    assert table(state).permanent_discard == ("lucky-draw-winner",)
    assert turn(state) == (1, "draw")


def test_an_action_lies_on_the_table_until_it_is_resolved():
    state = play(playing("lucky-draw-winner"), "discard postcard, discard postcard")
    assert (table(state).action, table(state).permanent_discard) == ("lucky-draw-winner", ())
    assert table(play(state, "discard postcard")).action is None


def test_an_action_is_resolved_before_the_excess_is_discarded():
    seen = table(playing("windfall"))
    assert (seen.phase, seen.action, seen.permanent_discard) == ("discard", None, ("windfall",))
    assert seen.actions_left == 0


def test_a_short_draw_does_not_shorten_the_discards():
    state = playing("lucky-draw-winner", deck="postcard ipoh", only=True)
    assert (hand(state, 0), table(state).discards_due) == (hand_of("ipoh", 7), 3)


def test_discards_go_only_as_far_as_the_hand():
    state = playing("clear-out")
    assert table(state).discards_due == 7
    state = play(state, "discard postcard, " * 7)
    assert (turn(state), table(state).hand_sizes) == ((1, "draw"), (6, 6))


def test_extra_actions_come_with_no_draw_or_refill_between():
    state = playing("holiday", "street-art", face_up=["penang"])
    assert (turn(state), table(state).actions_left) == ((0, "act"), 2)
    assert table(state).permanent_discard == ("holiday",)
    state = play(state, "play street-art")
    assert (turn(state), table(state).actions_left) == ((0, "act"), 1)
    assert table(state).hand_sizes == (5, 6)


def test_extra_actions_are_compulsory_and_a_discard_is_one():
    state = play(playing("holiday"), "discard postcard")
    assert legal(state) == ["discard postcard"]
    state = play(state, "discard postcard")
    assert (turn(state), table(state).hand_sizes) == ((1, "draw"), (6, 6))


def test_extra_actions_add_up():
    assert table(play(playing("holiday", "holiday"), "play holiday")).actions_left == 3


def test_a_whole_claim_is_one_action_and_opens_its_region_at_once():
    state = playing("holiday", "penang motorbike-100 taxi-100 taxi-200 street-art")
    state = play(state, "claim penang, ride motorbike-100, pay taxi-100, pay taxi-200")
    assert table(state).actions_left == 1
    state = play(state, "play street-art")
    assert (game.score(state), turn(state)) == ((8, 0), (1, "draw"))


def test_an_action_card_with_all_its_choices_is_one_action():
    state = playing("holiday", "holiday holiday monkeys jam salvage", deck="lucky-draw-winner")
    state = play(state, "play holiday, play holiday")
    steps = [
        (3, "play lucky-draw-winner, discard postcard, discard postcard, discard jam"),
        (2, "play salvage, take jam"),
        (1, "play monkeys, target 1, discard postcard, discard postcard"),
    ]
    for left, moves in steps:
        state = play(state, moves)
        assert (turn(state), table(state).actions_left) == ((0, "act"), left)


def test_an_action_lapses_on_an_empty_hand():
    state = play(playing("holiday", "clear-out"), "play clear-out")
    state = play(state, "discard postcard, " * 6)
    assert (turn(state), table(state).hand_sizes) == ((1, "draw"), (6, 6))


def test_salvage_takes_any_card_of_the_normal_discard():
    state = playing("salvage", discard="penang jam ipoh jam")
    assert turn(state) == (0, "take")
    assert legal(state) == ["take ipoh", "take jam", "take penang"]
    state = play(state, "take penang")
    assert hand(state, 0) == hand_of("penang", 7)
    assert table(state).discard == ("jam", "ipoh", "jam")
    assert (turn(state), table(state).discards_due) == ((0, "discard"), 1)


def test_salvage_takes_the_topmost_copy():
    state = play(playing("salvage", discard="jam penang jam ipoh"), "take jam")
    assert table(state).discard == ("jam", "penang", "ipoh")


def test_salvage_may_be_played_on_an_empty_pile_and_is_skipped():
    state = playing("salvage")
    assert (turn(state), table(state).permanent_discard) == ((1, "draw"), ("salvage",))


def test_a_skipped_salvage_leaves_the_other_actions():
    state = play(playing("holiday", "salvage"), "play salvage")
    assert (turn(state), table(state).actions_left) == ((0, "act"), 1)


def test_target_is_a_move_even_with_two_players():
    assert legal(playing("jam")) == legal(playing("monkeys")) == ["target 1"]


def test_any_other_seat_may_be_the_target():
    state = playing("jam", "", "", "jam", players=5, first_player=2)
    assert offered(state, "target") == ["0", "1", "3", "4"]


def test_a_delayed_seat_misses_its_next_turn_only():
    state = play(playing("jam", players=3), "target 2")
    assert table(state).delays == (0, 0, 1)
    assert seats_to_come(state, 5) == [1, 0, 1, 2, 0]


def test_delays_add_up():
    state = play(playing("holiday", "jam jam"), "play jam, target 1, play jam, target 1")
    assert seats_to_come(state, 4) == [0, 0, 1, 0]


def test_a_delayed_seat_neither_draws_nor_refills():
    state = play(playing("holiday", "monkeys jam"), "play monkeys, target 1")
    state = play(state, "discard postcard, discard postcard, play jam, target 1")
    assert (turn(state), table(state).hand_sizes) == ((0, "draw"), (6, 4))


def test_a_forced_discard_is_the_targets_own_choice_and_is_made_now():
    state = play(playing("monkeys", "", "", "ipoh jam penang"), "target 2")
    assert (turn(state), table(state).turn, table(state).discards_due) == ((2, "discard"), 0, 2)
    assert offered(state, "discard") == ["ipoh", "jam", "penang", "postcard"]
    state = play(state, "discard penang, discard ipoh")
    assert hand(state, 2) == hand_of("jam", 4)
    assert table(state).discard == ("penang", "ipoh")
    assert turn(state) == (1, "draw")


def test_the_target_refills_at_the_end_of_its_own_turn():
    state = play(playing("monkeys"), "target 1, discard postcard, discard postcard, draw deck")
    assert table(state).hand_sizes == (6, 5)
    assert table(play(state, "discard postcard")).hand_sizes == (6, 6)


def test_a_forced_discard_goes_only_as_far_as_the_targets_hand():
    state = play(playing("holiday", "storm monkeys"), "play storm, target 1")
    assert table(state).discards_due == 6
    state = play(state, "discard postcard, " * 6 + "play monkeys, target 1")
    assert (turn(state), table(state).hand_sizes) == ((1, "draw"), (6, 0))
