import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.languages import translations
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import play_at_random


def after(game, moves, options=None, **setup):
    match = tr.Match.start(game, 2, seed=1, options=options, setup=game.Setup(**setup))
    for move in filter(None, moves.split(", ")):
        match = match.play(move)
    return match


def mythic(moves):
    options = mythic_quests.Options(hand_size=5, first_fate=1)
    return after(mythic_quests, moves, options, hands=["KH KS 10C 2D ally"])


def penyu(moves):
    hand = "kuala-lumpur kuala-selangor train-100 bus-300 taxi-300 penang-hill-funicular"
    return after(penyu_quest, moves, hands=[hand], deck="army-museum", discard="miri")


TRUMP, BOAST, PLAY = mythic(""), mythic("trump S"), mythic("trump S, boast 1, boast 0")
DRAW, ACT = penyu(""), penyu("draw deck")
FLIP, LAY = after(quest_kids, "flip T1"), after(low_tide, "", top=[3, 12, 13, 20])


@pytest.mark.parametrize(
    ("match", "typed", "meant"),
    [
        (TRUMP, ["elves", "♥", "Trump H.", "hearts", "elv", "trump elevs"], "trump H"),
        (BOAST, ["bid 2", "2", "Boast 2!", "bost 2", "b 2", "two", '"2"', "2 wins"], "boast 2"),
        (BOAST, ["boast 40", "40", "bid 6", "boast -1", "-1", "boast 1.5", "1 0", "", "?"], ""),
        (
            PLAY,
            ["king of elves", "K♥", "lead K♥", "k♥️!", "kh", "king elves", "the kign of elves"],
            "play KH",
        ),
        (PLAY, ["king", "play k"], "play KH, play KS"),
        (PLAY, ["ten of orcs", "10", "orcs"], "play 10C"),
        (PLAY, ["queen of elves", "K♦", "kd", "play 1", "dragon", "declare KH", "boast 2"], ""),
        (PLAY, ["kind", "sing", "really", "all y'all"], ""),
        (BOAST, ["I bid 3", "my boast is 3"], "boast 3"),
        (DRAW, ["deck", "DRAW, deck", "dek", "draw de"], "draw deck"),
        (DRAW, ["draw"], "draw deck, draw discard"),
        (ACT, ["Kuala Lumpur", "kuala lumpar"], "claim kuala-lumpur"),
        (ACT, ["claim kuala", "cliam kuala lumpur"], "claim kuala-lumpur"),
        (ACT, ["claim kuala selangor", "claim kuala selangr", "claim kuala besut"], ""),
        (ACT, ["discard penang", "discard bus 200", "pay bus 300", "play army museum"], ""),
        (
            ACT,
            ["discard penang hill", "dump funicular", "discrad funicular"],
            "discard penang-hill-funicular",
        ),
        (FLIP, ["t10", "T 10", "flp t10."], "flip T10"),
        (FLIP, ["t1", "flip T1", "flip T100", "f0", "end"], ""),
        (LAY, ["12", "LAY 12!", "la 12"], "lay 12"),
        (LAY, ["1", "lay 2", "lay 120", "x" * 100_000], ""),
    ],
)
def test_text_gives_the_legal_moves_that_it_could_mean(match, typed, meant):
    found = {t: ", ".join(map(str, match.interpret(t, seat=match.to_move))) for t in typed}
    assert found == dict.fromkeys(typed, meant)


def test_only_the_seat_to_move_is_answered():
    assert BOAST.interpret("2", seat=1) == BOAST.interpret("2", seat=None) == ()
    assert BOAST.stop().interpret("2", seat=0) == ()


@pytest.mark.parametrize("language", ["en", "ms"])
@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide], ids=lambda game: game.INFO.name)
def test_every_label_means_its_move(game, language):
    words = {"names": ["seat 1", "{seat}", "Zoë 2"], "translations": translations(language)}
    match, met = tr.Match.start(game, 3, seed=2), set()
    while match.legal_moves and match.move_count < 250:
        view = match.view(match.to_move)
        for move in match.legal_moves:
            label = tr.narrate(move, view=view, **words)
            assert match.interpret(label, seat=view.seat, **words) == (move,)
            if type(move) not in met:
                met.add(type(move))
                assert move in match.interpret(f" {label.upper()}!", seat=view.seat, **words)
        match = bots.play(match, [bots.heuristic(game)] * 3, seed=1, max_moves=1)


def test_what_is_not_text_is_refused():
    with pytest.raises(tr.SetupError, match=r"^text"):
        play_at_random(BOAST, 1).interpret(2, seat=1)
