"""Games of a user's own, which the examples know nothing about."""

from types import SimpleNamespace

import attrs

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules.games import quest_kids


def _variant(game, name, **members):
    return SimpleNamespace(**vars(game) | {"INFO": attrs.evolve(game.INFO, name=name)} | members)


@attrs.frozen(kw_only=True)
class Weather(low_tide.Options):
    stormy: bool = tr.option(False)
    thunder: bool = tr.option(False, only_with={"stormy": True})
    claps: int = tr.option(1, only_with={"thunder": True})


CHAINED = _variant(low_tide, "chained", Options=Weather)
HOUSE_KIDS = _variant(quest_kids, "house_kids")
# Another rule under the stock name, which `dumps` refuses.
UNSAVABLE = _variant(quest_kids, "quest_kids", leaders=lambda state: frozenset({0}))
