"""The kinds of event, each with its sentence."""

from collections.abc import Iterator
from typing import ClassVar, Literal, TypeAlias

import attrs

from tabletop_rules.core.events import BaseEvent, GameEnded, SeatEvent
from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences

from ..pieces import Card, Kingdom
from ..scoring import threat_gained
from ..state import Challenge, SheetLine


@attrs.frozen
class TrumpChosen(SeatEvent):
    kind: ClassVar[Literal["trump_chosen"]] = "trump_chosen"
    kingdom: Kingdom

    def sentence(self) -> str:
        return self.say("{seat} makes {kingdom} trump.", kingdom=self.kingdom.label)


@attrs.frozen
class Dealt(BaseEvent):
    """`hand` is the watching seat's own, and empty for a spectator."""

    kind: ClassVar[Literal["dealt"]] = "dealt"
    count: int
    hand: tuple[Card, ...]

    def sentence(self) -> str:
        dealt = say("Everyone is dealt {count} {card|cards}.", count=self.count)
        if not self.hand:
            return dealt
        cards = [card.label for card in self.hand]
        return sentences(dealt, say("You get the {cards}.", cards=cards))


@attrs.frozen
class Boasted(SeatEvent):
    kind: ClassVar[Literal["boasted"]] = "boasted"
    wins: int

    def sentence(self) -> str:
        return self.say("{seat} boasts {count} {win|wins}.", count=self.wins)


@attrs.frozen
class BoastsEnded(BaseEvent):
    kind: ClassVar[Literal["boasts_ended"]] = "boasts_ended"
    leader: int

    def sentence(self) -> str:
        return say("{seat} leads the first challenge.", seat=seat_name(self.leader))


@attrs.frozen
class CardPlayed(SeatEvent):
    kind: ClassVar[Literal["card_played"]] = "card_played"
    card: Card

    def sentence(self) -> str:
        return self.say("{seat} plays the {card}.", card=self.card.label)


@attrs.frozen
class AllyDeclared(SeatEvent):
    kind: ClassVar[Literal["ally_declared"]] = "ally_declared"
    card: Card

    def sentence(self) -> str:
        return self.say("{seat} declares the Ally as the {card}.", card=self.card.label)


@attrs.frozen
class ChallengeEnded(BaseEvent):
    """`next_leader` is `None` after a quest's last challenge. Comparisons leave it out."""

    kind: ClassVar[Literal["challenge_ended"]] = "challenge_ended"
    challenge: Challenge
    next_leader: int | None = attrs.field(default=None, kw_only=True, eq=False)

    def sentence(self) -> str:
        if self.challenge.scored and (winner := self.challenge.winner) is not None:
            return say("{seat} wins the challenge.", seat=seat_name(winner))
        unscored = say("Nobody scores a challenge with the Dragon.")
        if self.next_leader is None:
            return unscored
        lead = say("The lead goes to {seat}.", seat=seat_name(self.next_leader))
        return sentences(unscored, lead)


@attrs.frozen
class TreasureMoved(BaseEvent):
    """`seat` is its winner, once it is won."""

    kind: ClassVar[Literal["treasure_moved"]] = "treasure_moved"
    status: Literal["waiting", "won", "lost"]
    seat: int | None

    def sentence(self) -> str:
        match self.status:
            case "waiting":
                return say("The Treasure waits for the winner of the next challenge.")
            case "won" if self.seat is not None:
                return say("{seat} wins the Treasure.", seat=seat_name(self.seat))
            case "won" | "lost":
                return say("The Treasure is lost.")


@attrs.frozen
class QuestScored(BaseEvent):
    """One for each seat, when a quest ends."""

    kind: ClassVar[Literal["quest_scored"]] = "quest_scored"
    quest: int
    seat: int
    line: SheetLine

    def sentence(self) -> str:
        return say(
            "{seat} boasted {boast} and won {wins}, so {results}: {gold}g so far.",
            seat=seat_name(self.seat),
            boast=self.line.boast,
            wins=self.line.wins,
            results=list(_results(self.line)),
            gold=self.line.gold,
        )


def _results(line: SheetLine) -> Iterator[Phrase]:
    if line.earned < 0:
        yield say("loses {gold}g for falling short", gold=-line.earned)
    else:
        yield say("earns {gold}g", gold=line.earned)
    if line.treasure:
        yield say("gets {gold}g for the Treasure", gold=line.treasure)
    if threat := threat_gained(line.boast, line.wins):
        yield say("takes {threat} Threat", threat=threat)
    if line.penalty:
        yield say("loses {gold}g to Threat", gold=line.penalty)


@attrs.frozen
class QuestBegun(BaseEvent):
    """Follows the scores of any quest but the last. The table is cleared, and Fate has passed."""

    kind: ClassVar[Literal["quest_begun"]] = "quest_begun"
    quest: int
    fate: int

    def sentence(self) -> str:
        return say("{seat} is Fate for quest {quest}.", seat=seat_name(self.fate), quest=self.quest)


Event: TypeAlias = (
    TrumpChosen
    | Dealt
    | Boasted
    | BoastsEnded
    | CardPlayed
    | AllyDeclared
    | ChallengeEnded
    | TreasureMoved
    | QuestScored
    | QuestBegun
    | GameEnded
)
