"""The promise that no seat is shown what it may not see."""

from typing import Any, Final, NamedTuple

from tabletop_rules.core.narrating import label_of, phrase_for
from tabletop_rules.testing.promises.position import (
    BrokenPromiseError,
    Position,
    refusals,
    require,
    views,
)
from tabletop_rules.testing.promises.rarity import shapes_in, wording
from tabletop_rules.testing.promises.values import ATOMS, differing_parts, look_alike, walk
from tabletop_rules.testing.promises.worlds import World, twin_world

# A twin costs a replay, so these are counted in moves.
_COST_OF_A_TWIN: Final = 20
_SPENT_ON_A_SIGHT: Final = 8
_MOST_TWINS: Final = 6
_UNUSUAL: Final = 30


class _Look(NamedTuple):
    """What is compared between two worlds."""

    seat: int | None
    recalls: tuple[bool, ...]
    tried: list[Any]
    closely: bool


def secrecy(at: Position) -> None:
    _no_state_or_seed(at)
    _notice_secret_choices(at)
    seats = at.seats if at.suspect else [at.to_move, None, *at.some(at.seats[:-1], 1)]
    for seat in dict.fromkeys(seats):
        _compare(at, seat, 20 if at.suspect else 1, closely=True)


def watch(at: Position) -> None:
    """Run at every position. Twins go to all alike, and many more to whatever looks unusual."""
    run, rng = at.run, at.run.rng
    if not run.twin:
        return
    others = [seat for seat in at.seats if seat != at.to_move]
    for seat in (at.to_move, *at.some(others, 2)):
        if rng.random() > run.attention:
            continue
        surprise = _surprise(at, seat)
        wanted = _SPENT_ON_A_SIGHT * (1 + surprise / run.weight)
        wanted /= _COST_OF_A_TWIN * run.weight + at.match.move_count
        _compare(at, seat, min(int(wanted + rng.random()), _MOST_TWINS), surprise > _UNUSUAL)
        at.unusual |= surprise > _UNUSUAL


def _role(at: Position, seat: int | None) -> str:
    if seat is None:
        return "for a spectator"
    return "for the seat to move" if seat == at.to_move else "for a seat that is waiting"


def _surprise(at: Position, seat: int | None) -> float:
    game, rarity, role = at.game, at.run.rarity, _role(at, seat)
    shapes = shapes_in(game.view(at.state, seat, recall=at.run.rng.random() < 0.5))
    shown: list[tuple[object, Any]] = []
    if seat == at.to_move:
        shapes.append(("legal moves", (min(len(at.moves), 12), frozenset(map(type, at.moves)))))
        for error in refusals(game, at.state, _a_few_moves(at, 2)).values():
            shown.append(("refusal", [(error.code, (wording(str(error)), *error.details))]))
    if at.last_step:
        own = seat == game.to_move(at.last_step[0])
        for event in game.events(*at.last_step, seat):
            shown.append(((own, event.kind), [*shapes_in(event), ("str", wording(str(event)))]))
    return max(rarity.surprise(*each) for each in [((role, at.phase), shapes), *shown])


def _a_few_moves(at: Position, count: int) -> list[Any]:
    """By class, so that a lone "pass" is tried as often as all the cards together."""
    rng, classes = at.run.rng, at.first.moves_by_class
    moves = dict.fromkeys([rng.choice(rng.choice(classes)) for _ in range(count)])
    return [move for move in moves if move not in at.moves]


def _compare(at: Position, seat: int | None, twins: int, closely: bool) -> None:
    if not twins or not at.run.twin:
        return
    tried, ours = [], None
    if seat == at.to_move:
        tried = at.some(at.ids, 60) if closely else _a_few_moves(at, 4)
    look = _Look(seat, (False, True) if closely else (at.run.rng.random() < 0.5,), tried, closely)
    for _ in range(twins):
        twin = twin_world(at, seat) or twin_world(at, seat)
        # The last step may have held a secret that the state has dropped since.
        if twin and twin.state == at.state and twin.last_step == at.last_step:
            twin = None
        _keep_count(at, seat, twin)
        if twin:
            ours = ours or _sight(at, World(at.state, at.last_step), look)
            _require_same(look, twin, ours, _sight(at, twin, look))
            if at.moves and seat == at.to_move:
                _news_is_marked(at, twin)


