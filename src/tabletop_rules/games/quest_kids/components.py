"""A set of tiles and tokens, and the checks that it can be played out."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, partial
from typing import Final, get_args

import attrs

from tabletop_rules.core.faults import Checker
from tabletop_rules.core.names import PieceNames

from .box import Box, box_for
from .moves import Power
from .pieces import Ally, BadGuy, Group, Hero, Mode, ModeName, Token

MAX_PIECES: Final = 5_000
_MAX_CHARACTERS = 100
_MAX_GROUPS = 20
_MAX_STARS = 1_000_000
_MAX_TREASURE = 100


@attrs.frozen(kw_only=True, cache_hash=True)
class Components:
    """The pieces in a box. Each list is kept as a tuple, with ids and spellings made regular."""

    heroes: Sequence[Hero]
    allies: Sequence[Ally] = ()
    groups: Sequence[Group]
    tokens: Sequence[Token]
    modes: Sequence[Mode]

    def __attrs_post_init__(self) -> None:
        with Checker() as check:
            heroes = check.tidy(self, "heroes", Hero, _MAX_CHARACTERS, partial(_hero, check))
            allies = check.tidy(self, "allies", Ally, _MAX_CHARACTERS, partial(_ally, check))
            groups = check.tidy(self, "groups", Group, _MAX_GROUPS, partial(_group, check))
            names = PieceNames.of({hero.id: hero for hero in heroes.values()}, "a hero")
            tokens = check.tidy(self, "tokens", Token, MAX_PIECES, partial(_token, check, names))
            mode = partial(_mode, check, dict.fromkeys(token.item for token in tokens.values()))
            modes = check.tidy(self, "modes", Mode, len(get_args(ModeName)), mode)
            _check_pieces(check, {**heroes, **allies}, groups, tokens)
            _check_modes(check, modes, groups, tokens.values())

    @cached_property
    def box(self) -> Box:
        """The same pieces by id, in tables that cannot be changed."""
        return box_for(self.heroes, self.allies, self.groups, self.tokens)


def _hero(check: Checker, at: str, hero: Hero) -> Hero:
    name, id = check.named(at, hero.name, hero.id)
    return Hero(id=id, name=name, stars=check.number(f"{at}.stars", hero.stars, 1, _MAX_STARS))


def _ally(check: Checker, at: str, ally: Ally) -> Ally:
    name, id = check.named(at, ally.name, ally.id)
    power = check.choice(f"{at}.power", ally.power, get_args(Power), "a power")
    stars = check.number(f"{at}.stars", ally.stars, 0, _MAX_STARS)
    return Ally(id=id, name=name, power=power, stars=stars)


def _group(check: Checker, at: str, group: Group) -> Group:
    name, id = check.named(at, group.name, group.id)
    members = check.records(f"{at}.bad_guys", group.bad_guys, BadGuy, _MAX_CHARACTERS)
    return Group(id=id, name=name, bad_guys=tuple(_bad_guy(check, *each) for each in members))


def _bad_guy(check: Checker, at: str, guy: BadGuy) -> BadGuy:
    name, id = check.named(at, guy.name, guy.id)
    treasure = check.number(f"{at}.treasure", guy.treasure, 1, _MAX_TREASURE)
    return BadGuy(id=id, name=name, treasure=treasure)


def _token(check: Checker, heroes: PieceNames, at: str, token: Token) -> Token:
    item = check.id(f"{at}.item", token.item)
    hero = heroes.read(check, f"{at}.hero", token.hero)
    id = token.id if token.id != "" else hero and item and f"{hero}-{item}"
    stars = check.number(f"{at}.stars", token.stars, 1, _MAX_STARS)
    return Token(
        id="" if id == "" else check.id(f"{at}.id", id),
        item=item,
        hero=hero,
        stars=stars,
        hero_stars=check.number(f"{at}.hero_stars", token.hero_stars, stars, _MAX_STARS),
    )


def _mode(check: Checker, items: Collection[str], at: str, mode: Mode) -> Mode:
    without = check.each(f"{at}.without", mode.without, MAX_PIECES)
    return Mode(
        name=check.choice(f"{at}.name", mode.name, get_args(ModeName), "a mode"),
        groups=check.number(f"{at}.groups", mode.groups, 1, _MAX_GROUPS),
        without=tuple(check.known(where, item, items, "an item") for where, item in without),
    )


def _check_pieces(
    check: Checker,
    tree_house: Mapping[str, Hero | Ally],
    groups: Mapping[str, Group],
    tokens: Mapping[str, Token],
) -> None:
    if sum(isinstance(each, Hero) for each in tree_house.values()) < 2 and check.sound("heroes"):
        check.fault("heroes", "must have a hero for each player, so at least 2")
    size = max((len(group.bad_guys) for group in groups.values()), default=0)
    ids = [(at, character.id) for at, character in tree_house.items()]
    for at, group in groups.items():
        ids += [(f"{at}.bad_guys[{n}]", guy.id) for n, guy in enumerate(group.bad_guys)]
        if len(group.bad_guys) != max(size, 1) and check.sound(f"{at}.bad_guys"):
            why = f"has {len(group.bad_guys)}, but every group must have {max(size, 1)}"
            check.fault(f"{at}.bad_guys", why)
    check.distinct(ids + [(at, token.id) for at, token in tokens.items()])
    check.distinct((at, group.id) for at, group in groups.items())


def _check_modes(
    check: Checker,
    modes: Mapping[str, Mode],
    groups: Mapping[str, Group],
    tokens: Collection[Token],
) -> None:
    if not modes and check.sound("modes"):
        check.fault("modes", "must have at least one mode")
    check.distinct((at, mode.name) for at, mode in modes.items() if check.sound(f"{at}.name"))
    icons = sorted(sum(g.treasure for g in each.bad_guys) for each in groups.values())[::-1]
    for at, mode in modes.items():
        without = set(mode.without)
        needed = sum(icons[: mode.groups])
        there = sum(token.item not in without for token in tokens)
        if mode.groups > len(groups):
            check.fault(f"{at}.groups", f"is {mode.groups}, but the set has {len(groups)}")
        elif there < needed:
            check.fault(at, f"could run out of tokens: it has {there}, and may need {needed}")
