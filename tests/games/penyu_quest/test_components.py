"""What a set of cards may hold, and how its faults are reported."""

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tabletop_rules.games.penyu_quest import Action, City, Experience, Travel
from tests.games.penyu_quest.kit import CARDS, faults

CITY = City(name="Arau", state="perlis", transport="bus", cost=1, points=3)
EXPERIENCE = Experience(name="Gallery", state="perlis", city="arau", points=2)
TRAVEL = Travel(transport="taxi", value=100)
ACTION = Action(name="Jam", effect="delay")
BUSES = Travel(transport="bus", value=1_000_000, count=13)
FIRST = {"cities": CITY, "experiences": EXPERIENCE, "travel": TRAVEL, "actions": ACTION}


def components(kind, **changes):
    """A sound set, with these changes to the first card of one kind."""
    parts = {name: [card] for name, card in FIRST.items()}
    parts[kind] = [attrs.evolve(FIRST[kind], **changes)]
    parts["travel"].append(BUSES)
    return game.Components(**parts)


def only_buses(count):
    return game.Components(travel=[Travel(transport="bus", value=1, count=count)])


def test_ids_come_from_names_and_printed_spellings_are_made_regular():
    cards = game.Components(
        cities=[
            attrs.evolve(CITY, name=" Port  Dickson", state="Negeri Sembilan", transport="BUS")
        ],
        experiences=[
            Experience(name="蓝湖", state="negeri_sembilan", city="Port Dickson", points=1, count=2)
        ],
        travel=[Travel(transport=" Bus", value=5, count=9)],
        actions=[
            Action(name="Day Off!", id="Rest Day", effect="Extra Actions", actions=2, count=3)
        ],
    )
    state = "negeri-sembilan"
    assert cards.cities == (
        attrs.evolve(CITY, name="Port Dickson", id="port-dickson", state=state),
    )
    assert cards.experiences == (
        Experience(name="蓝湖", id="蓝湖", state=state, city="port-dickson", points=1, count=2),
    )
    assert cards.travel == (Travel(transport="bus", value=5, count=9),)
    assert cards.actions == (
        Action(name="Day Off!", id="rest-day", effect="extra_actions", actions=2, count=3),
    )
    assert cards.deck == ("bus-5",) * 9 + ("port-dickson",) + ("rest-day",) * 3 + ("蓝湖",) * 2


@pytest.mark.parametrize("kind", ["cities", "experiences", "actions"])
def test_an_id_may_differ_from_the_name(kind):
    card = attrs.evolve(
        FIRST[kind], id="other", **({"city": None} if kind == "experiences" else {})
    )
    assert game.Components(**{kind: [card]}, travel=[BUSES]).piece("other") == card


def test_a_piece_is_looked_up_by_its_id():
    assert CARDS.piece("taxi-200") == Travel(transport="taxi", value=200, count=3)
    assert faults(CARDS.piece, "penag") == [
        'card: "penag" is not a card of this set; did you mean "penang"?'
    ]
    assert faults(CARDS.piece, []) == ["card: a list is not a card of this set"]


@pytest.mark.parametrize(
    ("kind", "field", "low", "high", "others"),
    [
        ("cities", "cost", 1, 1_000_000, {}),
        ("cities", "points", 1, 1_000_000, {}),
        ("experiences", "points", 1, 1_000_000, {}),
        ("travel", "value", 1, 1_000_000, {}),
        ("actions", "draw", 1, 100, {"effect": "draw_and_discard"}),
        ("actions", "discard", 0, 100, {"effect": "draw_and_discard", "draw": 1}),
        ("actions", "discard", 1, 100, {"effect": "forced_discard"}),
        ("actions", "actions", 1, 100, {"effect": "extra_actions"}),
    ],
)
def test_each_number_has_its_limits(kind, field, low, high, others):
    for good in (low, high):
        card = getattr(components(kind, **{field: good}, **others), kind)[0]
        assert getattr(card, field) == good
    for bad, shown in [(low - 1, low - 1), (high + 1, high + 1), (True, "true"), ("3", '"3"')]:
        assert faults(components, kind, **{field: bad}, **others) == [
            f"{kind}[0].{field}: must be a whole number from {low} to {high:,}, not {shown}"
        ]


