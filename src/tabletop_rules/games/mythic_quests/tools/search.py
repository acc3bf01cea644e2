"""What search may know: which moves to try, when to stop, and who stands well."""

from collections.abc import Sequence

from tabletop_rules.core.seats import chances_to_win

from .. import cardset
from ..challenges import lead_kingdom, winning_place
from ..moves import Declare, Move, Play, Trump
from ..pieces import ACE
from ..scoring import earnings, threat_gained
from ..seen import cards_in, declared_in
from ..state import State
from ..views import View, known_to_be_gone
from .gold import clear_lead, quests_left, threat_price
from .heuristic import Judge
from .ranking import HIGHER


def shortlist(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """Simulations alone are too noisy to tell close moves apart, so the merits count too."""
    if len(moves) == 1 or view.trump is None:
        return {}
    merits = list(map(Judge(view).merit, moves))
    best = max(merits)
    lead = clear_lead(view.options, view.scores)
    return {move: (best - merit) / lead for move, merit in zip(moves, merits, strict=True)}


def alike(view: View, move: Move) -> object:
    """Trumps are alike. So are neighbours in a hand, and declarations with the same effect."""
    if view.trump is None:
        return Trump
    # The Ally may tie with any card, which matters if that is the best or the Ally has fallen.
    if isinstance(move, Play) and 0 < move.card.rank < ACE - 1 and not declared_in(view.challenge):
        others = cardset.outside(cardset.of(view.hand), known_to_be_gone(view))
        return move.card.kingdom, cardset.common(HIGHER[move.card.deck_index], others)
    if isinstance(move, Declare):
        cards = cards_in(view.challenge)
        lead = lead_kingdom(cards, move.card)
        is_best = winning_place(cards, move.card, lead, view.trump, view.options) == len(cards) - 1
        if len(cards) == len(view.scores):
            return is_best
        if not is_best:
            return lead
    return move


def at_rest(start: State, state: State) -> bool:
    """Whether the quest is over."""
    then, now = start.table.quest.adventure, state.table.quest.adventure
    return now is not then and now.quest_number > then.quest_number  # The first test is quicker.


def evaluate(state: State) -> list[float]:
    """Gold less Threat, against how much may yet change."""
    table, adventure = state.table, state.table.quest.adventure
    options = adventure.options
    price = threat_price(options, quests_left(options, adventure.gold))
    worth = [gold - price * t for gold, t in zip(adventure.gold, adventure.threat, strict=True)]
    if table.history:  # A short horizon has stopped within the quest.
        for seat, wins in enumerate(table.wins):
            met = min(table.quest.boasts_by_seat[seat] or 0, wins)
            worth[seat] += earnings(met, wins, options) - price * threat_gained(met, wins)
            worth[seat] += options.treasure_gold * (table.treasure.seat == seat)
    lead = clear_lead(options, adventure.gold)
    return chances_to_win([each / lead for each in worth])
