"""The state, in layers by how often each changes, so that a move copies little."""

from typing import Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.constructors import quick_constructor
from tabletop_rules.core.log import Log
from tabletop_rules.core.secrecy import Secret, state_summary

from . import cardset
from .cardset import CardSet
from .options import INFO, Options
from .pieces import Card, Kingdom

Phase: TypeAlias = Literal["trump", "boast", "play", "declare", "over"]
TreasureStatus: TypeAlias = Literal["unplayed", "waiting", "won", "lost"]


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
class PastChallenge:
    """A finished challenge as the state keeps it: quicker to make than a `Challenge`."""

    leader: int
    cards: tuple[Card, ...]
    declared: Card | None
    winner: int | None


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
class Treasure:
    """Where the Treasure is. `seat` is its winner, once it is won."""

    status: TreasureStatus = "unplayed"
    seat: int | None = None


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
    last_challenge: PastChallenge | None = None  # Of the quest before.
    setup_hands: tuple[CardSet, ...] = ()  # For the first deal only.

    @property
    def players(self) -> int:
        return len(self.gold)

    @property
    def quest_number(self) -> int:
        return self.sheet.length + 1

    @property
    def over(self) -> bool:
        """The adventure ends when a quest leaves someone at the target."""
        return self.sheet.length > 0 and max(self.gold) >= self.options.target


@attrs.frozen
class Quest:
    """What is fixed before a quest's first challenge."""

    adventure: Adventure
    trump: Kingdom | None
    dealt: tuple[CardSet, ...]
    set_aside: CardSet  # The leftovers. In a sample, the cards of forgotten challenges too.
    boasts: tuple[int, ...] = ()  # In the order spoken.

    def boaster(self, place: int) -> int:
        """Boasts start to the left of Fate."""
        return (self.adventure.fate + 1 + place) % len(self.dealt)

    @property
    def boasts_by_seat(self) -> tuple[int | None, ...]:
        boasts: list[int | None] = [None] * len(self.dealt)
        for place, wins in enumerate(self.boasts):
            boasts[self.boaster(place)] = wins
        return tuple(boasts)


@attrs.frozen
class Table:
    """What changes once a challenge."""

    quest: Quest
    leader: int
    unplayed: CardSet = cardset.ALL  # Every card but those of finished challenges.
    winners: tuple[int, ...] = ()  # Of the challenges that were scored.
    history: tuple[PastChallenge, ...] = ()
    treasure: Treasure = Treasure()
    declared: Card | None = None  # What an Ally in the current challenge stands for.

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(map(self.winners.count, range(len(self.quest.dealt))))


@attrs.frozen(repr=False)
class State(Secret):
    """A position, with every secret. Its fields are private: read it through `view`."""

    table: Table
    playable: CardSet = cardset.NONE  # Empty unless a card is due.
    cards: tuple[Card, ...] = ()  # The challenge so far.
    lead: Kingdom | None = None  # Their lead kingdom, kept so that it is found only once.

    def _summary(self) -> str:
        return state_summary(INFO.title, to_move(self), phase(self))


make_played: Final = quick_constructor(Played)
make_challenge: Final = quick_constructor(Challenge)
make_past_challenge: Final = quick_constructor(PastChallenge)
make_sheet_line: Final = quick_constructor(SheetLine)
make_adventure: Final = quick_constructor(Adventure)
make_quest: Final = quick_constructor(Quest)
make_table: Final = quick_constructor(Table)
make_state: Final = quick_constructor(State)


def before_play(quest: Quest) -> State:
    """The state of a quest whose trump or boasts are still to come."""
    return make_state(make_table(quest, quest.adventure.fate))


def before_deal(adventure: Adventure) -> State:
    no_hands = (cardset.NONE,) * adventure.players
    return before_play(make_quest(adventure, trump=None, dealt=no_hands, set_aside=cardset.ALL))


def adventure_of(state: State) -> Adventure:
    return state.table.quest.adventure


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
    table = state.table
    return cardset.without(cardset.common(table.quest.dealt[seat], table.unplayed), state.cards)
