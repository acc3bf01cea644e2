"""Prompts, labels, verdicts and the guide say what is true, and can all be translated."""

import gettext
import re
from itertools import combinations
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import CARDS, PASS, keen_play, play, start, table
from tests.games.penyu_quest.random_games import tables

HAND = "penang motorbike-100 taxi-100 taxi-200 holiday monkeys"


def prompt(moves, seat=0, cards=HAND, **position):
    return game.view(play(start(cards, **position), moves), seat).prompt()


@pytest.mark.parametrize(
    ("moves", "facts", "watcher"),
    [
        ("", ["deck", "Jam from the discard pile"], "Seat 0 is to start a turn"),
        ("draw deck", ["1 action", "claim a City", "discard"], "Seat 0 has 1 action"),
        ("draw deck, claim penang", ["Penang", "Motorbike or a Flight", "300"], "Penang"),
        ("draw deck, claim penang, ride motorbike-100, pay taxi-200", ["Pay 100"], "100 PD"),
        ("draw deck, play monkeys", ["Monkeys", "discards 2 cards"], "Monkeys"),
        ("draw deck, play salvage", ["Salvage", "any one card"], "Salvage"),
        ("draw discard, play holiday", ["2 actions"], "Seat 0 has 2 actions"),
    ],
)
def test_a_prompt_gives_the_facts_of_the_choice(moves, facts, watcher):
    position = {"deck": "salvage", "discard": "jam"}
    assert [fact for fact in facts if fact not in prompt(moves, **position)] == []
    assert watcher in prompt(moves, 1, **position)
    assert prompt(moves, 1, **position) == prompt(moves, None, **position)


def test_a_prompt_says_why_cards_must_be_discarded():
    assert "only 6" in prompt("draw deck, play windfall", cards="windfall")
    lucky = prompt("draw deck, play lucky-draw-winner, discard postcard", cards="lucky-draw-winner")
    assert "2 cards" in lucky
    assert "Lucky Draw Winner" in lucky


def test_the_count_of_actions_is_the_number_that_the_seat_goes_on_to_take():
    holiday = "draw deck, play holiday, "
    assert "have 2 actions" in prompt(holiday)
    assert "have 1 action " in prompt(holiday + "discard postcard")
    assert "After this you have 1 more action" in prompt(holiday + "claim penang")
    assert "more action" not in prompt(holiday + "discard postcard, claim penang")
    assert "action" not in prompt("")


def test_the_victim_of_a_forced_discard_is_not_told_of_actions_that_are_anothers():
    text = prompt("draw deck, play holiday, play monkeys, target 1", 1)
    assert text.startswith("You have 2 cards")
    assert "Seat 0 has played Monkeys on you." in text
    assert "more action" not in text


def test_a_prompt_warns_of_the_end_of_the_deck():
    assert "game ends" in prompt("", deck="postcard", only=True)
    assert "game ends" not in prompt("", deck="postcard", only=True, ending="time")
    assert "shuffles" in prompt(PASS, 1, deck="postcard", only=True, ending="time")


@pytest.mark.parametrize(
    ("face_up", "ranks", "verdict"),
    [
        (["ipoh", "kuching", "melaka"], (2, 1, 3), "Seat 1 wins with 5 points."),
        (
            ["penang", "ipoh melaka", ""],
            (2, 1, 3),
            "Seat 0 and seat 1 are level on 4 points. Seat 1 wins the tie-break with 2 Cities.",
        ),
        (
            ["penang", "melaka", "penang"],
            (1, 3, 1),
            "Seat 0 and seat 2 are level on 4 points."
            " Seat 0 and seat 2 share the win, with 1 City each.",
        ),
    ],
)
def test_ranks_and_the_verdict_follow_points_and_then_cities(face_up, ranks, verdict):
    state = start(players=3, face_up=face_up, deck="postcard", only=True)
    assert (game.ranks(state), game.verdict(state, range(3))) == (ranks, verdict)
    state = play(state, PASS)
    assert game.outcome(state).why == f"The deck has run out. {verdict}"
    assert table(state).prompt() == "The game is over. The deck has run out."


def test_a_verdict_is_among_the_seats_given():
    state = start(players=3, face_up=["penang", "ipoh melaka", ""])
    assert game.verdict(state, {0, 2}) == "Seat 0 wins with 4 points."