@pytest.mark.parametrize("kind", FIRST)
@pytest.mark.parametrize("count", [0, 2001, 10**12])
def test_a_count_is_refused_before_any_copy_is_made(kind, count):
    assert faults(components, kind, count=count) == [
        f"{kind}[0].count: must be a whole number from 1 to 2,000, not {count}"
    ]


def test_a_fault_of_the_whole_set_has_an_empty_path():
    with pytest.raises(tr.SetupError) as caught:
        game.Components()
    assert caught.value.field == ""


def test_a_set_has_13_to_2000_cards():
    assert [len(only_buses(count).deck) for count in (13, 2000)] == [13, 2000]
    assert faults(only_buses, 12) == ["a set must have 13 to 2,000 cards, not 12"]
    assert faults(game.Components) == ["a set must have 13 to 2,000 cards, not 0"]
    assert faults(components, "actions", count=1985, effect="dealy")[1:] == [
        "a set must have 13 to 2,000 cards, not 2,001"
    ]


def test_a_set_is_not_called_small_when_a_count_is_at_fault():
    assert len(faults(only_buses, "many")) == 1


@pytest.mark.parametrize(
    ("kind", "most"), [("cities", 2000), ("experiences", 2000), ("travel", 100), ("actions", 2000)]
)
def test_each_part_is_a_list_of_its_own_kind(kind, most):
    def part(value):
        return faults(game.Components, **{kind: value})

    name = type(FIRST[kind]).__name__
    assert part("arau") == [f'{kind}: must be a list, not "arau"']
    assert part([{}]) == [f"{kind}[0]: must be of type {name}, not a table"]
    assert part([FIRST[kind]] * (most + 1)) == [f"{kind}: must have at most {most:,} entries"]


@pytest.mark.parametrize(
    ("kind", "field", "value", "why"),
    [
        ("cities", "state", "Pennang", 'is not a state; did you mean "penang"?'),
        ("experiences", "state", "Perlys", 'is not a state; did you mean "perlis"?'),
        ("cities", "transport", "trian", 'is not a transport; did you mean "train"?'),
        ("travel", "transport", "buss", 'is not a transport; did you mean "bus"?'),
        ("experiences", "city", "aarau", 'is not a City; did you mean "arau"?'),
        ("actions", "effect", "dealy", 'is not an effect; did you mean "delay"?'),
    ],
)
def test_a_misspelling_is_one_fault_with_a_suggestion(kind, field, value, why):
    assert faults(components, kind, **{field: value}) == [f'{kind}[0].{field}: "{value}" {why}']


@pytest.mark.parametrize("kind", ["experiences", "actions"])
def test_a_card_needs_a_name(kind):
    assert faults(components, kind, name=None) == [
        f"{kind}[0].name: must be text of 1 to 200 characters, not null"
    ]


def test_an_experience_names_a_city_of_its_own_state():
    assert faults(components, "experiences", state="kedah") == [
        'experiences[0].city: "arau" is in perlis, not in kedah'
    ]


@pytest.mark.parametrize(
    ("effect", "numbers", "stray"),
    [
        ("delay", {}, "draw"),
        ("salvage", {}, "discard"),
        ("extra_actions", {"actions": 1}, "draw"),
        ("forced_discard", {"discard": 1}, "actions"),
        ("draw_and_discard", {"draw": 1}, "actions"),
    ],
)
def test_an_action_has_only_the_numbers_of_its_effect(effect, numbers, stray):
    assert faults(components, "actions", effect=effect, **numbers, **{stray: 1}) == [
        f'actions[0].{stray}: means nothing to the effect "{effect}"; leave it out'
    ]


