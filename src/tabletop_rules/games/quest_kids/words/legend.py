"""The words on the tiles and tokens."""

from typing import Final, Literal
from weakref import WeakKeyDictionary

import attrs

from tabletop_rules.core.phrases import Printed, piece_name, say

from ..box import Box
from ..pieces import Ally, BadGuy, Character, Hero, Token
from ..powers import POWERS


@attrs.frozen
class Face(Printed):
    """What a frontend prints on a tile or token. `family` is a power, a group or an item."""

    id: str
    kind: Literal["hero", "ally", "bad_guy", "token"]
    name: str
    family: str | None
    text: str


_LEGENDS: Final[WeakKeyDictionary[Box, tuple[Face, ...]]] = WeakKeyDictionary()


def legend_of(box: Box) -> tuple[Face, ...]:
    """Every view holds it, so it is made once for a set."""
    if (legend := _LEGENDS.get(box)) is None:
        legend = _LEGENDS[box] = _faces(box)
    return legend


def _faces(box: Box) -> tuple[Face, ...]:
    return (
        *(_tile_face(character, box) for character in box.characters.values()),
        *(_token_face(token, box) for token in box.tokens.values()),
    )


def _tile_face(character: Character, box: Box) -> Face:
    family: str | None
    match character:
        case Hero(stars=stars):
            family, text = None, say("{count} {star|stars}.", count=stars)
        case Ally(power=power):
            family, text = power, POWERS[power].text
        case BadGuy(treasure=icons):
            family = box.group_of[character.id]
            text = say("{count} {treasure|treasures}.", count=icons)
    return Face(character.id, character.role, piece_name(character.name), family, text)


def _token_face(token: Token, box: Box) -> Face:
    text = say(
        "{count} {star|stars}, or {hero_stars} with {hero}.",
        count=token.stars,
        hero_stars=token.hero_stars,
        hero=piece_name(box.heroes[token.hero].name),
    )
    name = box.token_name(token.id)
    return Face(id=token.id, kind="token", name=name, family=token.item, text=text)
