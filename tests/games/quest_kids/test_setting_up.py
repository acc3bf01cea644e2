"""The rulebook's Set-Up, Choose Your Game Mode and Alternate Gameplay."""

from collections import Counter

import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import legal, places, table, uncover

GROUPS = ("bears", "dragons", "pirates", "snakes", "trolls")
MODES = [
    ("shortest", 3, 24, 18, {"gold-coin", "lamp"}),
    ("longer", 4, 32, 24, {"gold-coin"}),
    ("longest", 5, 40, 30, set()),
]


def new(players=2, seed=1, **options):
    return game.new_game(players, seed=seed, options=game.Options(**options))


def test_the_game_is_for_two_to_six_players():
    title = "The Quest Kids: Matching Adventure"
    assert tr.Info(name="quest_kids", title=title, players=range(2, 7), revision=1) == game.INFO


def test_the_default_is_the_shortest_game_with_allies():
    assert game.new_game(2, seed=1) == new(
        mode="shortest",
        groups=None,
        allies=True,
        first_player=0,
        hero_gate="closed",
        components=game.STAND_IN,
    )


def test_the_tree_house_is_four_rows_of_five_face_down_tiles():
    view = table(new())
    assert (view.tree_house, view.tree_house_columns) == (places("T", 20), 5)
    assert view.face_down == view.tree_house + view.forest + view.river
    assert view.face_up == ()


@pytest.mark.parametrize(("mode", "groups", "tiles", "tokens", "left_out"), MODES)
def test_each_mode_has_its_groups_tiles_and_tokens(mode, groups, tiles, tokens, left_out):
    state = new(mode=mode)
    view = table(state)
    assert len(view.groups) == groups
    assert (view.forest, view.river) == (places("F", tiles // 2), places("R", tiles // 2))
    assert view.pile_size == tokens
    _, drawn, _ = uncover(state)
    assert sorted(drawn) == sorted(t.id for t in game.STAND_IN.tokens if t.item not in left_out)


@pytest.mark.parametrize("players", range(2, 7))
def test_every_tile_is_dealt_once_and_each_bad_guy_has_a_forest_and_a_river_tile(players):
    state = new(players, seed=players)
    layout, _, end = uncover(state)
    pieces, groups = game.STAND_IN, table(state).groups
    friends = [each.id for each in (*pieces.heroes, *pieces.allies)]
    bad_guys = [guy.id for each in pieces.groups if each.id in groups for guy in each.bad_guys]
    for area, tiles in [("T", friends * 2), ("F", bad_guys), ("R", bad_guys)]:
        assert Counter(tile for at, tile in layout.items() if at[0] == area) == Counter(tiles)
    won = [
        tile
        for holding in table(end).holdings
        for tile in (*holding.heroes * 2, *holding.bad_guys * 2, *(t.ally for t in holding.allies))
    ]
    assert Counter(won) == Counter(layout.values())


@pytest.mark.parametrize("players", range(2, 7))
def test_everyone_starts_with_nothing_and_the_youngest_may_sit_anywhere(players):
    state = new(players, first_player=players - 1)
    assert game.to_move(state) == players - 1
    assert table(state).holdings == (game.Holding((), (), (), ()),) * players
    assert game.score(state) == (0,) * players
    assert game.outcome(state) is None
    assert legal(state) == [f"flip T{n}" for n in range(20)]


def test_the_players_may_choose_the_groups():
    state = new(groups=["trolls", "bears", "pirates"])
    assert table(state).groups == ("bears", "pirates", "trolls")


def test_otherwise_the_seed_chooses_any_three_groups():
    chosen = {table(new(seed=seed)).groups for seed in range(80)}
    assert len(chosen) == 10
    assert {name for groups in chosen for name in groups} == set(GROUPS)


def test_the_simpler_game_removes_the_eight_ally_tiles():
    state = new(allies=False)
    view = table(state)
    assert (view.tree_house, view.tree_house_columns) == (places("T", 12), 4)
    layout, _, _ = uncover(state)
    assert {layout[at] for at in view.tree_house} == {hero.id for hero in game.STAND_IN.heroes}
