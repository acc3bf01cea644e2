"""The tensor layouts: what they hold, and that they stay as released."""

from types import SimpleNamespace

import attrs
import numpy as np
import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules.adapters.tensors import Encoder
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.adapters.worlds import TWINS, random_views
from tests.helpers import BARE_TIDE, TENSOR_TIDE, each_game

SMALL_DECK = penyu_quest.Components(
    cities=[
        penyu_quest.City(name="Ipoh", state="perak", transport="bus", cost=9, points=7, count=5)
    ],
    travel=[penyu_quest.Travel(transport="bus", value=5, count=12)],
    actions=[
        penyu_quest.Action(name="Rush", effect="extra_actions", actions=9, count=3),
        penyu_quest.Action(name="Haul", effect="draw_and_discard", draw=8, discard=1, count=3),
    ],
)
NO_CITIES = penyu_quest.Components(travel=[penyu_quest.Travel(transport="bus", value=1, count=20)])
NO_ALLIES = attrs.evolve(quest_kids.STAND_IN, allies=())


def parts_of(view):
    game = next(game for game in tr.GAMES.values() if isinstance(view, game.View))
    encoder = Encoder(game, len(view.scores), view.options)
    return encoder.split(encoder.encode(view))


def parts_after(world, seat=0, recall=True):
    return parts_of(world.played(world.env()).match.view(seat, recall=recall))


def marks(part):
    return np.argwhere(part).tolist()


# Trained models rely on these. P is the number of players.
LAYOUTS = {
    mythic_quests: """
        seat:P to_move:P phase:5 gold:P threat:P fate:P trump:4 hand:55 hand_sizes:P boasts:P,H
        wins:P,H leader:P challenge:P,55 declared:55 lead_kingdom:4 dragon_played:1 treasure:4
        treasure_seat:P played:P,55 voids:P,4
    """,
    penyu_quest: """
        seat:P to_move:P phase:8 turn:P points:P cities:P regions:P,5 face_up:P,C hand:C
        hand_sizes:P deck_size:1 discard:C discard_top:3,C permanent_discard:C claim:C owed:1
        action:C actions_left:1 discards_due:1 delays:P rounds_played:1 reshuffles:1 known:P,C
        reshuffled:C
    """,
    quest_kids: """
        seat:P to_move:P phase:4 stars:P groups:G flips_left:4 extra_flip_used:1 extra_turns:1
        gate_open:1 pile_size:1 heroes:P,H starred:P,A powers:P,A gift:A bad_guys:P,B tokens:P,T
        face_down:N face_up:N flipped:N peeked_at:N tiles:N,K pairs:N seen_by_all:N peeks:P,N
    """,
}


@pytest.mark.parametrize(
    ("game", "players", "options", "letters"),
    [
        (mythic_quests, 4, {}, {"H": 14}),
        (mythic_quests, 7, {"hand_size": 2}, {"H": 3}),
        (penyu_quest, 4, {}, {"C": len(set(penyu_quest.STAND_IN.deck))}),
        (penyu_quest, 2, {"components": SMALL_DECK}, {"C": 4}),
        (quest_kids, 3, {}, {"N": 44, "G": 5, "H": 6, "A": 4, "B": 20, "T": 30, "K": 30}),
        (
            quest_kids,
            2,
            {"mode": "longest", "components": NO_ALLIES},
            {"N": 52, "G": 5, "H": 6, "A": 0, "B": 20, "T": 30, "K": 26},
        ),
    ],
)
def test_the_layout_is_the_released_one(game, players, options, letters):
    sizes = {"P": players, **letters}
    expected = [
        (name, tuple(sizes[n] if n in sizes else int(n) for n in shape.split(",")))
        for name, shape in (part.split(":") for part in LAYOUTS[game].split())
    ]
    assert list(Encoder(game, players, game.Options(**options)).shapes.items()) == expected


