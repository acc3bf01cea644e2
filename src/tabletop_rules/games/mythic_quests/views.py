"""What one seat can see, and what it could remember."""

from collections.abc import Iterable
from typing import Any, Final, cast

import attrs

from tabletop_rules.core.areas import Area
from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.constructors import quick_constructor
from tabletop_rules.core.log import Log, log_of

from . import cardset
from .cardset import CardSet
from .challenges import lead_kingdom, proves_void
from .jokers import is_scored
from .pieces import ALLY, DRAGON, TREASURE, Card, Kingdom
from .seen import Recall, Seen, Voids, cards_in, declared_in
from .state import (
    Challenge,
    PastChallenge,
    Played,
    SheetLine,
    State,
    adventure_of,
    hand,
    make_challenge,
    make_played,
    phase,
    to_move,
)
from .words.areas import areas_for
from .words.prompts import prompt_for


@attrs.frozen(kw_only=True)
class View(Seen):
    """The table as one seat sees it. `challenge` holds the cards played to it so far."""

    def prompt(self) -> str:
        """What is due now, and what it means."""
        return prompt_for(self)

    def areas(self) -> tuple[Area, ...]:
        """The table, for `describe`."""
        return tuple(areas_for(self))


# The sheet grows all game, so copying it into every view would make a long game quadratic.
# A view is given the state's own Log, and turns it into the tuple when `sheet` is first read.
_SHEET_SLOT: Final = vars(Seen)["sheet"]


def sheet_log(view: View) -> Log[tuple[SheetLine, ...]]:
    """The sheet as a state keeps it."""
    sheet = _SHEET_SLOT.__get__(view)
    return sheet if isinstance(sheet, Log) else log_of(sheet)


def _read_sheet(view: View) -> object:
    if isinstance(sheet := _SHEET_SLOT.__get__(view), Log):
        _SHEET_SLOT.__set__(view, tuple(sheet))
    return _SHEET_SLOT.__get__(view)


cast("Any", Seen).sheet = property(_read_sheet, _SHEET_SLOT.__set__)


_make_view: Final = quick_constructor(View)


def view(state: State, seat: int | None, *, recall: bool = False) -> View:
    """What a seat sees now; `None` is a spectator. `recall` adds the quest's past."""
    adventure = adventure_of(state)
    seat = check_seat(seat, adventure.players)
    table, quest, number = state.table, state.table.quest, adventure.quest_number
    hands = [hand(state, other) for other in range(adventure.players)]
    challenge = _with_seats(state.cards, table.declared, leader=table.leader, players=len(hands))
    past = tuple([shown_challenge(each, number) for each in table.history[0 if recall else -1 :]])
    last = past[-1] if past else None
    if last is None and adventure.last_challenge:
        last = shown_challenge(adventure.last_challenge, number - 1)
    return _make_view(
        seat=seat,
        to_move=to_move(state),
        phase=phase(state),
        scores=adventure.gold,
        options=adventure.options,
        quest=number - 1 if adventure.over else number,
        fate=adventure.fate,
        trump=quest.trump,
        hand=() if seat is None else cardset.cards(hands[seat]),
        hand_sizes=tuple(map(cardset.size, hands)),
        boasts=quest.boasts_by_seat,
        wins=table.wins,
        threat=adventure.threat,
        challenge=challenge,
        lead_kingdom=state.lead,
        last_challenge=last,
        dragon_played=not cardset.has(table.unplayed, DRAGON),
        treasure=table.treasure.status,
        treasure_seat=table.treasure.seat,
        sheet=cast("Any", adventure.sheet),
        recall=Recall(past, voids(len(hands), past, challenge)) if recall else None,
    )


def shown_challenge(past: PastChallenge, quest: int) -> Challenge:
    cards = _with_seats(past.cards, past.declared, leader=past.leader, players=len(past.cards))
    return make_challenge(quest, cards, past.winner, scored=is_scored(past.cards))


def _with_seats(
    cards: tuple[Card, ...], declared: Card | None, *, leader: int, players: int
) -> tuple[Played, ...]:
    return tuple(
        [
            make_played(seat % players, card, declared if card is ALLY else None)
            for seat, card in enumerate(cards, leader)
        ]
    )


def challenges_finished(view: View) -> int:
    """In this quest. The Dragon's is nobody's win."""
    return sum(view.wins) + view.dragon_played


def known_challenges(view: View) -> tuple[Challenge, ...]:
    """This quest's finished challenges that the view shows: all with recall, or else the last."""
    if view.recall:
        return view.recall.challenges
    return (view.last_challenge,) if view.last_challenge and challenges_finished(view) else ()


def known_to_be_gone(view: View) -> CardSet:
    gone = [played.card for challenge in known_challenges(view) for played in challenge.cards]
    # The table shows whether these two have fallen, even to a seat without recall.
    if view.dragon_played:
        gone.append(DRAGON)
    if view.treasure != "unplayed":
        gone.append(TREASURE)
    return cardset.of(gone)


def voids(players: int, past: Iterable[Challenge], current: tuple[Played, ...]) -> Voids:
    """By seat, the kingdoms that these challenges show it to lack."""
    lacking: list[set[Kingdom]] = [set() for _ in range(players)]
    for challenge in (*(each.cards for each in past), current):
        if lead := lead_kingdom(cards_in(challenge), declared_in(challenge)):
            for played in challenge:
                if played.card.kingdom is not lead and proves_void(played.card, lead):
                    lacking[played.seat].add(lead)
    return tuple([tuple(sorted(kingdoms)) for kingdoms in lacking])
