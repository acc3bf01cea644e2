"""The heuristic for Mythic Quests: the boast or card after which it expects the most gold."""

import math
from collections.abc import Sequence
from typing import Final

from tabletop_rules.core.chance import any_of

from .. import cardset
from ..challenges import follow_kingdom, lead_kingdom, winning_place
from ..jokers import declare_moves, is_scored, treasure_at_stake
from ..moves import Boast, Declare, Move, Play
from ..pieces import ALLY, DRAGON, TREASURE, Card, Kingdom
from ..seen import cards_in, declared_in
from ..views import View
from .card_odds import Chances
from .endgame import bounds, is_near, sure_result
from .gold import clear_lead, worth_of_wins
from .hand_odds import Prospects

_WAY_OUT: Final = 0.3
"""What a joker is worth for being playable at any time, as a share of an exact boast's bonus."""
_KEEP_WINNERS: Final = 0.6
"""The chance that a hand can play a fitting card when another seat's Treasure falls."""
_MODESTY: Final = 0.95
"""A boast is made on odds lowered by this factor, since falling short pays nothing."""
_SNATCH: Final = 0.6
"""The chance that another seat's Ally or Dragon costs this one a waiting Treasure."""
_SPITE: Final = 0.85
"""What a lone rival's gold counts for, against this seat's own."""
_THE_GAME: Final = 20
"""What winning or losing the game is worth, in clear leads."""

_UNKNOWN: Final = -1e30


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    if len(moves) == 1 or view.trump is None:
        return any_of(moves, seed)  # The trump is chosen before the deal, so any will do.
    return max(moves, key=Judge(view).merit)


