"""Prompts, labels, verdicts and the guide: true, free of secrets, and open to translation."""

import gettext
import random
import re

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import (
    ALL_BAD_GUYS,
    BOTH,
    DOUBLED,
    SMALL,
    play,
    refusal,
    small,
    start,
    table,
    uncover,
)
from tests.games.quest_kids.refused import CASES

NAMES = ["Mum", "Dad", "Gran"]
LOOSE = small(hero_gate="allies_only")


def random_states(seed):
    rng = random.Random(seed)
    options = small(components=DOUBLED, hero_gate=("closed", "allies_only")[seed % 2])
    state = game.new_game(3, seed=seed, options=options, setup=game.Setup(allies=["owl mole fox"]))
    while moves := game.legal_moves(state):
        move = rng.choice(moves)
        if len(moves) > 1 and isinstance(move, game.Flip):  # Look for pairs, to keep it short.
            pairs = (
                m for m in moves if any(e.kind == "pair_taken" for e in game.events(state, m, 0))
            )
            move = next(pairs, move)
        yield state, move
        state = game.apply(state, move)
    yield state, None


LEGEND = game.view(game.new_game(2, seed=0, options=game.Options(components=DOUBLED)), 0).legend


def names_in(text):
    return {face.id for face in LEGEND if re.search(rf"\b{face.name}\b(?!')", text)}


@pytest.mark.parametrize("seed", range(2))
def test_a_prompt_or_label_names_only_tiles_that_the_seat_can_see_now(seed):
    for state, _ in random_states(seed):
        moves = game.legal_moves(state)
        for seat in (0, 1, None):
            view = game.view(state, seat, recall=True)
            labels = [move.label(view) for move in moves]
            assert len(set(labels)) == len(moves)
            visible = {tile for _, tile in view.face_up + view.peeked}
            visible.update(tile.ally for each in view.holdings for tile in each.allies)
            visible.update(token for each in view.holdings for token in each.tokens)
            assert names_in(" ".join([view.prompt(), *labels])) <= visible


class Marked(gettext.NullTranslations):
    """Leaves only a template's fields, so that any English left over came from no template."""

    def gettext(self, message):
        return "~" + " ".join(re.findall(r"{\w+}", message))

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def untranslated(text):
    """The words that remain, other than those of the players."""
    return set(re.findall(r"[A-Za-z]{2,}", text)) - set(NAMES)


def test_every_word_of_a_game_can_be_translated():
    for state, move in random_states(1):
        view = game.view(state, game.to_move(state))
        things = [view, game.view(state, None)]
        things += [move, *game.events(state, move, 0)] if move else [game.outcome(state)]
        for thing in things:
            text = tr.narrate(thing, names=NAMES, translations=Marked(), view=view)
            assert not untranslated(text), thing
    for face in view.legend:
        for thing in (face, face.name, face.text):
            assert not untranslated(tr.narrate(thing, translations=Marked())), thing
    for section in tr.how_to_play(game, view.options, translations=Marked()):
        assert not untranslated(f"{section.title} {section.text}")


def test_every_refusal_can_be_translated():
    for case in CASES:
        before, _, move = case.moves.rpartition(",")
        error = refusal(play(start(**case.position), before), move)
        assert untranslated(tr.narrate(error, translations=Marked())) <= {"an", "ann", "map"}, case


def test_every_move_has_a_label_in_any_view():
    views = [None, table(start()), table(play(start(), "flip T6, flip T7"))]
    for view in views:
        moves = [*game.all_moves(6), *game.all_moves(3, small())]
        assert len({move.label(view) for move in moves}) == len(set(moves))
    assert tr.narrate(game.Give(1), names=NAMES, view=views[2]) == "Give Owl to Dad"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("turn over T4", "flip T4"),
        ("look F1", "use peek F1"),
        ("swap Ann's map", "use trade ann-map"),
    ],
)
def test_a_move_has_everyday_words(typed, move):
    setup = game.Setup(heroes=BOTH, allies=["owl mole"], bad_guys=["imp"], tokens=["ann-map"])
    match = tr.Match.start(game, 2, seed=0, options=small(), setup=setup)
    assert match.interpret(typed, seat=0) == (game.parse_move(move),)


STUCK = {"heroes": ["ann"], "bad_guys": [ALL_BAD_GUYS]}
LAST_BAD_GUY = {"heroes": ["ann"], "bad_guys": ["imp ogre fang"]}


