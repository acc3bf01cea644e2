"""The state, in layers by how often each changes, so that a move copies little."""

from typing import Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.log import Log
from tabletop_rules.core.making import maker
from tabletop_rules.core.seats import state_repr
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.cardset import CardSet, Single
from tabletop_rules.games.mythic_quests.options import Options
from tabletop_rules.games.mythic_quests.pieces import Card, Kingdom

Phase: TypeAlias = Literal["trump", "boast", "play", "declare", "over"]
TreasureStatus: TypeAlias = Literal["unplayed", "waiting", "won", "lost"]

Settled: TypeAlias = tuple[int, tuple[Single, ...], Single, int | None]
"""A finished challenge: its leader, its cards, the Ally's declaration, and the winning place."""


@attrs.frozen
class Played:
    """A card in a challenge. `declared` is what an Ally stands for, once that is said."""

    seat: int
    card: Card
    declared: Card | None = None


@attrs.frozen
class Challenge:
    """A finished challenge. It is not `scored` if it held the Dragon."""

    quest: int
    cards: tuple[Played, ...]
    winner: int | None
    scored: bool


@attrs.frozen
class SheetLine:
    """One seat's quest on the score sheet. `gold` and `threat` are its totals afterwards."""

    boast: int
    wins: int
    earned: int
    treasure: int
    penalty: int
    gold: int
    threat: int


@attrs.frozen
class Adventure:
    """What changes once a quest."""

    options: Options
    hand_size: int
    seed: int = attrs.field(repr=False)
    fate: int
    gold: tuple[int, ...]
    threat: tuple[int, ...]
    sheet: Log[tuple[SheetLine, ...]]
    last_challenge: Settled | None = None  # Of the quest before.
    stacked: tuple[CardSet, ...] = ()  # A Setup's cards for the first deal.

    @property
    def players(self) -> int:
        return len(self.gold)

    @property
    def quest_number(self) -> int:
        return self.sheet.length + 1

    @property
    def over(self) -> bool:
        return self.sheet.length > 0 and max(self.gold) >= self.options.target


@attrs.frozen
class Quest:
    """What changes a few times a quest."""

    adventure: Adventure
    trump: Kingdom | None
    dealt: tuple[CardSet, ...]
    boasts: tuple[int, ...] = ()  # In the order spoken.
    declared: Single = cardset.NONE
    treasure: TreasureStatus = "unplayed"
    treasure_seat: int | None = None

    def boaster(self, place: int) -> int:
        """Boasts start to the left of Fate."""
        return (self.adventure.fate + 1 + place) % len(self.dealt)

    def boast_of(self, seat: int) -> int | None:
        place = (seat - self.adventure.fate - 1) % len(self.dealt)
        return self.boasts[place] if place < len(self.boasts) else None


@attrs.frozen
class Table:
    """What changes once a challenge."""

    quest: Quest
    leader: int
    unplayed: CardSet
    winners: tuple[int, ...]  # Of the challenges that were scored.
    history: tuple[Settled, ...]

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(map(self.winners.count, range(len(self.quest.dealt))))


@attrs.frozen(repr=False)
class State:
    """A position, with every secret. Its fields are private: read it through `view`."""

    table: Table
    cards: tuple[Single, ...]  # The challenge so far.
    playable: CardSet  # Empty unless a card is due.

    def __repr__(self) -> str:
        return state_repr("Mythic Quests", to_move(self), phase(self))


make_played: Final = maker(Played)
make_sheet_line: Final = maker(SheetLine)
make_adventure: Final = maker(Adventure)
make_quest: Final = maker(Quest)
make_table: Final = maker(Table)
make_state: Final = maker(State)


def before_play(quest: Quest) -> State:
    """The state of a quest whose trump or boasts are still to come."""
    table = make_table(quest, quest.adventure.fate, cardset.ALL, (), ())
    return make_state(table, (), cardset.NONE)


def before_deal(adventure: Adventure) -> State:
    return before_play(make_quest(adventure, None, (cardset.NONE,) * adventure.players))


def phase(state: State) -> Phase:
    if state.playable:
        return "play"
    if state.cards:
        return "declare"
    quest = state.table.quest
    if quest.trump:
        return "boast"
    return "over" if quest.adventure.over else "trump"


def to_move(state: State) -> int | None:
    """The seat to act; `None` when the game is over."""
    table, quest = state.table, state.table.quest
    match phase(state):
        case "play":
            return (table.leader + len(state.cards)) % len(quest.dealt)
        case "declare":
            return (table.leader + len(state.cards) - 1) % len(quest.dealt)
        case "boast":
            return quest.boaster(len(quest.boasts))
        case "trump":
            return quest.adventure.fate
        case "over":
            return None


def hand(state: State, seat: int) -> CardSet:
    return state.table.quest.dealt[seat] & state.table.unplayed & ~sum(state.cards)
