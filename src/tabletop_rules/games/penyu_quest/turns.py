"""The end of an action, of a turn and of the game."""

from itertools import chain
from typing import Final, get_args

import attrs

from tabletop_rules.core.seats import replaced
from tabletop_rules.games.penyu_quest.claims import most_payable
from tabletop_rules.games.penyu_quest.draft import Draft
from tabletop_rules.games.penyu_quest.options import INFO
from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE, Transport
from tabletop_rules.games.penyu_quest.state import Reason, box_of, make_turn

TO_DRAW: Final = tuple(make_turn(seat, "draw") for seat in range(INFO.players[-1]))
TO_ACT: Final = tuple(make_turn(seat, "act") for seat in range(INFO.players[-1]))


def end_action(draft: Draft, actions: int) -> None:
    """Go on to the next of the `actions` left, or back to six cards."""
    seat = draft.turn.seat
    if draft.turn.action:
        draft.permanent += (draft.turn.action,)
    held = len(draft.hands[seat])
    if actions and held:
        draft.turn = make_turn(seat, "act", actions)
    elif held > HAND_SIZE:
        draft.turn = make_turn(seat, "discard", 0, discards=held - HAND_SIZE)
    else:
        if held < HAND_SIZE:
            draft.draw(HAND_SIZE - held)
        _end_turn(draft)


def _end_turn(draft: Draft) -> None:
    reason = _chosen_ending(draft) or _pass_turn(draft) or _exhaustion(draft)
    if reason:
        draft.table = attrs.evolve(draft.table, ended=reason)
        draft.turn = make_turn(0, "over", 0)


def _chosen_ending(draft: Draft) -> Reason | None:
    options, journeys = draft.table.options, draft.table.journeys
    match options.ending:
        case "deck":
            return None if draft.deck else "deck"
        case "points" if any(sum(each.points) >= options.target_points for each in journeys):
            return "points"
        case "cities" if any(each.cities >= options.target_cities for each in journeys):
            return "cities"
    return None


def _pass_turn(draft: Draft) -> Reason | None:
    """Pass to the next seat that is not delayed, unless the last round ends on the way."""
    options, seat = draft.table.options, draft.turn.seat
    while True:
        seat = (seat + 1) % len(draft.hands)
        if seat == options.first_player:
            draft.rounds += 1
            if draft.rounds == options.rounds:
                return "time"
        if not draft.delays[seat]:
            draft.turn = TO_DRAW[seat]
            return None
        draft.delays = replaced(draft.delays, seat, draft.delays[seat] - 1)


def _exhaustion(draft: Draft) -> Reason | None:
    if draft.table.options.ending == "deck":
        return None
    return None if (draft.deck or draft.discard) and _can_still_score(draft) else "exhausted"


def _can_still_score(draft: Draft) -> bool:
    box, transport_pays = box_of(draft.table), draft.table.options.transport_pays
    in_play = [*chain(*draft.hands, draft.deck, draft.discard)]
    regions = {region for each in draft.table.journeys for region in each.regions}
    if any(card in box.experiences and box.regions[card] in regions for card in in_play):
        return True
    cities, travel = [box.cities[c] for c in in_play if c in box.cities], box.wallet(in_play)
    for transport in get_args(Transport):
        costs = [city.cost for city in cities if city.transport == transport]
        if costs and min(costs) <= most_payable(transport, travel, transport_pays):
            return True
    return False
