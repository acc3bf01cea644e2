"""Cards and moves as text, and the action ids."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import Card, Kingdom
from tests.games.mythic_quests.positions import ALL_CARDS, ORDINARY, PLAYER_COUNTS, texts

MOVE_FORMS = ("trump H", "boast 3", "play KS", "play ally", "declare QH")
CARD_FORMS = ("2C", "10H", "KS", "ally", "dragon", "treasure")
KINGDOM_FORMS = ("C (Orcs)", "D (Dwarves)", "H (Elves)", "S (Undead)")


def unreadable(read, text):
    with pytest.raises(tr.NotationError) as caught:
        read(text)
    return caught.value


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_action_ids_are_trumps_then_plays_then_declarations_then_boasts(players):
    assert texts(game.all_moves(players)) == [
        *(f"trump {kingdom}" for kingdom in "CDHS"),
        *(f"play {card}" for card in ALL_CARDS),
        *(f"declare {card}" for card in ORDINARY),
        *(f"boast {wins}" for wins in range(55 // players + 1)),
    ]


def test_action_ids_leave_out_what_the_options_forbid():
    moves = texts(game.all_moves(4, game.Options(ally_ace=False, hand_size=2)))
    declarations = [f"declare {card}" for card in ORDINARY if card[0] != "A"]
    assert moves[59:] == [*declarations, "boast 0", "boast 1", "boast 2"]


def test_every_move_reads_back_from_its_text():
    moves = game.all_moves(2)
    assert tuple(game.parse_move(str(move)) for move in moves) == moves
    assert len(set(moves)) == 139


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  TRUMP \t h\r\n", game.Trump(Kingdom.ELVES)),
        ("trump ♠\ufe0f", game.Trump("S")),
        ("trump un dead", game.Trump("S")),
        ("\ufeffBoast  03", game.Boast(3)),
        ("boast ３", game.Boast(3)),
        ("play th", game.Play(Card("10H"))),
        ("play 10 ♥", game.Play("10H")),
        ("Play the King of Undead", game.Play("KS")),
        ("play ten of clubs", game.Play("10C")),
        ("play\u00a0the Dragon", game.Play(game.DRAGON)),
        ("DECLARE q elves", game.Declare("QH")),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert game.parse_move(typed) == move


@pytest.mark.parametrize(
    ("kingdom", "label", "spellings"),
    [
        (Kingdom.ORCS, "Orcs", "C ♣ ♧ Orcs orc clubs"),
        (Kingdom.DWARVES, "Dwarves", "D ♦ ♢ Dwarves dwarf diamonds"),
        (Kingdom.ELVES, "Elves", "H ♥ ♡ Elves elf hearts"),
        (Kingdom.UNDEAD, "Undead", "S ♠ ♤ Undead spades"),
    ],
)
def test_a_kingdom_is_read_by_letter_symbol_or_name(kingdom, label, spellings):
    assert (str(kingdom), kingdom.label) == (spellings[0], label)
    for spelling in spellings.split():
        assert Kingdom.parse(spelling) is kingdom
        assert str(Card(f"A{spelling}")) == f"A{kingdom}"


@pytest.mark.parametrize(
    ("text", "kingdom", "rank", "label"),
    [
        ("2C", Kingdom.ORCS, 2, "2 of Orcs"),
        ("10D", Kingdom.DWARVES, 10, "10 of Dwarves"),
        ("JH", Kingdom.ELVES, 11, "Jack of Elves"),
        ("QH", Kingdom.ELVES, 12, "Queen of Elves"),
        ("KS", Kingdom.UNDEAD, 13, "King of Undead"),
        ("AS", Kingdom.UNDEAD, 14, "Ace of Undead"),
        ("ally", None, 0, "Ally"),
        ("dragon", None, 0, "Dragon"),
        ("treasure", None, 0, "Treasure"),
    ],
)
def test_a_card_knows_its_kingdom_rank_and_name(text, kingdom, rank, label):
    card = Card(text)
    assert (card.kingdom, card.rank, card.label) == (kingdom, rank, label)
    assert (str(card), repr(card)) == (text, f"Card('{text}')")


def test_every_card_reads_back_from_its_text_its_name_and_itself():
    for card in game.DECK:
        assert Card.parse(str(card)) == Card(card.label) == Card(card) == card


@pytest.mark.parametrize(
    "text",
    [
        *["", "pass", "KS", "trump", "trump X", "trump H S", "play", "play 1H", "play KS QS"],
        *["boast", "boast two", "boast 1.5", "boast 1 2", "declare", "declare K"],
    ],
)
def test_text_that_is_no_move_is_quoted_whole_beside_the_forms(text):
    error = unreadable(game.parse_move, text)
    assert (error.text, error.forms) == (text, MOVE_FORMS)
    assert str(error) == f'Cannot read "{text}". Write one of: {", ".join(MOVE_FORMS)}.'


@pytest.mark.parametrize("thing", [None, 3, b"play KS", ["play", "KS"], "boast " + "9" * 5000])
def test_what_is_not_short_text_is_no_move(thing):
    assert unreadable(game.parse_move, thing).forms == MOVE_FORMS


@pytest.mark.parametrize("read", [Card, game.Play, game.Declare])
def test_text_that_is_no_card(read):
    for text in ("", "H", "K", "1H", "11H", "KX", "joker", "ally H"):
        error = unreadable(read, text)
        assert (error.text, error.forms) == (text, CARD_FORMS)
    assert unreadable(read, 7).forms == CARD_FORMS


@pytest.mark.parametrize("read", [Kingdom.parse, game.Trump])
def test_text_that_is_no_kingdom(read):
    error = unreadable(read, "goblins")
    assert (error.text, error.forms) == ("goblins", KINGDOM_FORMS)
    assert unreadable(read, None).forms == KINGDOM_FORMS


@pytest.mark.parametrize("wins", ["3", 1.0, True, None, 10**15])
def test_a_boast_is_a_whole_number(wins):
    assert unreadable(game.Boast, wins).forms == ("a whole number",)
