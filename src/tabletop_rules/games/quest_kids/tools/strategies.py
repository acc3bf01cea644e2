"""For tests: few tiles, allies in hand, and players who know where the pairs are."""

from collections.abc import Sequence

import attrs

from tabletop_rules.core.chance import happens
from tabletop_rules.core.dice import Dice, rolled

from ..components import Components
from ..moves import ExtraFlip, Flip, Move
from ..options import Options, allies_in_play, mode_of, places_in_play, tokens_in_play
from ..pieces import Mode
from ..setting_up import Setup
from ..stand_in import STAND_IN
from ..state import State, face_up, tile_at


def _small_set(dice: Dice, players: int) -> Components:
    heroes = STAND_IN.heroes[: players + dice.number(0, 1)]
    ids, size = [hero.id for hero in heroes], dice.number(1, 3)
    allies = [ally for ally in STAND_IN.allies if dice.chance(8)]
    if allies and dice.chance(2):  # Only then can one seat use a power twice.
        power = dice.pick(*allies).power
        allies = [attrs.evolve(ally, power=power) for ally in allies]
    return Components(
        heroes=heroes,
        allies=allies,
        groups=[attrs.evolve(g, bad_guys=g.bad_guys[:size]) for g in STAND_IN.groups[:2]],
        tokens=[token for token in STAND_IN.tokens if token.hero in ids[:2]],
        modes=[Mode(name="shortest", groups=dice.number(1, 2))],
    )


@rolled
def options(dice: Dice, players: int) -> dict[str, object]:
    """A small set, with a mode and groups that it has."""
    pieces = _small_set(dice, players) if dice.chance(6) else STAND_IN
    mode = dice.pick(*pieces.modes)
    groups = None
    if dice.chance(2):
        groups = tuple(dice.shuffled(group.id for group in pieces.groups)[: mode.groups])
    return {"components": pieces, "mode": mode.name, "groups": groups}


def caveat(options: Options) -> str:
    if options.components == STAND_IN:
        return "The tiles are the stand-in set, mostly invented: the real ones may differ."
    return "The tiles are a set of their own, not the publisher's. The search invents small sets."


@rolled
def setups(dice: Dice, players: int, options: Options) -> Setup:
    if not dice.chance(7):
        return Setup()
    box, seats = options.components.box, range(players)
    heroes, allies = dice.shuffled(box.heroes), dice.shuffled(allies_in_play(options))
    groups = options.groups or dice.shuffled(box.groups)[: mode_of(options).groups]
    bad_guys = dice.shuffled(guy.id for group in groups for guy in box.groups[group].bad_guys)
    last = bad_guys.pop()  # A setup must leave a pair on the table.
    recruited = [[heroes.pop()] if dice.chance(7) else [] for _ in seats]
    if all(recruited):
        dice.pick(*recruited).extend(dice.take(heroes, len(heroes)))
    found = [dice.take(allies, dice.rarely(2, 2 * len(allies))) for _ in seats]
    beaten = [dice.take(bad_guys, len(bad_guys)) if hero else [] for hero in recruited]
    used = [held[: dice.rarely(0, 1)] for held in found]
    forest = places_in_play(options).forest
    return Setup(
        layout={dice.pick(*forest): last} if dice.chance(3) else {},
        treasure=[dice.pick(*tokens_in_play(options))] if dice.chance(3) else (),
        heroes=recruited if any(recruited) else (),
        allies=found if any(found) else (),
        used=used if any(used) else (),
        bad_guys=beaten if any(beaten) else (),
    )


def steer(state: State, moves: Sequence[Move], seed: int) -> Sequence[Move]:
    showing = [tile for _, tile in face_up(state)]
    flips = [move for move in moves if isinstance(move, Flip)]
    if partners := [flip for flip in flips if tile_at(state.table, flip.position) in showing]:
        return partners
    if ExtraFlip() in moves[len(flips) :]:
        return [ExtraFlip()]
    return moves[len(flips) :] if happens(0.3, seed, 0) else flips
