"""A view as the parts of a tensor, in order. Trained models rely on every place and scale."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final, get_args

from tabletop_rules.core.arrays import Parts, axis, numbered

from ..options import Options, places_in_play
from ..pieces import Tile
from ..places import Position, all_places
from ..seen import Recall
from ..state import Phase
from ..views import View

_PHASES: Final = axis(get_args(Phase))
_FLIPS: Final = numbered(4)
_NO_RECALL: Final = Recall(tiles=(), seen_by_all=(), peeks=())


class _Measures:
    """The places and scales that the options give. Every piece has a place, in play or not."""

    def __init__(self, options: Options) -> None:
        pieces, box = options.components, options.components.box
        self.groups, self.characters = axis(box.groups), axis(box.characters)
        self.heroes, self.allies = axis(box.heroes), axis(box.allies)
        self.bad_guys, self.tokens = axis(box.bad_guys), axis(each.id for each in pieces.tokens)
        self.places = axis(all_places(places_in_play(options)))
        self.stars = sum(hero.stars for hero in pieces.heroes)
        self.stars += sum(ally.stars for ally in pieces.allies)
        self.stars += sum(token.hero_stars for token in pieces.tokens)


_measures: Final = lru_cache(maxsize=16)(_Measures)


def parts(view: View) -> Parts:
    players, holdings, recall = len(view.scores), view.holdings, view.recall or _NO_RECALL
    measures = _measures(view.options)
    places, allies = measures.places, measures.allies
    known = dict(recall.tiles + view.face_up + view.peeked)
    starred = [[tile.ally for tile in held.allies if tile.starred] for held in holdings]
    unused = [[tile.ally for tile in held.allies if not tile.used] for held in holdings]
    parts = Parts()
    parts.seats(view)
    parts.one("phase", _PHASES, view.phase)
    parts.shares("stars", view.scores, measures.stars)
    parts.marks("groups", measures.groups, view.groups)
    parts.one("flips_left", _FLIPS, view.flips_left)
    parts.numbers("extra_flip_used", [view.extra_flip_used])
    parts.squashed("extra_turns", [view.extra_turns], 1)
    parts.numbers("gate_open", [view.gate_open])
    parts.shares("pile_size", [view.pile_size], len(measures.tokens))
    parts.rows("heroes", players, measures.heroes, [held.heroes for held in holdings])
    parts.rows("starred", players, allies, starred)
    parts.rows("powers", players, allies, unused)
    parts.one("gift", allies, view.gift)
    parts.rows("bad_guys", players, measures.bad_guys, [held.bad_guys for held in holdings])
    parts.rows("tokens", players, measures.tokens, [held.tokens for held in holdings])
    parts.marks("face_down", places, view.face_down)
    parts.marks("face_up", places, dict(view.face_up))
    parts.marks("flipped", places, view.flipped)
    parts.marks("peeked_at", places, view.peeked_at)
    parts.grid("tiles", places, measures.characters, known.items())
    parts.marks("pairs", places, _paired(known))  # Known tiles whose partner is known too.
    parts.marks("seen_by_all", places, recall.seen_by_all)
    parts.grid("peeks", numbered(players), places, recall.peeks)
    return parts


def _paired(known: Mapping[Position, Tile]) -> Iterator[Position]:
    first_at: dict[Tile, Position] = {}
    for at, tile in known.items():
        if first_at.setdefault(tile, at) != at:
            yield from (first_at[tile], at)
