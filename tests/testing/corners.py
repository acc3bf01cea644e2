"""Corners of the rules, each as the line or two that a user would write to reach it."""

from tabletop_rules import testing
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids


def last_challenge(state):
    challenge = mythic.view(state, None).last_challenge
    return challenge.cards if challenge else ()


def dragon_and_treasure(state):
    return {mythic.DRAGON, mythic.TREASURE} <= {played.card for played in last_challenge(state)}


def ally_copies_a_card(state):
    cards = last_challenge(state)
    return any(ally.declared == real.card for ally in cards for real in cards)


def three_jokers(state):
    jokers = {mythic.ALLY, mythic.DRAGON, mythic.TREASURE}
    return jokers <= {played.card for played in last_challenge(state)}


def threat_penalty(state):
    return any(line.penalty for quest in mythic.view(state, None).sheet for line in quest)


def shared_win(game):
    return lambda state: (outcome := game.outcome(state)) and len(outcome.winners) > 1


def reshuffle(state):
    return penyu.view(state, None).reshuffles


def exhausted(state):
    return (outcome := penyu.outcome(state)) and outcome.reason == "exhausted"


def cities_break_a_tie(state):
    outcome, scores = penyu.outcome(state), penyu.score(state)
    return outcome and scores.count(max(scores)) > len(outcome.winners)


def last_pair(state):
    return len(kids.view(state, None).face_down) == 2


def shut_gate(state):
    view = kids.view(state, None)
    return view.phase == "flip" and view.holdings[view.to_move].heroes and not view.gate_open


def four_allies(state):
    return any(len(holding.allies) >= 4 for holding in kids.view(state, None).holdings)


def two_pairs_in_a_turn(state):
    view = kids.view(state, None)
    return len(view.flipped) - len(view.face_up) == 4


def a_winner_was_last(state):
    """Before the final quest, and alone."""
    if not (outcome := mythic.outcome(state)) or len(sheet := mythic.view(state, None).sheet) < 2:
        return False
    gold = [line.gold for line in sheet[-2]]
    return gold.count(min(gold)) == 1 and gold.index(min(gold)) in outcome.winners


def exact_boast(wins):
    """The corner, and a `toward` for it: seat 0 boasts that much, and then wins up to it."""

    def made(state):
        view = mythic.view(state, None)
        return view.sheet and view.sheet[-1][0].boast == view.sheet[-1][0].wins == wins

    def toward(state):
        view = mythic.view(state, None)
        return 1 + wins - abs(wins - view.wins[0]) if view.boasts[0] == wins else 0

    return made, toward


CORNERS = {
    "Dragon and Treasure in one challenge": (mythic, dragon_and_treasure),
    "An Ally copies a card of its challenge": (mythic, ally_copies_a_card),
    "All three jokers in one challenge": (mythic, three_jokers),
    "A Threat penalty": (mythic, threat_penalty),
    "A shared win in Mythic Quests": (mythic, shared_win(mythic)),
    "A shared win in Penyu Quest": (penyu, shared_win(penyu)),
    "A shared win in Quest Kids": (kids, shared_win(kids)),
    "A reshuffle": (penyu, reshuffle),
    "The exhausted ending": (penyu, exhausted),
    "The Cities tie-break": (penyu, cities_break_a_tie),
    "The last pair": (kids, last_pair),
    "A shut gate": (kids, shut_gate),
    "One player with four allies": (kids, four_allies),
    "Two pairs in one turn": (kids, two_pairs_in_a_turn),
}


def states_at(corner):
    game, predicate = CORNERS[corner]
    return testing.states(game, where=predicate)
