"""A position for each refusal. The last of its moves is the one refused."""

from typing import NamedTuple

from tests.games.quest_kids.kit import ALL_BAD_GUYS, BOTH, DOUBLED, small

TITLE = "The Quest Kids: Matching Adventure"

OPEN = {"heroes": BOTH, "allies": ["owl fox mole"]}
SHUT = {"heroes": ["ann"], "allies": ["owl fox mole"]}
STUCK = {**SHUT, "bad_guys": [ALL_BAD_GUYS]}
OVER = {**STUCK, "heroes": BOTH, "allies": ["owl fox hare mole"]}
TRADER = {**OPEN, "bad_guys": ["imp", "fang"], "tokens": ["ann-map", "bob-key"]}
THREE = {"players": 3, "allies": ["hare"], "options": small(first_player=1)}
TWO_FOXES = {"options": small(components=DOUBLED), "allies": ["fox fox2"]}


class Case(NamedTuple):
    code: str
    message: str
    details: dict
    position: dict
    moves: str


def rule(code, message, *tries, **details):
    return [Case(code, message, details, position, moves) for position, moves in tries]


CASES = [
    *rule(
        "game_over",
        "The game is over, so there are no more moves.",
        (OVER, "flip T4, flip T5, end"),
        (OVER, "flip T4, flip T5, flip T4"),
        (OVER, "flip T4, flip T5, use extra-turn"),
    ),
    *rule(
        "must_flip",
        "You have a tile to flip before your turn can end.",
        ({}, "end"),
        (OPEN, "flip T4, flip T10, use extra-flip, end"),
    ),
    *rule(
        "no_flips_left",
        "You have made all your flips, so end your turn.",
        ({}, "flip T0, flip T2, flip T1"),
        ({}, "flip T0, flip T1, flip F0"),
        (OPEN, "flip F0, flip F1, flip F2, flip R0"),
    ),
    *rule(
        "wrong_area",
        "You began in the Tree House, so flip a tile there.",
        (OPEN, "flip T4, flip F0"),
        (OPEN, "flip T4, flip T10, use extra-flip, flip R0"),
        area="tree_house",
    ),
    *rule(
        "wrong_area",
        "You are on an adventure, so flip a Forest or River tile.",
        (OPEN, "flip R0, flip T4"),
        area="adventure",
    ),
    *rule(
        "no_such_position",
        "There is no place F4. The places are T0 to T13, F0 to F3 and R0 to R3.",
        (OPEN, "flip F4"),
        (OPEN, "use peek F4"),
        position="F4",
    ),
    *rule(
        "no_such_position",
        "There is no place T99. The places are T0 to T5, F0 to F3 and R0 to R3.",
        ({"options": small(allies=False)}, "flip T99"),
        position="T99",
    ),
    *rule(
        "tile_taken",
        "The tile at T0 has been taken. Choose one that is still there.",
        ({}, "flip T0, flip T1, end, flip T0"),
        ({"allies": ["owl"]}, "flip T0, flip T1, use peek T0"),
        position="T0",
    ),
    *rule(
        "already_face_up",
        "The tile at T4 is already face up. Choose a face-down one.",
        (OPEN, "flip T4, flip T4"),
        (OPEN, "flip T4, flip T10, use peek T4"),
        (OPEN, "flip T4, flip T10, use extra-flip, flip T4"),
        position="T4",
    ),
    *rule(
        "need_hero",
        "You need a hero before an adventure. Look for one in the Tree House.",
        ({"heroes": {1: "ann"}}, "flip F0"),
        ({}, "flip T0, flip R0"),
        ({"allies": ["owl"]}, "use peek R0"),
    ),
    *rule(
        "gate_shut",
        "You have a hero, so skip the Tree House until everyone has one, and go on an adventure.",
        (SHUT, "flip T2"),
        (SHUT, "use peek T2"),
    ),
    *rule(
        "gate_shut",
        "You have a hero, so skip the Tree House until everyone has one, and end your turn.",
        (STUCK, "flip T2"),
        (SHUT, "flip F0, flip F1, flip F2, use peek T2"),
    ),
    *rule(
        "must_give_ally",
        "First give the other Owl tile to another player.",
        (THREE, "flip T6, flip T7, end"),
        (THREE, "flip T6, flip T7, flip T0"),
        (THREE, "flip T6, flip T7, use extra-turn"),
        ally="owl",
    ),
    *rule(
        "cannot_give_to_self",
        "You keep the tile with stars. Give this one to another player.",
        (THREE, "flip T6, flip T7, give 1"),
    ),
    *rule(
        "no_such_seat",
        "There is no seat 3. Choose another player, from 0 to 2.",
        (THREE, "flip T6, flip T7, give 3"),
        seat=3,
        last=2,
    ),
    *rule(
        "no_such_seat",
        "There is no seat -1. Choose another player, from 0 to 1.",
        ({}, "flip T6, flip T7, give -1"),
        seat=-1,
        last=1,
    ),
    *rule(
        "nothing_to_give",
        "You give a tile away only when you have just matched an ally.",
        ({}, "give 1"),
        ({}, "flip T6, flip T7, give 1, give 1"),
    ),
    *rule(
        "power_not_held",
        "You have no ally with the extra-turn power.",
        ({}, "use extra-turn"),
        (OPEN, "use extra-turn"),
        ({"players": 3, "allies": {1: "hare"}}, "use extra-turn"),
        power="extra-turn",
    ),
    *rule(
        "power_used",
        "You have used your peek ally. Each ally tile works only once.",
        (OPEN, "use peek F0, use peek F1"),
        power="peek",
    ),
    *rule(
        "extra_flip_too_early",
        "Make your usual flips first. The extra flip comes after them.",
        (OPEN, "use extra-flip"),
        (OPEN, "flip F0, flip F1, use extra-flip"),
    ),
    *rule(
        "one_extra_flip_a_turn",
        "You may have only one extra flip a turn.",
        (TWO_FOXES, "flip T0, flip T2, use extra-flip, use extra-flip"),
        (TWO_FOXES, "flip T0, flip T2, use extra-flip, flip T4, use extra-flip"),
    ),
    *rule(
        "no_tile_to_flip",
        "There is no tile that you may flip now, so save your ally for later.",
        (STUCK, "use extra-flip"),
        ({"allies": ["fox"]}, "flip T0, flip T1, use extra-flip"),
    ),
    *rule(
        "unknown_token",
        '"an-map" is not a token of this game; did you mean "ann-map"?',
        (TRADER, "use trade an-map"),
        token="an-map",
    ),
    *rule(
        "token_not_held",
        "You do not have Bob's key. Trade one of your own treasures.",
        (TRADER, "use trade bob-key"),
        (OPEN, "use trade bob-key"),
        token="bob-key",
    ),
    *rule(
        "treasure_pile_empty",
        "The treasure pile is empty, so there is nothing to trade for.",
        (STUCK, "use trade ann-map"),
    ),
]
