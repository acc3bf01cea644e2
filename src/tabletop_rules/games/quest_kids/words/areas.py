"""The table in areas, from a view alone."""

from collections.abc import Iterator

from tabletop_rules.core.areas import Area, Item, named
from tabletop_rules.core.phrases import piece_name, say, seat_name

from ..moves import Flip, Give, Move, Peek, Power, Trade
from ..places import Position
from ..powers import POWERS, unused_allies
from ..seen import Seen


def areas_for(view: Seen) -> Iterator[Area]:
    seats = range(len(view.scores))
    yield Area(say("Tree House"), [_place(view, at) for at in view.tree_house])
    yield Area(say("Forest"), [_place(view, at) for at in view.forest])
    yield Area(say("River"), [_place(view, at) for at in view.river])
    tokens = say("{count} {token|tokens}", count=view.pile_size)
    yield Area(say("Treasure pile"), [Item(tokens)])
    for seat in seats:
        yield Area(say("Won by {seat}", seat=seat_name(seat)), _winnings(view, seat))
    yield Area(say("Scores"), [_score(view, seat) for seat in seats])


def _name(view: Seen, tile: str) -> str:
    return piece_name(view.options.components.box.characters[tile].name)


def _has(view: Seen, power: Power) -> bool:
    unused = () if view.seat is None else unused_allies(view.holdings[view.seat])
    return any(view.options.components.box.allies[tile.ally].power == power for tile in unused)


def _place(view: Seen, at: Position) -> Item:
    """An empty place is listed too, so that the others stay where the players remember them."""
    moves: list[Move] = [Flip(at), Peek(at)] if _has(view, "peek") else [Flip(at)]
    if tile := dict(view.face_up).get(at):
        return Item(named(at, _name(view, tile)), moves)
    if at not in view.face_down:
        return Item(named(at, "-"), moves)
    if tile := dict(view.peeked).get(at):
        return Item(named(at, say("{name}, face down", name=_name(view, tile))), moves)
    return Item(at, moves)


def _winnings(view: Seen, seat: int) -> Iterator[Item]:
    holding, box = view.holdings[seat], view.options.components.box
    yield from (Item(_name(view, hero)) for hero in holding.heroes)
    for tile in holding.allies:
        name = _name(view, tile.ally)
        if tile.used:
            yield Item(say("{name} (used)", name=name))
        else:
            power = POWERS[box.allies[tile.ally].power]
            yield Item(named(name, power.text) if seat == view.seat else name)
    yield from (Item(_name(view, bad_guy)) for bad_guy in holding.bad_guys)
    may_trade = seat == view.seat and _has(view, "trade")
    for token, stars in zip(holding.tokens, view.token_stars[seat], strict=True):
        text = say("{name} +{points}", name=box.token_name(token), points=stars)
        yield Item(text, [Trade(token)] if may_trade else [])


def _score(view: Seen, seat: int) -> Item:
    stars = say("{count} {star|stars}", count=view.scores[seat])
    return Item(named(seat_name(seat), stars), [Give(seat)] if view.gift else [])
