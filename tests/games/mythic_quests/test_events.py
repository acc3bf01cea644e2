"""What each seat is told: the fields, the text and `reveals` of every event."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import Card, Kingdom
from tests.games.mythic_quests.positions import challenge, played, position, start, table, texts
from tests.helpers import play

each_watcher = pytest.mark.parametrize("seat", [0, 1, None])
NEXT = {"treasure": "next_challenge"}


def seen(state, move, seat=None):
    return game.events(state, game.parse_move(move), seat)


def kinds(events):
    return [event.kind for event in events]


@pytest.mark.parametrize(
    ("seat", "hand", "yours"),
    [
        (0, "2C KS ally", " You get the 2 of Orcs, King of Undead and Ally."),
        (1, "3D 4D 10H", " You get the 3 of Dwarves, 4 of Dwarves and 10 of Elves."),
        (None, "", ""),
    ],
)
def test_the_trump_is_public_and_the_deal_reveals_to_each_seat_its_own_hand(seat, hand, yours):
    events = seen(start("ally KS 2C / 3D 4D 10H"), "trump H", seat)
    assert events == (
        game.TrumpChosen(seat=1, kingdom=Kingdom.ELVES, reveals=False),
        game.Dealt(count=3, hand=tuple(map(Card, hand.split())), reveals=seat is not None),
    )
    assert kinds(events) == ["trump_chosen", "dealt"]
    assert texts(events) == ["Seat 1 makes Elves trump.", f"Everyone is dealt 3 cards.{yours}"]


def test_a_deal_of_one_card_reads_in_the_singular():
    _, dealt = seen(start("2C / 3C"), "trump H", 0)
    assert str(dealt) == "Everyone is dealt 1 card. You get the 2 of Orcs."


@each_watcher
@pytest.mark.parametrize(("wins", "text"), [(0, "0 wins"), (1, "1 win"), (2, "2 wins")])
def test_a_boast_is_public(seat, wins, text):
    state = play(game, start("2C 3C / 4C 5C"), "trump S")
    (event,) = seen(state, f"boast {wins}", seat)
    assert event == game.Boasted(seat=0, wins=wins, reveals=False)
    assert (event.kind, str(event)) == ("boasted", f"Seat 0 boasts {text}.")


@pytest.mark.parametrize(("wins", "leader"), [(0, 0), (1, 0), (2, 1)])
def test_the_last_boast_says_who_leads(wins, leader):
    state = play(game, start("2C 3C / 4C 5C"), "trump S, boast 1")
    _, event = seen(state, f"boast {wins}")
    assert event == game.BoastsEnded(leader)
    assert str(event) == f"Seat {leader} leads the first challenge."


@pytest.mark.parametrize(("seat", "reveals"), [(0, True), (1, False), (2, True), (None, True)])
def test_a_played_card_is_revealed_to_all_but_its_player(seat, reveals):
    (event,) = seen(position("2C / KS / 3C", "2C"), "play KS", seat)
    assert event == game.CardPlayed(seat=1, card=Card("KS"), reveals=reveals)
    assert (event.kind, str(event)) == ("card_played", "Seat 1 plays the King of Undead.")


@each_watcher
def test_declaring_the_ally_reveals_nothing(seat):
    (event,) = seen(position("ally / 2C", "ally"), "declare QH", seat)
    assert event == game.AllyDeclared(seat=0, card=Card("QH"), reveals=False)
    assert event.kind == "ally_declared"
    assert str(event) == "Seat 0 declares the Ally as the Queen of Elves."


@each_watcher
def test_the_last_card_ends_the_challenge(seat):
    _, event = seen(position("2C 3C / 4C 5C", "4C", boasts=(0, 1)), "play 2C", seat)
    cards = (played(1, "4C"), played(0, "2C"))
    assert event == game.ChallengeEnded(game.Challenge(1, cards, winner=1, scored=True))
    assert (event.kind, event.reveals) == ("challenge_ended", False)
    assert str(event) == "Seat 1 wins the challenge."


def test_an_ally_played_last_ends_the_challenge_only_when_declared():
    state = position("treasure 3C / ally 5C", "treasure")
    assert texts(seen(state, "play ally")) == ["Seat 1 plays the Ally."]
    cards = (played(0, "treasure"), played(1, "ally", "2D"))
    assert seen(play(game, state, "play ally"), "declare 2D") == (
        game.AllyDeclared(1, Card("2D")),
        game.ChallengeEnded(game.Challenge(1, cards, 1, True)),
        game.TreasureMoved("won", 1),
    )


@pytest.mark.parametrize(
    ("lead", "dragon", "winner", "leader"),
    [("4C", "cannot_win", 1, 1), ("4C", "wins", 0, 0), ("treasure", "cannot_win", None, 1)],
)
def test_the_dragons_challenge_says_who_leads_next(lead, dragon, winner, leader):
    state = position("dragon 3C / 4C treasure", lead, boasts=(0, 1), dragon=dragon)
    event = seen(state, "play dragon")[1]
    assert event.challenge == game.Challenge(
        1, (played(1, lead), played(0, "dragon")), winner, False
    )
    told = f"Nobody scores a challenge with the Dragon. The lead goes to seat {leader}."
    assert (event.next_leader, str(event)) == (leader, told)


@pytest.mark.parametrize("dragon", ["cannot_win", "wins"])
@pytest.mark.parametrize("last", ["KH", "treasure"])
def test_nobody_is_given_the_lead_after_a_quests_last_challenge(dragon, last):
    event = seen(position(f"dragon / {last}", "dragon", dragon=dragon), f"play {last}")[1]
    assert (event.next_leader, str(event)) == (None, "Nobody scores a challenge with the Dragon.")


WON = ("won", 1, "Seat 1 wins the Treasure.")
LOST = ("lost", None, "The Treasure is lost.")
WAITING = ("waiting", None, "The Treasure waits for the winner of the next challenge.")


@each_watcher
@pytest.mark.parametrize(
    ("cards", "last", "options", "expected"),
    [
        ("treasure", "AC", {}, WON),
        ("treasure", "dragon", {}, LOST),
        ("treasure", "AC", NEXT, WAITING),
        ("treasure AC KC", "2C", NEXT, WON),
        ("treasure AC dragon", "2C", NEXT, LOST),
        ("2C dragon 3C AC KC", "treasure", NEXT, LOST),
    ],
)
def test_the_treasure_is_followed(cards, last, options, expected, seat):
    status, holder, text = expected
    state = position("treasure 2C 3C / AC KC dragon", cards, **options)
    event = seen(state, f"play {last}", seat)[2]
    assert event == game.TreasureMoved(status=status, seat=holder, reveals=False)
    assert (event.kind, str(event)) == ("treasure_moved", text)


def test_a_treasure_already_won_is_not_announced_again():
    state = position("treasure 2C 3C / AC KC QC", "treasure AC KC")
    assert kinds(seen(state, "play 2C")) == ["card_played", "challenge_ended"]


@each_watcher
def test_the_end_of_a_quest_scores_every_seat(seat):
    state = position("AC KC / 2C treasure", "AC 2C KC", boasts=(1, 0), gold=[200, 5], threats=[9])
    events = seen(state, "play treasure", seat)
    assert kinds(events)[1:3] == ["challenge_ended", "treasure_moved"]
    assert events[3:] == (
        game.QuestScored(quest=1, seat=0, line=game.SheetLine(1, 2, 10, 50, 100, 160, 0)),
        game.QuestScored(quest=1, seat=1, line=game.SheetLine(0, 0, 20, 0, 0, 25, 0)),
        game.QuestBegun(quest=2, fate=0),
    )
    assert texts(events[3:]) == [
        "Seat 0 boasted 1 and won 2, so earns 10g, gets 50g for the Treasure, takes 1 Threat "
        "and loses 100g to Threat: 160g so far.",
        "Seat 1 boasted 0 and won 0, so earns 20g: 25g so far.",
        "Seat 0 is Fate for quest 2.",
    ]


def test_a_missed_boast_is_told_without_threat():
    event = seen(position("AC / 2C", "AC", boasts=(1, 1)), "play 2C")[-2]
    assert str(event) == "Seat 1 boasted 1 and won 0, so earns 0g: 0g so far."


def test_a_shortfall_penalty_is_told_as_a_loss():
    event = seen(position("AC / 2C", "AC", boasts=(1, 1), shortfall_penalty=7), "play 2C")[-2]
    assert event.line == game.SheetLine(1, 0, -7, 0, 0, -7, 0)
    assert str(event) == "Seat 1 boasted 1 and won 0, so loses 7g for falling short: -7g so far."


def test_the_second_quest_is_told_with_its_own_number_and_lines():
    state, events = play(game, challenge("AC 2C"), "trump S, boast 1, boast 1"), []
    while table(state).quest == 2:
        move = game.legal_moves(state)[0]
        events += game.events(state, move, None)
        state = game.apply(state, move)
    assert [event.challenge.quest for event in events if event.kind == "challenge_ended"] == [2]
    scored = [event for event in events if event.kind == "quest_scored"]
    assert [(e.quest, e.seat, e.line.boast) for e in scored] == [(2, 0, 1), (2, 1, 1)]


@each_watcher
@pytest.mark.parametrize(
    ("gold", "winners", "text"),
    [((0, 480), {1}, "seat 1 wins"), ((500, 480), {0, 1}, "seat 0 and seat 1 share the win")],
)
def test_the_end_of_the_game_comes_last(seat, gold, winners, text):
    event = seen(position("AC / 2C", "AC", gold=gold), "play 2C", seat)[-1]
    assert event == game.GameEnded(tr.Outcome(frozenset(winners), "target"), reveals=False)
    assert (event.kind, str(event)) == ("game_ended", f"The game is over: {text}.")
