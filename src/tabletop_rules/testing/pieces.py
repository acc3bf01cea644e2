"""Every piece of a bundled game, once for each place that it is in."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import chain
from types import MappingProxyType
from typing import Any, Final, TypeAlias

from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.tools import known_for, tools_of
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.state import hand
from tabletop_rules.testing.twins.kinds import keeps

Pieces: TypeAlias = Callable[[Any], Iterable[Hashable]]


def pieces_of(game: AnyGame) -> Pieces | None:
    if own := tools_of(game).pieces:
        return own
    known = known_for(game, _BUNDLED)
    if not known or not keeps(game, known[0], "apply"):
        return None
    real, pieces = known
    return lambda state: pieces(state) if isinstance(state, real.State) else ()


def _mythic_quests(state: mythic_quests.State) -> Iterator[str]:
    table = state.table
    hands = [hand(state, seat) for seat in range(len(table.quest.dealt))]
    undealt = cardset.common(table.unplayed, cardset.outside(*table.quest.dealt))
    for place in (*hands, cardset.of(state.cards), cardset.outside(table.unplayed), undealt):
        yield from map(str, cardset.cards(place))


def _penyu_quest(state: penyu_quest.State) -> Iterable[str]:
    turn, face_up = state.turn, [journey.cards for journey in state.table.journeys]
    on_table = [card for card in (turn.action, turn.claim and turn.claim.city) if card]
    return chain(*state.hands, *face_up, state.deck, state.discard, state.permanent, on_table)


def _quest_kids(state: quest_kids.State) -> Iterator[str]:
    yield from filter(None, state.table.layout)
    yield from state.table.pile
    yield from filter(None, [state.turn.gift])
    for holding in state.table.holdings:
        yield from 2 * (holding.heroes + holding.bad_guys) + holding.tokens
        yield from (tile.ally for tile in holding.allies)


_BUNDLED: Final[Mapping[type, tuple[Any, Pieces]]] = MappingProxyType(
    {
        mythic_quests.Options: (mythic_quests, _mythic_quests),
        penyu_quest.Options: (penyu_quest, _penyu_quest),
        quest_kids.Options: (quest_kids, _quest_kids),
    }
)