@pytest.mark.parametrize(
    ("position", "moves", "why"),
    [
        ({"ending": "points", "target_points": 2}, PASS, "target of 2 points"),
        ({"ending": "cities", "target_cities": 1}, PASS, "target of 1 City"),
        ({"ending": "time", "rounds": 1}, PASS * 2, "last round"),
        ({"ending": "time", "only": True, "deck": "postcard"}, PASS, "can score"),
        (
            {"ending": "time", "only": True, "deck": "paddy-walk"},
            "draw deck, play paddy-walk",
            "to draw",
        ),
    ],
)
def test_an_outcome_says_why_the_game_ended(position, moves, why):
    assert why in game.outcome(play(start(face_up=["ipoh"], **position), moves)).why


def guide(**options):
    return " ".join(section.text for section in game.how_to_play(game.Options(**options)))


VARIANTS = [
    {},
    {"ending": "time"},
    {"ending": "time", "rounds": 7},
    {"ending": "time", "rounds": 8},
    {"ending": "points"},
    {"ending": "points", "target_points": 21},
    {"ending": "cities"},
    {"ending": "cities", "target_cities": 4},
    {"transport_pays": True},
    {"doubling": "when_played"},
    {"first_player": 1},
    {"components": CARDS},
]


def test_every_option_changes_the_guide_where_it_changes_the_rules():
    assert {name for each in VARIANTS for name in each} == set(attrs.fields_dict(game.Options))
    assert all(one != other for one, other in combinations([guide(**v) for v in VARIANTS], 2))
    assert game.how_to_play() == game.how_to_play(game.Options())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ending": "time", "rounds": 7}, "7 rounds"),
        ({"ending": "points", "target_points": 21}, "21 points"),
        ({"ending": "cities", "target_cities": 4}, "4 Cities"),
        ({"ending": "time"}, "shuffled to make a new deck"),
        ({"transport_pays": True}, "ride counts"),
        ({"doubling": "when_played"}, "already own"),
        ({"first_player": 1}, "seat 1"),
    ],
)
def test_the_guide_states_the_option(options, words):
    assert words in guide(**options)
    assert words not in guide()


def test_the_guide_tells_of_the_action_cards_in_the_set_and_of_no_others():
    text = guide(components=attrs.evolve(CARDS, actions=CARDS.actions[1:3]))
    assert "Windfall: Draw 2 cards. Clear Out: Draw 1 card, then discard 9." in text
    assert not re.search("Lucky|Extra actions|misses a turn|stand-in", text)
    assert all(card.name in guide() for card in game.STAND_IN.actions)
    bare = game.how_to_play(game.Options(components=attrs.evolve(CARDS, actions=())))
    assert "Action cards" not in [section.title for section in bare]


class Blank(gettext.NullTranslations):
    """A language that has only the fields of each sentence, so any English left is untranslated."""

    def gettext(self, message):
        return "~" + " ".join(re.findall(r"\{\w+\}", message))

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def assert_translated(things, cards):
    """Only an id may be left, where a label cannot do without it."""
    ids = set(re.findall("[a-z]+", " ".join(cards.deck)))
    for thing in things:
        assert set(re.findall("[A-Za-z]+", tr.narrate(thing, translations=Blank()))) <= ids, thing


def test_the_guide_and_the_cards_can_be_translated():
    for variant in VARIANTS:
        options = game.Options(**variant)
        sections = game.how_to_play(options)
        assert_translated([t for s in sections for t in (s.title, s.text)], options.components)
    legend = table(start()).legend
    assert_translated([t for face in legend for t in (face.text, face.region) if t], CARDS)


@settings(max_examples=12)
@given(tables())
def test_all_that_a_game_says_can_be_translated(begun):
    players, options, seed = begun
    every = game.all_moves(players, options)
    for number, (state, move) in enumerate(
        keen_play(game.new_game(players, seed=seed, options=options), seed, most=60)
    ):
        mover, after = game.to_move(state), game.apply(state, move)
        view, tried = game.view(state, mover), every[number % 23 :: 23]
        labels = [move.label(view) for move in game.legal_moves(state)]
        assert len(set(labels)) == len(labels)
        texts = [
            *labels,
            *(each.label(view) for each in tried),
            view.prompt(),
            table(after).prompt(),
        ]
        texts += game.events(state, move, mover)
        for attempt in tried:
            try:
                game.apply(state, attempt)
            except tr.IllegalMoveError as error:
                texts.append(error)
        assert_translated(texts, options.components)


def test_every_move_has_a_label_with_no_view_and_with_another_sets():
    for view in None, table(start()):
        labels = [move.label(view) for move in game.all_moves(5)]
        assert len(set(labels)) == len(labels)
    assert game.Target(2).label(None) == "Choose seat 2"
    assert (
        game.Draw("discard").label(table(start(discard="jam"))) == "Draw Jam from the discard pile"
    )


def test_every_kind_of_move_has_other_words_for_its_verb():
    assert all(kind.synonyms for kind in get_args(game.Move))