def _keep_count(at: Position, seat: int | None, twin: World | None) -> None:
    run, game = at.run, at.game
    if at.moves:  # At the end there may be nothing left to hide.
        settings = (_role(at, seat), f"in the phase {at.phase!r}")
        run.asked.update(settings)
        run.asked_at.append(at.match.move_count)
        run.given.update(settings if twin else ())
    if twin:
        run.tally["twins"] += 1
        run.tally["twins with other moves"] += twin.has_other_moves
        run.latest_twin = max(run.latest_twin, at.match.move_count)
        if not run.tally["twins that a seat can tell"]:
            run.tally["twins that a seat can tell"] += any(
                views(game, at.state, other) != views(game, twin.state, other) for other in at.seats
            )


def _sight(at: Position, world: World, look: _Look) -> dict[str, object]:
    """All that a seat is shown: by the last move, of the table, and of its own next move."""
    game, state, seat, sight = at.game, world.state, look.seat, dict[str, object]()
    for recall in look.recalls:
        name = f"view(state, {seat}{', recall=True' * recall})"
        view = sight[name] = game.view(state, seat, recall=recall)
    if callable(getattr(view, "prompt", None)):
        sight[f"narrate({name})"] = phrase_for(view, None)
    if world.last_step:
        events = game.events(*world.last_step, seat)
        sight[f"the last move's events(..., {seat})"] = events
        sight[f"the text of the last move's events(..., {seat})"] = tuple(map(phrase_for, events))
    if seat == at.to_move:
        moves = sight["legal_moves(state)"] = game.legal_moves(state)
        refused = refusals(game, state, look.tried)
        for move in look.tried:
            error = sight[name := f"the refusal of {str(move)!r}"] = refused.get(move)
            sight[f"narrate({name})"] = error and phrase_for(error, None)
        if look.closely:
            sight["narrate(a move, view=view)"] = tuple(label_of(m, view) for m in moves[:20])
    if not at.moves and (outcome := game.outcome(state)) == game.outcome(at.state):
        sight["narrate(outcome(state))"] = phrase_for(outcome, None)
    return sight


def _require_same(
    look: _Look, twin: World, ours: dict[str, object], theirs: dict[str, object]
) -> None:
    for name, value in ours.items():
        other = theirs.get(name, value)
        if (look.closely or not look_alike(value, other)) and (
            found := differing_parts(name, value, other)
        ):
            path, here, there = found
            who = "a spectator" if look.seat is None else f"seat {look.seat}"
            raise BrokenPromiseError(
                f"{path} depends on what {who} has never seen."
                f" It is {here!r:.200}, but {there!r:.200} in the twin with {twin}"
            )


def _news_is_marked(at: Position, twin: World) -> None:
    """Or `can_take_back` would let a player look, and then undo."""
    ours = at.game.events(at.state, at.move, at.to_move)
    if not any(event.reveals for event in ours):
        require(
            ours == at.game.events(twin.state, at.move, at.to_move),
            f"{str(at.move)!r} shows its player something new, but no event has reveals=True",
        )


def _notice_secret_choices(at: Position) -> None:
    """Two moves that a spectator cannot tell apart."""
    game, moves = at.game, at.some(at.moves, 2)
    if len(moves) == 2:
        states = [game.apply(at.state, move) for move in moves]
        ones, others = (
            (game.events(at.state, move, None), game.view(state, None))
            for move, state in zip(moves, states, strict=True)
        )
        at.run.tally["secret choices"] += ones == others and states[0] != states[1]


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
