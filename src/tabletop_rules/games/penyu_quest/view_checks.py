"""Whether a view could have come from a game. One read from data or edited by hand may not have."""

from collections.abc import Callable, Collection, Mapping
from typing import assert_never, get_args

from tabletop_rules.core.checks import LARGEST, as_integer
from tabletop_rules.core.errors import SetupError
from tabletop_rules.games.penyu_quest.claims import money, rides
from tabletop_rules.games.penyu_quest.components import MAX_CARDS
from tabletop_rules.games.penyu_quest.experiences import meets_regional_rule
from tabletop_rules.games.penyu_quest.options import INFO, Options, reshuffles
from tabletop_rules.games.penyu_quest.pieces import Action, Card, Face
from tabletop_rules.games.penyu_quest.scoring import journey
from tabletop_rules.games.penyu_quest.state import Journey, OpenClaim, Phase, Reason
from tabletop_rules.games.penyu_quest.views import Recall, View

_PHASES = get_args(Phase)
_REASONS = tuple(reason for kind in get_args(Reason) for reason in get_args(kind))


def need(fields: str, sound: object) -> None:
    if not sound:
        raise SetupError("view", f"is not one that a game could give: check its {fields}")


def check_fields(view: View) -> None:
    """Each field alone. Later checks rely on these."""
    need("options", isinstance(view.options, Options))
    need("scores", isinstance(view.scores, tuple) and len(view.scores) in INFO.players)
    players, box = len(view.scores), view.options.components.box
    need("options", view.options.first_player < players)
    for name in ("seat", "to_move", "turn"):
        need(name, getattr(view, name) is None or _is_count(getattr(view, name), players - 1))
    for name in ("deck_size", "actions_left", "discards_due", "rounds_played", "reshuffles"):
        need(name, _is_count(getattr(view, name), LARGEST))
    for name in ("hand", "discard", "permanent_discard"):
        need(name, _are_cards(getattr(view, name), box.pieces))
    for name in ("hand_sizes", "delays"):
        need(name, _by_seat(getattr(view, name), players, lambda n: _is_count(n, MAX_CARDS)))
    need("scores", all(_is_count(points, LARGEST) for points in view.scores))
    need("face_up", _by_seat(view.face_up, players, lambda cards: _are_cards(cards, box.pieces)))
    need("face_up_points", _by_seat(view.face_up_points, players, _are_points))
    need("phase", _is_one_of(view.phase, _PHASES))
    need("ended", view.ended is None or _is_one_of(view.ended, _REASONS))
    need("action", view.action is None or _is_one_of(view.action, box.actions))
    need("claim", view.claim is None or _is_claim(view.claim, view.options))
    need("legend", view.legend is box.legend or _is_legend(view.legend, view.options))
    need("recall", view.recall is None or _is_recall(view.recall, players, box.pieces))


def scored_journeys(view: View) -> tuple[Journey, ...]:
    """The face-up cards, if they may lie there and score what the view says."""
    box, journeys = view.options.components.box, []
    for seat, cards in enumerate(view.face_up):
        need("face_up", all(card in box.cities or card in box.experiences for card in cards))
        journeys.append(scored := journey(cards, view.options))
        experiences = [box.experiences[card] for card in cards if card in box.experiences]
        need("face_up", all(meets_regional_rule(card, scored.regions) for card in experiences))
        need("face_up and face_up_points", scored.points == view.face_up_points[seat])
        need("scores", sum(scored.points) == view.scores[seat])
    return tuple(journeys)


