"""The worlds of a written twin: asking for them, and comparing them with the true one."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, Final

from tabletop_rules.core.errors import TabletopError
from tabletop_rules.core.ledger import Roll, Shuffle
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import shown
from tabletop_rules.core.tools import Twin, inherited_from, tools_of
from tabletop_rules.match import AnyMatch, ledger_of, replay, script_of
from tabletop_rules.testing.promises.blame import BrokenPromiseError, ToolError
from tabletop_rules.testing.promises.draws import replayed
from tabletop_rules.testing.promises.position import COST_OF_A_SIGHT, COST_OF_A_WORLD, Position
from tabletop_rules.testing.promises.sights import require_same_sight
from tabletop_rules.testing.promises.values import look_alike

_PARTS: Final = ("seed", "setup", "moves", "chance")
_LOOKS_BACK: Final = 1  # In a small game.
_STAGES: Final = (2, 10, 50)  # Of a match, in moves.


def twin_of(game: AnyGame) -> Twin | None:
    """A parent's twin is shown the parent's match, where a variant's fault cannot cancel out."""
    twin = tools_of(game).twin
    parents = [each for each in inherited_from(game, "twin") if not isinstance(each, type)]
    if not (twin and parents):
        return twin

    def inherited(match: AnyMatch, seat: int | None, seed: int) -> Any:
        try:
            original = replay(parents[0], script_of(match))
        except TabletopError:
            return None
        return twin(original, seat, seed) if original.state == match.state else None

    return inherited


def for_several_seats(at: Position) -> None:
    for seat in dict.fromkeys([at.to_move, None, *at.some(at.seats[:-1], 3)]):
        compare_with_a_twin(at, seat, closely=False)


def compare_with_a_twin(at: Position, seat: int | None, closely: bool) -> None:
    """A twin is dear, and it holds for the positions before this one too, so a few are compared."""
    if not at.run.twin:
        return
    twin = twin_world(at, seat) or twin_world(at, seat)
    # The last move may have shown a secret that the state has dropped since.
    if twin and twin.state == at.state and twin.all_events() == at.all_events():
        twin = None
    _keep_count(at, seat, twin)
    if not twin:
        return
    require_same_sight(at, twin, seat, closely)
    if at.moves and seat == at.to_move:
        _no_free_look(at, twin, at.rng.choice(at.moves))
    for _ in range(round(_LOOKS_BACK * at.run.weight)):
        at.run.work += COST_OF_A_SIGHT
        if at.earlier and twin.earlier:
            at, twin, recall = at.earlier, twin.earlier, at.rng.random() < 0.5
            ours, theirs = ((it.view(seat, recall), it.events(seat)) for it in (at, twin))
            if not look_alike(ours, theirs):
                require_same_sight(at, twin, seat, closely=True)


def twin_world(at: Position, seat: int | None) -> Position | None:
    run, tally = at.run, at.run.tally
    tally["calls of the twin"] += 1
    run.work += COST_OF_A_WORLD + COST_OF_A_SIGHT + at.match.move_count
    try:
        given = run.twin and run.twin(at.match, seat, at.rng.getrandbits(16))
        match = replayed(at.match, **_script_from(given)) if given else None
    except ToolError:
        raise
    except Exception as error:
        # A twin that trips in a rare position shows no fault in the game, so it is only reported.
        tally["errors of the twin"] += 1
        if tally["errors of the twin"] > 1 + tally["calls of the twin"] / 50:
            raise BrokenPromiseError(f"the twin raised {error!r}") from error
        run.notes.setdefault("twin", f"a few twins could not be built: {error!r}")
        return None
    tally["legal twins"] += match is not None
    return Position(run, match) if match else None


def _script_from(given: Any) -> dict[str, Any]:
    whole = tuple(given) if isinstance(given, Iterable) else ()
    lists = [tuple(it) for it in whole[2:] if isinstance(it, Iterable) and not isinstance(it, str)]
    script = dict(zip(_PARTS, (*whole[:2], *lists), strict=False))
    chance = script.get("chance", ())
    outcomes_alone = all(isinstance(it, Shuffle | Roll) for it in chance)
    if not (2 <= len(script) == len(whole) and outcomes_alone):
        wanted = "(seed, setup), (seed, setup, moves), (seed, setup, moves, chance) or None"
        raise ToolError("twin", f"must give {wanted}, not {shown(given)}")
    calls = groupby(sorted(chance, key=lambda it: it.move_count), lambda it: it.move_count)
    return script | {"chance": tuple([(count, tuple(call)) for count, call in calls])}


def _keep_count(at: Position, seat: int | None, twin: Position | None) -> None:
    run, tally = at.run, at.run.tally
    if at.moves:  # At the end there may be nothing left to hide.
        role = "the seat to move" if seat == at.to_move else "a seat that is waiting"
        settings = [f"for {'a spectator' if seat is None else role}", f"in the phase {at.phase!r}"]
        settings += [f"after move {count}" for count in _STAGES if at.match.move_count > count]
        for where in settings:
            run.twins_given[where].append(bool(twin))
    if not twin:
        return
    tally["twins"] += 1
    tally["twins with other moves"] += twin.match.moves != at.match.moves
    if not tally["twins that a seat can tell"]:
        tally["twins that a seat can tell"] += twin.all_views() != at.all_views()
    # This costs a replay, so it is done only now and then, while there is something to learn.
    if tally["twins"] % 4 == 0 and not all(tally["varied by a twin", it] for it in run.sites):
        theirs = [(each.subject, each.result) for each in ledger_of(twin.match)]
        for draw in (draw for each in at.line() for draw in each.draws):
            tally["varied by a twin", draw.site] += (draw.subject, draw.result) not in theirs


def _no_free_look(at: Position, twin: Position, move: object) -> None:
    """Or `can_take_back` would let a player look, and then undo."""
    ours = at.game.events(at.state, move, at.to_move)
    if not any(e.reveals for e in ours) and ours != at.game.events(twin.state, move, at.to_move):
        why = f"{str(move)!r} shows its player something new, but no event has reveals=True"
        raise BrokenPromiseError(why, at.match, twin.match)
