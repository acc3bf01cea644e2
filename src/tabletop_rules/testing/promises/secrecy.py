"""The promise that no seat is shown what it may not see."""

from collections.abc import Iterable
from typing import Any

from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.knowledge import replayed
from tabletop_rules.testing.promises.position import Position, refusals, require, views
from tabletop_rules.testing.promises.values import ATOMS, difference, walk


def secrecy(at: Position) -> None:
    _no_state_or_seed(at)
    for seat in dict.fromkeys([at.match.to_move, None, *at.some(at.seats[:-1], 1)]):
        if twin := _twin(at, at.match, seat):
            tried = at.some(at.ids, 60)
            _require_same(seat, twin, _sight(at.match, seat, tried), _sight(twin, seat, tried))
            at.run.tally["twins"] += 1
            if at.moves and seat == at.match.to_move:
                _news_is_marked(at, twin)
        if at.moves and (twin := _twin(at, after := at.match.play(at.move), seat)):
            _require_same(seat, twin, _last_events(after, seat), _last_events(twin, seat))


def _twin(at: Position, match: AnyMatch, seat: int | None) -> AnyMatch | None:
    """A world in which the moves are not legal is one that the seat can rule out, so no twin."""
    world = at.run.knowledge.twin(match, seat, at.run.rng.getrandbits(128))
    return replayed(match, at.game, *world) if world else None


def _news_is_marked(at: Position, twin: AnyMatch) -> None:
    """Or `can_take_back` would let a player look, and then undo."""
    ours, theirs = (at.game.events(m.state, at.move, m.to_move) for m in (at.match, twin))
    require(
        ours == theirs or any(event.reveals for event in ours),
        f"{str(at.move)!r} shows its player something new, but no event has reveals=True",
    )


def _no_state_or_seed(at: Position) -> None:
    seed, met = at.match.seed, {id(at.match.options): at.match.options}
    spellings = (str(seed), f"{seed:x}")
    states = [at.state, *([at.game.apply(at.state, at.move)] if at.moves else [])]
    # A state is known by its class, or if a plain tuple by its value. A number could be anything.
    plain = type(at.state).__module__ == "builtins"
    kind = None if isinstance(at.state, ATOMS) else type(at.state)
    errors = {error.code: error for error in at.refusals.values()}.values()
    shown = {**at.views, **at.events, "legal_moves(state)": at.moves}
    shown |= {f"str({name})": tuple(map(str, events)) for name, events in at.events.items()}
    shown |= {f"the refusal of {str(error.move)!r}": error for error in errors}
    for name, value in shown.items():
        for path, part in walk(name, value, met):
            if type(part) is kind and (part in states or not plain):
                require(False, f"{path} is the state")
            if (
                (isinstance(part, int) and part == seed)
                or (isinstance(part, str) and (spellings[0] in part or spellings[1] in part))
                or (isinstance(part, bytes) and spellings[1] in part.hex())
            ):
                require(False, f"{path} holds the seed")


def _sight(match: AnyMatch, seat: int | None, tried: Iterable[Any]) -> dict[str, object]:
    sight = views(match, seat)
    if seat == match.to_move:
        refused = refusals(match, tried)
        sight["legal_moves(state)"] = match.legal_moves
        sight |= {f"the refusal of {str(move)!r}": refused.get(move) for move in tried}
    return sight


def _last_events(match: AnyMatch, seat: int | None) -> dict[str, object]:
    events = match.events(seat, since=match.move_count - 1)
    name = f"events(state, {str(match.moves[-1])!r}, {seat})"
    return {name: events, f"str({name})": tuple(map(str, events))}


def _require_same(
    seat: int | None, twin: AnyMatch, ours: dict[str, object], theirs: dict[str, object]
) -> None:
    for name, value in ours.items():
        if path := difference(name, value, theirs.get(name)):
            who = "a spectator" if seat is None else f"seat {seat}"
            require(
                False,
                f"{path} depends on what {who} has never seen."
                f" It differs in the twin with seed={twin.seed}, setup={twin.setup!r}",
            )
