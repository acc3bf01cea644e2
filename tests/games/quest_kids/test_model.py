"""The engine and the naive model play whole games side by side."""

import random

import attrs
import pytest
from hypothesis import given, settings, strategies as st

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import group, homes, legal, wise_flip
from tests.models.quest_kids import Model

POWERS = ("peek", "extra-flip", "extra-turn", "trade")


@st.composite
def components(draw, players):
    stars = st.integers(1, 3)
    heroes = [f"hero{n}" for n in range(players + draw(st.integers(0, 2)))]
    powers = draw(st.lists(st.sampled_from(POWERS), max_size=3) | st.permutations(POWERS * 2))
    size = draw(st.integers(1, 2))
    groups = [
        group(name, **{f"{name}{n}": draw(st.integers(1, 2)) for n in range(size)})
        for name in "abc"
    ]
    icons = sum(guy.treasure for each in groups for guy in each.bad_guys)
    tokens = [
        game.Token(
            item=f"item{n}", hero=draw(st.sampled_from(heroes)), stars=1, hero_stars=draw(stars)
        )
        for n in range(icons + 1)
    ]
    return game.Components(
        heroes=[game.Hero(name=name, stars=draw(stars)) for name in heroes],
        allies=[
            game.Ally(name=f"ally{n}", power=power, stars=draw(st.integers(0, 2)))
            for n, power in enumerate(powers)
        ],
        groups=groups,
        tokens=tokens,
        modes=[
            game.Mode(name="shortest", groups=1, without=["item0", "item1"]),
            game.Mode(name="longer", groups=2),
            game.Mode(name="longest", groups=3, without=["item0"]),
        ],
    )


@st.composite
def tables(draw):
    players = draw(st.integers(2, 6))
    return players, game.Options(
        components=draw(components(players)),
        mode=draw(st.sampled_from(["shortest", "longer", "longest"])),
        allies=draw(st.sampled_from([True, True, True, False])),
        first_player=draw(st.integers(0, players - 1)),
        hero_gate=draw(st.sampled_from(["closed", "allies_only"])),
    )


def deal(players, options, seed, rng):
    """An engine state and a model with the same tiles, and the tokens in play."""
    pieces = options.components
    mode = next(mode for mode in pieces.modes if mode.name == options.mode)
    groups = [each.id for each in rng.sample(pieces.groups, mode.groups)]
    in_order, layout = homes(attrs.evolve(options, groups=groups)), {}
    for area in "TFR":
        places = [at for at in in_order if at[0] == area]
        layout.update(zip(rng.sample(places, len(places)), map(in_order.get, places), strict=True))
    pile = [token.id for token in pieces.tokens if token.item not in mode.without]
    rng.shuffle(pile)

    def reshuffle(tokens):
        used = sum(tile["used"] for holding in model.holdings for tile in holding["allies"])
        return tr.shuffled(sorted(tokens), seed, 4 + used)

    nothing = {"heroes": [], "allies": [], "bad_guys": [], "tokens": []}
    model = Model(players, attrs.asdict(options), layout, pile, [nothing] * players, reshuffle)
    setup = game.Setup(layout=layout, treasure=pile)
    return game.new_game(players, seed=seed, options=options, setup=setup), model


def as_holding(holding):
    fields = {**holding, "allies": [game.AllyTile(**tile) for tile in holding["allies"]]}
    return game.Holding(**{name: tuple(pieces) for name, pieces in fields.items()})


def compare(state, model):
    assert sorted(legal(state)) == sorted(model.legal())
    assert game.to_move(state) == model.to_move
    assert list(game.score(state)) == model.scores()
    assert game.leaders(state) == model.leaders()
    ending = model.reason and tr.Outcome(frozenset(model.leaders()), model.reason)
    assert game.outcome(state) == ending

    view = game.view(state, model.to_move)
    assert list(view.holdings) == list(map(as_holding, model.holdings))
    assert list(view.face_up) == [(at, model.layout[at]) for at in model.face_up]
    assert sorted(view.face_down) == sorted(model.layout.keys() - model.face_up)
    assert dict(view.peeked) == {at: model.layout[at] for at in model.peeked if at in model.layout}
    assert (view.pile_size, view.gift) == (len(model.pile), model.gift)
    assert view.extra_turns == model.extra_turns
    if model.area:
        assert view.flips_left == model.flips_owed
    return view


def count_pieces(view):
    """The number of tiles and of tokens. No seat holds a piece that is also elsewhere."""
    pairs = [tile for each in view.holdings for tile in each.heroes + each.bad_guys]
    allies = [(tile.ally, tile.starred) for each in view.holdings for tile in each.allies]
    allies += [(view.gift, False)] if view.gift else []
    tokens = [token for each in view.holdings for token in each.tokens]
    lying = [*view.face_down, *dict(view.face_up)]
    everything = [*pairs, *allies, *tokens, *lying]
    assert len(set(everything)) == len(everything)
    return 2 * len(pairs) + len(allies) + len(lying), len(tokens) + view.pile_size


def choose(model, known, rng):
    """Mostly a flip from memory, so that games end, and now and then any move."""
    moves = sorted(model.legal())
    flips = [text.split()[1] for text in moves if text.startswith("flip")]
    if flips and rng.random() < 0.8:
        rng.shuffle(flips)
        return f"flip {wise_flip(flips, known, [known[at] for at in model.face_up])}"
    kind = rng.choice(sorted({text[:11] if text[:3] == "use" else text[0] for text in moves}))
    return rng.choice([text for text in moves if text.startswith(kind)])


def play_side_by_side(players, options, seed):
    rng, known = random.Random(seed), {}
    state, model = deal(players, options, seed, rng)
    pieces = len(model.layout), len(model.pile)
    for _ in range(3000):
        assert count_pieces(compare(state, model)) == pieces
        if model.reason:
            return
        text = choose(model, known, rng)
        model.play(text)
        state = game.apply(state, game.parse_move(text))
        known.update((at, model.layout[at]) for at in model.face_up)
    pytest.fail("the game did not end")


@settings(max_examples=max(150, settings().max_examples))
@given(tables(), st.integers(0, 2**256 - 1))
def test_the_model_agrees_on_small_sets(table, seed):
    play_side_by_side(*table, seed)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("mode", ["shortest", "longer", "longest"])
def test_the_model_agrees_on_the_stand_in_set(players, mode):
    gate = "allies_only" if players % 2 else "closed"
    play_side_by_side(players, game.Options(mode=mode, hero_gate=gate), seed=players)
