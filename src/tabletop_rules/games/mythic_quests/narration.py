"""What a seat sees happen when a move is applied."""

from collections.abc import Iterator
from typing import ClassVar, Literal, TypeAlias

import attrs

from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.events import BaseEvent, GameEnded
from tabletop_rules.core.text import counted, listed
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.cardset import Single
from tabletop_rules.games.mythic_quests.challenges import after_challenge, finished
from tabletop_rules.games.mythic_quests.moves import Boast, Declare, Move, Play, Trump
from tabletop_rules.games.mythic_quests.pieces import ALLY, Card, Kingdom
from tabletop_rules.games.mythic_quests.rules import apply
from tabletop_rules.games.mythic_quests.scoring import outcome
from tabletop_rules.games.mythic_quests.state import (
    Challenge,
    SheetLine,
    State,
    Table,
    hand,
    to_move,
)


@attrs.frozen
class TrumpChosen(BaseEvent):
    kind: ClassVar[Literal["trump_chosen"]] = "trump_chosen"
    seat: int
    kingdom: Kingdom

    def __str__(self) -> str:
        return f"Seat {self.seat} makes {self.kingdom.label} trump."


@attrs.frozen
class Dealt(BaseEvent):
    """`hand` is the watching seat's own, and empty for a spectator."""

    kind: ClassVar[Literal["dealt"]] = "dealt"
    count: int
    hand: tuple[Card, ...]

    def __str__(self) -> str:
        yours = f" You get {listed(self.hand)}." if self.hand else ""
        return f"Everyone is dealt {counted(self.count, 'card')}.{yours}"


@attrs.frozen
class Boasted(BaseEvent):
    kind: ClassVar[Literal["boasted"]] = "boasted"
    seat: int
    wins: int

    def __str__(self) -> str:
        return f"Seat {self.seat} boasts {counted(self.wins, 'win')}."


@attrs.frozen
class CardPlayed(BaseEvent):
    kind: ClassVar[Literal["card_played"]] = "card_played"
    seat: int
    card: Card

    def __str__(self) -> str:
        return f"Seat {self.seat} plays the {self.card.label}."


@attrs.frozen
class AllyDeclared(BaseEvent):
    kind: ClassVar[Literal["ally_declared"]] = "ally_declared"
    seat: int
    card: Card

    def __str__(self) -> str:
        return f"Seat {self.seat} declares the Ally as the {self.card.label}."


@attrs.frozen
class ChallengeEnded(BaseEvent):
    kind: ClassVar[Literal["challenge_ended"]] = "challenge_ended"
    challenge: Challenge

    def __str__(self) -> str:
        winner = self.challenge.winner
        if self.challenge.scored:
            return f"Seat {winner} wins the challenge."
        leader = self.challenge.cards[0].seat if winner is None else winner
        return f"Nobody scores a challenge with the Dragon. The lead goes to seat {leader}."


@attrs.frozen
class TreasureMoved(BaseEvent):
    """`seat` is its winner, once it is won."""

    kind: ClassVar[Literal["treasure_moved"]] = "treasure_moved"
    status: Literal["waiting", "won", "lost"]
    seat: int | None

    def __str__(self) -> str:
        if self.status == "waiting":
            return "The Treasure waits for the winner of the next challenge."
        if self.status == "lost":
            return "The Treasure is lost."
        return f"Seat {self.seat} wins the Treasure."


@attrs.frozen
class QuestScored(BaseEvent):
    """One for each seat, when a quest ends."""

    kind: ClassVar[Literal["quest_scored"]] = "quest_scored"
    quest: int
    seat: int
    line: SheetLine

    def __str__(self) -> str:
        line = self.line
        parts = [f"earns {line.earned}g"]
        if line.treasure:
            parts.append(f"gets {line.treasure}g for the Treasure")
        if line.wins > line.boast:
            parts.append(f"takes {line.wins - line.boast} Threat")
        if line.penalty:
            parts.append(f"loses {line.penalty}g to Threat")
        result = f"Seat {self.seat} boasted {line.boast} and won {line.wins}"
        return f"{result}, so {listed(parts)}: {line.gold}g in all."


Event: TypeAlias = (
    TrumpChosen
    | Dealt
    | Boasted
    | CardPlayed
    | AllyDeclared
    | ChallengeEnded
    | TreasureMoved
    | QuestScored
    | GameEnded
)


def events(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What a seat sees happen when the move is applied; `None` is a spectator."""
    seat = check_seat(seat, state.table.quest.adventure.players)
    return tuple(_events(state, move, apply(state, move), seat))


def _events(state: State, move: Move, after: State, seat: int | None) -> Iterator[Event]:
    mover, table = to_move(state), state.table
    assert mover is not None
    match move:
        case Trump(kingdom):
            yield TrumpChosen(mover, kingdom)
            dealt = () if seat is None else cardset.cards(hand(after, seat))
            yield Dealt(table.quest.adventure.hand_size, dealt, reveals=seat is not None)
        case Boast(wins):
            yield Boasted(mover, wins)
        case Play(card):
            yield CardPlayed(mover, card, reveals=seat != mover)
            if card != ALLY:
                yield from _challenge_events(table, (*state.cards, card.bit))
        case Declare(card):
            yield AllyDeclared(mover, card)
            table = attrs.evolve(table, quest=attrs.evolve(table.quest, declared=card.bit))
            yield from _challenge_events(table, state.cards)
    sheet = after.table.quest.adventure.sheet
    if sheet.length > table.quest.adventure.sheet.length:
        for scorer, line in enumerate(next(reversed(sheet))):
            yield QuestScored(sheet.length, scorer, line)
    if result := outcome(after):
        yield GameEnded(result)


def _challenge_events(table: Table, cards: tuple[Single, ...]) -> Iterator[Event]:
    if len(cards) == len(table.quest.dealt):
        after = after_challenge(table, cards)
        quest = after.quest
        yield ChallengeEnded(finished(quest.adventure.quest_number, after.history[-1]))
        if quest.treasure != "unplayed" and quest.treasure != table.quest.treasure:
            yield TreasureMoved(quest.treasure, quest.treasure_seat)
