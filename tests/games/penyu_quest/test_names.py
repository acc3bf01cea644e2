"""A printed name can be typed wherever an id can, and what is accepted comes back from a save."""

import enum

import attrs
import numpy as np
import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import faults, hand, legal, play, refusal, table

CARDS = game.Components(
    cities=[game.City(name="Kota Baru", id="c1", state="perak", transport="bus", cost=5, points=3)],
    experiences=[
        game.Experience(name="Tea & Cake", id="e1", state="perak", city="Kota Baru", points=1)
    ],
    travel=[game.Travel(transport="bus", value=5, count=30)],
    actions=[
        game.Action(name="St. John's Day", id="a1", effect="salvage"),
        game.Action(name="Twin", id="a2", effect="delay"),
        game.Action(name="TWIN!", id="a3", effect="delay"),
        game.Action(name="Swap", id="storm", effect="delay"),
        game.Action(name="Storm", id="a4", effect="delay"),
    ],
)
OPTIONS = game.Options(components=CARDS)


def begin(**setup):
    return game.new_game(2, seed=0, options=OPTIONS, setup=game.Setup(**setup))


def drawn():
    return play(begin(hands=["a1 a2 a3 a4 storm c1"], deck="bus-5", discard="e1"), "draw deck")


@pytest.mark.parametrize(
    ("before", "typed", "meant"),
    [
        ("", "play St. John's Day", "play a1"),
        ("", "discard st johns day", "discard a1"),
        ("", "discard KOTA BARU", "discard c1"),
        ("play a1", "take Tea & Cake", "take e1"),
        ("", "discard Swap", "discard storm"),
        ("", "discard Storm", "discard storm"),  # An id beats another card's name.
    ],
)
def test_a_move_may_give_the_name(before, typed, meant):
    state, typed, meant = play(drawn(), before), game.parse_move(typed), game.parse_move(meant)
    assert game.resolve_move(state, typed) == meant
    assert game.apply(state, typed) == game.apply(state, meant)
    assert game.events(state, typed, 1) == game.events(state, meant, 1)


def test_a_named_card_is_refused_for_the_rule_that_it_breaks():
    error = refusal(drawn(), "play Kota Baru")
    assert (error.code, error.details) == ("city_must_be_claimed", {"card": "c1"})


def test_a_shared_name_is_refused_with_the_ids():
    error = refusal(drawn(), "play Twin")
    assert error.code == "ambiguous_card"
    assert '"a2" or "a3"' in str(error)
    (fault,) = faults(begin, deck=["Twin"])
    assert fault.startswith("setup.deck[0]")
    assert '"a2" or "a3"' in fault


def test_only_a_card_within_reach_is_suggested():
    state = play(game.new_game(2, seed=0, setup=game.Setup(hands=["penang"])), "draw deck")
    assert "kuala-lumpur" not in hand(state, 0)
    assert '"penang"' in str(refusal(state, "discard penag"))
    assert "kuala-lumpur" not in str(refusal(state, "discard kuala-lumpr"))


@pytest.mark.parametrize(
    "cards",
    [["St. John's Day", "Kota Baru"], "St. John's Day, Kota Baru", "st johns day c1", "a1 c1"],
)
def test_a_setup_may_give_names(cards):
    assert begin(discard=cards) == begin(discard=["a1", "c1"])
    assert begin(hands=[cards]) == begin(hands=["a1 c1"])


def test_a_hand_of_long_names_may_be_one_text():
    names = "Kuala Lumpur, Kota Bharu, Penang, Penang Bird Park, Taxi 200, Lost and Found"
    ids = "kota-bharu kuala-lumpur lost-and-found penang penang-bird-park taxi-200"
    assert hand(game.new_game(2, seed=0, setup=game.Setup(hands=[names])), 0) == tuple(ids.split())


def test_an_experience_may_give_its_citys_name():
    assert game.score(begin(face_up=[["Kota Baru", "Tea & Cake"]])) == (3 + 2, 0)


def test_labels_tell_cards_of_one_name_apart():
    state = drawn()
    view = game.view(state, 0)
    labels = {str(m): m.label(view) for m in game.legal_moves(state)}
    assert labels["play a1"] == "Play St. John's Day"
    assert (labels["play a2"], labels["play a4"]) == ("Play Twin (a2)", "Play Storm (a4)")
    assert len(set(labels.values())) == len(legal(state))


@pytest.mark.parametrize("field", ["deck", "discard", "hands", "face_up"])
def test_a_set_is_refused_where_order_matters(field):
    assert faults(game.Setup, **{field: {"penang", "ipoh"}})[0].startswith(field)


def test_a_hand_has_no_order_but_face_up_cards_do():
    assert table(begin(hands=[{"a1", "a2"}])) == table(begin(hands=["a1 a2"]))
    assert faults(game.Setup, face_up=[{"penang", "ipoh"}])[0].startswith("face_up[0]")


class Loud(str):
    def __str__(self):
        return self.upper() + "!"


def member(text):
    return enum.Enum("Word", {"MEMBER": text}, type=str).MEMBER


@pytest.mark.parametrize("word", [member, Loud, np.str_])
def test_whatever_is_accepted_comes_back_from_a_save(word):
    def odd(record):
        kinds = {str: word, int: np.int64, type(None): lambda _: None}
        fields = attrs.asdict(record).items()
        return type(record)(**{name: kinds[type(value)](value) for name, value in fields})

    lists = attrs.asdict(CARDS, recurse=False).items()
    cards = game.Components(**{name: [odd(card) for card in each] for name, each in lists})
    options = game.Options(
        components=cards, ending=word("time"), rounds=np.int8(3), transport_pays=np.True_
    )
    setup = game.Setup(hands={np.int64(0): [word("a2")]}, deck=word("a1"), discard=[word("e1")])
    match = tr.Match.start(game, np.int64(2), seed=np.int64(1), options=options, setup=setup)
    for move in game.Draw(word("discard")), game.Play(word("a2")), game.Target(np.int64(1)):
        match = match.play(move)
    match = match.play("draw deck").play(game.Discard(word("St. John's Day")))
    assert cards == CARDS
    assert tr.loads(tr.dumps(match)) == match
    assert tr.to_data(match.events(0)) == tr.to_data(tr.loads(tr.dumps(match)).events(0))
