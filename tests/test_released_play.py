"""Whole games go as they did in 0.1.0: the moves, views, events, refusals and tensors.

The digests in the fixture were made by that release. They leave out wording, and the keys and
events that came later.
"""

import hashlib
import json
import random

import pytest

import tabletop_rules as tr
from tabletop_rules.adapters.tensors import Encoder
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import ROOT

RELEASED = json.loads((ROOT / "tests" / "fixtures" / "released_play.json").read_bytes())
KEYS = frozenset(RELEASED["keys"])
ADDED = {
    *(mythic_quests.BoastsEnded, mythic_quests.QuestBegun),
    *(penyu_quest.ActionSpent, penyu_quest.TurnEnded),
    *(quest_kids.AllyUsed, quest_kids.GateOpened),
}
MOST_MOVES = 400
DULL = ("discard", "flip")


def released_part(value):
    def kept(data):
        if isinstance(data, dict):
            return {key: kept(item) for key, item in data.items() if key in KEYS}
        return [kept(item) for item in data] if isinstance(data, list) else data

    return kept(tr.to_data(value))


def refusals(match, moves):
    for move in moves:
        try:
            match.play(move)
        except tr.IllegalMoveError as error:
            yield str(move), error.code, dict(error.details)


def transcript(game, players, options, setup, seed):
    game, rng = tr.GAMES[game], random.Random(seed)
    options, setup = tr.from_data(game.Options, options), tr.from_data(game.Setup, setup)
    match = tr.Match.start(game, players, seed=seed, options=options, setup=setup)
    every, encoder = game.all_moves(players, options), Encoder(game, players, options)
    yield list(map(str, every))
    while (moves := match.legal_moves) and match.move_count < MOST_MOVES:
        lively = [move for move in moves if not str(move).startswith(DULL)]
        match = match.play(rng.choice(lively if lively and rng.random() < 0.7 else moves))
        seat = rng.choice([*range(players), None])
        events = match.events(seat, since=match.move_count - 1)
        yield list(map(str, moves)), released_part([e for e in events if type(e) not in ADDED])
        yield list(refusals(match, rng.sample(every, 6)))
        if rng.random() < 0.1:
            view = match.view(seat, recall=True)
            yield released_part(view), encoder.encode(view).tobytes().hex()
    yield released_part(match.snapshot(0))


def digest(start):
    return hashlib.sha256(json.dumps(list(transcript(**start))).encode()).hexdigest()[:16]


@pytest.mark.parametrize("game", RELEASED["games"], ids=lambda game: game["start"]["game"])
def test_a_game_goes_as_it_did(game):
    assert digest(game["start"]) == game["digest"]
