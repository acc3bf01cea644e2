"""What one seat can see, and what it could remember."""

from collections.abc import Iterable

import attrs

from tabletop_rules.core.checks import check_recall, check_seat
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.challenges import as_played, finished, lead_of
from tabletop_rules.games.mythic_quests.options import Options
from tabletop_rules.games.mythic_quests.pieces import Card, Kingdom
from tabletop_rules.games.mythic_quests.state import (
    Challenge,
    Phase,
    Played,
    SheetLine,
    State,
    TreasureStatus,
    hand,
    phase,
    to_move,
)


@attrs.frozen
class Recall:
    """This quest's finished challenges, and the kingdoms that each seat has shown it lacks."""

    challenges: tuple[Challenge, ...]
    voids: tuple[tuple[Kingdom, ...], ...]


@attrs.frozen(kw_only=True)
class View:
    """The table as one seat sees it. `challenge` holds the cards played to it so far."""

    seat: int | None
    to_move: int | None
    phase: Phase
    scores: tuple[int, ...]
    options: Options
    quest: int
    fate: int
    trump: Kingdom | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    boasts: tuple[int | None, ...]
    wins: tuple[int, ...]
    threat: tuple[int, ...]
    challenge: tuple[Played, ...]
    lead_kingdom: Kingdom | None
    last_challenge: Challenge | None
    dragon_played: bool  # In a finished challenge of this quest.
    treasure: TreasureStatus
    treasure_seat: int | None
    sheet: tuple[tuple[SheetLine, ...], ...]
    recall: Recall | None


def view(state: State, seat: int | None, *, recall: bool = False) -> View:
    """What a seat sees now; `None` is a spectator. `recall` adds the quest's past."""
    table, quest, adventure = state.table, state.table.quest, state.table.quest.adventure
    seat, recall = check_seat(seat, adventure.players), check_recall(recall)
    seats = range(adventure.players)
    hands = [hand(state, other) for other in seats]
    challenge = as_played(len(seats), table.leader, state.cards, quest.declared)
    number = adventure.quest_number
    past = tuple([finished(number, each) for each in table.history[0 if recall else -1 :]])
    earlier = adventure.last_challenge
    return View(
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
        boasts=tuple(map(quest.boast_of, seats)),
        wins=table.wins,
        threat=adventure.threat,
        challenge=challenge,
        lead_kingdom=lead_of(state),
        last_challenge=past[-1] if past else earlier and finished(number - 1, earlier),
        dragon_played=not table.unplayed & cardset.DRAGON,
        treasure=quest.treasure,
        treasure_seat=quest.treasure_seat,
        sheet=tuple(adventure.sheet),
        recall=Recall(past, voids(len(seats), past, challenge)) if recall else None,
    )


def voids(
    players: int, past: Iterable[Challenge], current: tuple[Played, ...]
) -> tuple[tuple[Kingdom, ...], ...]:
    """An ordinary card off the lead kingdom proves a void. A joker proves nothing."""
    lacking: list[set[Kingdom]] = [set() for _ in range(players)]
    for cards in (*(challenge.cards for challenge in past), current):
        lead = None
        for played in cards:
            lead = lead or (played.declared or played.card).kingdom
            if lead and played.card.kingdom not in (lead, None):
                lacking[played.seat].add(lead)
    return tuple([tuple(sorted(kingdoms)) for kingdoms in lacking])
