"""Whether a view given to `determinize` is one that a game could have shown."""

from collections.abc import Callable, Iterator
from typing import Any, Final, get_args

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.games.mythic_quests import cardset, views
from tabletop_rules.games.mythic_quests.boasts import boast_range
from tabletop_rules.games.mythic_quests.jokers import ally_may_be
from tabletop_rules.games.mythic_quests.options import INFO, Options, full_hand, hand_size
from tabletop_rules.games.mythic_quests.pieces import ALLY, TREASURE, Card, Kingdom
from tabletop_rules.games.mythic_quests.state import (
    Challenge,
    Phase,
    Played,
    SheetLine,
    State,
    TreasureStatus,
)
from tabletop_rules.games.mythic_quests.views import (
    Recall,
    View,
    cards_in,
    challenges_finished,
)

_PHASES: Final = get_args(Phase)
_STATUSES: Final = get_args(TreasureStatus)
# The sheet goes into a sample as it is, and a hand may be in any order.
_COMPARED: Final = tuple(f.name for f in attrs.fields(View) if f.name not in ("sheet", "hand"))


def check_fields(view: View) -> None:
    """Each field has the right type and size, so that sampling can read it, and soon ends."""
    for name, sound in _soundness(view):
        if not sound:
            raise _damaged(name)


def _soundness(view: View) -> Iterator[tuple[str, bool]]:
    """Lazy, since the later checks rely on the earlier."""
    yield "scores", _tuple_of(view.scores, _is_whole, INFO.players)
    players, options = len(view.scores), view.options
    yield "options", isinstance(options, Options)
    yield "options", (size := hand_size(players, options)) <= full_hand(players)
    seats, by_seat, counts = range(players), range(players, players + 1), boast_range(size)

    def is_played(played: object) -> bool:
        if type(played) is not Played or type(played.card) is not Card:
            return False
        said = played.declared
        return _within(played.seat, seats) and (
            said is None or (type(said) is Card and ally_may_be(said, options))
        )

    def is_challenge(challenge: object) -> bool:
        return (
            type(challenge) is Challenge
            and _is_whole(challenge.quest)
            and type(challenge.scored) is bool
            and _tuple_of(challenge.cards, is_played, by_seat)
            and (ALLY in cards_in(challenge.cards)) == bool(views.declared_in(challenge.cards))
            and (challenge.winner is None or _within(challenge.winner, seats))
        )

    for name in ("seat", "to_move", "treasure_seat"):
        yield name, getattr(view, name) is None or _within(getattr(view, name), seats)
    yield "fate", _within(view.fate, seats)
    yield "quest", _is_whole(view.quest)
    yield "phase", isinstance(view.phase, str) and view.phase in _PHASES
    yield "treasure", isinstance(view.treasure, str) and view.treasure in _STATUSES
    yield "dragon_played", type(view.dragon_played) is bool
    for name in ("trump", "lead_kingdom"):
        yield name, isinstance(getattr(view, name), Kingdom | None)
    yield "hand", _tuple_of(view.hand, lambda card: type(card) is Card, counts)
    yield "hand_sizes", _tuple_of(view.hand_sizes, lambda n: _within(n, counts), by_seat)
    yield "wins", _tuple_of(view.wins, lambda n: _within(n, counts), by_seat)
    yield "boasts", _tuple_of(view.boasts, lambda n: n is None or _within(n, counts), by_seat)
    below_limit = range(options.threat_limit)
    yield "threat", _tuple_of(view.threat, lambda n: _within(n, below_limit), by_seat)
    yield "challenge", _tuple_of(view.challenge, is_played, range(players + 1))
    yield "last_challenge", view.last_challenge is None or is_challenge(view.last_challenge)
    yield "sheet", type(view.sheet) is tuple
    yield "sheet", all(_tuple_of(lines, _is_line, by_seat) for lines in view.sheet)
    if view.recall is not None:
        yield "recall", type(view.recall) is Recall
        yield "recall", _tuple_of(view.recall.challenges, is_challenge, counts)
        yield "recall", _tuple_of(view.recall.voids, _is_kingdoms, by_seat)


def check_quest(view: View) -> None:
    """The cards of a quest in play add up, so that a sample can be played to its end."""
    if view.phase not in ("trump", "over") and not all(_agreements(view)):
        raise SetupError("view", "no deal of the cards agrees with it")


def _agreements(view: View) -> Iterator[bool]:
    past, gone = views.known_challenges(view), views.known_to_be_gone(view)
    players, finished = len(view.scores), challenges_finished(view)
    left, playing = hand_size(players, view.options) - finished, [p.seat for p in view.challenge]
    yield view.trump is not None and left > 0
    yield view.hand_sizes == tuple([left - playing.count(seat) for seat in range(players)])
    yield (None in view.boasts) == (view.phase == "boast")
    yield (view.treasure == "won") == (view.treasure_seat is not None)
    yield view.treasure != "waiting" or view.options.treasure == "next_challenge"
    undeclared = [p for p in view.challenge if p.card is ALLY and p.declared is None]
    if view.phase == "declare":
        yield undeclared == list(view.challenge[-1:]) != []
    else:
        yield not undeclared and len(playing) < players
    present = (*view.hand, *cards_in(view.challenge))
    yield cardset.size(cardset.union(gone, cardset.of(present))) == cardset.size(gone) + len(
        present
    )
    fallen = cardset.of(played.card for challenge in past for played in challenge.cards)
    yield cardset.size(fallen) == players * len(past) and cardset.size(gone) <= players * finished
    yield cardset.has(gone, TREASURE) == (view.treasure != "unplayed")
    yield len(past) == (finished if view.recall else min(finished, 1))
    if view.seat is not None:
        yield len(view.hand) == view.hand_sizes[view.seat]
        lacking = views.voids(players, past, view.challenge)[view.seat]
        yield not any(card.kingdom in lacking for card in view.hand)
    for challenge in past:
        yield challenge.winner == views.winning_seat(view, challenge.cards)
    winners = [challenge.winner for challenge in past if challenge.scored]
    yield all(winners.count(seat) <= wins for seat, wins in enumerate(view.wins))


def check_gives_back(view: View, sample: State) -> None:
    """The fields that follow from others do follow from them."""
    again = views.view(sample, view.seat, recall=view.recall is not None)
    for name in _COMPARED:
        if getattr(again, name) != getattr(view, name):
            raise SetupError(f"view.{name}", "does not agree with the rest of the view")
    if len(again.hand) != len(view.hand):
        raise _damaged("hand")


def _damaged(name: str) -> SetupError:
    return SetupError(f"view.{name}", "must be as view() gave it; no game shows this value")


def _tuple_of(values: object, sound: Callable[[Any], bool], lengths: range) -> bool:
    return type(values) is tuple and len(values) in lengths and all(map(sound, values))


def _is_whole(value: object) -> bool:
    return type(value) is int


def _within(value: object, allowed: range) -> bool:
    return type(value) is int and value in allowed


def _is_kingdoms(value: object) -> bool:
    return _tuple_of(value, lambda each: type(each) is Kingdom, range(len(Kingdom) + 1))


def _is_line(line: object) -> bool:
    return type(line) is SheetLine and all(map(_is_whole, attrs.astuple(line, recurse=False)))
