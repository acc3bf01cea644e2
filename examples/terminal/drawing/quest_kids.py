"""Quest Kids: the tiles, and what each seat has won."""

from collections.abc import Iterator, Sequence

from rich.cells import set_cell_size
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

import tabletop_rules as tr
from examples.terminal.drawing.common import (
    Drawing,
    Labels,
    columns,
    heading,
    is_fleeting,
    joined,
    seat_label,
)
from examples.terminal.words import Words
from tabletop_rules.games.quest_kids import (
    Event,
    Flip,
    Holding,
    Move,
    Peek,
    Position,
    TurnEnded,
    View,
)

TILE_WIDTH = 5


def table(view: View, labels: Labels, words: Words) -> Iterator[RenderableType]:
    say = words.say
    gate = "" if view.gate_open else say("Not everyone has a hero yet")
    yield heading("Quest Kids", say("Treasure pile: {tokens}", tokens=view.pile_size), gate)
    areas = columns(say("Forest"), say("Tree House"), say("River"))
    areas.add_row(
        _tiles(view, view.forest, 4, "black on green", words),
        _tiles(view, view.tree_house, view.tree_house_columns, "black on yellow", words),
        _tiles(view, view.river, 4, "black on cyan", words),
    )
    yield areas
    yield ""
    for title, tiles in ((say("Face up"), view.face_up), (say("Your peek"), view.peeked)):
        if tiles:
            names = (
                Text(f" {at} {_name(view, tile, words)} ", "bold reverse") for at, tile in tiles
            )
            yield joined([f"{title}:", *names], "  ")
    seats = columns("", say("Stars"), say("Treasures"), say("Heroes"), say("Allies to use"))
    for seat, held in enumerate(view.holdings):
        seats.add_row(
            seat_label(view, labels, seat),
            str(view.scores[seat]),
            str(len(held.tokens)),
            joined(_name(view, hero, words) for hero in held.heroes),
            joined(_name(view, tile.ally, words) for tile in held.allies if not tile.used),
        )
    yield seats
    yield ""


def _name(view: View, tile: str, words: Words) -> str:
    face = next(face for face in view.legend if face.id == tile and face.kind != "token")
    return words.of(face.name)


def _tiles(view: View, places: Sequence[Position], across: int, back: str, words: Words) -> Table:
    grid = Table.grid(padding=(0, 1))
    for start in range(0, len(places), across):
        grid.add_row(*(_tile(view, at, back, words) for at in places[start : start + across]))
    return grid


def _tile(view: View, at: Position, back: str, words: Words) -> Text:
    if at in view.face_down:
        return Text.assemble((f" {at}".ljust(TILE_WIDTH), back))
    if tile := dict(view.face_up).get(at):
        return Text.assemble((set_cell_size(_name(view, tile, words), TILE_WIDTH), "bold reverse"))
    return Text(" .".ljust(TILE_WIDTH), "dim")


def more(view: View, labels: Labels, words: Words) -> Iterator[RenderableType]:
    yield heading(words.say("What each seat has won"))
    rows = columns("", "")
    for seat, held in enumerate(view.holdings):
        rows.add_row(seat_label(view, labels, seat), joined(_winnings(view, held, words), "\n"))
    yield rows


def _winnings(view: View, held: Holding, words: Words) -> Iterator[str]:
    used = {tile.ally for tile in held.allies if tile.used}
    tiles = {*held.heroes, *(tile.ally for tile in held.allies)}
    for face in view.legend:
        if face.id in (held.tokens if face.kind == "token" else tiles):
            name = words.of(face.name)
            label = words.say("{ally} (used)", ally=name) if face.id in used else name
            yield f"{label}: {words.of(face.text)}"
    if held.bad_guys:
        names = [_name(view, guy, words) for guy in held.bad_guys]
        yield words.say("Scared away: {names}", names=names)


def how_to_type(move: Move) -> str | None:
    match move:
        case Flip(position):
            return tr.say("Type its label, such as {position}.", position=position)
        case Peek(position):
            return tr.say("Or look in secret: peek {position}.", position=position)
    return None


def news(events: Sequence[Event]) -> list[Event]:
    """Flips and peeks of earlier turns are for the players to remember."""
    ends = [place for place, event in enumerate(events) if isinstance(event, TurnEnded)]
    this_turn = ends[-1] + 1 if ends else 0
    lasting = [e for e in events[:this_turn] if not (is_fleeting(e) or isinstance(e, TurnEnded))]
    return [*lasting, *events[this_turn:]]


DRAWING = Drawing(
    about=tr.say("A memory game: find a hero, then match bad guys for treasure."),
    players=2,
    table=table,
    more=more,
    how_to_type=how_to_type,
    news=news,
    memory_game=True,
    hides=lambda event: isinstance(event, TurnEnded) and bool(event.turned_back),
)
