"""A uniform deal under voids. It counts the deals that fit and draws one, so it never retries."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from math import comb
from typing import TypeAlias

import attrs

from tabletop_rules.core.chance import SAMPLING, shuffled, weighted

from . import cardset
from .cardset import CardSet
from .pieces import Card

# Cards that the same shares may hold are alike, so only their number matters. A lot is such a
# kind, as one flag for each share still to be dealt, with its number of cards.
Lots: TypeAlias = tuple[tuple[tuple[bool, ...], int], ...]


@attrs.frozen
class Share:
    """A number of cards to be dealt, all from the `allowed` ones."""

    size: int
    allowed: CardSet


def uniform_deal(unseen: CardSet, shares: Sequence[Share], seed: int) -> list[CardSet]:
    """Cards for each share. Any that remain are the leftovers."""
    # Shares that allow the same cards are dealt as one, and split afterwards.
    shares = [Share(share.size, cardset.common(share.allowed, unseen)) for share in shares]
    sizes: dict[CardSet, int] = {}
    for share in shares:
        if share.size:
            sizes[share.allowed] = sizes.get(share.allowed, 0) + share.size
    order = sorted(sizes, key=cardset.size)  # The tightest first: it has the fewest choices.
    merged = [Share(sizes[allowed], allowed) for allowed in order]
    piles = dict(zip(order, _deal(unseen, merged, seed), strict=True))
    dealt = []
    for share in shares:
        pile = piles.get(share.allowed, [])
        dealt.append(cardset.of(pile.pop() for _ in range(share.size)))
    return dealt


def _deal(unseen: CardSet, shares: Sequence[Share], seed: int) -> Iterator[list[Card]]:
    @cache
    def deals(turn: int, lots: Lots) -> int:
        if turn == len(shares):
            return 1
        return sum(weight for _, weight in choices(turn, lots))

    def choices(turn: int, lots: Lots) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each way to take this share from the lots, with the number of deals that it begins."""
        limits = [number if flags[0] else 0 for flags, number in lots]
        for taken, ways in _takings(limits, shares[turn].size):
            rest: dict[tuple[bool, ...], int] = {}
            for (flags, number), took in zip(lots, taken, strict=True):
                rest[flags[1:]] = rest.get(flags[1:], 0) + number - took
            yield taken, ways * deals(turn + 1, tuple(rest.items()))

    counters = count(SAMPLING)
    for turn in range(len(shares)):
        kinds = _kinds(unseen, shares[turn:])
        lots = tuple([(flags, cardset.size(cards)) for flags, cards in kinds.items()])
        taken = weighted(list(choices(turn, lots)), seed, next(counters))
        pile: list[Card] = []
        for cards, took in zip(kinds.values(), taken, strict=True):
            pile += shuffled(cardset.cards(cards), seed, next(counters))[:took] if took else ()
        unseen = cardset.without(unseen, pile)
        yield pile if len(kinds) == 1 else list(shuffled(pile, seed, next(counters)))


def _kinds(unseen: CardSet, shares: Sequence[Share]) -> dict[tuple[bool, ...], CardSet]:
    """The cards, by which of the shares may hold them."""
    kinds: dict[tuple[bool, ...], CardSet] = {(): unseen}
    for share in shares:
        sides = {False: cardset.outside(share.allowed), True: share.allowed}
        kinds = {
            (*flags, fits): part
            for flags, cards in kinds.items()
            for fits, side in sides.items()
            if (part := cardset.common(cards, side))
        }
    return kinds


def _takings(limits: Sequence[int], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Each way to take `size` cards from lots of these sizes, and how many hands it stands for."""
    partial: list[tuple[tuple[int, ...], int, int]] = [((), 1, size)]
    later = sum(limits)
    for limit in limits:
        later -= limit
        partial = [
            ((*taken, took), ways * comb(limit, took), wanted - took)
            for taken, ways, wanted in partial
            for took in range(max(wanted - later, 0), min(wanted, limit) + 1)
        ]
    return [(taken, ways) for taken, ways, wanted in partial if not wanted]
