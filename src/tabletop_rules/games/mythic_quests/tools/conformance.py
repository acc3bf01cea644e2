"""For the conformance kit: a twin world, and every piece of a state."""

from collections.abc import Iterator
from itertools import chain
from random import Random

import attrs

from tabletop_rules.core.ledger import Roll, Shuffle
from tabletop_rules.match import AnyMatch

from .. import cardset
from ..moves import Move, Play
from ..pieces import Card
from ..setting_up import Setup
from ..state import State, hand


def twin(
    match: AnyMatch, seat: int | None, seed: int
) -> tuple[int, Setup, tuple[Move, ...], list[Shuffle | Roll]]:
    """Every card dealt in an earlier quest was played, so only the latest deal is hidden."""
    chance = list(match.chance)
    deals = [each.move_count for each in chance if isinstance(each, Shuffle)]
    if deals:
        dealt = match.undo(match.move_count - deals[-1])
        chance[-1] = Shuffle(deals[-1], tuple(chain(*_swapped(match, dealt, seat, Random(seed)))))
    setup = match.setup if len(deals) > 1 else attrs.evolve(match.setup, hands=())
    return seed, setup, match.moves, chance


def _swapped(match: AnyMatch, dealt: AnyMatch, seat: int | None, rng: Random) -> list[list[Card]]:
    """Swap the unplayed cards of other hands and of the undealt rest, keeping the voids shown."""
    hands = [hand(dealt.state, other) for other in range(match.players)]
    piles = [list(cardset.cards(pile)) for pile in (*hands, cardset.outside(*hands))]
    played = {move.card for move in match.moves[dealt.move_count :] if isinstance(move, Play)}
    voids = (*match.view(seat, recall=True).recall.voids, ())
    hidden = [
        (owner, place)
        for owner, pile in enumerate(piles)
        for place, card in enumerate(pile)
        if owner != seat and card not in played
    ]
    for a, i in hidden:
        b, j = rng.choice(hidden)
        if piles[a][i].kingdom not in voids[b] and piles[b][j].kingdom not in voids[a]:
            piles[a][i], piles[b][j] = piles[b][j], piles[a][i]
    return piles


def pieces(state: State) -> Iterator[str]:
    table = state.table
    hands = [cardset.cards(hand(state, seat)) for seat in range(len(table.quest.dealt))]
    played = [challenge.cards for challenge in table.history]
    return map(str, chain(*hands, state.cards, *played, cardset.cards(table.quest.set_aside)))