def check_turn(view: View) -> None:
    """The fields that say how far the turn has come, beside each other."""
    over, options = view.phase == "over", view.options
    need(
        "phase, ended, turn and to_move",
        over == bool(view.ended) == (view.turn is None) == (view.to_move is None),
    )
    need("ended", view.ended in (None, options.ending, "exhausted"))
    need("rounds_played", over or options.rounds is None or view.rounds_played < options.rounds)
    need(
        "seat, hand and hand_sizes",
        len(view.hand) == (0 if view.seat is None else view.hand_sizes[view.seat]),
    )
    need("phase and claim", (view.claim is not None) == (view.phase in ("ride", "pay")))
    need("phase and discards_due", bool(view.discards_due) == (view.phase == "discard"))
    forced = False
    if view.action is not None:
        action = options.components.box.actions[view.action]
        need("phase and action", view.phase in _waits_in(action))
        forced = view.phase == "discard" and "target" in _waits_in(action)
    need("turn and to_move", forced == (view.turn != view.to_move))
    need("phase, which has no move to make", _has_a_move(view))


def _waits_in(action: Action) -> tuple[Phase, ...]:
    """The phases in which this card can lie on the table."""
    match action.effect:
        case "draw_and_discard":
            return ("discard",)
        case "extra_actions":
            return ()
        case "salvage":
            return ("take",)
        case "delay":
            return ("target",)
        case "forced_discard":
            return ("target", "discard")
        case _:
            assert_never(action.effect)


def _has_a_move(view: View) -> bool:
    """Another seat's claim is left to the sampler, which deals only hands that can finish it."""
    box, watching = view.options.components.box, view.seat != view.to_move
    held = 0 if view.to_move is None else view.hand_sizes[view.to_move]
    match view.phase:
        case "draw":
            can_draw = view.deck_size > 0 or (reshuffles(view.options) and bool(view.discard))
            return can_draw and view.actions_left == 1
        case "act":
            return held > 0 and view.actions_left > 0
        case "ride":
            assert view.claim
            city, transport_pays = box.cities[view.claim.city], view.options.transport_pays
            can_ride = watching or bool(rides(city, box.wallet(view.hand), transport_pays))
            return can_ride and view.claim.owed == city.cost
        case "pay":
            assert view.claim
            return watching or money(box.wallet(view.hand)) >= view.claim.owed
        case "target":
            return view.action is not None
        case "take":
            return view.action is not None and bool(view.discard)
        case "discard":
            return view.discards_due <= held
        case "over":
            return True
        case _:
            assert_never(view.phase)


def _is_count(value: object, most: int) -> bool:
    number = as_integer(value)
    return number is not None and 0 <= number <= most


def _is_one_of(value: object, words: Collection[str]) -> bool:
    return isinstance(value, str) and value in words


def _are_cards(cards: object, ids: Mapping[Card, object]) -> bool:
    if not isinstance(cards, tuple) or len(cards) > MAX_CARDS:
        return False
    try:
        return not cards or ids.keys() >= set(cards)
    except TypeError:  # Something that cannot be hashed.
        return False


def _are_points(points: object) -> bool:
    return isinstance(points, tuple) and all(_is_count(each, LARGEST) for each in points)


def _by_seat(values: object, players: int, is_sound: Callable[[object], bool]) -> bool:
    return isinstance(values, tuple) and len(values) == players and all(map(is_sound, values))


def _is_claim(claim: object, options: Options) -> bool:
    cities = options.components.box.cities
    if not isinstance(claim, OpenClaim) or not _is_one_of(claim.city, cities):
        return False
    return _is_count(claim.owed, cities[claim.city].cost) and claim.owed > 0


def _is_legend(legend: object, options: Options) -> bool:
    """Its wording may differ, as in a view that another version wrote."""
    ids = [face.id for face in options.components.box.legend]
    return isinstance(legend, tuple) and ids == [isinstance(f, Face) and f.id for f in legend]


def _is_recall(recall: object, players: int, ids: Mapping[Card, object]) -> bool:
    return (
        isinstance(recall, Recall)
        and _by_seat(recall.known, players, lambda cards: _are_cards(cards, ids))
        and (recall.reshuffled is None or _are_cards(recall.reshuffled, ids))
        and _are_cards(recall.drawn, ids)
    )
