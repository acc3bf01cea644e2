"""Promises about the optional members that put a game into words."""

from itertools import combinations

from tabletop_rules.core.phrases import Voice
from tabletop_rules.core.protocol import Section
from tabletop_rules.testing.promises.blame import require
from tabletop_rules.testing.promises.position import Position


def how_to_play(at: Position) -> None:
    if callable(rules := getattr(at.game, "how_to_play", None)):
        sections = rules(at.match.options)
        sound = isinstance(sections, tuple) and all(
            isinstance(each, Section) and is_text(each.title) and is_text(each.text)
            for each in sections
        )
        require(sound, "how_to_play must give a tuple of Sections, each with a title and text")
        require(sections == rules(at.match.options), "how_to_play changes from call to call")


def words(at: Position) -> None:
    for name, view in at.all_views().items():
        if callable(prompt := getattr(view, "prompt", None)):
            require(is_text(prompt()), f"{name}.prompt() gives no text")
    _labels(at)
    if callable(getattr(at.game, "verdict", None)):
        seats = frozenset(range(at.match.players))
        for among in (seats, *map(frozenset, at.some(combinations(seats, len(seats) - 1), 1))):
            if among:
                _verdict(at, among)


def _labels(at: Position) -> None:
    labelled = [move for move in at.ids if callable(getattr(move, "label", None))]
    for view in (None, *at.some(at.all_views().values(), 1)):
        for move in at.some(labelled, 24):
            require(is_text(move.label(view)), f"the label of {str(move)!r} is no text")
    view, said = at.view(at.to_move), dict[str, object]()
    for move in at.moves:
        if callable(getattr(move, "label", None)):
            other = said.setdefault(label := move.label(view), move)
            require(other == move, f"{str(other)!r} and {str(move)!r} are both labelled {label!r}")


def _verdict(at: Position, among: frozenset[int]) -> None:
    game = at.game
    call, verdict = f"verdict(state, {set(among)})", game.verdict(at.state, among)
    require(is_text(verdict), f"{call} gives no text")
    best = game.leaders(at.state) & among
    if not best and callable(getattr(game, "ranks", None)):
        ranks = game.ranks(at.state)
        best = {seat for seat in among if ranks[seat] == min(ranks[each] for each in among)}
    # It may name those who came close, or nobody, but never only losers.
    names = [f"<{seat}>" for seat in range(at.match.players)]
    said = Voice(names).say(verdict)
    named = {seat for seat, name in enumerate(names) if name in said}
    wrong = best and named and not best & named
    require(not wrong, f"{call} says {str(verdict)!r}, but the best of them is {sorted(best)}")


def is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
