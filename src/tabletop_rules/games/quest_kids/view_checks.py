"""Refusing a view that no game could show, before and after a sample is built from it."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Final, TypeGuard, TypeVar

import attrs

from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker
from tabletop_rules.games.quest_kids import views
from tabletop_rules.games.quest_kids.holdings import check_earned
from tabletop_rules.games.quest_kids.options import (
    INFO,
    Options,
    allies_in_play,
    enough_heroes,
    mode_of,
    places_in_play,
    tokens_in_play,
)
from tabletop_rules.games.quest_kids.pairs import matching_pair, may_receive_gift, treasure_for
from tabletop_rules.games.quest_kids.pieces import Tile
from tabletop_rules.games.quest_kids.places import Areas, Position, Positions, all_places, turn_area
from tabletop_rules.games.quest_kids.state import AllyTile, Holding, State
from tabletop_rules.games.quest_kids.turns import flips_due
from tabletop_rules.games.quest_kids.views import Recall, View

T = TypeVar("T")

# A player may forget, so a recall need only agree with the pieces.
_MUST_COME_BACK: Final = tuple(f.name for f in attrs.fields(View) if f.name != "recall")


def check_fields(view: View) -> None:
    """Each field that a sample is built from holds only pieces, places and seats of this game."""
    options, holdings = view.options, view.holdings
    _require("options", isinstance(options, Options))
    _require("holdings", _tuple_of(holdings, Holding) and len(holdings) in INFO.players)
    _require("options", enough_heroes(options, len(holdings)))
    for field, seat in (("seat", view.seat), ("to_move", view.to_move)):
        if seat is not None:
            check_number(f"view.{field}", seat, 0, len(holdings) - 1)
    _require("groups", _distinct_ids(view.groups, options.components.box.groups))
    _require("groups", len(view.groups) == mode_of(options).groups)
    _require("groups", options.groups in (None, view.groups))
    _check_holdings(view)
    _check_allies(view)
    _check_places(view)


def _check_holdings(view: View) -> None:
    box = view.options.components.box
    in_play = {
        "heroes": box.heroes,
        "bad_guys": {guy.id for group in view.groups for guy in box.groups[group].bad_guys},
        "tokens": tokens_in_play(view.options),
    }
    for field, ids in in_play.items():
        by_seat = [getattr(holding, field) for holding in view.holdings]
        _require("holdings", all(isinstance(each, tuple) for each in by_seat))
        _require("holdings", _distinct_ids(sum(by_seat, ()), ids))
    with Checker() as check:
        check_earned(check, "view.holdings", view.holdings, box)
    paid = [len(each.tokens) == treasure_for(each.bad_guys, box) for each in view.holdings]
    _require("holdings", all(paid))


def _check_allies(view: View) -> None:
    allies, players = allies_in_play(view.options), len(view.holdings)
    finder: dict[Tile, int] = {}
    receiver: dict[Tile, int] = {}
    for seat, holding in enumerate(view.holdings):
        _require("holdings", _tuple_of(holding.allies, AllyTile))
        for tile in holding.allies:
            _require("holdings", _tuple_of((tile.starred, tile.used), bool))
            holder = finder if tile.starred else receiver
            _require("holdings", _is_id(tile.ally, allies) and tile.ally not in holder)
            holder[tile.ally] = seat
    if view.gift is not None:
        _require("gift", _is_id(view.gift, finder) and view.gift not in receiver)
        _require("gift", finder.pop(view.gift) == view.to_move)
    _require("holdings", finder.keys() == receiver.keys())
    for ally, seat in receiver.items():
        _require("holdings", may_receive_gift(seat, finder=finder[ally], players=players))
    _require("extra_flip_used", isinstance(view.extra_flip_used, bool))
    check_number("view.extra_turns", view.extra_turns, 0, 2 * len(allies))


def _check_places(view: View) -> None:
    places = frozenset(all_places(places_in_play(view.options)))
    characters = view.options.components.box.characters
    for field in ("face_down", "flipped", "peeked_at"):
        _require(field, _distinct_ids(getattr(view, field), places))
    _require("flipped", len(set(map(turn_area, view.flipped))) <= 1)
    for field in ("face_up", "peeked"):
        _require(field, _placed_tiles(getattr(view, field), places, characters))
    if (recall := view.recall) is not None:
        _require("recall", isinstance(recall, Recall))
        _require("recall", _placed_tiles(recall.tiles, places, characters))
        _require("recall", _distinct_ids(recall.seen_by_all, places) and _pairs(recall.peeks))
        for seat, position in recall.peeks:
            check_number("view.recall", seat, 0, len(view.holdings) - 1)
            _require("recall", _is_id(position, places))


def check_fit(
    view: View,
    tiles: Areas[Counter[Tile]],
    *,
    places: Areas[Positions],
    known: Mapping[Position, Tile],
) -> None:
    """The tiles that nobody has won just fill the occupied places, the known ones among them."""
    for area, its_tiles in zip(places, tiles, strict=True):
        _require("face_down", len(area) == its_tiles.total())
        shown = Counter([known[position] for position in area if position in known])
        fits = all(count <= its_tiles[tile] for tile, count in shown.items())
        _require("recall" if view.recall else "face_up", fits)


def check_sample(view: View, sample: State) -> None:
    """The turn is one that play could reach, and the sample gives the view back."""
    table, turn, flipped = sample.table, sample.turn, sample.flipped
    _require("flipped", flips_due(turn, flipped) >= 0 if flipped else not turn.extra_flip_used)
    _require("face_up", bool(sample.flippable) or not matching_pair(table, turn.seat, flipped))
    again = views.view(sample, view.seat)
    for field in _MUST_COME_BACK:
        _require(field, _same(getattr(view, field), getattr(again, field)))


def _require(field: str, holds: bool) -> None:
    if not holds:
        why = "could not be so in a game that shows the rest; pass a view as the game gave it"
        raise SetupError(f"view.{field}", why)


def _tuple_of(values: object, kind: type[T]) -> TypeGuard[tuple[T, ...]]:
    return isinstance(values, tuple) and all(isinstance(value, kind) for value in values)


def _pairs(values: object) -> TypeGuard[tuple[tuple[object, object], ...]]:
    return _tuple_of(values, tuple) and all(len(pair) == 2 for pair in values)


def _is_id(value: object, ids: Collection[str]) -> bool:
    return isinstance(value, str) and value in ids


def _distinct_ids(values: object, ids: Collection[str]) -> bool:
    return _tuple_of(values, str) and len(set(values).intersection(ids)) == len(values)


def _placed_tiles(pairs: object, places: Collection[Position], tiles: Collection[Tile]) -> bool:
    return _pairs(pairs) and all(_is_id(at, places) and _is_id(t, tiles) for at, t in pairs)


def _same(given: object, expected: object) -> bool:
    try:
        return given is expected or bool(given == expected)
    except ValueError:  # A NumPy array is neither equal nor unequal.
        return False
