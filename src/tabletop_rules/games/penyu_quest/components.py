"""A set of cards, and the checks that it can be played."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Final

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker, find_choice, set_frozen, unknown
from tabletop_rules.core.names import PieceNames
from tabletop_rules.core.text import shown

from .actions import EFFECTS
from .box import Box, pack
from .claims import MONEY_CARDS, most_payable
from .pieces import (
    STATES,
    TRANSPORTS,
    Action,
    Card,
    City,
    Effect,
    Experience,
    Piece,
    Transport,
    Travel,
    cards_needed,
)

MAX_CARDS: Final = 2_000
_MAX_TRAVEL_ENTRIES = 100
_MAX_TRAVEL_VALUES = 16  # Sampling a hand that can pay counts the sums of these.
_MAX_NUMBER = 1_000_000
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
            cities = {
                at: _city(check, at, city)
                for at, city in check.records("cities", self.cities, City, MAX_CARDS)
            }
            by_id = {city.id: city for city in cities.values()}
            city_names = PieceNames.of(by_id, "a City")
            experiences = {
                at: _experience(check, at, card, by_id, city_names)
                for at, card in check.records(
                    "experiences", self.experiences, Experience, MAX_CARDS
                )
            }
            travel = {
                at: _travel(check, at, card)
                for at, card in check.records("travel", self.travel, Travel, _MAX_TRAVEL_ENTRIES)
            }
            actions = {
                at: _action(check, at, card)
                for at, card in check.records("actions", self.actions, Action, MAX_CARDS)
            }
            if (values := len({card.value for card in travel.values()})) > _MAX_TRAVEL_VALUES:
                why = f"may have at most {_MAX_TRAVEL_VALUES} different values, not {values}"
                check.fault("travel", why)
            if check.sound("travel"):
                _check_costs(check, cities, list(travel.values()))
            _check_deck(check, {**cities, **experiences, **travel, **actions})
        set_frozen(
            self,
            cities=tuple(cities.values()),
            experiences=tuple(experiences.values()),
            travel=tuple(travel.values()),
            actions=tuple(actions.values()),
        )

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


def _count(check: Checker, at: str, piece: Piece) -> int:
    return check.number(f"{at}.count", piece.count, 1, MAX_CARDS)


def _state(check: Checker, at: str, state: str) -> str:
    if found := find_choice(state, STATES):
        return found
    check.fault(f"{at}.state", unknown(state, STATES, "a state"))
    return ""


def _transport(check: Checker, at: str, transport: Transport) -> Transport:
    return check.choice(f"{at}.transport", transport, TRANSPORTS, "a transport")


def _city(check: Checker, at: str, city: City) -> City:
    name, id = check.named(at, city.name, city.id)
    return City(
        id=id,
        name=name,
        state=_state(check, at, city.state),
        transport=_transport(check, at, city.transport),
        cost=check.number(f"{at}.cost", city.cost, 1, _MAX_NUMBER),
        points=check.number(f"{at}.points", city.points, 1, _MAX_NUMBER),
        count=_count(check, at, city),
    )


def _experience(
    check: Checker,
    at: str,
    card: Experience,
    cities: Mapping[Card, City],
    city_names: PieceNames,
) -> Experience:
    name, id = check.named(at, card.name, card.id)
    state = _state(check, at, card.state)
    city = None if card.city is None else city_names.read(check, f"{at}.city", card.city)
    if state and city and city in cities and cities[city].state not in ("", state):
        check.fault(f"{at}.city", f"{shown(city)} is in {cities[city].state}, not in {state}")
    points = check.number(f"{at}.points", card.points, 1, _MAX_NUMBER)
    count = _count(check, at, card)
    return Experience(id=id, name=name, state=state, city=city, points=points, count=count)


def _travel(check: Checker, at: str, card: Travel) -> Travel:
    return Travel(
        transport=_transport(check, at, card.transport),
        value=check.number(f"{at}.value", card.value, 1, _MAX_NUMBER),
        count=_count(check, at, card),
    )


def _action(check: Checker, at: str, card: Action) -> Action:
    name, id = check.named(at, card.name, card.id)
    effect: Effect = check.choice(f"{at}.effect", card.effect, tuple(EFFECTS), "an effect")
    known = check.sound(f"{at}.effect")
    least = EFFECTS[effect].numbers if known else {}
    numbers = {}
    for field in ("draw", "discard", "actions"):
        where = f"{at}.{field}"
        numbers[field] = check.number(where, getattr(card, field), least.get(field, 0), _MAX_EFFECT)
        if known and numbers[field] and field not in least:
            check.fault(where, f"means nothing to the effect {shown(effect)}; leave it out")
    return Action(
        id=id,
        name=name,
        effect=effect,
        draw=numbers["draw"],
        discard=numbers["discard"],
        actions=numbers["actions"],
        count=_count(check, at, card),
    )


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
