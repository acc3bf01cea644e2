"""Whatever name is printed can be typed, and whatever is accepted comes back from a save."""

import enum

import attrs
import numpy as np
import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import BOTH, SMALL, faults, held, play, refusal, small, start, table

RENAMED = game.Components(
    heroes=[
        game.Hero(name="Sir Ann, the Bold", id="h1", stars=2),
        game.Hero(name="H1", id="h2", stars=2),
        game.Hero(name="Twin", id="h3", stars=2),
        game.Hero(name="Twin", id="h4", stars=2),
    ],
    allies=[game.Ally(name="Mr. Mole", id="a1", power="trade", stars=1)],
    groups=[
        game.Group(name=name, id=id, bad_guys=[game.BadGuy(name=guy, id=f"{id}b", treasure=3)])
        for name, id, guy in [("Cats & Dogs", "g1", "Salt & Pepper"), ("Bats", "g2", "Flap")]
    ],
    tokens=[
        game.Token(item=item, hero=hero, id=id, stars=1, hero_stars=2)
        for item, hero, id in [
            ("Gold Coin", "Sir Ann, the Bold", "t1"),
            ("map", "h3", "t2"),
            ("map", "h4", "t3"),
            ("key", "h2", "t4"),
        ]
    ],
    modes=[game.Mode(name="shortest", groups=1)],
)
OPTIONS = game.Options(components=RENAMED)
COIN = "Sir Ann, the Bold's gold coin"
TRADER = {"heroes": ["h1"], "allies": ["a1"], "bad_guys": ["g1b"], "tokens": ["t1 t2 t3"]}


def begin(**setup):
    return game.new_game(2, seed=0, options=OPTIONS, setup=game.Setup(**setup))


def test_every_printed_name_of_the_stand_in_set_stands_for_its_piece():
    state = game.new_game(2, seed=0)
    for face in table(state).legend:
        if face.kind == "token":
            typed = game.parse_move(f"use trade {face.name}")
            assert game.resolve_move(state, typed) == game.Trade(face.id)


def test_a_trade_by_name_is_the_trade_by_id():
    state, by_name, by_id = begin(**TRADER), game.parse_move(f"use trade {COIN}"), game.Trade("t1")
    assert game.apply(state, by_name) == game.apply(state, by_id)
    assert game.events(state, by_name, 0) == game.events(state, by_id, 0)


def test_a_match_records_a_trade_by_its_id():
    match = tr.Match.start(game, 2, seed=0, options=OPTIONS, setup=game.Setup(**TRADER))
    assert match.play(f"use trade {COIN}").moves == (game.Trade("t1"),)


def test_a_refusal_of_a_name_gives_the_id():
    error = refusal(begin(**TRADER), "use trade H1's key")
    assert (error.code, error.details) == ("token_not_held", {"token": "t4"})


def test_a_shared_name_is_refused_with_the_ids_and_labelled_with_them():
    state = begin(**TRADER)
    error = refusal(state, "use trade Twin's map")
    assert error.code == "unknown_token"
    assert '"t2" or "t3"' in error.message
    labels = [game.Trade(id).label(table(state)) for id in ("t1", "t2", "t3")]
    assert labels == [f"Trade {COIN}", "Trade Twin's map (t2)", "Trade Twin's map (t3)"]
    for setup in ({"heroes": ["Twin"]}, {"layout": {"T0": "Twin"}}):
        [fault] = faults(begin, **setup)
        assert '"h3" or "h4"' in fault


@pytest.mark.parametrize("as_list", [False, True])
def test_a_setup_takes_names_in_every_field(as_list):
    def typed(*names):
        return list(names) if as_list else ", ".join(names)

    by_name = begin(
        heroes=[typed("Sir Ann, the Bold")],
        allies=[typed("Mr. Mole")],
        gifts={1: typed("MR MOLE")},
        used={1: typed("Mr. Mole")},
        bad_guys=[typed("Salt & Pepper")],
        tokens=[typed(COIN, "t2")],
        treasure=typed("H1's key"),
    )
    ids = {**TRADER, "tokens": ["t1 t2"], "used": {1: "a1"}, "treasure": "t4"}
    assert by_name == begin(**ids)
    assert begin(layout={"T0": "Mr. Mole", "F0": "Flap"}) == begin(layout={"T0": "a1", "F0": "g2b"})


def test_an_id_wins_over_another_pieces_name():
    assert held(begin(heroes=["H1"])).heroes == ("h1",)


def test_two_ids_are_not_read_as_one_name():
    both = game.Hero(name="Ann Bob", id="x", stars=1)
    named = game.Hero(name="Dee", id="y", stars=1)
    options = small(components=attrs.evolve(SMALL, heroes=[*SMALL.heroes, both, named]))
    setup = game.Setup(heroes=["ann bob Dee", "cy"])
    assert held(game.new_game(2, seed=0, options=options, setup=setup)).heroes == (
        "ann",
        "bob",
        "y",
    )


@pytest.mark.parametrize("groups", ["Cats & Dogs", ["cats & dogs"], "g1"])
def test_a_group_is_chosen_by_name(groups):
    assert game.Options(components=RENAMED, groups=groups).groups == ("g1",)


def test_a_name_and_its_id_are_the_same_piece_twice():
    assert faults(begin, heroes=["h1", "Sir Ann the Bold"]) == [
        'setup.heroes[1][0]: "h1" is already at setup.heroes[0][0]'
    ]


def test_a_set_is_refused_only_where_order_matters():
    for setup in ({"treasure": {"ann-map", "bob-map"}}, {"heroes": {"ann", "bob"}}):
        [fault] = faults(game.Setup, **setup)
        assert "not a set" in fault
    assert game.Setup(heroes=[{"bob", "ann"}]) == game.Setup(heroes=["ann bob"])


class Loud(str):
    def __str__(self):
        return "LOUD"

    def __format__(self, _):
        return "LOUD"


def member(text):
    return enum.Enum("Word", {"IT": text}, type=str).IT


@pytest.mark.parametrize("word", [member, Loud, np.str_])
def test_whatever_is_accepted_comes_back_from_a_save(word):
    def played(word, number, flag):
        def odd(value):
            if attrs.has(type(value)):
                fields = attrs.asdict(value, recurse=False)
                return type(value)(**{name: odd(each) for name, each in fields.items()})
            if isinstance(value, tuple):
                return [odd(each) for each in value]
            return {str: word, int: number, bool: flag}[type(value)](value)

        setup = game.Setup(
            layout={word("T0"): word("owl"), word("T1"): word("owl")},
            heroes={number(0): word("ann")},
            allies=[[word("mole")]],
            bad_guys=[word("imp")],
            tokens=[[word("ann-map")]],
            treasure=[word("cy-key")],
        )
        options = odd(small(hero_gate="allies_only"))
        match = tr.Match.start(game, number(2), seed=number(1), options=options, setup=setup)
        flips = [game.Flip(word("T0")), game.Flip(word("T1"))]
        for move in (*flips, game.Give(number(1)), game.Peek(word("F0"))):
            match = match.play(move)
        return match.play(game.Trade(word("ann-map")))

    match, plain = played(word, np.int64, np.bool_), played(str, int, bool)
    assert tr.dumps(match) == tr.dumps(plain)
    assert tr.loads(tr.dumps(match)) == match
    assert tr.to_data(match.snapshot(0)) == tr.to_data(plain.snapshot(0))


def test_resolving_leaves_other_moves_alone():
    state = play(start(heroes=BOTH), "flip T4")
    for move in (game.Flip("T9"), game.End(), game.Trade("no-such-thing")):
        assert game.resolve_move(state, move) == move