def test_the_sizes_are_pinned():
    sizes = {name: Encoder(game, 4).size for name, game in tr.GAMES.items()}
    assert sizes == {"mythic_quests": 728, "penyu_quest": 1813, "quest_kids": 2049}


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        (mythic_quests, 3, {"target": 60, "hand_size": 4, "treasure": "next_challenge"}),
        (mythic_quests, 2, {"threat": "carry_over", "target": 100}),
        (penyu_quest, 5, {}),
        (penyu_quest, 2, {"components": SMALL_DECK, "ending": "time", "rounds": 30}),
        (penyu_quest, 2, {"components": NO_CITIES}),
        (quest_kids, 3, {}),
        (quest_kids, 2, {"components": NO_ALLIES, "mode": "longer"}),
    ],
)
def test_every_view_of_a_game_fits_the_layout_and_the_bounds(game, players, options):
    options = game.Options(**options)
    encoder = Encoder(game, players, options)
    tensors = np.stack([encoder.encode(v) for v in random_views(game, players, options, 900)])
    assert (tensors.dtype, tensors.shape[1]) == (np.float32, encoder.size)
    assert np.abs(tensors).max() == 1


@pytest.mark.parametrize(
    ("game", "options"),
    [(mythic_quests, {}), (penyu_quest, {"ending": "time"}), (quest_kids, {})],
)
def test_every_part_changes_in_play(game, options):
    options = game.Options(**options)
    encoder = Encoder(game, 3, options)
    tensors = np.stack([encoder.encode(v) for v in random_views(game, 3, options, 900)])
    changes = encoder.split(np.ptp(tensors, axis=0))
    assert [name for name, part in changes.items() if not part.any() and name != "groups"] == []
    assert (tensors[3:] != tensors[:-3]).any(axis=1).all()  # The same seat, three moves on.


def test_mythic_quests_holds_the_hand_the_challenge_and_the_past():
    parts = parts_after(TWINS["mythic_quests"][0])
    assert marks(parts["hand"]) == [[1], [13 + 2]]  # 3C and 4D.
    assert marks(parts["trump"]) == [[2]]
    assert marks(parts["boasts"]) == [[0, 1], [1, 2], [2, 0]]
    assert marks(parts["wins"]) == [[0, 0], [1, 1], [2, 0]]
    assert marks(parts["leader"]) == [[1]]
    assert marks(parts["challenge"]) == [[1, 52], [2, 13 + 6]]  # The Ally and 8D.
    assert marks(parts["declared"]) == [[13 + 10]]
    assert marks(parts["lead_kingdom"]) == [[1]]
    assert marks(parts["played"]) == [[0, 0], [1, 3], [2, 13 + 5]]
    assert marks(parts["voids"]) == [[2, 0]]


def test_gold_keeps_its_sign_and_order_however_large():
    setup = mythic_quests.Setup(gold=[-(10**15), -500, 0, 500, 1500])
    view = tr.Match.start(mythic_quests, 5, seed=0, setup=setup).view(0)
    assert parts_of(view)["gold"].tolist() == [-1, -0.5, 0, 0.5, 0.75]


def test_penyu_quest_holds_the_hand_the_discards_and_the_cards_seen_taken():
    parts = parts_after(TWINS["penyu_quest"][0])
    deck = penyu_quest.STAND_IN.deck
    ids = sorted(set(deck))
    held = {ids[at]: parts["hand"][at] * deck.count(ids[at]) for [at] in marks(parts["hand"])}
    hand = ["tumpat", "bus-200", "bus-100", "taxi-100", "taxi-200", "train-200"]
    assert held == pytest.approx(dict.fromkeys(hand, 1))
    assert marks(parts["known"]) == [[1, ids.index("miri")]]
    assert marks(parts["discard_top"]) == [[0, ids.index("train-100")]]
    assert parts["hand_sizes"] == pytest.approx([6 / 12, 6 / 12, 7 / 13])


def test_penyu_quest_holds_an_open_claim_and_then_the_city():
    options = penyu_quest.Options(components=SMALL_DECK)
    setup = penyu_quest.Setup(hands=["ipoh bus-5 bus-5 bus-5"])
    match = tr.Match.start(penyu_quest, 2, seed=0, options=options, setup=setup)
    for move in ("draw deck", "claim ipoh", "ride bus-5", "pay bus-5"):
        match = match.play(move)
    paying, done = parts_of(match.view(1)), parts_of(match.play("pay bus-5").view(1))
    assert (marks(paying["claim"]), paying["owed"]) == ([[2]], pytest.approx([4 / 9]))
    assert (marks(done["face_up"]), marks(done["regions"])) == ([[0, 2]], [[0, 0]])
    assert done["points"] == pytest.approx([7 / 35, 0])


