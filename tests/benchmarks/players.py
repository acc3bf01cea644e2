"""Endless random play, as generators that yield the decisions made in each short stretch."""

import itertools

import pyspiel

OH_HELL = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 12})


def ours(game, rng):
    legal_moves, apply, choose = game.legal_moves, game.apply, rng.choice
    for seed in itertools.count():
        state = game.new_game(4, seed=seed)
        while legal_moves(state):
            for decisions in range(500):  # One random game can outlast a whole slice.
                if not (moves := legal_moves(state)):
                    yield decisions
                    break
                state = apply(state, choose(moves))
            else:
                yield 500


def dealt(rng):
    """A hand of oh_hell, dealt in place without asking for the chance outcomes."""
    state, deck = OH_HELL.new_initial_state(), list(range(52))
    rng.shuffle(deck)
    apply = state.apply_action
    for action in (12, rng.randrange(4), *deck[:49]):  # Tricks, dealer, hands and trump.
        apply(action)
    return state


def openspiel_child(rng):
    choose = rng.choice
    while True:
        state, decisions = dealt(rng), 0
        while moves := state.legal_actions():
            state = state.child(choose(moves))
            decisions += 1
        yield decisions


def openspiel_in_place(rng):
    choose = rng.choice
    while True:
        state, decisions = dealt(rng), 0
        while moves := state.legal_actions():
            state.apply_action(choose(moves))
            decisions += 1
        yield decisions
