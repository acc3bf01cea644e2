"""Promises about what a frontend is given: words, the table described, previews and records."""

from contextlib import suppress
from itertools import combinations
from types import SimpleNamespace
from typing import Any, Final

import attrs

from tabletop_rules.core.areas import Area, Item, areas_of
from tabletop_rules.core.errors import DataError
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.narrating import describe, narrate
from tabletop_rules.core.phrases import Voice
from tabletop_rules.core.protocol import MEMBERS, Section
from tabletop_rules.data import to_data
from tabletop_rules.match import replay, script_of
from tabletop_rules.records import Record
from tabletop_rules.testing.promises.blame import require
from tabletop_rules.testing.promises.position import Position, view_name

_SAMPLES: Final = 2_000


def described(at: Position) -> None:
    seat = at.rng.choice([at.to_move, at.rng.choice(at.seats)])
    view, call = at.view(seat), f"{view_name(seat, False)}.areas()"
    for area in (areas := areas_of(view)):
        require(isinstance(area, Area) and _is_text(area.title), f"{call} must give titled Areas")
        for item in area.items:
            sound = isinstance(item, Item) and isinstance(item.text, str)
            require(sound, f"in {call}, {area.title!r} must hold Items, each with text")
            for move in item.moves:
                is_move = move in at.ids
                with suppress(NotationError):
                    is_move = is_move or at.game.parse_move(str(move)) == move
                require(is_move, f"in {call}, {item.text!r} has {move!r}, which is no move")
    require(areas == areas_of(view), f"{call} changes from call to call")
    narrate(describe(view))


def previewed(at: Position) -> None:
    """What the last move's preview showed has happened, unless that was only very likely."""
    if not at.earlier or at.match.setup != at.game.Setup():  # A setup can stage the unlikely.
        return
    before, move, game = at.earlier, at.match.last_move, at.game
    shown = before.match.preview(move, seat=(seat := before.to_move))
    if (happened := at.events(seat)[: len(shown)]) != shown:
        samples = (game.determinize(before.view(seat, True), seed=n) for n in range(_SAMPLES))
        require(
            any(game.events(sample, move, seat)[: len(shown)] != shown for sample in samples),
            f"match.undo().preview({str(move)!r}, seat={seat}) gives {shown}, as every sample"
            f" does, but the move gave {happened}. Does determinize lose what an event tells?",
        )


def recorded(at: Position) -> None:
    try:
        to_data((at.match.options, at.match.setup))
    except DataError as error:
        at.run.notes["records"] = f"a match cannot be saved or recorded: {error}"
        return
    # A variant that keeps its parent's name has no record, but would have one under its own.
    game: Any = SimpleNamespace(**{name: getattr(at.game, name) for name in MEMBERS})
    game.INFO = attrs.evolve(game.INFO, name=f"{game.INFO.name}_in_the_kit")
    text = str(Record(replay(game, script_of(at.match))))
    again = Record.parse(text, seed=0, game=game).match
    for part in ("options", "setup", "moves"):
        read = getattr(again, part)
        require(read == getattr(at.match, part), f"its record is read back with {part}={read!r}")
    if "\nSeed: " in text:
        why = "some chance is not drawn afresh by shuffled and roll in new_game or apply"
        at.run.notes["records"] = f"{why}, so the kit cannot vary it and a record holds the seed"


def how_to_play(at: Position) -> None:
    if callable(rules := getattr(at.game, "how_to_play", None)):
        sections = rules(at.match.options)
        sound = isinstance(sections, tuple) and all(
            isinstance(each, Section) and _is_text(each.title) and _is_text(each.text)
            for each in sections
        )
        require(sound, "how_to_play must give a tuple of Sections, each with a title and text")
        require(sections == rules(at.match.options), "how_to_play changes from call to call")


def words(at: Position) -> None:
    for name, view in at.all_views().items():
        if callable(prompt := getattr(view, "prompt", None)):
            require(_is_text(prompt()), f"{name}.prompt() gives no text")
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
            require(_is_text(move.label(view)), f"the label of {str(move)!r} is no text")
    view, said = at.view(at.to_move), dict[str, object]()
    for move in at.moves:
        if callable(getattr(move, "label", None)):
            other = said.setdefault(label := move.label(view), move)
            require(other == move, f"{str(other)!r} and {str(move)!r} are both labelled {label!r}")


def _verdict(at: Position, among: frozenset[int]) -> None:
    game = at.game
    call, verdict = f"verdict(state, {set(among)})", game.verdict(at.state, among)
    require(_is_text(verdict), f"{call} gives no text")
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


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
