"""A program that embeds each bundled game."""

from typing import assert_type

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids


def embed_mythic_quests() -> None:
    assert_type(tr.Match.start(mythic, 2, seed=7).view(0), mythic.View)

    state = mythic.new_game(4, seed=1, options=mythic.Options(target=200, dragon="wins"))
    assert_type(
        mythic.view(mythic.apply(state, mythic.Trump("H")), 0).hand, tuple[mythic.Card, ...]
    )

    setup = mythic.Setup(hands=[{"2C", "KS"}, {mythic.ALLY}, "3C 4C", ["5C"]], gold=[10])
    match = tr.Match.start(mythic, 4, seed=1, setup=setup).play("trump H").play(mythic.Boast(1))
    assert_type(match.state, mythic.State)
    assert_type(match.options, mythic.Options)
    assert_type(match.snapshot(0).view, mythic.View)
    assert_type(match.legal_moves, tuple[mythic.Move, ...])
    assert_type(tr.to_data(match.snapshot(0))["legal_moves"], tr.Data)
    assert_type(tr.loads(tr.dumps(match), game=mythic).view(0), mythic.View)

    named: mythic.Match = match.command("boast 2", seat=match.to_move)
    assert_type(named.view(0), mythic.View)
    assert_type(named.preview("boast 0", seat=named.to_move), tuple[mythic.Event, ...])
    record = tr.Record.parse(str(tr.Record(named)), seed=1, game=mythic)
    assert_type(record.match.forfeit(0).state, mythic.State)
    assert_type(tr.describe(named.view(0))[0].items[0].text, str)

    bot = bots.heuristic(mythic)
    assert_type(bot(match.view(match.to_move, recall=True), match.legal_moves, 1), mythic.Move)
    seats = [bot, bot, bots.uniform(), bots.search(mythic, simulations=2)]
    match = bots.play(match, seats, seed=1, max_moves=8)
    assert_type(bots.play(match, [bot, None, None, None], seed=1).state, mythic.State)
    for event in match.events(0):
        assert_type(tr.narrate(event), str)
        if event.kind == "card_played":
            assert_type(event.card, mythic.Card)


def embed_penyu_quest() -> None:
    assert_type(tr.Match.start(penyu, 2, seed=7).view(0), penyu.View)

    options = assert_type(tr.from_data(penyu.Options, {}), penyu.Options)
    setup = penyu.Setup(
        hands=[{"penang", "ipoh"}, "langkawi"], permanent_discard={"cheeky-monkeys"}
    )
    match = tr.Match.start(penyu, 2, seed=1, options=options, setup=setup).play(penyu.Draw("deck"))
    assert_type(match.legal_moves, tuple[penyu.Move, ...])
    named: penyu.Match = match
    assert_type(penyu.ways_to_claim(named.view(0), "ipoh"), tuple[tuple[penyu.Move, ...], ...])
    assert_type(match.interpret("discard ipoh", seat=0), tuple[penyu.Move, ...])
    match = bots.play(match, [bots.heuristic(penyu), bots.uniform()], seed=1, max_moves=8)
    assert_type(tr.loads(tr.dumps(match), game=penyu).state, penyu.State)
    for event in match.events(None):
        if event.kind == "discarded":
            assert_type(event, penyu.Discarded)


def embed_quest_kids() -> None:
    assert_type(tr.Match.start(kids, 2, seed=7).view(0), kids.View)

    setup = kids.Setup(heroes=[{"mason"}, "kofi"], layout={"T0": "juno"})
    match: kids.Match = tr.Match.start(kids, 2, seed=1, setup=setup).play(kids.Flip("T0"))
    assert_type(match.view(None).holdings, tuple[kids.Holding, ...])
    hints = bots.analyse(kids, match.view(0, recall=True), match.legal_moves, seed=1, simulations=2)
    for move, value in hints:
        assert_type(move, kids.Move)
        assert_type(value, float)
    view, moves = match.view(0, recall=True), match.legal_moves
    assert_type(bots.explain(kids, view, moves, hints[0][0], seed=1, simulations=2), str)
    for remark in bots.review(match, seed=1, seats=[0], simulations=2):
        assert_type(remark, bots.Remark[kids.Move])
        assert_type(remark.best, kids.Move)
    for event in match.events(1, recall=True):
        if event.kind == "flipped":
            assert_type(event, kids.Flipped)


def opening(game: tr.AnyGame) -> list[str]:
    match: tr.AnyMatch = tr.Match.start(game, 2, seed=1)
    match = match.play(match.legal_moves[0])
    events: tuple[tr.Event, ...] = match.events(None)
    return [tr.narrate(match.snapshot(0)), *(event.kind for event in events if not event.reveals)]


def embed_any_game() -> None:
    for game in tr.GAMES.values():
        opening(game)
    print(opening(mythic), opening(penyu), opening(kids))
