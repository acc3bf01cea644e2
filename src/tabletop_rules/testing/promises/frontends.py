"""The promises that `describe`, `preview` and records make for any game."""

from contextlib import suppress
from types import SimpleNamespace
from typing import Any, Final

import attrs

from tabletop_rules.core.areas import Area, Item, areas_of
from tabletop_rules.core.errors import DataError
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.narrating import describe, narrate
from tabletop_rules.core.protocol import MEMBERS
from tabletop_rules.data import to_data
from tabletop_rules.match import replay, script_of
from tabletop_rules.records import Record
from tabletop_rules.testing.promises.blame import require
from tabletop_rules.testing.promises.position import Position, view_name
from tabletop_rules.testing.promises.words import is_text

_SAMPLES: Final = 2_000


def described(at: Position) -> None:
    seat = at.rng.choice([at.to_move, at.rng.choice(at.seats)])
    view, call = at.view(seat), f"{view_name(seat, False)}.areas()"
    for area in (areas := areas_of(view)):
        require(isinstance(area, Area) and is_text(area.title), f"{call} must give titled Areas")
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
