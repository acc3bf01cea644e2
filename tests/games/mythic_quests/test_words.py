"""Prompts, labels, verdicts and the guide: true to the position and options, and translatable."""

import gettext
import re

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.core.options import declarations
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import Options, Setup
from tests.games.mythic_quests.positions import challenge, position, random_steps, start, texts
from tests.helpers import play

NAMES = ["Ann", "Bo", "Cy"]


def prompt(state, seat):
    return tr.narrate(game.view(state, seat), names=NAMES)


def guide(**options):
    return " ".join(section.text for section in tr.how_to_play(game, Options(**options)))


def other_values(option):
    values = (True, False) if option.kind is bool else option.choices or (1, 2, 7)
    return [value for value in values if value != option.default]


@pytest.mark.parametrize("option", declarations(Options), ids=lambda option: option.name)
def test_every_value_of_every_option_has_its_own_guide(option):
    guides = [guide(**{option.name: value}) for value in (option.default, *other_values(option))]
    assert len(set(guides)) == len(guides)
    assert option.title
    assert option.help
    assert set(option.titles) == set(option.choices)


@pytest.mark.parametrize("threat", ["reset", "carry_over"])
@pytest.mark.parametrize("treasure", ["same_challenge", "next_challenge"])
def test_the_guide_gives_the_sums_in_force_and_no_others(threat, treasure):
    sums = {"target": 901, "gold_a_win": 902, "exact_bonus": 903, "treasure_gold": 904}
    sums |= {"threat_penalty": 905, "shortfall_penalty": 906}
    text = guide(**sums, threat_limit=907, threat=threat, treasure=treasure)
    assert sorted(map(int, re.findall(r"(\d+)g", text))) == list(sums.values())
    assert re.findall(r"(\d+) Threat", text) == ["907"]


