"""`explain` and `review`."""

import gettext
import pickle
import re

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.bots.kit import after, asked, dealt, remembering
from tests.helpers import play_at_random, sweep
from tests.variants import as_copy, passed_on


def why(match, move, game=None, simulations=120):
    return bots.explain(game or match.game, *asked(match), move, seed=1, simulations=simulations)


class Wordless(gettext.NullTranslations):
    """A language that keeps nothing of a template but its fields."""

    def gettext(self, message):
        return "#" + "".join(re.findall(r"\{\w+\}", message))

    def ngettext(self, singular, plural, count):
        return self.gettext(singular + plural)


@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide])
def test_any_move_gets_two_sentences_that_translate_and_pickle(game):
    match = tr.Match.start(game, 3, seed=2)
    for step in range(sweep(12, deep=300)):
        if match.outcome:
            break
        said = why(match, match.legal_moves[-1], simulations=8)
        assert len(re.findall(r"\.(?: |$)", str(said))) == 2
        copy = pickle.loads(pickle.dumps(said))
        assert copy == said == why(match, match.legal_moves[-1], simulations=8)
        assert not re.search("[a-z]{3}", tr.narrate(copy, translations=Wordless())), said
        match = play_at_random(match, 1 + step % 5, step)


def test_a_safe_boast_is_explained_by_its_gold():
    """The Ace of trumps loses only to a joker, so 0 pays in about 1 deal of 27."""
    match = after(
        mythic_quests,
        2,
        "trump S",
        options=mythic_quests.Options(first_fate=1, hand_size=1),
        setup=mythic_quests.Setup(hands=["AS"]),
    )
    assert why(match, "boast 1").startswith("Your chance to win is about")
    said = why(match, "boast 0", simulations=400)
    assert said.startswith('"Boast 1 win" is better')
    assert re.search("boast of 1 earns (2[789]|30)g on average, and one of 0 earns [012]g", said)


def test_a_boast_that_may_fail_is_explained_by_how_often_it_is_made():
    """The Ace of trumps wins one challenge, and a plain 2 wins only if nobody can follow it."""
    options, setup = mythic_quests.Options(first_fate=1, hand_size=2), ["AS 2C"]
    match = after(
        mythic_quests, 2, "trump S", options=options, setup=mythic_quests.Setup(hands=setup)
    )
    said = why(match, "boast 2", simulations=400)
    assert re.search("boast of 1 in about (9|10) deals of 10, .* a boast of 2 in [0-6],", said)


def test_a_card_is_explained_by_what_it_does_to_a_named_rival():
    """Its own boast is out of reach, and Ann needs both challenges."""
    match = dealt(["KH AS", "AH 2H"], "boast 2, boast 2, play KH", first_fate=1)
    said = tr.narrate(why(match, "play 2H"), names=["Ann", "Bo"])
    assert re.search(r"Ace of Elves\" is better.* Ann falls short in about 10 deals of 10", said)


def test_a_move_that_gives_the_game_away_is_called_so():
    match = dealt(["KH 3C", "AH 2H"], "boast 1, boast 0, play KH", first_fate=1, gold=[490, 400])
    assert "against 0%. In every simulation, the other move lets the game end" in why(
        match, "play 2H", simulations=300
    )


def test_a_flip_is_explained_by_what_was_seen_and_by_nothing_else():
    assert "You have seen the other Mason, at T0." in why(remembering(), "flip T0")
    assert re.search("Flip T0.* is better.* other Mason", why(remembering(), "flip T1", None, 400))
    first = tr.Match.start(quest_kids, 2, seed=1)
    assert why(first, "flip T0").endswith(
        "T0 is one of 20 tiles in its area that you have not seen."
    )


def test_a_claim_is_explained_by_its_points():
    setup = penyu_quest.Setup(hands=["penang motorbike-100 taxi-300 niah-caves melaka-zoo miri"])
    match = after(penyu_quest, 2, "draw deck", setup=setup)
    assert "Penang is worth 4 points to you now." in why(match, "claim penang")
    assert "is better" in why(match, "discard penang", simulations=300)


TIDE = after(
    low_tide,
    2,
    "lay 19",
    options=low_tide.Options(hand_size=2),
    setup=low_tide.Setup(top=[19, 10, 2, 18]),
)
"""The 18 gives the rival 37 points, and the 2 can then take 3 at most: a sure win."""