def test_the_numbers_of_an_unknown_effect_are_not_blamed():
    assert len(faults(components, "actions", effect="dealy", actions=2)) == 1


def test_no_two_cards_share_an_id():
    assert faults(components, "actions", name="ARAU") == [
        'actions[0]: "arau" is already at cities[0]'
    ]
    assert faults(game.Components, travel=[BUSES, BUSES]) == [
        'travel[1]: "bus-1000000" is already at travel[0]'
    ]


def test_a_faulty_card_hides_no_repeated_id_and_makes_none_up():
    assert len(faults(components, "actions", name="Arau", count=0)) == 2
    assert len(faults(components, "travel", transport="boat", value=1_000_000)) == 1


@pytest.mark.parametrize(
    ("transport", "travel", "most"),
    [
        pytest.param("bus", {("bus", 100): 9}, 500, id="five money cards"),
        pytest.param("bus", {("bus", 100): 3}, 200, id="the ride is not money"),
        pytest.param("bus", {("bus", 300): 1, ("bus", 10): 1}, 300, id="the cheapest ride"),
        pytest.param("bus", {("taxi", 1): 9, ("flight", 7): 1, ("train", 9): 2}, 21, id="Flight"),
    ],
)
def test_a_city_must_be_payable_with_one_ride_and_five_money_cards(transport, travel, most):
    def costing(cost):
        return game.Components(
            cities=[attrs.evolve(CITY, transport=transport, cost=cost, count=13)],
            travel=[Travel(transport=t, value=v, count=n) for (t, v), n in travel.items()],
        )

    assert costing(most).cities[0].cost == most
    assert faults(costing, most + 1) == [
        f"cities[0].cost: could never be paid: one {transport} ride and five money cards"
        f" come to {most} PD at most, not {most + 1}"
    ]


def test_a_city_needs_a_ride_in_the_set():
    assert faults(components, "cities", transport="train") == [
        "cities[0].cost: could never be paid: one train ride and five money cards"
        " come to 0 PD at most, not 1"
    ]


@pytest.mark.parametrize(
    ("city", "travel", "where"),
    [
        ({"cost": 0}, {}, "cities[0].cost"),
        ({"transport": "boat"}, {}, "cities[0].transport"),
        ({}, {"transport": "boat", "count": 1}, "travel[0].transport"),
    ],
)
def test_a_cost_is_not_blamed_for_another_fault(city, travel, where):
    cities, travel = [attrs.evolve(CITY, **city)], [attrs.evolve(TRAVEL, **travel)]
    (fault,) = faults(game.Components, cities=cities, travel=travel)
    assert fault.startswith(f"{where}: ")


def test_all_faults_are_reported_together():
    found = faults(
        game.Components,
        cities=[CITY, attrs.evolve(CITY, name="", state="Bali", transport="train", points=0)],
        experiences=[attrs.evolve(EXPERIENCE, city="ubud")],
        travel=[BUSES],
        actions=[ACTION, attrs.evolve(ACTION, draw=2)],
    )
    assert [line.partition(":")[0] for line in found] == [
        "cities[1].name",
        "cities[1].state",
        "cities[1].points",
        "experiences[0].city",
        "actions[1].draw",
        "cities[1].cost",
        "actions[1]",
    ]


def test_a_card_outside_a_set_knows_its_region_by_any_spelling():
    card = game.Experience(name="Walk", state="Negeri Sembilan", points=1)
    assert card.region == "Southern"
    with pytest.raises(tr.SetupError) as caught:
        _ = attrs.evolve(card, state="Pennang").region
    assert str(caught.value) == 'state: "Pennang" is not a state; did you mean "penang"?'


def test_travel_cards_have_at_most_sixteen_values():
    travel = [game.Travel(transport="bus", value=value) for value in range(1, 18)]
    assert len(game.Components(travel=travel[:16]).deck) == 16
    with pytest.raises(tr.SetupError) as caught:
        game.Components(travel=travel)
    assert str(caught.value) == "travel: may have at most 16 different values, not 17"
