"""The kinds of event, each with its sentence."""

from typing import ClassVar, Literal, TypeAlias

import attrs

from tabletop_rules.core.events import BaseEvent, GameEnded, SeatEvent
from tabletop_rules.core.phrases import say, seat_name

from ..pieces import Card, Cards
from .labels import card_name


@attrs.frozen
class Drew(SeatEvent):
    """Cards came from the deck. Only the seat that drew them is told which."""

    kind: ClassVar[Literal["drew"]] = "drew"
    count: int
    cards: Cards
    names: tuple[str, ...]

    def sentence(self) -> str:
        if self.names:
            return self.say("{seat} draws {cards}.", cards=[*map(card_name, self.names)])
        return self.say("{seat} draws {count} {card|cards}.", count=self.count)


@attrs.frozen
class CardEvent(SeatEvent):
    card: Card
    name: str

    def say(self, template: str, /, **fields: object) -> str:
        return super().say(template, card=card_name(self.name), **fields)


@attrs.frozen
class TookDiscard(CardEvent):
    kind: ClassVar[Literal["took_discard"]] = "took_discard"

    def sentence(self) -> str:
        return self.say("{seat} takes {card} from the discard pile.")


@attrs.frozen
class Discarded(CardEvent):
    kind: ClassVar[Literal["discarded"]] = "discarded"

    def sentence(self) -> str:
        return self.say("{seat} discards {card}.")


@attrs.frozen
class ActionPlayed(CardEvent):
    kind: ClassVar[Literal["action_played"]] = "action_played"

    def sentence(self) -> str:
        return self.say("{seat} plays {card}.")


@attrs.frozen
class ExperiencePlayed(CardEvent):
    kind: ClassVar[Literal["experience_played"]] = "experience_played"
    points: int

    def sentence(self) -> str:
        return self.say("{seat} enjoys {card}, for {count} {point|points}.", count=self.points)


@attrs.frozen
class ClaimBegun(CardEvent):
    kind: ClassVar[Literal["claim_begun"]] = "claim_begun"
    cost: int

    def sentence(self) -> str:
        return self.say("{seat} sets out for {card}, which costs {cost} PD.", cost=self.cost)


@attrs.frozen
class TravelSpent(CardEvent):
    kind: ClassVar[Literal["travel_spent"]] = "travel_spent"
    as_ride: bool
    owed: int

    def sentence(self) -> str:
        owed = self.owed
        if self.as_ride and owed:
            return self.say("{seat} rides {card}, and owes {owed} PD.", owed=owed)
        if self.as_ride:
            return self.say("{seat} rides {card}.")
        if owed:
            return self.say("{seat} pays with {card}, and owes {owed} PD.", owed=owed)
        return self.say("{seat} pays with {card}.")


@attrs.frozen
class CityClaimed(CardEvent):
    """`points` includes the doubling of earlier Experiences."""

    kind: ClassVar[Literal["city_claimed"]] = "city_claimed"
    points: int

    def sentence(self) -> str:
        return self.say(
            "{seat} claims {card}, and gains {count} {point|points}.", count=self.points
        )


@attrs.frozen
class Targeted(CardEvent):
    kind: ClassVar[Literal["targeted"]] = "targeted"
    target: int

    def sentence(self) -> str:
        return self.say("{card} is played on {target}.", target=seat_name(self.target))


@attrs.frozen
class ActionSpent(CardEvent):
    """An Action has been carried out, and leaves the table."""

    kind: ClassVar[Literal["action_spent"]] = "action_spent"

    def sentence(self) -> str:
        return self.say("{card} goes to the Permanent Discard.")


@attrs.frozen
class Reshuffled(BaseEvent):
    kind: ClassVar[Literal["reshuffled"]] = "reshuffled"
    count: int

    def sentence(self) -> str:
        return say(
            "The discard pile is shuffled into a new deck of {count} {card|cards}.",
            count=self.count,
        )


@attrs.frozen
class TurnMissed(SeatEvent):
    kind: ClassVar[Literal["turn_missed"]] = "turn_missed"

    def sentence(self) -> str:
        return self.say("{seat} misses a turn.")


@attrs.frozen
class TurnEnded(SeatEvent):
    """Follows any turns missed. The last turn of a game has `GameEnded` instead."""

    kind: ClassVar[Literal["turn_ended"]] = "turn_ended"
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
