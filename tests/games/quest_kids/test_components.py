"""An owner's own set: what is tidied, what is refused, and the limits."""

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import SMALL, faults, group, uncover

ANN, BOB = game.Hero(name="Ann", stars=1), game.Hero(name="Bob", stars=1)
OWL = game.Ally(name="Owl", power="peek", stars=0)
IMP = game.BadGuy(name="Imp", treasure=1)
GIANTS = game.Group(name="Giants", bad_guys=[IMP])
MAP = game.Token(item="map", hero="ann", stars=1, hero_stars=1)
SHORTEST = game.Mode(name="shortest", groups=1)
LEAST = {"heroes": [ANN, BOB], "groups": [GIANTS], "tokens": [MAP], "modes": [SHORTEST]}

NO_NAME = 'must be text of 1 to 200 characters, not ""'
NO_ID = 'must be 1 to 200 characters with a letter or digit, not "?"'


def build(**changes):
    return game.Components(**{**LEAST, **changes})


def changed(piece, **fields):
    """The least set with one piece altered, and that piece's path."""
    new = attrs.evolve(piece, **fields)
    return {
        game.Hero: ({"heroes": [ANN, new]}, "heroes[1]"),
        game.Ally: ({"allies": [new]}, "allies[0]"),
        game.Group: ({"groups": [new]}, "groups[0]"),
        game.BadGuy: ({"groups": [attrs.evolve(GIANTS, bad_guys=[new])]}, "groups[0].bad_guys[0]"),
        game.Token: ({"tokens": [new]}, "tokens[0]"),
        game.Mode: ({"modes": [new]}, "modes[0]"),
    }[type(piece)]


def many(piece, count, field="name"):
    return [attrs.evolve(piece, **{field: f"{getattr(piece, field)} {n}"}) for n in range(count)]


def test_the_least_set_can_be_played_out():
    state = game.new_game(2, seed=0, options=game.Options(components=build()))
    layout, drawn, end = uncover(state)
    assert sorted(layout.values()) == ["ann", "ann", "bob", "bob", "imp", "imp"]
    assert (drawn, sum(game.score(end))) == (("ann-map",), 3)


def test_spellings_are_made_regular_and_lists_become_tuples():
    pieces = game.Components(
        heroes=[game.Hero(name=" Mary  Ann ", stars=2), game.Hero(name="小明", stars=3, id="Ming")],
        allies=[game.Ally(name="Old Fox", power="Extra Flip", stars=4, id="FOX")],
        groups=[
            game.Group(name="Big Cats", bad_guys=[game.BadGuy(name="Leo", treasure=2, id="L")])
        ],
        tokens=[
            game.Token(item="Gold Coin", hero="MARY ANN", stars=5, hero_stars=6),
            game.Token(item="Map", hero="ming", stars=7, hero_stars=8, id="Old Map"),
            game.Token(item="Lamp", hero="ming", stars=9, hero_stars=9),
        ],
        modes=[game.Mode(name="Longer", groups=1, without=["GOLD COIN"])],
    )
    assert attrs.astuple(pieces) == (
        (("Mary Ann", 2, "mary-ann"), ("小明", 3, "ming")),
        (("Old Fox", "extra-flip", 4, "fox"),),
        (("Big Cats", (("Leo", 2, "l"),), "big-cats"),),
        (
            ("gold-coin", "mary-ann", 5, 6, "mary-ann-gold-coin"),
            ("map", "ming", 7, 8, "old-map"),
            ("lamp", "ming", 9, 9, "ming-lamp"),
        ),
        (("longer", 1, ("gold-coin",)),),
    )
    assert {attrs.evolve(pieces)} == {pieces}


@pytest.mark.parametrize(
    ("piece", "field", "low", "high"),
    [
        (BOB, "stars", 1, 1_000_000),
        (OWL, "stars", 0, 1_000_000),
        (IMP, "treasure", 1, 100),
        (attrs.evolve(MAP, hero_stars=1_000_000), "stars", 1, 1_000_000),
        (attrs.evolve(MAP, stars=3), "hero_stars", 3, 1_000_000),
        (SHORTEST, "groups", 1, 20),
    ],
)
def test_each_number_has_its_range(piece, field, low, high):
    for value, shown in [(low - 1, low - 1), (high + 1, high + 1), (True, "true"), ("1", '"1"')]:
        changes, at = changed(piece, **{field: value})
        why = f"must be a whole number from {low:,} to {high:,}, not {shown}"
        assert faults(build, **changes) == [f"{at}.{field}: {why}"]


