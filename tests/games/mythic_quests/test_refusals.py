"""Each refusal: its code, its sentence and its details."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game, quest_kids
from tests.games.mythic_quests.positions import challenge, position, start
from tests.helpers import play, refusal

HANDS = "5H 6H ally / 2C 2H dragon"
MOVES = {"trump": "trump H", "boast": "boast 1", "play": "play 5H", "declare": "declare QH"}
PHASES = {
    "trump": lambda: start(HANDS),
    "boast": lambda: play(game, start(HANDS), "trump S"),
    "play": lambda: position(HANDS),
    "declare": lambda: position(HANDS, "ally"),
    "over": lambda: challenge("AC 2C", target=10),
}
# The phase, the kinds of move that are out of place in it, the code and the sentence.
OUT_OF_PLACE = [
    (
        "trump",
        "boast play declare",
        "must_choose_trump",
        "You are Fate, so choose the trump kingdom.",
    ),
    (
        "boast",
        "trump play declare",
        "must_boast",
        "Boast first: say how many challenges you will win.",
    ),
    ("play", "trump boast", "must_play_card", "The trump and boasts are settled, so play a card."),
    (
        "play",
        "declare",
        "no_ally_to_declare",
        "Only an Ally that you have just played is declared. Play a card.",
    ),
    ("declare", "trump boast play", "must_declare_ally", "Say which card your Ally stands for."),
    (
        "over",
        "trump boast play declare",
        "game_over",
        "The game is over, so there are no more moves.",
    ),
]


def refused(state, text):
    error = refusal(game, state, text)
    assert str(error) == error.message
    return error.code, error.message, error.details


@pytest.mark.parametrize(("phase", "kinds", "code", "message"), OUT_OF_PLACE)
def test_a_move_of_the_wrong_kind_is_told_what_is_due(phase, kinds, code, message):
    for kind in kinds.split():
        assert refused(PHASES[phase](), MOVES[kind]) == (code, message, {})


@pytest.mark.parametrize("wins", [-1, 4, 28, 10**14])
def test_a_boast_out_of_range(wins):
    assert refused(PHASES["boast"](), f"boast {wins}") == (
        "boast_out_of_range",
        "Boast a number from 0 to 3, the number of cards in your hand.",
        {"most": 3},
    )


@pytest.mark.parametrize("lead", ["5H", "ally=9H"])
def test_a_card_that_does_not_follow_the_lead_kingdom(lead):
    assert refused(position(HANDS, lead), "play 2C") == (
        "must_follow_kingdom",
        "You hold Elves, so play one of them or a joker.",
        {"kingdom": "H"},
    )


@pytest.mark.parametrize(
    ("cards", "card", "name"),
    [
        pytest.param("", "2C", "2 of Orcs", id="led from another hand"),
        pytest.param("5H", "6H", "6 of Elves", id="in another hand"),
        pytest.param("5H", "ally", "Ally", id="a joker in another hand"),
        pytest.param("5H", "KS", "King of Undead", id="never dealt"),
        pytest.param("5H", "5H", "5 of Elves", id="on the table"),
        pytest.param("5H 2H", "5H", "5 of Elves", id="led already"),
        pytest.param("5H dragon 6H", "dragon", "Dragon", id="played already"),
    ],
)
def test_a_card_not_in_hand_is_refused_alike_wherever_it_lies(cards, card, name):
    assert refused(position(HANDS, cards), f"play {card}") == (
        "card_not_in_hand",
        f"You do not hold the {name}. Play a card from your hand.",
        {"card": card},
    )


@pytest.mark.parametrize("joker", ["ally", "dragon", "treasure"])
def test_an_ally_declared_as_a_joker(joker):
    assert refused(PHASES["declare"](), f"declare {joker}") == (
        "ally_cannot_be_joker",
        "Declare a card of a kingdom, not a joker.",
        {},
    )


def test_an_ally_declared_as_an_ace_under_the_short_text():
    assert refused(position(HANDS, "ally", ally_ace=False), "declare AH") == (
        "ally_cannot_be_ace",
        "The Ally cannot be an Ace in this game, so declare a King or lower.",
        {},
    )


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize(
    ("thing", "hint"),
    [
        ("play 5H", " Turn text into a move with parse_move."),
        (None, ""),
        (3, ""),
        ([], ""),
        (game.Card("5H"), ""),
        (quest_kids.all_moves(2)[0], ""),
    ],
)
def test_something_that_is_no_move_of_this_game(phase, thing, hint):
    with pytest.raises(tr.IllegalMoveError) as caught:
        game.apply(PHASES[phase](), thing)
    error = caught.value
    assert (error.move, error.code) == (thing, "not_a_move")
    assert error.message == f"That is not a move of Mythic Quests.{hint}"
    assert error.details == {"game": "Mythic Quests"}


def test_an_illegal_move_has_no_events():
    with pytest.raises(tr.IllegalMoveError) as caught:
        game.events(position(HANDS, "5H"), game.Play("2C"), 0)
    assert caught.value.code == "must_follow_kingdom"
