"""Setting up: a chosen start, and the deal."""

from collections import Counter
from collections.abc import Sequence, Set
from functools import partial
from typing import TypeAlias

import attrs

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.checks import check_seed, given_or_default
from tabletop_rules.core.faults import BySeat, Checker, set_frozen
from tabletop_rules.core.options import option
from tabletop_rules.core.text import counted, shown

from .box import Box
from .components import MAX_CARDS
from .experiences import meets_regional_rule
from .options import Options, check_players_and_options
from .pieces import HAND_SIZE, Cards, cards_needed
from .scoring import journey
from .state import State, Table
from .turns import TO_DRAW

Ids: TypeAlias = str | Sequence[str]
"""A list of cards, or one text such as `"penang taxi-200"` or `"Kuala Lumpur, Taxi 200"`."""


@attrs.frozen(init=False)
class Setup:
    """A chosen start. The seed fills out short hands, and orders the rest of the deck.

    `deck` lists the top card first, and `discard` the top card last. With a `deck_size`, the cards
    below that many go to the Permanent Discard.
    """

    hands: tuple[Cards, ...] = ()
    deck: Cards = ()
    discard: Cards = ()
    permanent_discard: Cards = ()
    face_up: tuple[Cards, ...] = ()
    deck_size: int | None = option(None, low=1, high=MAX_CARDS, formerly=None)

    def __init__(
        self,
        *,
        hands: BySeat[Ids | Set[str]] = (),
        deck: Ids = (),
        discard: Ids = (),
        permanent_discard: Ids | Set[str] = (),
        face_up: BySeat[Ids] = (),
        deck_size: int | None = None,
    ) -> None:
        with Checker() as check:
            pile = partial(check.ids, most=MAX_CARDS, ordered=True)
            set_frozen(
                self,
                hands=check.by_seat("hands", hands, partial(_hand, check), ()),
                deck=pile("deck", deck),
                discard=pile("discard", discard),
                permanent_discard=check.ids("permanent_discard", permanent_discard, MAX_CARDS),
                face_up=check.by_seat("face_up", face_up, pile, ()),
            )
            if deck_size is not None:
                deck_size = check.number("deck_size", deck_size, 1, MAX_CARDS)
            set_frozen(self, deck_size=deck_size)


def _hand(check: Checker, where: str, cards: object) -> Cards:
    if isinstance(cards, str) and "," in cards and len(cards.replace(",", " ").split()) > HAND_SIZE:
        # Too many words to be ids, so they are names.
        cards = [name for name in cards.split(",") if name.strip()]
    return check.ids(where, cards, HAND_SIZE)


def new_game(
    players: int, *, seed: int, options: Options | None = None, setup: Setup | None = None
) -> State:
    """The first state: everyone holds six cards, and the first player is to draw."""
    players, options = check_players_and_options(players, options)
    seed = check_seed(seed)
    setup = given_or_default("setup", setup, Setup)
    with Checker() as check:
        stock = _Stock(check, options.components.box)
        hands = stock.take_by_seat("setup.hands", setup.hands, players)
        face_up = stock.take_by_seat("setup.face_up", setup.face_up, players)
        deck = stock.take("setup.deck", setup.deck)
        discard = stock.take("setup.discard", setup.discard)
        permanent = stock.take("setup.permanent_discard", setup.permanent_discard)
        _check_face_up(check, face_up, stock.box)
        rest = tuple(stock.left.elements())
        wanted = cards_needed(players) - sum(map(len, hands)) - len(deck[:1])
        if len(rest) < wanted:
            why = f"leaves {counted(len(rest), 'card')}; the deal and the first draw need {wanted}"
            check.fault("setup", why)
        elif setup.deck_size is not None:
            undealt = len(deck) + len(rest) - (players * HAND_SIZE - sum(map(len, hands)))
            check.number("setup.deck_size", setup.deck_size, max(len(deck), 1), undealt)
    hands, rest = _deal(hands, shuffled(rest, seed, 0))
    deck += rest
    size = setup.deck_size or len(deck)
    journeys = tuple(journey(cards, options) for cards in face_up)
    return State(
        table=Table(options=options, seed=seed, journeys=journeys),
        turn=TO_DRAW[options.first_player],
        hands=hands,
        known=((),) * players,
        deck=deck[:size],
        discard=discard,
        permanent=tuple(sorted(deck[size:])) + permanent,
        delays=(0,) * players,
        rounds=0,
    )


def _deal(hands: Sequence[Cards], cards: Cards) -> tuple[tuple[Cards, ...], Cards]:
    """The hands filled to six, and the cards left over."""
    dealt = []
    for hand in hands:
        wanted = HAND_SIZE - len(hand)
        dealt.append(tuple(sorted(hand + cards[:wanted])))
        cards = cards[wanted:]
    return tuple(dealt), cards


class _Stock:
    """The cards that a setup has not placed yet, in the order of their ids."""

    def __init__(self, check: Checker, box: Box) -> None:
        self.check, self.box, self.left = check, box, Counter(box.deck)

    def take(self, where: str, given: Cards) -> Cards:
        """The ids of the cards given, by id or by name."""
        check, box = self.check, self.box
        cards = box.names.read_all(check, where, given)
        for at, card in cards.items():
            self.left[card] -= 1
            if self.left[card] == -1 and card in box.pieces:
                check.fault(at, f"the set has only {box.pieces[card].count} of {shown(card)}")
        return tuple(cards.values())

    def take_by_seat(self, where: str, given: Sequence[Cards], players: int) -> tuple[Cards, ...]:
        seated = self.check.seated(where, given, players, ())
        return tuple(self.take(f"{where}[{seat}]", cards) for seat, cards in enumerate(seated))


def _check_face_up(check: Checker, face_up: Sequence[Cards], box: Box) -> None:
    for seat, cards in enumerate(face_up):
        regions = {box.cities[card].region for card in cards if card in box.cities}
        for place, card in enumerate(cards):
            at, experience = f"setup.face_up[{seat}][{place}]", box.experiences.get(card)
            if card in box.travel or card in box.actions:
                check.fault(at, f"only Cities and Experiences lie face up, not {shown(card)}")
            elif experience and not meets_regional_rule(experience, regions):
                check.fault(at, f"{shown(card)} needs a City of the {experience.region} region")
