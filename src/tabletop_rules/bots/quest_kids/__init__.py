"""What the bots know of Quest Kids."""

from functools import partial
from typing import Final

from tabletop_rules.bots.base import Bot, Style
from tabletop_rules.bots.quest_kids.choosing import candidates, choose, likeness, quick
from tabletop_rules.games.quest_kids import Move, State, View, score
from tabletop_rules.games.quest_kids.powers import unused_allies
from tabletop_rules.games.quest_kids.reach import may_adventure


def _forgetful(forget: float) -> Bot[View, Move]:
    return partial(choose, forget=forget)


def _standing(state: State) -> list[float]:
    """A first hero opens the way to everything else, and a power is worth keeping."""
    standings = [
        stars + 4 * may_adventure(holding) + len(unused_allies(holding))
        for stars, holding in zip(score(state), state.table.holdings, strict=True)
    ]
    standings[state.turn.seat] += state.turn.extra_turns
    return [standing / 6 for standing in standings]


STYLE: Final = Style(
    choose=choose,
    forgetful=_forgetful,
    quick=quick,
    likeness=likeness,
    candidates=candidates,
    horizon=12,
    standing=_standing,
    caution=1.5,
)
