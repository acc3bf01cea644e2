"""The stand-in set agrees with all that the rulebook prints, and is fair."""

from collections import Counter

import pytest

from tabletop_rules.games.quest_kids import STAND_IN


def test_there_are_six_heroes_with_mason_among_them():
    assert len(STAND_IN.heroes) == 6
    assert "Mason" in [hero.name for hero in STAND_IN.heroes]


def test_there_are_four_allies_each_with_stars_and_a_power_of_its_own():
    assert [ally.power for ally in STAND_IN.allies] == ["peek", "extra-flip", "extra-turn", "trade"]
    assert min(ally.stars for ally in STAND_IN.allies) >= 1


def test_there_are_five_groups_of_four_bad_guys_with_one_or_two_icons():
    icons = {each.name: sorted(guy.treasure for guy in each.bad_guys) for each in STAND_IN.groups}
    assert list(icons) == ["Bears", "Dragons", "Pirates", "Snakes", "Trolls"]
    assert list(icons.values()) == [[1, 1, 2, 2]] * 5


def test_there_are_thirty_unique_tokens_with_six_gold_coins_and_six_lamps():
    assert len({(token.hero, token.item) for token in STAND_IN.tokens}) == 30
    items = Counter(token.item for token in STAND_IN.tokens)
    assert (items.total(), items["gold-coin"], items["lamp"]) == (30, 6, 6)


def test_every_tokens_hero_value_is_the_larger():
    assert all(token.hero_stars > token.stars for token in STAND_IN.tokens)


@pytest.mark.parametrize("mode", STAND_IN.modes, ids=lambda mode: mode.name)
def test_the_heroes_are_equal_in_worth_in_every_mode(mode):
    tokens = [token for token in STAND_IN.tokens if token.item not in mode.without]
    worths = {
        (hero.stars, *sorted((t.stars, t.hero_stars) for t in tokens if t.hero == hero.id))
        for hero in STAND_IN.heroes
    }
    assert len(worths) == 1
