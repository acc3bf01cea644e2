"""Positions, and what a bot does in them."""

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests, quest_kids


def after(game, players, moves, **arguments):
    match = tr.Match.start(game, players, seed=1, **arguments)
    for move in moves.split(","):
        match = match.play(move)
    return match


def dealt(hands, moves, *, gold=(), threat=(), **options):
    """Mythic Quests, with Spades as trumps."""
    options = mythic_quests.Options(hand_size=len(hands[0].split()), **options)
    setup = mythic_quests.Setup(hands=hands, gold=gold, threat=threat)
    return after(mythic_quests, len(hands), f"trump S, {moves}", options=options, setup=setup)


def remembering():
    """Seat 0 has just flipped a Mason, and has seen the other."""
    setup = quest_kids.Setup(
        layout={"T0": "mason", "T1": "priya", "T2": "juno", "T3": "kofi", "T9": "mason"}
    )
    moves = "flip T0, flip T1, end, flip T2, flip T3, end, flip T9"
    return after(quest_kids, 2, moves, setup=setup)


def asked(match):
    return match.view(match.to_move, recall=True), match.legal_moves


def choices(bot, match, seeds=10):
    return [str(bot(*asked(match), seed)) for seed in range(seeds)]
