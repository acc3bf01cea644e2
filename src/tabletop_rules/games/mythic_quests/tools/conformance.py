"""For the conformance kit: a twin world, and every piece of a state."""

from collections.abc import Iterator
from itertools import chain, count
from random import Random

import attrs

from tabletop_rules.core.tools import Fork
from tabletop_rules.match import AnyMatch

from .. import cardset
from ..moves import Play, Trump
from ..pieces import DECK, Card
from ..setting_up import Setup, new_game
from ..state import State, adventure_of, before_deal, hand, to_move


def twin(match: AnyMatch, seat: int | None, seed: int) -> tuple[int, Setup] | Fork:
    """Every card dealt in an earlier quest was played, so only the latest deal is hidden."""
    moves = match.moves
    deals = [place for place, move in enumerate(moves) if isinstance(move, Trump)]
    if not deals:
        return _with_the_same_fate(match, seed), attrs.evolve(match.setup, hands=())
    since = moves[deals[-1] :]
    before = match.undo(len(since))
    hands = _swapped(match, before.play(since[0]), seat, Random(seed))
    if len(deals) == 1:
        return _with_the_same_fate(match, seed), attrs.evolve(match.setup, hands=hands)
    # A setup holds only the first deal, so a later one is stacked in the state just before it.
    stacked = tuple(map(cardset.of, hands))
    adventure = attrs.evolve(adventure_of(before.state), seed=seed, setup_hands=stacked)
    texts = [" ".join(map(str, hand)) for hand in hands]
    return Fork(before_deal(adventure), since, f"the hands {texts} in quest {len(deals)}")


def _with_the_same_fate(match: AnyMatch, seed: int) -> int:
    def fate(seed: int) -> int | None:
        return to_move(new_game(match.players, seed=seed, options=match.options))

    true = fate(match.seed)
    return next(other for other in count(seed) if fate(other) == true)


def _swapped(match: AnyMatch, dealt: AnyMatch, seat: int | None, rng: Random) -> list[list[Card]]:
    """Swap the unplayed cards of other hands and of the undealt rest, keeping the voids shown."""
    piles = [list(dealt.view(other).hand) for other in range(match.players)]
    held = {card for pile in piles for card in pile}
    piles.append([card for card in DECK if card not in held])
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
    return piles[:-1]


def pieces(state: State) -> Iterator[str]:
    table = state.table
    hands = [cardset.cards(hand(state, seat)) for seat in range(len(table.quest.dealt))]
    played = [challenge.cards for challenge in table.history]
    return map(str, chain(*hands, state.cards, *played, cardset.cards(table.quest.set_aside)))
