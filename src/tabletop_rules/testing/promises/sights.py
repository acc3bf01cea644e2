"""Holding two worlds to look the same to a seat."""

from typing import Any

from tabletop_rules.core.areas import areas_of
from tabletop_rules.core.narrating import label_of, phrase_for
from tabletop_rules.testing.promises.blame import BrokenPromiseError
from tabletop_rules.testing.promises.position import Position, events_name, view_name
from tabletop_rules.testing.promises.values import Difference, difference, look_alike


def require_same_sight(at: Position, twin: Position, seat: int | None, closely: bool) -> None:
    tried = at.some_moves(30 if closely else 3) if at.moves and seat == at.to_move else []
    recall = at.rng.random() < 0.5
    ours, theirs = (_sight(each, seat, recall, tried, closely) for each in (at, twin))
    for name, value in ours.items():
        other = theirs.get(name, value)
        if (closely or not look_alike(value, other)) and (found := difference(name, value, other)):
            raise leak(at, twin, found, f"depends on what {who(seat)} has never seen")


def _sight(
    at: Position, seat: int | None, recall: bool, tried: list[Any], closely: bool
) -> dict[str, object]:
    """What the seat is shown: of the table, by the last move, and of the moves that it tries."""
    sight: dict[str, object] = {}
    for each in (False, True) if closely else (recall,):
        view = sight[name := view_name(seat, each)] = at.view(seat, each)
    sight[f"narrate({name})"] = callable(getattr(view, "prompt", None)) and phrase_for(view)
    if closely and recall:
        sight[f"describe({name})"] = areas_of(view)
    sight[events_name(seat)] = at.events(seat)
    sight[f"the text of {events_name(seat)}"] = tuple(map(phrase_for, at.events(seat)))
    if not at.moves:  # A twin may end otherwise.
        sight[f"the text of {at.match.outcome}"] = phrase_for(at.match.outcome)
    if tried:
        sight["legal_moves(state)"] = at.moves
        for move, error in at.refusals_of(tried).items():
            sight[f"the refusal of {str(move)!r}"] = error, phrase_for(error)
    for move in at.moves[:20] if tried and closely else ():
        sight[f"the label of {str(move)!r}"] = label_of(move, view)
        if not at.run.samples:  # With a sampler, a preview is made from the view alone.
            sight[f"match.preview({str(move)!r}, seat={seat})"] = at.match.preview(move, seat=seat)
    return sight


def require_marked_news(at: Position, twin: Position, seat: int | None) -> None:
    """Events that differ must reveal. If the views are alike, it must be those very events."""
    ours, theirs = at.events(seat), twin.events(seat)
    news = _only_in(ours, theirs) + _only_in(theirs, ours)
    if not (news and look_alike(at.view(seat), twin.view(seat))):
        news = ours + theirs
    if not any(it.reveals for it in news) and (
        found := difference(events_name(seat), ours, theirs)
    ):
        raise leak(at, twin, found, f"tells {who(seat)} something new, but with reveals=False")


def _only_in(events: tuple[Any, ...], others: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple([it for it in events if not any(look_alike(it, other) for other in others)])


def leak(at: Position, twin: Position, found: Difference, fault: str) -> BrokenPromiseError:
    path, here, there = found
    why = f"{path} {fault}. It is {here!r:.200}, but {there!r:.200} in the twin"
    return BrokenPromiseError(why, at.match, twin.match)


def who(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"
