"""The next state while a move is being made, and the ways in which cards change place."""

import attrs

from tabletop_rules.core.chance import shuffled

from .options import reshuffles
from .pieces import Card, Cards
from .state import Reshuffle, State, make_state


class Draft:
    """A scratch copy of a state. It never leaves `apply`, so the rules may change it freely."""

    __slots__ = (*attrs.fields_dict(State), "missed")

    def __init__(self, state: State) -> None:
        self.table = state.table
        self.turn = state.turn
        self.hands = state.hands
        self.known = state.known
        self.deck = state.deck
        self.discard = state.discard
        self.permanent = state.permanent
        self.delays = state.delays
        self.rounds = state.rounds
        self.missed: tuple[int, ...] = ()  # The seats that miss a turn in this move.

    def frozen(self) -> State:
        return make_state(
            self.table,
            self.turn,
            self.hands,
            self.known,
            self.deck,
            self.discard,
            self.permanent,
            self.delays,
            self.rounds,
        )

    def draw(self, count: int) -> None:
        """Draw what there is, with a reshuffle if a card is wanted from an empty deck."""
        wanted = count - len(self.deck)
        if wanted > 0 and self.discard and reshuffles(self.table.options):
            self.draw(len(self.deck))
            self._reshuffle()
            count = wanted
        cards, self.deck = self.deck[:count], self.deck[count:]
        seat = self.turn.seat
        self.hands = _gaining(self.hands, seat, cards)
        if last := self.table.last_reshuffle:
            last = Reshuffle(cards=last.cards, drawn=_gaining(last.drawn, seat, cards))
            self.table = attrs.evolve(self.table, last_reshuffle=last)

    def _reshuffle(self) -> None:
        number = self.table.reshuffles + 1
        last = Reshuffle(cards=tuple(sorted(self.discard)), drawn=((),) * len(self.hands))
        self.deck, self.discard = shuffled(last.cards, self.table.seed, number), ()
        self.table = attrs.evolve(self.table, reshuffles=number, last_reshuffle=last)

    def take_discard(self, card: Card) -> None:
        """Take the topmost copy, in sight of everyone."""
        pile, seat, taken = self.discard, self.turn.seat, (card,)
        if pile[-1] == card:
            self.discard = pile[:-1]
        else:
            place = len(pile) - 1 - pile[::-1].index(card)
            self.discard = pile[:place] + pile[place + 1 :]
        self.hands = _gaining(self.hands, seat, taken)
        self.known = _gaining(self.known, seat, taken)

    def lay_down(self, card: Card) -> None:
        """A card leaves the mover's hand, face up."""
        seat = self.turn.mover
        self.hands = _losing(self.hands, seat, card)
        if card in self.known[seat]:
            self.known = _losing(self.known, seat, card)


def _gaining(hands: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    changed = list(hands)
    changed[seat] = tuple(sorted(hands[seat] + cards))
    return tuple(changed)


def _losing(hands: tuple[Cards, ...], seat: int, card: Card) -> tuple[Cards, ...]:
    changed, hand = list(hands), list(hands[seat])
    hand.remove(card)
    changed[seat] = tuple(hand)
    return tuple(changed)
