"""Each checker must report the lines marked as wrong, and no others."""

from typing import assert_type

import tabletop_rules as tr
from tabletop_rules import bots, testing
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu


class NoKind:
    reveals = False


def mistakes(state: mythic.State) -> tuple[tr.AnyGame, tr.Event]:
    match = tr.Match.start(mythic, 2, seed=7)
    assert_type(match.view(0), penyu.View)  # Wrong.
    print(match.view(0).hnad)  # Wrong.
    print(tr.Mtach)  # Wrong.
    match.play(penyu.Draw("deck"))  # Wrong.
    mythic.apply(state, penyu.Draw("deck"))  # Wrong.
    mythic.Options(dragon="loses")  # Wrong.
    mythic.Setup(hands={"AS KS", "2C 3C"})  # Wrong.
    penyu.Setup(deck={"penang", "ipoh"})  # Wrong.
    mythic.new_game(4, seed=1, options=penyu.Options())  # Wrong.
    tr.Match.start(mythic, 2, seed=7, setup=penyu.Setup())  # Wrong.
    bots.play(match, [bots.heuristic(penyu)] * 2, seed=1)  # Wrong.
    testing.states(mythic, where=penyu.outcome)  # Wrong.
    testing.find(mythic, penyu.outcome)  # Wrong.
    testing.check_game(mythic, options=penyu.Options())  # Wrong.
    no_game: tr.AnyGame = bots  # Wrong.
    no_event: tr.Event = NoKind()  # Wrong.
    return no_game, no_event
