"""Positions, and what a bot does in them."""

import tabletop_rules as tr


def after(game, players, moves, **arguments):
    match = tr.Match.start(game, players, seed=1, **arguments)
    for move in moves.split(","):
        match = match.play(move)
    return match


def asked(match):
    return match.view(match.to_move, recall=True), match.legal_moves


def choices(bot, match, seeds=10):
    return [str(bot(*asked(match), seed)) for seed in range(seeds)]
