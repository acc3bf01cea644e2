"""The next state while a move is being made, and the ways in which cards change place."""

import attrs

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.seats import replaced
from tabletop_rules.games.penyu_quest.pieces import Card
from tabletop_rules.games.penyu_quest.state import Cards, Reshuffle, State, make_state


class Draft:
    """A scratch copy of a state. It never leaves `apply`, so the rules may change it freely."""

    __slots__ = tuple(attrs.fields_dict(State))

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
        """Draw what there is. Every ending but "deck" reshuffles when a card is wanted."""
        wanted = count - len(self.deck)
        if wanted > 0 and self.discard and self.table.options.ending != "deck":
            self.draw(len(self.deck))
            self._reshuffle()
            count = wanted
        cards, self.deck = self.deck[:count], self.deck[count:]
        seat, latest = self.turn.seat, self.table.latest
        self.hands = _gaining(self.hands, seat, cards)
        if latest:
            latest = Reshuffle(latest.cards, _gaining(latest.drawn, seat, cards))
            self.table = attrs.evolve(self.table, latest=latest)

    def _reshuffle(self) -> None:
        number = self.table.reshuffles + 1
        latest = Reshuffle(tuple(sorted(self.discard)), ((),) * len(self.hands))
        self.deck, self.discard = shuffled(latest.cards, self.table.seed, number), ()
        self.table = attrs.evolve(self.table, reshuffles=number, latest=latest)

    def take_discard(self, card: Card) -> None:
        """Take the topmost copy, in sight of everyone."""
        place = len(self.discard) - 1
        while self.discard[place] != card:
            place -= 1
        self.discard = self.discard[:place] + self.discard[place + 1 :]
        self.hands = _gaining(self.hands, self.turn.seat, (card,))
        self.known = _gaining(self.known, self.turn.seat, (card,))

    def lay_down(self, card: Card) -> None:
        """A card leaves the mover's hand, face up."""
        seat = self.turn.mover
        self.hands = _losing(self.hands, seat, card)
        if card in self.known[seat]:
            self.known = _losing(self.known, seat, card)


def _gaining(hands: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return replaced(hands, seat, tuple(sorted(hands[seat] + cards)))


def _losing(hands: tuple[Cards, ...], seat: int, card: Card) -> tuple[Cards, ...]:
    hand = list(hands[seat])
    hand.remove(card)
    return replaced(hands, seat, tuple(hand))
