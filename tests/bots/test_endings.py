"""No heuristic throws a game, and their games end. Each answer is worked out from the rules."""

import pickle

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots
from tabletop_rules.games import penyu_quest, quest_kids
from tests.bots.kit import after, choices, dealt
from tests.helpers import BARE_TIDE, sweep
from tests.variants import NoModesty, as_copy


def chosen(match, game=None):
    return set(choices(bots.heuristic(game or match.game), match, 3))


def turn(match):
    """The match when the heuristic has finished the mover's turn."""
    seats = [None] * match.players
    seats[match.to_move] = bots.heuristic(match.game)
    return bots.play(match, seats, seed=1)


@pytest.mark.parametrize("more", [("", ""), (" 4C 5C 6C 7C", " 2D 3D 4D 5D")])
@pytest.mark.parametrize(("gold", "move"), [(490, "play AH"), (300, "play 2H")])
def test_it_breaks_its_boast_only_if_a_duck_would_give_its_rival_the_game(more, gold, move):
    """A boast of 1 pays at least 10 once it is met."""
    hands = ["KH 3C" + more[0], "AH 2H" + more[1]]
    match = dealt(hands, "boast 1, boast 0, play KH", first_fate=1, gold=[gold, 400], threat=[0, 9])
    assert chosen(match) == {move}


def test_it_declares_the_ally_to_keep_a_rival_from_the_target():
    """An exact boast pays seat 0 30 gold and seat 2 only 20."""
    moves = "boast 1, boast 0, boast 0, play KS, play 2C, play ally"
    match = dealt(["KS", "2C", "ally"], moves, first_fate=2, gold=[470, 0, 470])
    assert chosen(match) == {"declare AS"}
    assert chosen(match, pickle.loads(pickle.dumps(NoModesty()))) == {"declare AS"}


def test_it_takes_the_sure_gold_that_wins_rather_than_more_on_average():
    """The Ace meets the boast now. Kept, it would likely meet it exactly, but for a joker."""
    hands, moves = ["AS KH", "9C 3D"], "boast 1, boast 1, play 9C"
    for gold, move in (0, "play KH"), (490, "play AS"):
        assert chosen(dealt(hands, moves, first_fate=0, gold=[gold, 0])) == {move}


FARE = "penang motorbike-100 taxi-300"  # A claim worth 4 points.
JUNK = "zahir-mosque paddy-museum niah-caves crystal-mosque blue-mosque putra-mosque"


def penyu(hand, face_up, *, deck_size=None, discard="", **options):
    """Seat 0 is to draw. Its hand is filled up with Experiences that it cannot play."""
    junk = ["melaka-zoo", "army-museum", "a-famosa-gate", "blue-lagoon-swim", "air-papan-beach"]
    hands = [[*hand.split(), *junk][:6], JUNK.split()]
    deck, gone = ["wau-kite-making", "siti-khadijah-market"], []
    options = penyu_quest.Options(**options)
    if deck_size:
        deck, gone = deck[:deck_size], list(options.components.deck)
        for card in (*hands[0], *hands[1], *deck, *discard.split(), *" ".join(face_up).split()):
            gone.remove(card)
        spent = {card.id for card in (*options.components.travel, *options.components.actions)}
        discard = [*[card for card in gone if card not in spent], *discard.split()]
        gone = [card for card in gone if card in spent]
    setup = penyu_quest.Setup(
        hands=hands, face_up=face_up, deck=deck, discard=discard, permanent_discard=gone
    )
    return tr.Match.start(penyu_quest, 2, seed=1, options=options, setup=setup)


@pytest.mark.parametrize(
    ("rivals", "winners"), [("kuching bako-national-park", None), ("miri", {0})]
)
def test_it_claims_the_last_city_only_to_win(rivals, winners):
    """With the claim it has 7 points, against 11 or 4."""
    outcome = turn(penyu(FARE, ["kangar", rivals], ending="cities", target_cities=2)).outcome
    assert (outcome and outcome.winners) == winners


def test_it_draws_and_plays_the_card_that_reaches_the_target():
    """Doubled by Langkawi, the bridge makes 11 points. The claim would make only 9."""
    options = {"ending": "points", "target_points": 11}
    match = penyu(FARE, ["langkawi", ""], discard="langkawi-sky-bridge", **options)
    assert turn(match).outcome.winners == {0}


