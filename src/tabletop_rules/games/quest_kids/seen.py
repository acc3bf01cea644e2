"""The fields of a view. They stand apart so that the words can read them."""

import attrs

from .options import Options
from .pieces import Tile
from .places import Position, Positions
from .state import Holding, Phase
from .words.legend import Face


@attrs.frozen
class Recall:
    """The tiles that this seat has seen, those that all have seen, and who peeked where."""

    tiles: tuple[tuple[Position, Tile], ...]
    seen_by_all: Positions
    peeks: tuple[tuple[int, Position], ...]


@attrs.frozen(kw_only=True)
class Seen:
    seat: int | None
    to_move: int | None
    phase: Phase
    scores: tuple[int, ...]
    options: Options
    groups: tuple[str, ...]
    tree_house: Positions
    tree_house_columns: int
    forest: Positions
    river: Positions
    face_down: Positions
    face_up: tuple[tuple[Position, Tile], ...]
    flipped: Positions  # This turn, taken or not.
    flips_left: int | None  # None until the first flip has fixed the area.
    peeked_at: Positions  # This turn.
    peeked: tuple[tuple[Position, Tile], ...]  # Only for the seat that peeked.
    holdings: tuple[Holding, ...]
    token_stars: tuple[tuple[int, ...], ...]
    pile_size: int
    gate_open: bool
    gift: Tile | None
    extra_flip_used: bool
    extra_turns: int
    legend: tuple[Face, ...] = attrs.field(repr=False, hash=False)
    recall: Recall | None