def test_an_outside_game_gets_a_reason_from_its_scores_or_gives_its_own():
    assert re.fullmatch(
        r'"Lay the 18" is better: your chance to win is about 100%, against \d+%\.'
        r" Looking ahead, your score averages 0\.\d and a rival's 4\d\.\d, against .*",
        why(TIDE, "lay 2"),
    )

    def explain(view, move, other, ends):
        assert all(move.shell in state.taken for state in ends[move])
        return tr.say("{seat} takes the {shell}.", seat=tr.seat_name(0), shell=move.shell)

    game = as_copy(low_tide, TOOLS=attrs.evolve(low_tide.TOOLS, explain=explain))
    assert tr.narrate(why(TIDE, "lay 2", game), names=["Ann"]).endswith("%. Ann takes the 18.")


def test_a_variant_with_other_rules_gets_the_general_reason():
    house = as_copy(quest_kids, apply=passed_on(quest_kids, "apply"))
    assert "your score averages" in why(remembering(), "flip T0", house, 20)


def test_a_review_finds_the_move_that_threw_a_sure_win():
    """After the 2 it wins only if the rival's other shell is the 1 or the 20: 2 of the 17."""
    [remark] = bots.review(TIDE.play("lay 2"), seed=1, seats=[1])
    assert (remark.move_count, remark.seat) == (2, 1)
    assert (remark.played, remark.best) == (low_tide.Lay(2), low_tide.Lay(18))
    assert remark.loss == pytest.approx(15 / 17, abs=0.1)
    assert remark.why.startswith('"Lay the 18" is better')
    assert {pickle.loads(pickle.dumps(remark))} == {remark}
    assert not any(bots.review(TIDE.play("lay 18"), seed=1, seats=[1]))


def test_a_move_is_judged_by_what_was_known_and_not_by_how_it_turned_out():
    """Against the Dragon a boast of 0 pays and a boast of 1 fails, but the Ace could not know."""
    found = {
        (rival, boast): list(bots.review(match, seed=1, seats=[0], simulations=40))
        for rival in ("dragon", "2C")
        for boast in (0, 1)
        for match in [dealt(["AS", rival], f"boast {boast}, boast 0", first_fate=1, target=30)]
    }
    assert found["dragon", 0] == found["2C", 0] != []
    assert found["dragon", 1] == found["2C", 1] == []


def test_the_remarks_are_the_same_however_a_match_is_divided():
    match = play_at_random(tr.Match.start(low_tide, 3, seed=1), 12)

    def remarks(match, **more):
        return list(bots.review(match, seed=1, **more))

    whole = remarks(match)
    counts = [remark.move_count for remark in whole]
    assert len(whole) > 1
    assert counts == sorted(counts)
    assert all(len(match.undo(13 - count).legal_moves) > 1 for count in counts)
    assert remarks(match.undo(12 - counts[0]).stop()) == whole[:1]
    assert remarks(match, since=counts[0]) == whole[1:]
    assert remarks(match, seats={whole[0].seat}) == [r for r in whole if r.seat == whole[0].seat]


def test_a_review_works_only_as_far_as_it_is_asked():
    sampled = []

    def determinize(view, *, seed):
        sampled.append(len(view.taken))
        return low_tide.determinize(view, seed=seed)

    game = as_copy(low_tide, determinize=determinize)
    match = after(
        game, 2, "lay 19, lay 2, lay 3", setup=low_tide.Setup(top=[19, 3, 4, 5, 2, 6, 7, 18])
    )
    remarks = bots.review(play_at_random(match, 5), seed=1, seats=[1])
    assert not sampled
    assert next(remarks).move_count == 2
    assert set(sampled) == {0}


def test_cards_with_no_rival_between_them_are_worth_the_same():
    options = mythic_quests.Options(first_fate=1, hand_size=3)
    setup = mythic_quests.Setup(hands=["7H 8H QH"])
    match = after(mythic_quests, 2, "trump S, boast 1, boast 0", options=options, setup=setup)
    view, moves = match.view(0, recall=True), match.legal_moves
    values = dict(bots.analyse(mythic_quests, view, moves, seed=1))
    seven, eight, queen = (values[move] for move in moves)
    assert seven == eight != queen
