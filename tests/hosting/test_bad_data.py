import copy
import json

import pytest
from hypothesis import given, strategies as st

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import each_game, play_at_random
from tests.hosting.samples import CARDS, PIECES, custom, data_error


def test_a_misspelt_state_is_told_where_it_is_and_what_was_meant():
    cards = tr.to_data(penyu_quest.STAND_IN)
    cards["cities"][3]["state"] = "Pennang"
    error = data_error(tr.from_data, penyu_quest.Components, cards)
    assert str(error) == 'cities[3].state: "Pennang" is not a state; did you mean "penang"?'


def test_printed_spellings_are_accepted():
    cards = tr.to_data(penyu_quest.STAND_IN)
    for city in cards["cities"]:
        city["state"] = city["state"].replace("-", " ").title()
        city["transport"] = f" {city['transport'].title()} "
    assert tr.from_data(penyu_quest.Components, cards) == penyu_quest.STAND_IN


def test_keys_left_out_take_their_defaults():
    options = tr.from_data(mythic_quests.Options, {"ally_tie": "Real Card"})
    assert options == mythic_quests.Options(ally_tie="real_card")


def test_a_layout_may_be_a_table():
    data = {"layout": {"t0": "Owl"}}
    assert tr.from_data(quest_kids.Setup, data) == quest_kids.Setup(layout=[("T0", "owl")])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"targte": 200}, 'targte: "targte" is not a key; did you mean "target"?'),
        ({"target": True}, "target: must be a whole number, not true"),
        ({"target": "200"}, 'target: must be a whole number, not "200"'),
        ({"target": 200.5}, "target: must be a whole number, not 200.5"),
        ({"target": None}, "target: must be a whole number, not null"),
        ({"hand_size": 0}, "hand_size: must be a whole number from 1 to 27, not 0"),
        ({"ally_ace": "false"}, 'ally_ace: must be true or false, not "false"'),
        ({"ally_ace": 0}, "ally_ace: must be true or false, not 0"),
        ({"dragon": "win"}, 'dragon: "win" is not one of the choices; did you mean "wins"?'),
        ([], "must be a table, not a list"),
    ],
)
def test_nothing_in_options_is_coerced_or_ignored(data, message):
    assert str(data_error(tr.from_data, mythic_quests.Options, data)) == message


@pytest.mark.parametrize(
    ("kind", "data", "start"),
    [
        (mythic_quests.Setup, {"hands": [["2C", "1C"]]}, 'hands[0][1]: Cannot read "1C".'),
        (mythic_quests.Setup, {"hands": "2C"}, 'hands: must be a list, not "2C"'),
        (mythic_quests.Move, 3, "must be text, not 3"),
        (mythic_quests.Boast, "trump H", '"trump H" is no Boast'),
        (mythic_quests.Event, {"kind": "boast"}, 'kind: "boast" is not a kind that belongs here'),
        (mythic_quests.Event, {"kind": "boasted", "seat": 0}, "wins: is missing"),
        (quest_kids.Setup, {"layout": [["T0"]]}, "layout[0]: must have 2 entries, not 1"),
        (tr.TabletopError, {"kind": "setup", "message": ""}, "lacks the facts of the kind"),
    ],
)
def test_a_bad_part_is_named(kind, data, start):
    assert str(data_error(tr.from_data, kind, data)).startswith(start)


def test_a_component_file_reports_faults_of_every_sort_together():
    cards = tr.to_data(CARDS)
    cards["cities"][0]["cost"] = "1"
    cards["cities"][1]["state"] = "Malaka"
    del cards["experiences"][0]["points"]
    cards["travel"][0]["count"] = 10**12
    cards["actions"][0]["colour"] = "red"
    faults = data_error(tr.from_data, penyu_quest.Components, cards).faults
    assert sorted(fault.where for fault in faults) == [
        "actions[0].colour",
        "cities[0].cost",
        "cities[1].state",
        "experiences[0].points",
        "travel[0].count",
    ]


def test_a_report_ends_at_a_hundred_faults():
    faults = data_error(tr.from_data, tuple[int, ...], ["x"] * 5000).faults
    assert [fault.where for fault in faults] == [f"[{n}]" for n in range(100)]


def nested(depth):
    return [nested(depth - 1)] if depth else 0


@pytest.mark.parametrize(
    ("most", "message"),
    [
        (nested(32), "is nested more than 32 levels deep"),
        ([0] * 99_999, "has more than 100,000 values"),
    ],
    ids=["depth", "values"],
)
def test_data_may_reach_a_limit_but_not_pass_it(most, message):
    assert tr.from_data(object, most) == most
    assert str(data_error(tr.from_data, object, [most])) == message


def test_max_values_sets_the_limit_on_text_too():
    assert tr.from_data(str, "x" * 30, max_values=6) == "x" * 30
    error = data_error(tr.from_data, list[str], ["x" * 30, "x"], max_values=6)
    assert str(error) == "has more than 30 characters of text"


def test_data_that_holds_itself_is_refused():
    cards = {}
    cards["cities"] = [cards]
    assert "nested" in data_error(tr.from_data, penyu_quest.Components, cards).why


JUNK = st.recursive(
    st.sampled_from([None, True, 0, 1, -1, 7, 10**12, 2**64, 1.5, float("nan"), "", "\ud800"])
    | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


def places(data):
    """Every (list or table, key) in the data."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


@st.composite
def damaged(draw, whole):
    """The data with a few parts lost, repeated, replaced by junk or copied from elsewhere."""
    data, rng = copy.deepcopy(whole), draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 3))):
        (holder, key), (other, other_key) = rng.choices(list(places(data)), k=2)
        match rng.choice(["lose", "repeat", "junk", "copy"]):
            case "lose":
                del holder[key]
            case "repeat" if isinstance(holder, list):
                holder.append(copy.deepcopy(holder[key]))
            case "copy":
                holder[key] = copy.deepcopy(other[other_key])
            case _:
                holder[key] = draw(JUNK)
    return data


SAVES = {game: tr.dumps(play_at_random(custom(game), 8)) for game in tr.GAMES.values()}


def check_loads_or_is_refused(text):
    try:
        match = tr.loads(text)
    except tr.DataError:
        return
    match = play_at_random(match, 10)
    assert tr.loads(tr.dumps(match)) == match


@each_game
@given(data=st.data())
def test_a_save_with_damaged_values_loads_or_is_refused(game, data):
    check_loads_or_is_refused(json.dumps(data.draw(damaged(json.loads(SAVES[game])))))


@each_game
@given(rng=st.randoms(use_true_random=True), patch=st.binary(max_size=2), cut=st.integers(0, 3))
def test_a_save_with_damaged_bytes_loads_or_is_refused(game, rng, patch, cut):
    text = SAVES[game].encode()
    at = rng.randrange(len(text))
    check_loads_or_is_refused(text[:at] + patch + text[at + cut :])


@pytest.mark.parametrize("components", [CARDS, PIECES], ids=["penyu_quest", "quest_kids"])
@given(data=st.data())
def test_damaged_components_are_read_or_refused(components, data):
    try:
        read = tr.from_data(type(components), data.draw(damaged(tr.to_data(components))))
    except tr.DataError:
        return
    assert tr.from_data(type(components), tr.to_data(read)) == read
