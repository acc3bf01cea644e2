"""What each seat sees happen."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import ALL_BAD_GUYS, BOTH, faults, play, small, start

SECOND = small(first_player=1)


def seen(state, moves, seat):
    """The kind, fields and text of each event of the last move."""
    before, _, move = moves.rpartition(",")
    events = game.events(play(state, before), game.parse_move(move), seat)
    assert type(events) is tuple
    return [(event.kind, event, str(event)) for event in events]


def seen_by_all(state, moves):
    public = seen(state, moves, None)
    assert seen(state, moves, 0) == seen(state, moves, 1) == public
    return public


def flipped(position, name):
    event = game.Flipped(seat=1, position=position, tile=name.lower(), name=name, reveals=True)
    return "flipped", event, f"Seat 1 flips {position}: {name}."


def taken(positions, name, role, text):
    event = game.PairTaken(
        seat=1, positions=positions, tile=name.lower(), name=name, role=role, reveals=False
    )
    return "pair_taken", event, text


def drawn(token, name):
    event = game.TreasureDrawn(seat=1, token=token, name=name, reveals=True)
    return "treasure_drawn", event, f"Seat 1 finds {name}."


@pytest.mark.parametrize(
    "moves",
    ["flip T2", "flip T0, flip T2", "flip T0, flip T2, end, flip T0, flip T2, end, flip T2"],
)
def test_a_flip_shows_everyone_the_place_and_the_character(moves):
    assert seen_by_all(start(options=SECOND), moves) == [flipped("T2", "Bob")]


def test_a_flip_is_public_even_when_its_tile_is_taken_at_once():
    assert seen_by_all(start(options=SECOND), "flip T3, flip T2") == [
        flipped("T2", "Bob"),
        taken(("T3", "T2"), "Bob", "hero", "Seat 1 recruits Bob."),
    ]


def test_a_hero_pair_that_the_gate_holds_back_is_not_announced():
    state = start(options=small(first_player=1, hero_gate="allies_only"), heroes={1: "ann"})
    assert seen_by_all(state, "flip T3, flip T2") == [flipped("T2", "Bob")]


def test_an_ally_is_befriended_and_its_other_tile_given():
    state = start(3, SECOND)
    assert seen_by_all(state, "flip T6, flip T7") == [
        flipped("T7", "Owl"),
        taken(("T6", "T7"), "Owl", "ally", "Seat 1 makes friends with Owl."),
    ]
    given = game.AllyGiven(seat=1, to=2, tile="owl", name="Owl", reveals=False)
    assert seen_by_all(state, "flip T6, flip T7, give 2") == [
        ("ally_given", given, "Seat 1 gives the other Owl tile to seat 2.")
    ]


def test_a_bad_guy_is_scared_away_at_the_third_flip_and_each_new_token_is_shown():
    state = start(options=SECOND, heroes=BOTH, bad_guys={1: "fang"}, treasure="cy-map ann-key")
    assert seen_by_all(state, "flip R1, flip F1") == [flipped("F1", "Ogre")]
    assert seen_by_all(state, "flip R1, flip F1, flip F0") == [
        flipped("F0", "Imp"),
        taken(("R1", "F1"), "Ogre", "bad_guy", "Seat 1 scares away Ogre."),
        drawn("cy-map", "Cy's map"),
        drawn("ann-key", "Ann's key"),
    ]


def test_a_second_pair_is_announced_without_the_first():
    state = start(options=SECOND, heroes=BOTH, allies=["fox"], treasure="cy-map ann-key")
    assert seen_by_all(state, "flip F0, flip F2, flip R0, use extra-flip, flip R2") == [
        flipped("R2", "Fang"),
        taken(("F2", "R2"), "Fang", "bad_guy", "Seat 1 scares away Fang."),
        drawn("ann-key", "Ann's key"),
    ]


def test_only_the_seat_that_peeks_is_told_the_tile():
    state = start(options=SECOND, allies=["owl"])
    private = game.Peeked(seat=1, position="T4", tile="cy", name="Cy", reveals=True)
    public = game.Peeked(seat=1, position="T4", tile=None, name=None, reveals=False)
    assert seen(state, "use peek T4", 1)[0] == ("peeked", private, "Seat 1 peeks at T4: Cy.")
    for seat in (0, None):
        assert seen(state, "use peek T4", seat)[0] == ("peeked", public, "Seat 1 peeks at T4.")


def used(name):
    event = game.AllyUsed(seat=1, tile=name.lower(), name=name, starred=False)
    return "ally_used", event, f"Seat 1 has used up {name}."


@pytest.mark.parametrize(("extra", "ally"), [("flip", "Fox"), ("turn", "Hare")])
def test_an_extra_flip_or_turn_is_announced(extra, ally):
    state = start(options=SECOND, allies=["fox hare"])
    event = game.ExtraGained(seat=1, extra=extra, reveals=False)
    assert seen_by_all(state, f"flip T0, flip T2, use extra-{extra}") == [
        ("extra_gained", event, f"Seat 1 uses an ally for an extra {extra}."),
        used(ally),
    ]


def test_a_trade_shows_the_token_given_up_and_then_the_one_drawn():
    state = start(
        options=small(first_player=1, mode="longest", groups="giants wolves ghosts"),
        heroes=BOTH,
        allies=["mole"],
        bad_guys={1: "ogre"},
        tokens={1: "cy-gold-coin"},
        treasure="bob-map",
    )
    traded = game.TokenTraded(seat=1, token="cy-gold-coin", name="Cy's gold coin", reveals=False)
    assert seen_by_all(state, "use trade cy-gold-coin") == [
        ("token_traded", traded, "Seat 1 trades away Cy's gold coin."),
        drawn("bob-map", "Bob's map"),
        used("Mole"),
    ]


@pytest.mark.parametrize(
    ("moves", "turned_back", "next_seat", "text"),
    [
        ("flip T6, flip T4", ("T6", "T4"), 0, "The tiles turn back. Seat 0 is next."),
        ("flip F0, flip F1, flip R0", ("F1",), 0, "The tile turns back. Seat 0 is next."),
        ("flip T4, flip T5", (), 0, "Seat 0 is next."),
        ("flip T4, flip T5, use extra-turn", (), 1, "Seat 1 goes again."),
    ],
)
def test_the_end_of_a_turn_says_what_turns_back_and_who_is_next(
    moves, turned_back, next_seat, text
):
    state = start(options=SECOND, heroes=BOTH, allies=["hare"])
    event = game.TurnEnded(seat=1, turned_back=turned_back, next_seat=next_seat, reveals=False)
    assert seen_by_all(state, f"{moves}, end") == [("turn_ended", event, text)]


def test_the_end_of_the_game_is_the_last_event():
    options = small(first_player=1, allies=False)
    state = start(options=options, heroes=BOTH, bad_guys={1: ALL_BAD_GUYS})
    ended = game.GameEnded(outcome=tr.Outcome(frozenset({1}), "all_matched"), reveals=False)
    assert seen_by_all(state, "flip T4, flip T5") == [
        flipped("T5", "Cy"),
        taken(("T4", "T5"), "Cy", "hero", "Seat 1 recruits Cy."),
        ("game_ended", ended, "The game is over: seat 1 wins."),
    ]


@pytest.mark.parametrize(("seat", "shown"), [(3, "3"), (-1, "-1"), ("0", '"0"'), (True, "true")])
def test_a_seat_that_is_not_at_the_table_has_no_events_and_no_view(seat, shown):
    expected = [f"seat: must be a whole number from 0 to 2, not {shown}"]
    assert faults(game.events, start(3), game.Flip("T0"), seat) == expected
    assert faults(game.view, start(3), seat) == expected
