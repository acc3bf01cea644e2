"""The names of tiles and tokens, ready to be translated."""

from typing import Protocol

from tabletop_rules.core.phrases import Phrase, piece_name, say


class Labelling(Protocol):
    """What the labels of moves read of a view."""

    @property
    def gift(self) -> str | None: ...
    def label_of(self, piece: str) -> str: ...
    def allies_with(self, power: str) -> list[str]: ...


def item_name(item: str) -> Phrase:
    return piece_name(item.replace("-", " "))


def token_name(hero: str, item: str) -> Phrase:
    return say("{hero}'s {item}", hero=piece_name(hero), item=item_name(item))


def as_token_name(name: str) -> Phrase:
    """The phrase for a token's English name. An item is an id, so it has no apostrophe."""
    hero, _, item = name.rpartition("'s ")
    return token_name(hero, item) if hero else piece_name(name)
