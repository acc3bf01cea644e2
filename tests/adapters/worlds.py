"""Scripted games that the tests of both adapters share."""

import random

import attrs
import pyspiel

import tabletop_rules as tr
from tabletop_rules.adapters import openspiel, pettingzoo
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids


@attrs.frozen
class World:
    """Three players, from a setup. The options are scalars, so that OpenSpiel can take them."""

    game: object
    options: dict
    setup: object
    moves: str
    seed: int = 1

    @property
    def actions(self):
        every = self.game.all_moves(3, self.game.Options(**self.options))
        return [every.index(self.game.parse_move(text)) for text in self.moves.split(",")]

    def env(self, **more):
        env = pettingzoo.env(self.game, 3, self.game.Options(**self.options), **more)
        env.reset(seed=self.seed, options={"setup": self.setup})
        return env

    def state(self, **more):
        game = load(self.game, players=3, **self.options, **more)
        return dealt(game, self.seed, self.setup)

    def played(self, start):
        for action in self.actions:
            (start.step if isinstance(start, pettingzoo.Env) else start.apply_action)(action)
        return start


def load(game, **parameters):
    openspiel.register()
    return pyspiel.load_game(f"tabletop_{game.INFO.name}", parameters)


def dealt(game, seed, setup=None):
    state = game.new_initial_state(setup=setup)
    for byte in seed.to_bytes(8):
        state.apply_action(byte)
    return state


def advanced(state, moves, seed=0):
    rng = random.Random(seed)
    for _ in range(moves):
        if not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    return state


def random_views(game, players, options, moves):
    """The views along a random game, taking the seats in turn."""
    match, rng = tr.Match.start(game, players, seed=3, options=options), random.Random(3)
    while not match.outcome and match.move_count < moves:
        match = match.play(rng.choice(match.legal_moves))
        yield match.view(match.move_count % players, recall=True)


def mythic(seed, second, third):
    return World(
        mythic_quests,
        {"first_fate": 0, "hand_size": 3},
        mythic_quests.Setup(hands=["2C 3C 4D", f"5C ally {second}", f"7D 8D {third}"]),
        "trump H, boast 2, boast 0, boast 1, play 5C, play 7D, play 2C, play ally, declare QD,"
        " play 8D",
        seed,
    )


def penyu(seed, hidden, drawn):
    return World(
        penyu_quest,
        {},
        penyu_quest.Setup(
            hands=["miri tumpat bus-200 bus-100 taxi-100 taxi-200", f"train-100 {hidden}"],
            deck=f"train-200 {drawn}",
        ),
        "draw deck, discard miri, draw discard, discard train-100, draw deck",
        seed,
    )


def kids(seed, peeked):
    return World(
        quest_kids,
        {"first_player": 1},
        quest_kids.Setup(
            layout={"T0": "mason", "T1": "priya", "T2": "mason", "T3": peeked},
            allies={1: "owl"},
        ),
        "use peek T3, flip T0, flip T1, end, flip T2, flip T1",
        seed,
    )


# The worlds of a pair differ only in what seat 0 has never seen. Seat 1 has seen some of it.
TWINS = {
    "mythic_quests": (mythic(1, "KH", "AH"), mythic(2, "dragon", "2S")),
    "penyu_quest": (
        penyu(1, "kuala-terengganu", "army-museum"),
        penyu(2, "bako-national-park", "rawa-island-snorkel"),
    ),
    "quest_kids": (kids(1, "juno"), kids(2, "kofi")),
}


def last_quest(*gold):
    """A game that ends in seven moves. Seat 2 gains 30 gold, and the others none."""
    return World(
        mythic_quests,
        {"first_fate": 0, "hand_size": 1},
        mythic_quests.Setup(hands=["2C", "3C", "AC"], gold=gold),
        "trump H, boast 1, boast 1, boast 1, play 3C, play AC, play 2C",
    )
