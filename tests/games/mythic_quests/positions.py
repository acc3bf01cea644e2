"""Short ways to write a position. Hands read `"2C 3C / KS ally"`: seat 0, then seat 1."""

import random

import attrs

from tabletop_rules.games import mythic_quests as game
from tests.helpers import play
from tests.models.mythic_quests import JOKERS, KINGDOMS, RANKS, Model

ORDINARY = [rank + kingdom for kingdom in KINGDOMS for rank in RANKS]
ALL_CARDS = ORDINARY + JOKERS
PLAYER_COUNTS = range(2, 9)


def start(hands, *, gold=(), threats=(), seed=0, **options):
    """A game before its trump. The last seat is Fate, so seat 0 boasts first."""
    hands = hands.split("/")
    options = {"first_fate": len(hands) - 1, "hand_size": len(hands[0].split()), **options}
    setup = game.Setup(hands=hands, gold=gold, threat=threats)
    return game.new_game(len(hands), seed=seed, options=game.Options(**options), setup=setup)


def position(hands, cards="", *, trump="S", boasts=None, **settings):
    """A game after its trump, boasts and these cards. With no boasts given, seat 0 leads."""
    spoken = ", ".join(f"boast {wins}" for wins in boasts or [0] * len(hands.split("/")))
    return lay(play(game, start(hands, **settings), f"trump {trump}, {spoken}"), cards)


def challenge(cards, **settings):
    """A whole quest of one challenge, in which seat 0 leads the first of these cards."""
    hands = " / ".join(card.partition("=")[0] for card in cards.split())
    return position(hands, cards, **settings)


def lay(state, cards):
    """The state after cards such as `"2C ally=QH"`, which declares the Ally too."""
    moves = ", ".join(f"play {card}".replace("=", ", declare ") for card in cards.split())
    return play(game, state, moves)


def table(state):
    """What a spectator sees."""
    return game.view(state, None)


def texts(items):
    return [str(item) for item in items]


def hands_of(state):
    return [texts(game.view(state, seat).hand) for seat in range(len(game.score(state)))]


def played(seat, card, declared=None):
    return game.Played(seat, game.Card(card), declared and game.Card(declared))


def random_steps(state, seed, most):
    """Each (move, state after it) of uniform play."""
    rng = random.Random(seed)
    for _ in range(most):
        if not (moves := game.legal_moves(state)):
            return
        move = rng.choice(moves)
        state = game.apply(state, move)
        yield move, state


def model_of(players, options, deal, gold=None, threat=None):
    """The naive model at the start of a game whose options name the first Fate."""
    zeros = [0] * players
    rules = attrs.asdict(options)
    return Model(players, rules, options.first_fate, gold or zeros, threat or zeros, deal)


def winner(cards, **settings):
    """The seat that wins a challenge of these cards, led by seat 0."""
    return table(challenge(cards, **settings)).last_challenge.winner