@pytest.mark.parametrize(
    ("piece", "field", "value", "why"),
    [
        *((piece, "name", "", NO_NAME) for piece in (BOB, OWL, IMP, GIANTS)),
        *((piece, "id", "?", NO_ID) for piece in (BOB, OWL, IMP, GIANTS, MAP)),
        (MAP, "item", "?", NO_ID),
        (MAP, "hero", "?", NO_ID),
        (MAP, "hero", "An", '"An" is not a hero; did you mean "ann"?'),
        (OWL, "power", "peak", '"peak" is not a power; did you mean "peek"?'),
        (SHORTEST, "name", "short", '"short" is not a mode; did you mean "shortest"?'),
        (SHORTEST, "without", "map", 'must be a list, not "map"'),
        (SHORTEST, "without", ["x"] * 5001, "must have at most 5,000 entries"),
        (SHORTEST, "groups", 2, "is 2, but the set has 1"),
        (GIANTS, "bad_guys", [], "has 0, but every group must have 1"),
        (GIANTS, "bad_guys", None, "must be a list, not null"),
        (GIANTS, "bad_guys", many(IMP, 101), "must have at most 100 entries"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_field_is_one_fault_with_its_path(piece, field, value, why):
    changes, at = changed(piece, **{field: value})
    assert faults(build, **changes) == [f"{at}.{field}: {why}"]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"heroes": [ANN]}, "heroes: must have a hero for each player, so at least 2"),
        (
            {"heroes": [ANN], "allies": [OWL]},
            "heroes: must have a hero for each player, so at least 2",
        ),
        ({"heroes": [ANN, "Bob"]}, 'heroes[1]: must be of type Hero, not "Bob"'),
        ({"heroes": [ANN, BOB, ANN]}, 'heroes[2]: "ann" is already at heroes[0]'),
        ({"allies": [attrs.evolve(OWL, id="bob")]}, 'allies[0]: "bob" is already at heroes[1]'),
        (
            {"groups": [group("Giants", Bob=1)]},
            'groups[0].bad_guys[0]: "bob" is already at heroes[1]',
        ),
        (
            {"groups": [GIANTS, group("Giants", Ogre=1)]},
            'groups[1]: "giants" is already at groups[0]',
        ),
        (
            {"groups": [GIANTS, group("Wolves", Fang=1, Howl=1)], "tokens": many(MAP, 2, "item")},
            "groups[0].bad_guys: has 1, but every group must have 2",
        ),
        ({"groups": []}, "modes[0].groups: is 1, but the set has 0"),
        ({"tokens": [MAP, MAP]}, 'tokens[1]: "ann-map" is already at tokens[0]'),
        ({"tokens": []}, "modes[0]: could run out of tokens: it has 0, and may need 1"),
        ({"modes": []}, "modes: must have at least one mode"),
        ({"modes": [SHORTEST] * 2}, 'modes[1]: "shortest" is already at modes[0]'),
        (
            {"modes": [SHORTEST, game.Mode(name="long", groups=1)]},
            'modes[1].name: "long" is not a mode; did you mean "longer"?',
        ),
        (
            {"modes": [attrs.evolve(SHORTEST, without=["maps"])]},
            'modes[0].without[0]: "maps" is not an item; did you mean "map"?',
        ),
    ],
)
def test_a_set_that_does_not_hang_together_is_refused(changes, fault):
    assert faults(build, **changes) == [fault]


def test_a_mode_needs_tokens_for_its_richest_groups_without_the_items_left_out():
    assert faults(attrs.evolve, SMALL, groups=SMALL.groups[::-1], tokens=SMALL.tokens[1:]) == [
        "modes[0]: could run out of tokens: it has 5, and may need 6"
    ]


@pytest.mark.parametrize(
    ("field", "most"),
    [("heroes", 100), ("allies", 100), ("groups", 20), ("tokens", 5000), ("modes", 3)],
)
def test_a_list_past_its_limit_is_refused_unread(field, most):
    assert faults(build, **{field: range(10**12)})[0] == (
        f"{field}: must have at most {most:,} entries"
    )


def test_a_mode_list_that_cannot_be_read_is_not_also_called_empty():
    assert faults(build, modes=None) == ["modes: must be a list, not null"]


def test_all_faults_are_reported_together():
    assert faults(
        build,
        heroes=[attrs.evolve(ANN, stars=0)],
        allies=[None],
        groups=[GIANTS, GIANTS],
        tokens=[attrs.evolve(MAP, hero="zed")],
        modes=[],
    ) == [
        "heroes[0].stars: must be a whole number from 1 to 1,000,000, not 0",
        "allies[0]: must be of type Ally, not null",
        'tokens[0].hero: "zed" is not a hero; choose "ann"',
        'groups[1].bad_guys[0]: "imp" is already at groups[0].bad_guys[0]',
        'groups[1]: "giants" is already at groups[0]',
        "modes: must have at least one mode",
    ]


def test_a_token_and_a_character_never_share_an_id():
    first, *rest = game.STAND_IN.tokens
    with pytest.raises(tr.SetupError) as caught:
        attrs.evolve(game.STAND_IN, tokens=[attrs.evolve(first, id="mason"), *rest])
    assert caught.value.field == "tokens[0]"


def test_groups_and_modes_freeze_their_lists():
    imp = game.BadGuy(name="Imp", treasure=1)
    assert game.Group(name="Imps", bad_guys=[imp]).bad_guys == (imp,)
    assert game.Mode(name="longer", groups=1, without=["map"]).without == ("map",)
