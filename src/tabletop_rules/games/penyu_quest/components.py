"""A set of cards, and the checks that it can be played."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any, Final, TypeVar

import attrs

from tabletop_rules.core.annotations import fields_of
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker, find_choice, unknown
from tabletop_rules.core.names import PieceNames
from tabletop_rules.core.text import shown

from .actions import EFFECTS
from .box import Box, pack
from .claims import MONEY_CARDS, most_payable
from .pieces import STATES, TRANSPORTS, Action, Card, City, Experience, Piece, Travel, cards_needed

PieceT = TypeVar("PieceT", City, Experience, Travel, Action)

MAX_CARDS: Final = 2_000
_MAX_TRAVEL_ENTRIES = 100
_MAX_TRAVEL_VALUES = 16  # Sampling a hand that can pay counts the sums of these.
_MOST = {"cost": 1_000_000, "points": 1_000_000, "value": 1_000_000, "count": MAX_CARDS}
_MAX_EFFECT = 100
_SMALLEST_DECK = cards_needed(players=2)


@attrs.frozen(kw_only=True, cache_hash=True)
class Components:
    """The cards in a box. Each list is kept as a tuple, with ids and spellings made regular."""

    cities: Sequence[City] = ()
    experiences: Sequence[Experience] = ()
    travel: Sequence[Travel] = ()
    actions: Sequence[Action] = ()

    def __attrs_post_init__(self) -> None:
        with Checker() as check:
            tidied = partial(_tidied, check)
            cities = check.tidy(self, "cities", City, MAX_CARDS, tidied)
            by_id = {city.id: city for city in cities.values()}
            experience = partial(_experience, check, by_id, PieceNames.of(by_id, "a City"))
            experiences = check.tidy(self, "experiences", Experience, MAX_CARDS, experience)
            travel = check.tidy(self, "travel", Travel, _MAX_TRAVEL_ENTRIES, tidied)
            actions = check.tidy(self, "actions", Action, MAX_CARDS, partial(_action, check))
            if (values := len({card.value for card in travel.values()})) > _MAX_TRAVEL_VALUES:
                why = f"may have at most {_MAX_TRAVEL_VALUES} different values, not {values}"
                check.fault("travel", why)
            if check.sound("travel"):
                _check_costs(check, cities, list(travel.values()))
            _check_deck(check, {**cities, **experiences, **travel, **actions})

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every copy of every card, in the order of the ids."""
        return self.box.deck

    def piece(self, card: Card) -> Piece:
        """What the card with this id is."""
        pieces = self.box.pieces
        if not isinstance(card, str) or card not in pieces:
            raise SetupError("card", unknown(card, pieces, "a card of this set"))
        return pieces[card]

    @cached_property
    def box(self) -> Box:
        """The set as read-only look-up tables, for the library's own code."""
        return pack((*self.cities, *self.experiences, *self.travel, *self.actions))


def _tidied(check: Checker, at: str, card: PieceT) -> PieceT:
    """The card with the fields that several kinds have checked, and made regular."""
    clean: dict[str, Any] = {}
    for field, value in fields_of(card).items():
        where = f"{at}.{field}"
        if field == "name":
            clean["name"], clean["id"] = check.named(at, value, card.id)
        elif field == "state":
            clean[field] = find_choice(value, STATES) or ""
            if not clean[field]:
                check.fault(where, unknown(value, STATES, "a state"))
        elif field == "transport":
            clean[field] = check.choice(where, value, TRANSPORTS, "a transport")
        elif field in _MOST:
            clean[field] = check.number(where, value, 1, _MOST[field])
    return attrs.evolve(card, **clean)


def _experience(
    check: Checker, cities: Mapping[Card, City], names: PieceNames, at: str, card: Experience
) -> Experience:
    card = _tidied(check, at, card)
    if card.city is None:
        return card
    city, state = names.read(check, f"{at}.city", card.city), card.state
    if state and city and city in cities and cities[city].state not in ("", state):
        check.fault(f"{at}.city", f"{shown(city)} is in {cities[city].state}, not in {state}")
    return attrs.evolve(card, city=city)


def _action(check: Checker, at: str, card: Action) -> Action:
    card = _tidied(check, at, card)
    effect = check.choice(f"{at}.effect", card.effect, tuple(EFFECTS), "an effect")
    known = check.sound(f"{at}.effect")
    least = EFFECTS[effect].numbers if known else {}
    numbers: dict[str, Any] = {}
    for field in ("draw", "discard", "actions"):
        where = f"{at}.{field}"
        numbers[field] = check.number(where, getattr(card, field), least.get(field, 0), _MAX_EFFECT)
        if known and numbers[field] and field not in least:
            check.fault(where, f"means nothing to the effect {shown(effect)}; leave it out")
    return attrs.evolve(card, effect=effect, **numbers)


def _check_costs(check: Checker, cities: Mapping[str, City], travel: Sequence[Travel]) -> None:
    copies = [card for card in travel for _ in range(min(card.count, 1 + MONEY_CARDS))]
    most = {each: most_payable(each, copies, transport_pays=False) for each in TRANSPORTS}
    for at, city in cities.items():
        if city.cost > most[city.transport] and check.sound(f"{at}.cost", f"{at}.transport"):
            check.fault(
                f"{at}.cost",
                f"could never be paid: one {city.transport} ride and five money cards"
                f" come to {most[city.transport]} PD at most, not {city.cost}",
            )


def _check_deck(check: Checker, pieces: Mapping[str, Piece]) -> None:
    check.distinct(
        (at, piece.id)
        for at, piece in pieces.items()
        if not isinstance(piece, Travel) or check.sound(at)  # Its id is made of its fields.
    )
    size = sum(piece.count for piece in pieces.values())
    if size > MAX_CARDS or (size < _SMALLEST_DECK and not check.faults):
        check.fault("", f"a set must have {_SMALLEST_DECK} to {MAX_CARDS:,} cards, not {size:,}")