class Judge:
    """The gold that the seat to move expects from this quest, after each of its moves."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat, self.chances = view, view.seat, Chances(view)
        self.cards, self.declared = cards_in(view.challenge), declared_in(view.challenge)
        self.left = len(view.hand) - (view.phase == "play")  # Challenges after this move.
        self._goes_at_once = treasure_at_stake((TREASURE,), "unplayed", view.options)
        self._prospects: dict[bool, Prospects] = {}
        self._pay: dict[bool, list[float]] = {}
        self._sure_results: dict[tuple[int | None, bool], int] = {}
        self._end_is_near = is_near(view)
        self._the_game = _THE_GAME * clear_lead(view.options, view.scores)
        # What it is worth to keep the Treasure from the others.
        self._rivals_loss = view.options.treasure_gold / len(self.chances.others)

    def merit(self, move: Move) -> float:
        match move:
            case Boast(wins):
                return self._boast(wins)
            case Play(card):
                return self._play(card)
            case Declare(card):
                return self._challenge(self.cards, card, spent=None)
            case _:  # Only a variant's own move, which is made if there is no other.
                return _UNKNOWN

    def prospects(self, leading: bool) -> Prospects:
        if leading not in self._prospects:
            left = max(self.left, 1)
            chances = self.chances.later(self.view.hand, left, leading=leading)
            hope = _MODESTY if self.view.phase == "boast" else 1.0
            self._prospects[leading] = Prospects(chances, left, self.chances.unclaimed(left), hope)
        return self._prospects[leading]

    def _boast(self, boast: int) -> float:
        spoken = [wins for wins in self.view.boasts if wins is not None]
        leading = boast > max(spoken, default=self.left // len(self.view.scores))
        pay, sure = self._pay_for(boast, has_treasure=False), self.chances.sure_wins
        return self.prospects(leading).worth([pay[sure]] * sure + pay[sure:])

    def _play(self, card: Card) -> float:
        cards = (*self.cards, card)
        if card is ALLY:
            merit = max(self._challenge(cards, each, spent=card) for each in self._extremes())
        else:
            merit = self._challenge(cards, self.declared, spent=card)
        if card in (ALLY, DRAGON) or (card is TREASURE and self._goes_at_once):
            merit -= _WAY_OUT * self.view.options.exact_bonus * (self.left > 1)
        return merit

    def _extremes(self) -> list[Card]:
        """The Ally's most useful declarations: the ends of each kingdom."""
        cards = [move.card for move in declare_moves(self.view.options)]
        ranks = (cards[0].rank, cards[-1].rank)
        return [card for card in cards if card.rank in ranks]

    def _challenge(
        self, cards: tuple[Card, ...], declared: Card | None, spent: Card | None
    ) -> float:
        view, best = self.view, self.chances.now(cards, declared)
        at_stake = treasure_at_stake(cards, view.treasure, view.options)
        scored = is_scored(cards)
        merit = 0.0
        if best > 0:
            merit += best * self._after(
                cards, spent, leading=True, won=scored, took=at_stake and scored
            )
        if best < 1:
            merit += (1 - best) * self._after(cards, spent, leading=False, won=False, took=False)
        if at_stake and scored and spent is not TREASURE:  # Its holder must give it up some time.
            merit -= (1 - best) * self._rivals_loss
        elif at_stake and not scored and spent is TREASURE:
            merit += self._rivals_loss
        if self._end_is_near:
            merit += self._the_game * self._sure_result_after(cards, declared, best, at_stake)
        return merit

    def _sure_result_after(
        self, cards: tuple[Card, ...], declared: Card | None, best: float, at_stake: bool
    ) -> float:
        """From 1, if this challenge settles the game for this seat, to -1 if against it."""
        view, others = self.view, self.chances.others
        if not is_scored(cards):
            return self._sure_result(None, at_stake)
        lead = lead_kingdom(cards, declared)
        place = winning_place(cards, declared, lead, self.chances.trump, view.options)
        rivals = others[: len(view.scores) - len(cards)]  # Those still to play,
        if place is not None and place < len(cards) - 1:
            rivals.append(view.challenge[place].seat)  # and the one that is ahead.
        results = [self._sure_result(rival, at_stake) for rival in rivals]
        if_beaten = sum(results) / max(len(results), 1)
        return best * self._sure_result(self.seat, at_stake) + (1 - best) * if_beaten

    def _sure_result(self, winner: int | None, at_stake: bool) -> int:
        if (winner, at_stake) not in self._sure_results:
            gold = bounds(self.view, self.left, winner, at_stake=at_stake)
            self._sure_results[winner, at_stake] = sure_result(self.view, gold)
        return self._sure_results[winner, at_stake]

    def _after(
        self, cards: tuple[Card, ...], spent: Card | None, *, leading: bool, won: bool, took: bool
    ) -> float:
        """The worth of the rest of the hand, once this challenge has gone one way."""
        prospects = self.prospects(leading)
        has_treasure = took or self.view.treasure_seat == self.seat
        worth = prospects.worth(self.pay(has_treasure)[won:], without=spent)
        if chance := self._treasure_later(cards, spent, leading):
            richer = prospects.worth(self.pay(True)[won:], without=spent)
            worth += chance * (richer - worth + self._rivals_loss)
        return worth

    def _treasure_later(self, cards: tuple[Card, ...], spent: Card | None, leading: bool) -> float:
        """About the chance of winning the Treasure in a later challenge."""
        view, can = self.view, self.prospects(leading).can
        rest = [card for card in view.hand if card is not spent and card is not TREASURE]
        if view.treasure != "unplayed" or not rest:
            return 0.0
        if self._goes_at_once and TREASURE in (*cards, *view.hand):
            return 0.0  # It cannot win the challenge that it is played to.
        safe = math.prod([1 - _SNATCH * self.chances.held(j, self.left) for j in (ALLY, DRAGON)])
        if TREASURE in cards:
            return safe * self._wins_the_next(rest, leading)
        if TREASURE in view.hand:  # The other jokers may be gone by a later turn.
            return math.sqrt(safe) * self._wins_the_next(rest, leading=False)
        dealt = self.chances.held(TREASURE, self.left)
        return _KEEP_WINNERS * dealt * sum([can[card] for card in rest]) / len(rest)

    def _wins_the_next(self, hand: Sequence[Card], leading: bool) -> float:
        can, held = self.prospects(True).can, cardset.of(hand)
        if leading:
            return max([can[card] for card in hand])
        total = 0.0
        for lead in Kingdom:
            playable = cardset.cards(follow_kingdom(held, lead))
            useful = [c for c in playable if c is ALLY or c.kingdom in (lead, self.view.trump)]
            total += max([can[card] for card in useful], default=0.0)
        return total / len(Kingdom)

    def pay(self, has_treasure: bool) -> list[float]:
        if has_treasure not in self._pay:
            self._pay[has_treasure] = self._pay_for(self.view.boasts[self.seat] or 0, has_treasure)
        return self._pay[has_treasure]

    def _pay_for(self, boast: int, has_treasure: bool) -> list[float]:
        """What 0, 1, 2... more wins would bring. A lone rival wins the rest, to our loss."""
        view, (rival, *more) = self.view, self.chances.others
        counts = self.left + 1 + (view.phase != "boast")
        wins = range(view.wins[self.seat], view.wins[self.seat] + counts)
        pay = worth_of_wins(view, self.seat, boast, wins, has_treasure=has_treasure)
        if more or (rivals_boast := view.boasts[rival]) is None:
            return pay
        dragon = DRAGON in (*view.hand, *self.cards) or self.chances.held(DRAGON, self.left) > 0.5
        theirs = range(view.wins[rival] - dragon, view.wins[rival] - dragon + counts)
        lost = worth_of_wins(
            view, rival, rivals_boast, theirs, has_treasure=view.treasure_seat == rival
        )
        return [mine - _SPITE * other for mine, other in zip(pay, reversed(lost), strict=True)]
