"""The chance that a card wins a challenge, from counting the cards that have not been seen."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import comb
from typing import Final

from .. import cardset
from ..cardset import KINGDOMS, CardSet, common, size
from ..challenges import lead_kingdom, winning_place
from ..jokers import declare_moves, treasure_at_stake
from ..pieces import ALLY, DRAGON, Card, Kingdom
from ..views import View
from .ranking import BEATING, HIGHER

# These were tuned by self-play, with two to six players.
_EAGER: Final = 0.75
"""The chance that a seat short of its boast wins a challenge when it can."""
_SATED: Final = 0.07
"""The same, once its boast is met."""
_TRUMPS_WHEN_VOID: Final = 0.5
"""The chance that a seat which cannot follow plays a trump that it holds."""
_HAS_THE_LEAD: Final = 0.27
"""The chance that this seat may choose when a card is led, in some later challenge."""
_SHORT: Final = 0.27
"""The chances to trump that come of holding one card fewer than others do in a kingdom."""
_DELAY: Final = 0.75
"""The chance that a card has to wait for one more round of its kingdom."""
_OVERTRUMPED: Final = 0.28
"""The chance that another seat plays a trump to a challenge that this one trumps."""


def _none_of(cards: int, hand: int, pool: int) -> float:
    """The chance that a hand dealt from a pool holds none of some cards in it."""
    return comb(pool - cards, hand) / comb(pool, hand) if hand <= pool else float(not cards)


class Chances:
    """What one seat can work out about the other hands."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        assert view.trump
        self.view, self.trump, players = view, view.trump, len(view.scores)
        past = [each.cards for each in view.recall.challenges] if view.recall else []
        seen = [played.card for cards in (*past, view.challenge) for played in cards]
        seen += [DRAGON] * view.dragon_played  # The table shows it, even without recall.
        self.unseen = cardset.without(cardset.ALL, (*seen, *view.hand))
        self.voids = view.recall.voids if view.recall else ((),) * players
        self.others = [(view.seat + step) % players for step in range(1, players)]

    def now(self, cards: tuple[Card, ...], declared: Card | None) -> float:
        """The chance that the last of these cards, this seat's, stays the best of the challenge."""
        view, lead = self.view, lead_kingdom(cards, declared)
        if winning_place(cards, declared, lead, self.trump, view.options) != len(cards) - 1:
            return 0.0
        if lead is None or cards[-1] is DRAGON:
            return 1.0
        best = declared if declared and cards[-1] is ALLY else cards[-1]
        at_stake, chance = treasure_at_stake(cards, view.treasure, view.options), 1.0
        for seat in self.others[: len(view.scores) - len(cards)]:
            eager = 1.0 if at_stake else _EAGER if self._is_short(seat) else _SATED
            chance *= 1 - self._is_beaten(best, lead, seat, eager)
            held = view.hand_sizes[seat]
            played = (held if at_stake else 1) / max(size(self.unseen), held + 1)
            if cardset.has(self.unseen, DRAGON):
                chance *= 1 - played
            if cardset.has(self.unseen, ALLY) and self._ally_beats(cards, lead):
                chance *= 1 - played * eager
        return chance

    @cached_property
    def sure_wins(self) -> int:
        """What the trumps win however the cards lie: each unseen card spoils one at most."""
        hand = self.view.hand
        trumps = [card for card in reversed(hand) if card.kingdom is self.trump]
        spoilers = self._count(cardset.of((ALLY, DRAGON)))
        ally = ALLY in hand and self.view.options.ally_ace
        wins = [
            number + ally - self._count(HIGHER[card.deck_index]) - spoilers
            for number, card in enumerate(trumps, 1)
        ]
        return max([0, *wins])

    def unclaimed(self, left: int) -> float:
        """How many of the challenges left the other seats do not need for their boasts."""
        view, share = self.view, left / len(self.view.scores)
        needs = [
            share if (boast := view.boasts[seat]) is None else max(boast - view.wins[seat], 0)
            for seat in self.others
        ]
        return left - sum(needs) * left / (left + (view.phase != "boast"))

    def _is_short(self, seat: int) -> bool:
        return self.view.wins[seat] < (self.view.boasts[seat] or 0)

    def _is_beaten(self, best: Card, lead: Kingdom, seat: int, eager: float) -> float:
        """An eager seat beats the best card if it can, and any other only if it must."""
        pool = common(self.unseen, cardset.outside(*[KINGDOMS[k] for k in self.voids[seat]]))
        beating = common(pool, BEATING[self.trump][best.deck_index])
        held, total = self.view.hand_sizes[seat], size(pool)
        followers = size(common(pool, KINGDOMS[lead]))
        higher = size(common(beating, KINGDOMS[lead]))
        trumps, others = size(beating) - higher, total - followers
        void = _none_of(followers, held, total)
        can = 1 - _none_of(higher, held, total) + void * (1 - _none_of(trumps, held, others))
        must = _none_of(followers - higher, held, total) - void
        must += void * _none_of(others - trumps, held, others)
        return eager * can + (1 - eager) * must

    def _ally_beats(self, cards: tuple[Card, ...], lead: Kingdom) -> bool:
        options = self.view.options
        top = [move.card for move in declare_moves(options) if move.card.kingdom is self.trump][-1]
        return winning_place((*cards, ALLY), top, lead, self.trump, options) == len(cards)

    def later(self, hand: Sequence[Card], left: int, *, leading: bool) -> dict[Card, float]:
        """The chance that each card wins one of `left` challenges, if nobody tries either way."""
        # The fewer cards there are, the likelier it is that nobody can follow, so the lead stays.
        stays = (1 - 1 / len(Kingdom)) ** ((left - 1) * len(self.others))
        lead = (leading + (left - 1) * (stays * leading + (1 - stays) * _HAS_THE_LEAD)) / left
        spoilt = self.held(DRAGON, left) + self.held(ALLY, left) / 2
        chances = {card: float(card is ALLY) for card in hand}
        for kingdom in Kingdom:
            cards = [card for card in reversed(hand) if card.kingdom is kingdom]
            if kingdom is self.trump:
                found = self._trumps_later(cards, left, self._shortness(hand, left))
            else:
                found = self._plain_later(cards, kingdom, left, lead)
            chances.update(zip(cards, found, strict=True))
        return {card: chance * (1 - spoilt / (left + 0.5)) for card, chance in chances.items()}

    def _plain_later(
        self, cards: Sequence[Card], kingdom: Kingdom, left: int, lead: float
    ) -> Iterator[float]:
        """Such a card wins only if its kingdom is led, and nobody trumps it."""
        trumps, rivals = self._count(KINGDOMS[self.trump]), len(self.others)
        trumped = 1 - _none_of(trumps, (left + 1) // 2, size(self.unseen))
        trumped *= self._may_hold(self.trump) * (1 + (left - 1) * _TRUMPS_WHEN_VOID) / left
        delay = _DELAY * (1 - 1 / left)
        for card, (sooner, later) in zip(
            cards, pairwise(self._follows(kingdom, left)), strict=False
        ):
            follows = sooner + delay * (later - sooner)
            under = follows * self._height(card, kingdom)
            beats_one = under + (1 - follows) * (1 - trumped)
            yield beats_one ** (rivals - 1) * (lead * beats_one + (1 - lead) * under)

    def _trumps_later(self, cards: Sequence[Card], left: int, shortness: float) -> Iterator[float]:
        """A trump wins by its height, or on a kingdom that this hand has run out of."""
        for card, follows in zip(cards, self._follows(self.trump, left), strict=False):
            above, rivals = 1 - self._height(card, self.trump), len(self.others)
            by_height = (1 - follows * above) ** rivals
            by_void = (1 - _OVERTRUMPED * follows * above) ** (rivals - 1)
            yield by_height + min(shortness / len(cards), 1) * (by_void - by_height)

    def _shortness(self, hand: Sequence[Card], left: int) -> float:
        """About how often a kingdom will be led that this hand lacks."""
        share = left / max(size(self.unseen), left)
        lengths = [
            self._count(KINGDOMS[kingdom]) * share - sum([c.kingdom is kingdom for c in hand])
            for kingdom in Kingdom
            if kingdom is not self.trump
        ]
        return _SHORT * (1 - 1 / left) * sum([max(length + 0.5, 0) for length in lengths])

    def _follows(self, kingdom: Kingdom, left: int) -> Iterator[float]:
        """The chance that another seat can follow a kingdom once, twice, and so on."""
        cards, pool = self._count(KINGDOMS[kingdom]), max(size(self.unseen), left)
        chance, may_hold, hands = 1.0, self._may_hold(kingdom), comb(pool, left)
        for length in range(size(KINGDOMS[kingdom]) + 1):
            if length < left:
                chance -= comb(cards, length) * comb(pool - cards, left - length) / hands
            yield max(chance, 0) * may_hold

    def _height(self, card: Card, kingdom: Kingdom) -> float:
        """The share of its kingdom's unseen cards that this card beats."""
        return 1 - self._count(HIGHER[card.deck_index]) / max(self._count(KINGDOMS[kingdom]), 1)

    def _may_hold(self, kingdom: Kingdom) -> float:
        return sum([kingdom not in self.voids[seat] for seat in self.others]) / len(self.others)

    def held(self, card: Card, left: int) -> float:
        """The chance that another seat holds this card."""
        held = len(self.others) * left
        return held / max(size(self.unseen), held) if cardset.has(self.unseen, card) else 0.0

    def _count(self, cards: CardSet) -> int:
        return size(common(self.unseen, cards))