@pytest.mark.parametrize(("target", "keeps"), [(6, True), (30, False)])
def test_it_keeps_the_card_with_which_the_next_seat_would_win(target, keeps):
    """Seat 1 has Port Dickson's 4 points, and its museum, doubled, would make 6."""
    hand = "taxi-100 taxi-200 bus-100 bus-200"
    match = penyu(hand, ["", "port-dickson"], ending="points", target_points=target)
    assert ("army-museum" in turn(match).view(0).hand) == keeps


@pytest.mark.parametrize("hand", ["taxi-100", "cheeky-monkeys"])
@pytest.mark.parametrize(("leader", "move"), [(0, "draw deck"), (1, "draw discard")])
def test_it_draws_the_last_card_only_when_ahead(hand, leader, move):
    """Nothing in one turn makes up 26 points."""
    face_up = ["", ""]
    face_up[leader] = (
        "langkawi kuching langkawi-sky-bridge bako-national-park kilim-mangrove-cruise"
    )
    assert chosen(penyu(hand, face_up, deck_size=1, discard="kelam-cave-walk")) == {move}


def test_it_empties_the_deck_with_an_action_when_ahead():
    match = penyu("lucky-draw-winner kelam-cave-walk", ["kangar", ""], deck_size=2)
    assert turn(match).outcome.winners == {0}


def test_in_the_last_round_only_points_count():
    """The bridge makes 11 points and the claim 9, against 10."""
    face_up = ["langkawi", "kuching sandakan"]
    match = turn(penyu(f"{FARE} langkawi-sky-bridge", face_up, ending="time", rounds=1))
    assert match.view(0).scores == (11, 10)


@pytest.mark.parametrize("players", sweep([2], deep=[2, 3, 5]))
@pytest.mark.parametrize("seed", sweep([3, 6], deep=range(10)))
def test_bots_gather_the_six_cards_that_a_dear_city_takes(players, seed):
    cards = penyu_quest.Options().components
    dear = attrs.evolve(cards, cities=[attrs.evolve(city, cost=1200) for city in cards.cities])
    options = penyu_quest.Options(ending="time", components=dear)
    match = tr.Match.start(penyu_quest, players, seed=seed, options=options)
    seats = [bots.heuristic(penyu_quest)] * players
    assert bots.play(match, seats, seed=seed, max_moves=4000).outcome


def test_it_uses_an_extra_flip_for_the_last_tile_which_it_has_never_seen():
    """Three flips of four tiles make one pair, and the fourth must match the odd one."""
    groups = quest_kids.Options().components.groups[:3]
    guys = [guy.id for group in groups for guy in group.bad_guys]
    setup = quest_kids.Setup(
        heroes=["mason priya juno", "kofi wren tomas"],
        allies=["fox owl", "hare raccoon"],
        used=["owl hare raccoon", "fox owl hare raccoon"],
        bad_guys=[guys[4:8], [*guys[:2], *guys[8:]]],
    )
    match = tr.Match.start(quest_kids, 2, seed=1, setup=setup)
    for _ in range(3):
        match = match.play(match.legal_moves[0])
    ended = match.play("use extra-flip")
    assert ended.play(ended.legal_moves[0]).outcome.winners == {0}
    assert chosen(match) == {"use extra-flip"}


def test_an_outside_game_names_the_moves_to_check():
    """Shedding the 18 under the 19 gives the rival 37 points, and the 2 can take 3 at most."""
    options, setup = low_tide.Options(hand_size=2), low_tide.Setup(top=[19, 10, 2, 18])
    match = after(low_tide, 2, "lay 19", options=options, setup=setup)
    lowest = tr.Tools(heuristic=lambda view, moves, seed: moves[0])
    assert chosen(match, as_copy(low_tide, TOOLS=lowest)) == {"lay 2"}
    wary = attrs.evolve(lowest, endgame=lambda view, moves: moves)
    assert chosen(match, as_copy(low_tide, TOOLS=wary)) == {"lay 18"}
    assert chosen(match, as_copy(BARE_TIDE, TOOLS=wary)) == {"lay 2"}  # It cannot sample worlds.
