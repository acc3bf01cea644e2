import gettext

import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.languages import translations
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.games.penyu_quest.kit import CARDS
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


def meanings(match, text, **words):
    return ", ".join(map(str, match.interpret(text, seat=match.to_move, **words)))


@pytest.mark.parametrize("text", ["♥K", "♥ k", "play ♥K", "♥️K", "hk", "♡K", "K♡", "hearts king"])
def test_a_card_may_be_typed_suit_first(text):
    assert (meanings(PLAY, text), meanings(PLAY, "♣10"), meanings(PLAY, "♥Q")) == (
        "play KH",
        "play 10C",
        "",
    )


BIG_BOAST = after(mythic_quests, "trump S", mythic_quests.Options(hand_size=27))
UNITS = ["one", "two", "three", "four", "five", "six", "seven"]
TEENS = ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]


def test_every_boast_may_be_spelt_out():
    spelt = [*TEENS, "twenty", *(f"twenty-{unit}" for unit in UNITS)]
    for number, word in enumerate(spelt, 13):
        for text in (word, f"I boast {word.replace('-', ' ')}"):
            assert meanings(BIG_BOAST, text) == f"boast {number}"
    for text in ("twenty-eight", "thirty", "one hundred and two", "two two", "two hundred"):
        assert meanings(BIG_BOAST, text) == ""
    assert meanings(LAY, "thirteen") == "lay 13"


MARKED = [
    *(".5", ",5", "0.5", "1.5", "1,5", "5.5"),
    *("-5", "- 5", "−5", "–5", "+5", "±5", "~5", "5%", "5+"),
    *("1/5", "1-5", "1:5", "1_5", "1'5", "1 5", "2^2", "2*2", "2x2", "1e1", "0x5", "<5", ">5"),
    *("½", "1½", "²", "2²", ".five", "-five", "minus five", "minus 5", "point five", "not 5"),
]


@pytest.mark.parametrize("verb", ["", "boast ", "bid "])
def test_a_mark_in_a_number_never_gives_another_number(verb):
    assert {text: found for text in MARKED if (found := meanings(BIG_BOAST, verb + text))} == {}


@pytest.mark.parametrize(
    ("match", "typed"),
    [
        (LAY, [".3", "-3", "1.2", "lay .12", "1,3", "1 2"]),
        (PLAY, [".2D", "-2D", "1.0C", "play .2", "-10"]),
        (FLIP, ["T.5", "T1.0", "flip T1,0", "flip .5", "T1 0"]),
        (ACT, ["discard bus .300", "discard bus 3.00", "discard bus 30 0"]),
    ],
)
def test_nor_does_it_in_the_name_of_a_piece(match, typed):
    assert {text: found for text in typed if (found := meanings(match, text))} == {}


@pytest.mark.parametrize("text", ["draw a card", "take a card", "pick a card"])
def test_drawing_a_card_means_each_draw_that_is_legal(text):
    assert meanings(after(penyu_quest, ""), text) == "draw deck"
    assert "draw deck" in meanings(DRAW, text)


@pytest.mark.parametrize(
    "text", ["take miri", "draw Miri", "pick up miri", "miri", "take the discard"]
)
def test_the_top_discard_may_be_taken_by_its_name(text):
    assert meanings(DRAW, text) == "draw discard"
    assert meanings(DRAW, "take ipoh") == ""


@pytest.mark.parametrize("language", ["en", "ms"])
def test_a_bare_name_never_throws_a_card_away_unless_a_discard_is_all_that_is_due(language):
    words, met = {"translations": translations(language)}, set()
    match = tr.Match.start(penyu_quest, 2, seed=1)
    for step in range(30):
        view = match.view(match.to_move)
        names = {face.id: tr.narrate(face.name, **words) for face in view.legend}
        due = view.phase == "discard"
        for move in match.legal_moves[-2:]:
            if isinstance(move, penyu_quest.Discard):
                for text in (move.card, names[move.card], names[move.card].upper() + "?"):
                    assert (move in match.interpret(text, seat=view.seat, **words)) == due, text
                met.add(due)
        match = play_at_random(match, 1, step)
    assert False in met


def test_a_card_that_must_be_discarded_needs_no_verb():
    hand = "lucky-draw-winner langkawi"
    acting = after(penyu_quest, "draw deck", hands=[hand])
    assert "discard" not in meanings(acting, "langkawi")
    assert meanings(acting.play("play lucky-draw-winner"), "langkawi") == "discard langkawi"


class Owners(gettext.NullTranslations):
    def gettext(self, message):
        return {"Jam": "Kesesakan", "Paddy Walk": "Jalan Sawah"}.get(message, message)


@pytest.mark.parametrize(
    ("text", "meant"),
    [("kesesakan", "play jam"), ("discard jalan sawah", "discard paddy-walk"), ("jam", "play jam")],
)
def test_an_owners_names_are_read_in_translation(text, meant):
    options = penyu_quest.Options(components=CARDS)
    match = after(penyu_quest, "draw deck", options, hands=["jam paddy-walk"])
    assert meanings(match, text, translations=Owners()) == meant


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
