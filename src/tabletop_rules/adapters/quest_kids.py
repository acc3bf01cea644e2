"""The tensor of Quest Kids. Every piece of the set has a place, in play or not."""

from collections.abc import Iterable
from typing import Final, get_args

from tabletop_rules.adapters.parts import (
    Part,
    axis,
    counts,
    flag,
    grid,
    number,
    numbers,
    one,
    rows,
    seat_parts,
    share,
    squashed,
)
from tabletop_rules.games.quest_kids import Components, Recall, View
from tabletop_rules.games.quest_kids.pieces import Tile
from tabletop_rules.games.quest_kids.places import Position
from tabletop_rules.games.quest_kids.state import Phase

_NO_RECALL: Final = Recall(tiles=(), seen_by_all=(), peeks=())


def parts(first: View) -> dict[str, Part[View]]:
    players, pieces = len(first.scores), first.options.components
    box, seats = pieces.box, axis(range(players))
    heroes, allies, bad_guys = axis(box.heroes), axis(box.allies), axis(box.bad_guys)
    tokens = axis(token.id for token in pieces.tokens)
    places = axis(first.tree_house + first.forest + first.river)
    return {
        **seat_parts(first),
        "phase": one(axis(get_args(Phase)), lambda view: view.phase),
        "stars": numbers(players, share(_all_stars(pieces)), lambda view: view.scores),
        "groups": counts(axis(box.groups), lambda view: view.groups),
        "flips_left": one(axis(range(4)), lambda view: view.flips_left),
        "extra_flip_used": flag(lambda view: view.extra_flip_used),
        "extra_turns": number(squashed(1), lambda view: view.extra_turns),
        "gate_open": flag(lambda view: view.gate_open),
        "pile_size": number(share(len(tokens)), lambda view: view.pile_size),
        "heroes": rows(players, heroes, lambda view: [held.heroes for held in view.holdings]),
        "starred": rows(players, allies, _starred_allies),
        "powers": rows(players, allies, _unused_allies),
        "gift": one(allies, lambda view: view.gift),
        "bad_guys": rows(players, bad_guys, lambda view: [held.bad_guys for held in view.holdings]),
        "tokens": rows(players, tokens, lambda view: [held.tokens for held in view.holdings]),
        "face_down": counts(places, lambda view: view.face_down),
        "face_up": counts(places, lambda view: dict(view.face_up)),
        "flipped": counts(places, lambda view: view.flipped),
        "peeked_at": counts(places, lambda view: view.peeked_at),
        "tiles": grid(places, axis(box.characters), lambda view: _known(view).items()),
        "pairs": counts(places, _known_pairs),
        "seen_by_all": counts(places, lambda view: _recall(view).seen_by_all),
        "peeks": grid(seats, places, lambda view: _recall(view).peeks),
    }


def _recall(view: View) -> Recall:
    return view.recall or _NO_RECALL


def _starred_allies(view: View) -> Iterable[list[Tile]]:
    return [[tile.ally for tile in held.allies if tile.starred] for held in view.holdings]


def _unused_allies(view: View) -> Iterable[list[Tile]]:
    return [[tile.ally for tile in held.allies if not tile.used] for held in view.holdings]


def _known(view: View) -> dict[Position, Tile]:
    return dict(_recall(view).tiles + view.face_up + view.peeked)


def _known_pairs(view: View) -> Iterable[Position]:
    first_at: dict[Tile, Position] = {}
    for at, tile in _known(view).items():
        if first_at.setdefault(tile, at) != at:
            yield from (first_at[tile], at)


def _all_stars(pieces: Components) -> int:
    characters = sum(hero.stars for hero in pieces.heroes) + sum(a.stars for a in pieces.allies)
    return characters + sum(token.hero_stars for token in pieces.tokens)