class Shouting(gettext.NullTranslations):
    """Puts every template in capitals, so that a word from elsewhere stands out."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|[a-z]", lambda m: m[0] if m[0][1:] else m[0].upper(), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def all_that_is_said(options):
    state = game.new_game(3, seed=1, options=options, setup=Setup(hands=["ally dragon treasure"]))
    every = game.all_moves(3, options)
    yield from every
    yield from (words for each in game.how_to_play(options) for words in (each.title, each.text))
    for move, after in random_steps(state, 2, 80):
        for seat in (0, 1, None):
            yield from (*game.events(state, move, seat), game.view(after, seat))
        for wrong in (*every[::9], game.Boast(99), game.Declare("AS"), game.Declare("ally")):
            try:
                game.apply(state, wrong)
            except tr.IllegalMoveError as error:
                yield error
        state = after
    yield game.outcome(state)


@pytest.mark.parametrize("text", [Options(), game.SHORT_TEXT], ids=["long", "short"])
def test_every_word_comes_from_a_template_and_no_card_is_in_notation(text):
    options = attrs.evolve(text, hand_size=4, target=20, shortfall_penalty=1, threat_limit=2)
    for thing in all_that_is_said(options):
        said = tr.narrate(thing, names=["ANN", "BO", "CY"], translations=Shouting())
        assert said == said.upper()
        assert not re.search(r"\b(\d+|[JQK])[CDHS]\b|SEAT \d", said)


def test_a_prompt_tells_the_mover_what_to_do_and_a_watcher_whom_to_wait_for():
    opening = start("5H ally / 2C 2H")
    boasting = play(game, opening, "trump S")
    leading = play(game, boasting, "boast 1, boast 0")
    declaring = play(game, leading, "play ally")
    for state, verb in [(opening, "choose"), (boasting, "boast"), (declaring, "declare")]:
        mover = game.to_move(state)
        assert verb in prompt(state, mover).lower()
        assert NAMES[mover] not in prompt(state, mover)
        for watcher in (1 - mover, None):
            assert re.match(f"{NAMES[mover]} .*{verb}", prompt(state, watcher))
    assert "0 to 2" in prompt(boasting, 0)
    assert "You boasted 1 and have won 0" in prompt(leading, 0)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("", "Lead any card"),
        ("5H", "Elves were led, so play one of yours or a joker"),
        ("5D", "Dwarves were led and you have none"),
        ("ally=9C", "Orcs were led, so"),
        ("treasure", "No kingdom has been led"),
    ],
)
def test_a_prompt_says_which_cards_may_be_played(cards, expected):
    state = position("5H 5D ally treasure / 2C 2H 3H 4H", cards)
    assert expected in prompt(state, game.to_move(state))
    assert "Undead are trump" in prompt(state, None)


def test_a_prompt_follows_the_options():
    boasting = play(game, start("2C / 3C", gold_a_win=7, shortfall_penalty=13), "trump S")
    assert {"7", "13"} <= set(re.findall(r"(\d+)g", prompt(boasting, 0)))
    assert "Ace" in prompt(position("ally / 2C", "ally"), 0)
    assert "Ace" not in prompt(position("ally / 2C", "ally", ally_ace=False), 0)
    rules = {"treasure": "next_challenge", "treasure_gold": 33}
    assert "33g" in prompt(position("treasure 2C / 3C 4C", "treasure 3C", **rules), None)


def test_a_prompt_explains_the_jokers_that_a_seat_can_see_and_no_others():
    state, twin = position("ally dragon treasure / 2C 3C 4C"), position("5C 6C 7C / 2C 3C 4C")
    for joker in ("Ally", "Dragon", "Treasure"):
        assert f"The {joker}" in prompt(state, 0)
        assert joker not in prompt(twin, 0)
    for watcher in (1, None):
        assert prompt(state, watcher) == prompt(twin, watcher)
    spoilt = prompt(play(game, state, "play dragon"), 1)
    assert "Dragon" in spoilt
    assert "wins the challenge" not in spoilt


@pytest.mark.parametrize(
    ("gold", "ranks", "verdict"),
    [
        ((0, 490, 30), (3, 1, 2), "Bo wins with 510g."),
        ((500, 480, 0), (1, 1, 3), "Ann and Bo tie with 500g each, and share the win."),
    ],
)
def test_the_end_says_who_won_and_why(gold, ranks, verdict):
    state = challenge("AC 2C 3C", gold=gold)
    said = tr.narrate(game.outcome(state), names=NAMES)
    assert said.endswith(verdict)
    assert "500g" in said.split(".")[0]
    assert prompt(state, 0) == prompt(state, None) == said.partition(" The most")[0]
    assert game.ranks(state) == ranks


def test_a_leader_who_resigns_is_left_out_of_the_verdict():
    match = tr.Match.start(game, 3, seed=1, setup=Setup(gold=[90, 10, 40]))
    stopped = match.stop("resigned", losers=[0])
    assert tr.narrate(stopped.outcome, names=NAMES).endswith("Cy wins with 40g.")
    assert stopped.ranks == (3, 2, 1)


@pytest.mark.parametrize("seats", [[], [2], None, "0", [None]])
def test_a_verdict_needs_seats_at_the_table(seats):
    with pytest.raises(tr.SetupError, match=r"^seats"):
        game.verdict(start("2C / 3C"), seats)


def test_every_move_has_a_label_of_its_own():
    labels = [tr.narrate(move) for move in game.all_moves(2)]
    assert len(set(labels)) == len(labels)
    assert {"Play the 3 of Orcs", "Play the Dragon", "Boast 1 win"} < set(labels)


OPENING = ["trump S", "boast 1", "boast 0"]


@pytest.mark.parametrize(
    ("moves", "typed", "meant"),
    [
        ([], "pick elves", ["trump H"]),
        ([], "Make Elves trump", ["trump H"]),
        (OPENING[:1], "bid 2", ["boast 2"]),
        (OPENING[:1], "boast 40", []),
        (OPENING, "king of elves", ["play KH"]),
        (OPENING, "K♥", ["play KH"]),
        (OPENING, "lead kh", ["play KH"]),
        (OPENING, "king", ["play KC", "play KH"]),
        ([*OPENING, "play ally"], "as the queen of orcs", ["declare QC"]),
    ],
)
def test_a_move_may_be_typed_in_a_players_words(moves, typed, meant):
    options, setup = Options(first_fate=1, hand_size=4), Setup(hands=["KH KC ally 2D"])
    match = tr.Match.start(game, 2, seed=1, options=options, setup=setup)
    for move in moves:
        match = match.play(move)
    assert texts(match.interpret(typed, seat=match.to_move)) == meant
