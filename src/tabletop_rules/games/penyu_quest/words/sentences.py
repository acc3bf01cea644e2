"""The kinds of event, each with its sentence."""

from typing import ClassVar, Literal, TypeAlias

import attrs

from tabletop_rules.core.events import BaseEvent, GameEnded
from tabletop_rules.core.phrases import say, seat_name

from ..pieces import Card, Cards
from .labels import card_name


@attrs.frozen
class Drew(BaseEvent):
    """Cards came from the deck. Only the seat that drew them is told which."""

    kind: ClassVar[Literal["drew"]] = "drew"
    seat: int
    count: int
    cards: Cards
    names: tuple[str, ...]

    def sentence(self) -> str:
        seat = seat_name(self.seat)
        if self.names:
            return say("{seat} draws {cards}.", seat=seat, cards=[*map(card_name, self.names)])
        return say(
            "{seat} draws {count} card.", "{seat} draws {count} cards.", count=self.count, seat=seat
        )


@attrs.frozen
class CardEvent(BaseEvent):
    seat: int
    card: Card
    name: str


@attrs.frozen
class TookDiscard(CardEvent):
    kind: ClassVar[Literal["took_discard"]] = "took_discard"

    def sentence(self) -> str:
        return say(
            "{seat} takes {card} from the discard pile.",
            seat=seat_name(self.seat),
            card=card_name(self.name),
        )


@attrs.frozen
class Discarded(CardEvent):
    kind: ClassVar[Literal["discarded"]] = "discarded"

    def sentence(self) -> str:
        return say("{seat} discards {card}.", seat=seat_name(self.seat), card=card_name(self.name))


@attrs.frozen
class ActionPlayed(CardEvent):
    kind: ClassVar[Literal["action_played"]] = "action_played"

    def sentence(self) -> str:
        return say("{seat} plays {card}.", seat=seat_name(self.seat), card=card_name(self.name))


@attrs.frozen
class ExperiencePlayed(CardEvent):
    kind: ClassVar[Literal["experience_played"]] = "experience_played"
    points: int

    def sentence(self) -> str:
        return say(
            "{seat} enjoys {card}, for {count} point.",
            "{seat} enjoys {card}, for {count} points.",
            count=self.points,
            seat=seat_name(self.seat),
            card=card_name(self.name),
        )


@attrs.frozen
class ClaimBegun(CardEvent):
    kind: ClassVar[Literal["claim_begun"]] = "claim_begun"
    cost: int

    def sentence(self) -> str:
        return say(
            "{seat} sets out for {city}, which costs {cost} PD.",
            seat=seat_name(self.seat),
            city=card_name(self.name),
            cost=self.cost,
        )


@attrs.frozen
class TravelSpent(CardEvent):
    kind: ClassVar[Literal["travel_spent"]] = "travel_spent"
    as_ride: bool
    owed: int

    def sentence(self) -> str:
        seat, card, owed = seat_name(self.seat), card_name(self.name), self.owed
        if self.as_ride and owed:
            return say("{seat} rides {card}, and owes {owed} PD.", seat=seat, card=card, owed=owed)
        if self.as_ride:
            return say("{seat} rides {card}.", seat=seat, card=card)
        if owed:
            return say(
                "{seat} pays with {card}, and owes {owed} PD.", seat=seat, card=card, owed=owed
            )
        return say("{seat} pays with {card}.", seat=seat, card=card)


@attrs.frozen
class CityClaimed(CardEvent):
    """`points` includes the doubling of earlier Experiences."""

    kind: ClassVar[Literal["city_claimed"]] = "city_claimed"
    points: int

    def sentence(self) -> str:
        return say(
            "{seat} claims {city}, and gains {count} point.",
            "{seat} claims {city}, and gains {count} points.",
            count=self.points,
            seat=seat_name(self.seat),
            city=card_name(self.name),
        )


@attrs.frozen
class Targeted(CardEvent):
    kind: ClassVar[Literal["targeted"]] = "targeted"
    target: int

    def sentence(self) -> str:
        return say(
            "{card} is played on {seat}.", card=card_name(self.name), seat=seat_name(self.target)
        )


@attrs.frozen
class ActionSpent(CardEvent):
    """An Action has been carried out, and leaves the table."""

    kind: ClassVar[Literal["action_spent"]] = "action_spent"

    def sentence(self) -> str:
        return say("{card} goes to the Permanent Discard.", card=card_name(self.name))


@attrs.frozen
class Reshuffled(BaseEvent):
    kind: ClassVar[Literal["reshuffled"]] = "reshuffled"
    count: int

    def sentence(self) -> str:
        return say(
            "The discard pile is shuffled into a new deck of {count} card.",
            "The discard pile is shuffled into a new deck of {count} cards.",
            count=self.count,
        )


@attrs.frozen
class TurnMissed(BaseEvent):
    kind: ClassVar[Literal["turn_missed"]] = "turn_missed"
    seat: int

    def sentence(self) -> str:
        return say("{seat} misses a turn.", seat=seat_name(self.seat))


@attrs.frozen
class TurnEnded(BaseEvent):
    """Follows any turns missed. The last turn of a game has `GameEnded` instead."""

    kind: ClassVar[Literal["turn_ended"]] = "turn_ended"
    seat: int
    next_seat: int
    rounds_played: int

    def sentence(self) -> str:
        return say("{seat} is next.", seat=seat_name(self.next_seat))


Event: TypeAlias = (
    Drew
    | TookDiscard
    | Discarded
    | ActionPlayed
    | ExperiencePlayed
    | ClaimBegun
    | TravelSpent
    | CityClaimed
    | Targeted
    | ActionSpent
    | Reshuffled
    | TurnMissed
    | TurnEnded
    | GameEnded
)
