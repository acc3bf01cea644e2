"""The words on the tiles and tokens."""

from typing import TYPE_CHECKING, assert_never

from tabletop_rules.core.phrases import Phrase, say
from tabletop_rules.games.quest_kids.pieces import (
    Ally,
    BadGuy,
    Character,
    Face,
    Hero,
    Power,
    Token,
    role_of,
)

if TYPE_CHECKING:
    from tabletop_rules.games.quest_kids.box import Box


def faces(box: "Box") -> tuple[Face, ...]:
    return (
        *(_tile_face(character, box) for character in box.characters.values()),
        *(_token_face(token, box.heroes[token.hero]) for token in box.tokens.values()),
    )


def _tile_face(character: Character, box: "Box") -> Face:
    family: str | None
    match character:
        case Hero(stars=stars):
            family, text = None, say("{count} star.", "{count} stars.", count=stars)
        case Ally(power=power):
            family, text = power, power_text(power)
        case BadGuy(treasure=icons):
            family = box.group_of[character.id]
            text = say("{count} treasure.", "{count} treasures.", count=icons)
        case _:
            assert_never(character)
    kind = role_of(character)
    return Face(id=character.id, kind=kind, name=character.name, family=family, text=text)


def _token_face(token: Token, hero: Hero) -> Face:
    text = say(
        "{count} star, or {hero_stars} with {hero}.",
        "{count} stars, or {hero_stars} with {hero}.",
        count=token.stars,
        hero_stars=token.hero_stars,
        hero=hero.name,
    )
    name = token_name(token, hero)
    return Face(id=token.id, kind="token", name=name, family=token.item, text=text)


def token_name(token: Token, hero: Hero) -> Phrase:
    return say("{hero}'s {item}", hero=hero.name, item=item_name(token.item))


def item_name(item: str) -> str:
    return item.replace("-", " ")


def power_name(power: Power) -> Phrase:
    match power:
        case "peek":
            return say("peek")
        case "extra-flip":
            return say("extra-flip")
        case "extra-turn":
            return say("extra-turn")
        case "trade":
            return say("trade")
        case _:
            assert_never(power)


def power_text(power: Power) -> Phrase:
    match power:
        case "peek":
            return say("Look at one face-down tile in secret.")
        case "extra-flip":
            return say("Flip one more tile after the usual ones.")
        case "extra-turn":
            return say("Take another turn after this one.")
        case "trade":
            return say("Swap one of your treasures for the top of the pile.")
        case _:
            assert_never(power)