def test_quest_kids_holds_the_tiles_seen_and_a_peek_for_its_owner_alone():
    world = TWINS["quest_kids"][0]
    parts = parts_after(world)
    assert marks(parts["tiles"]) == [[0, 0], [1, 1], [2, 0]]  # Mason, Priya and Mason.
    assert marks(parts["pairs"]) == [[0], [2]]
    assert marks(parts["face_up"]) == [[1], [2]]
    assert marks(parts["peeks"]) == [[1, 3]]
    assert (marks(parts["starred"]), marks(parts["powers"])) == ([[1, 0]], [[2, 0]])
    assert marks(parts_after(world, seat=1)["tiles"])[3:] == [[3, 2]]
    assert marks(parts_after(world, recall=False)["tiles"]) == [[1, 1], [2, 0]]


@each_game
def test_a_spectator_without_recall_has_a_tensor_too(game):
    parts = parts_of(tr.Match.start(game, 3, seed=0).view(None))
    assert (parts["seat"].sum(), parts["to_move"].sum()) == (0, 1)


def test_a_layout_comes_from_the_argument_then_the_tools_and_else_falls_back():
    own, told, bare = (
        Encoder(TENSOR_TIDE, 3, parts=lambda view: {"held": [len(view.hand) / 8]}),
        Encoder(TENSOR_TIDE, 3),
        Encoder(BARE_TIDE, 3),
    )
    view = tr.Match.start(low_tide, 3, seed=0).view(0)
    assert own.encode(view).tolist() == [0.5]
    assert marks(told.split(told.encode(view))["hand"]) == [[shell - 1] for shell in view.hand]
    assert bare.shapes == {"seat": (3,), "to_move": (3,), "scores": (3,)}
    assert (own.fallback, told.fallback) == ("", "")
    assert "TOOLS.parts" in bare.fallback


@each_game
def test_a_variant_keeps_its_parents_layout_unless_it_has_tools_of_its_own(game):
    class Options(game.Options):
        pass

    variant = vars(game) | {"Options": Options}
    encoder, parent = Encoder(SimpleNamespace(**variant), 3), Encoder(game, 3)
    view = tr.Match.start(game, 3, seed=0, options=Options()).view(0)
    assert (encoder.encode(view).tolist(), encoder.fallback) == (parent.encode(view).tolist(), "")
    tools = tr.Tools(parts=lambda view: {"one": [1]})
    assert Encoder(SimpleNamespace(**variant | {"TOOLS": tools}), 3).size == 1


def test_a_view_is_scaled_by_its_own_options():
    options, setup = mythic_quests.Options(target=100), mythic_quests.Setup(gold=[100, 0])
    view = tr.Match.start(mythic_quests, 2, seed=0, options=options, setup=setup).view(0)
    encoder = Encoder(mythic_quests, 2)
    assert encoder.split(encoder.encode(view))["gold"].tolist() == [0.5, 0]


@pytest.mark.parametrize(
    ("field", "arguments"),
    [("game", ("low_tide", 2)), ("players", (BARE_TIDE, "2")), ("options", (BARE_TIDE, 2, {}))],
)
def test_a_bad_argument_is_named(field, arguments):
    with pytest.raises(tr.SetupError) as caught:
        Encoder(*arguments)
    assert caught.value.field == field


def test_what_does_not_fit_is_refused():
    encoder, view = Encoder(mythic_quests, 3), tr.Match.start(mythic_quests, 4, seed=0).view(0)
    too_large = Encoder(mythic_quests, 4, parts=lambda view: {"fine": [1], "large": [2]})
    by_seat = Encoder(mythic_quests, 3, parts=lambda view: {"wins": view.wins})
    no_number = Encoder(mythic_quests, 4, parts=lambda view: {"none": [None]})
    for call, argument, words in [
        (Encoder(mythic_quests, 4).encode, attrs.evolve(view, threat=(0,) * 9), "does not fit"),
        (by_seat.encode, view, r'"wins" must be \(3,\), not \(4,\)'),
        (no_number.encode, view, '"none"'),
        (encoder.encode, view, "does not fit"),
        (encoder.split, np.zeros(5), "flat array"),
        (too_large.encode, view, '"large"'),
    ]:
        with pytest.raises(tr.SetupError, match=words):
            call(argument)
