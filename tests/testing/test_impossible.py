"""The quick part of the search for a broken ruling. `bench corners rulings` has the rest."""

from collections import Counter

from hypothesis import given, settings

from tabletop_rules import testing
from tests.helpers import each_game
from tests.testing.impossible import IMPOSSIBLE, breach


@each_game
def test_what_the_rulings_forbid_does_not_happen(game):
    met = Counter()
    broken = breach(game, met)

    @settings(max_examples=100)
    @given(testing.matches(game, max_moves=60))
    def explore_from(match):
        finding = testing.explore(match, broken, max_positions=20)
        assert not finding, broken(finding.match.state)

    explore_from()

    def every_premise_is_met(state):  # A rare one is sought on purpose.
        assert not broken(state)
        return met.keys() == IMPOSSIBLE[game].keys()

    assert testing.find(game, every_premise_is_met), IMPOSSIBLE[game].keys() - met.keys()
