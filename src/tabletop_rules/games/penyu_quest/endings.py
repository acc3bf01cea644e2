"""The end of the game, which is looked for at the end of each turn."""

from collections.abc import Sequence
from itertools import chain

import attrs

from .claims import most_payable
from .draft import Draft
from .experiences import meets_regional_rule
from .options import Options, reshuffles
from .pieces import TRANSPORTS
from .scoring import Standing, standings
from .state import Reason, box_of


def chosen_ending(draft: Draft) -> Reason | None:
    """The ending that the players chose, if this turn has brought it about."""
    options = draft.table.options
    match options.ending:
        case "deck":
            reached = not draft.deck
        case "points" | "cities":
            reached = meets_target(standings(draft.table.journeys), options)
        case "time":
            reached = False  # Rounds are counted as the turn passes.
    return options.ending if reached else None


def meets_target(table: Sequence[Standing], options: Options) -> bool:
    if options.ending == "points":
        return max([each.points for each in table]) >= options.target_points
    return options.ending == "cities" and max([it.cities for it in table]) >= options.target_cities


def is_exhausted(draft: Draft) -> bool:
    """Whether a game with reshuffles has nothing left to draw, or nothing left to score."""
    if not reshuffles(draft.table.options):
        return False
    if not draft.deck and not draft.discard:
        return True
    # No card comes back into play, so the answer holds until there are fewer.
    in_play = sum(map(len, draft.hands)) + len(draft.deck) + len(draft.discard)
    if in_play != draft.table.cards_when_last_checked:
        if not _can_still_score(draft):
            return True
        draft.table = attrs.evolve(draft.table, cards_when_last_checked=in_play)
    return False


def _can_still_score(draft: Draft) -> bool:
    box, transport_pays = box_of(draft.table), draft.table.options.transport_pays
    in_play = [*chain(*draft.hands, draft.deck, draft.discard)]
    regions = {region for each in draft.table.journeys for region in each.regions}
    experiences = (box.experiences[card] for card in in_play if card in box.experiences)
    if regions and any(meets_regional_rule(card, regions) for card in experiences):
        return True
    cities, travel = [box.cities[c] for c in in_play if c in box.cities], box.wallet(in_play)
    for transport in TRANSPORTS:
        costs = [city.cost for city in cities if city.transport == transport]
        if costs and min(costs) <= most_payable(transport, travel, transport_pays):
            return True
    return False