@pytest.mark.parametrize(
    ("position", "moves", "said", "unsaid"),
    [
        ({}, "", ["need a hero", "flip 2 tiles"], "Forest"),
        ({"heroes": BOTH}, "", ["flip 2 tiles", "flip 3 tiles", "first flip"], "closed"),
        ({"heroes": ["ann"]}, "", ["flip 3 tiles", "closed to you"], "flip 2 tiles"),
        ({"heroes": ["ann"], "options": LOOSE}, "", ["flip 2 tiles", "second hero"], "closed"),
        ({"heroes": ["ann"], "options": LOOSE}, "flip T2", ["1 more tile"], "win the pair"),
        (LAST_BAD_GUY, "", ["adventure, flip 2 tiles"], "3"),
        (STUCK, "", ["no tile that you may flip", "End your turn"], "done"),
        ({}, "flip T2", ["Bob at T2", "1 more tile in the Tree House", "match for Bob"], "Forest"),
        ({"heroes": BOTH}, "flip F0", ["2 more tiles in the Forest"], "Tree House"),
        ({"heroes": BOTH}, "flip F0, flip R0", ["found a pair", "1 more tile"], "If you find"),
        ({}, "flip T0, flip T2", ["Ann at T0 and Bob at T2", "end your turn"], "yours"),
        ({}, "flip T0, flip T1", ["yours", "end your turn"], "remember"),
        ({"allies": ["fox"]}, "flip T6, flip T7", ["Owl", "get the other"], "Fox"),
        ({"allies": ["owl fox"]}, "use peek T4", ["Cy at T4", "Fox can help"], "Owl"),
        ({"allies": ["hare"]}, "use extra-turn", ["1 more turn"], "Hare"),
    ],
)
def test_the_mover_is_told_what_is_due(position, moves, said, unsaid):
    prompt = game.view(play(start(**position), moves), 0).prompt()
    assert [words for words in said if words not in prompt] == []
    assert unsaid not in prompt


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("", "Mum is about to look for a hero"),
        ("flip T0", "Mum has 1 more tile"),
        ("flip T0, flip T2", "Mum has no flips left"),
        ("flip T6, flip T7", "Mum has made friends with Owl"),
    ],
)
@pytest.mark.parametrize("seat", [1, None])
def test_a_watcher_is_told_who_is_doing_what(moves, said, seat):
    assert said in tr.narrate(game.view(play(start(), moves), seat), names=NAMES)


TIED = start(
    3,
    heroes=["ann bob", "cy", "dee"],
    options=small(
        components=attrs.evolve(SMALL, heroes=[*SMALL.heroes, game.Hero(name="Dee", stars=1)])
    ),
)


def test_ranks_share_a_place_in_a_tie():
    assert game.ranks(TIED) == (1, 1, 3)


@pytest.mark.parametrize(
    ("seats", "said"),
    [
        ({0, 1, 2}, "Seat 0 and seat 1 tie with 5 stars each"),
        ((1, 2), "Seat 1 wins with 5 stars."),
        ([2], "Seat 2 wins with 1 star."),
    ],
)
def test_a_verdict_is_among_the_seats_given(seats, said):
    assert said in game.verdict(TIED, seats)


def test_the_outcome_names_the_winner_and_a_view_only_says_that_it_is_over():
    *_, state = uncover(start(heroes=["ann cy", "bob"], bad_guys=[ALL_BAD_GUYS]))
    stars = game.score(state)
    said = f"{NAMES[stars.index(max(stars))]} wins with {max(stars)} stars."
    assert said in tr.narrate(game.outcome(state), names=NAMES)
    assert tr.narrate(table(state)) == "Every pair has been found, so the game is over."


def guide(**options):
    return " ".join(
        f"{each.title} {each.text}" for each in game.how_to_play(game.Options(**options))
    )


CHANGES = [
    ({"mode": "longer"}, ["16 bad guys", "4 groups", "24 treasures", "out: gold coin."], "lamp"),
    ({"mode": "longest"}, ["20 bad guys", "30 treasures", "Trolls"], "Chance"),
    ({"groups": "bears snakes trolls"}, ["Bears, Snakes and Trolls"], "Pirates"),
    ({"allies": False}, ["12 tiles"], "(?i)\\ball(y|ies)\\b|power|gift"),
    ({"first_player": 3}, ["Seat 3 starts"], "Seat 0"),
    ({"hero_gate": "allies_only"}, ["may still flip"], "stay out"),
    ({"components": SMALL}, ["14 tiles", "4 bad guys", "from 2 to 5 stars", "Mole"], "Raccoon"),
]


@pytest.mark.parametrize(("options", "said", "unsaid"), CHANGES)
def test_the_guide_follows_each_option(options, said, unsaid):
    text = guide(**options)
    assert [words for words in said if words not in text] == []
    assert not re.search(unsaid, text)
    assert re.search(unsaid, guide())


def test_every_option_is_tried_above():
    assert {name for options, *_ in CHANGES for name in options} == set(
        attrs.fields_dict(game.Options)
    )


def test_the_guide_has_just_the_powers_in_the_set():
    def with_allies(allies):
        return guide(components=attrs.evolve(SMALL, allies=allies))

    owls = with_allies([ally for ally in DOUBLED.allies if ally.power == "peek"])
    assert "Owl and Owl2: Look at" in owls
    assert not re.search("Swap|another turn|one more tile", owls)
    assert with_allies([]) == guide(components=SMALL, allies=False)
