"""A small set of cards, and short ways to lay out a position with it.

A Postcard is an Experience of a region that has no City here, so it only fills space.
"""

import random
from collections import Counter
from functools import partial

import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tabletop_rules.games.penyu_quest import Action, City, Experience, Travel
from tests import helpers

play = partial(helpers.play, game)
legal = partial(helpers.legal, game)
refusal = partial(helpers.refusal, game)

PASS = "draw deck, discard postcard, "
CLAIM_PENANG = "draw deck, claim penang, ride motorbike-100, pay flight-300, "
PENANG_HAND = "penang motorbike-100 flight-300"


def small_set(postcards):
    return game.Components(
        cities=[
            City(name="Penang", state="penang", transport="motorbike", cost=300, points=4, count=2),
            City(name="Ipoh", state="perak", transport="train", cost=400, points=3, count=2),
            City(name="Kuching", state="sarawak", transport="flight", cost=200, points=5),
            City(name="Melaka", state="melaka", transport="bus", cost=100, points=1),
        ],
        experiences=[
            Experience(name="Street Art", state="penang", city="penang", points=2, count=2),
            Experience(name="White Coffee", state="perak", city="ipoh", points=1),
            Experience(name="Paddy Walk", state="kedah", points=3, count=2),
            Experience(name="Orangutans", state="sabah", points=3),
            Experience(name="Postcard", state="kelantan", points=1, count=postcards),
        ],
        travel=[
            Travel(transport="motorbike", value=100, count=2),
            Travel(transport="motorbike", value=300, count=2),
            Travel(transport="taxi", value=100, count=6),
            Travel(transport="taxi", value=200, count=3),
            Travel(transport="bus", value=100, count=2),
            Travel(transport="train", value=200, count=2),
            Travel(transport="flight", value=300, count=2),
        ],
        actions=[
            Action(name="Lucky Draw Winner", effect="draw_and_discard", draw=3, discard=3, count=2),
            Action(name="Windfall", effect="draw_and_discard", draw=2),
            Action(name="Clear Out", effect="draw_and_discard", draw=1, discard=9),
            Action(name="Holiday", effect="extra_actions", actions=2, count=4),
            Action(name="Salvage", effect="salvage", count=2),
            Action(name="Jam", effect="delay", count=4),
            Action(name="Monkeys", effect="forced_discard", discard=2, count=2),
            Action(name="Storm", effect="forced_discard", discard=9),
        ],
    )


CARDS = small_set(postcards=60)


def padded(text, size=6):
    """These cards, and then Postcards up to the size."""
    cards = text.split()
    return (*cards, *["postcard"] * (size - len(cards)))


def hand_of(text, size=6):
    return tuple(sorted(padded(text, size)))


def start(*hands, players=2, deck="", discard="", face_up=(), only=False, seed=0, **options):
    """A position in which Postcards fill out the hands and the top 20 cards of the deck.

    With `only`, the deck is just as given, and all other cards are in the Permanent Discard.
    """
    hands = [padded(hand) for hand in (*hands, *[""] * (players - len(hands)))]
    deck = padded(deck, 0 if only else 20)
    rest = Counter(CARDS.deck)
    rest.subtract([*sum(hands, deck), *discard.split(), *" ".join(face_up).split()])
    spent = list(rest.elements()) if only else []
    setup = game.Setup(
        hands=hands, deck=deck, discard=discard, face_up=face_up, permanent_discard=spent
    )
    options = game.Options(components=CARDS, **options)
    return game.new_game(len(hands), seed=seed, options=options, setup=setup)


def table(state):
    """What everyone sees."""
    return game.view(state, None)


def hand(state, seat):
    return game.view(state, seat).hand


def hands(state):
    return [hand(state, seat) for seat in range(len(game.score(state)))]


def turn(state):
    return game.to_move(state), table(state).phase


def offered(state, verb):
    """What may follow this verb now."""
    return [rest for first, rest in map(str.split, legal(state)) if first == verb]


def faults(build, *args, **kwargs):
    """The lines of the `SetupError` that a call must raise."""
    with pytest.raises(tr.SetupError) as caught:
        build(*args, **kwargs)
    return str(caught.value).splitlines()


def keen_play(state, seed, most):
    """(state, move) pairs of a random game in which discarding is rare, so that cards score."""
    rng = random.Random(seed)
    for _ in range(most):
        if not (moves := game.legal_moves(state)):
            return
        weights = [1 if "discard" in str(move) else 8 for move in moves]
        (move,) = rng.choices(moves, weights)
        yield state, move
        state = game.apply(state, move)
