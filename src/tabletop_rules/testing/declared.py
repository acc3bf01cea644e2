"""Options for any game, from its `tr.option` declarations. Plain fields are not varied."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Final, cast

from tabletop_rules.core.annotations import class_of, fields_of
from tabletop_rules.core.dice import Dice
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.options import Declaration, declarations, in_effect
from tabletop_rules.core.protocol import AnyGame

_TRIES: Final = 8
_FAR: Final = 1_000  # A bound further from the default only guards against nonsense.
_STEPS: Final = 20  # In the range of a float.


def completed_options(
    game: AnyGame, dice: Dice, players: Sequence[int], own: Callable[[], Any]
) -> Any:
    """The game's own options as they are. If it gives only some, the rest are varied.

    What is varied suits each of these numbers of players.
    """
    first = own()
    if isinstance(first, game.Options):
        return first
    fields = {each.name: each for each in declarations(cast(type, game.Options))}
    declared = {name: each for name, each in fields.items() if each.declared}
    for attempt in range(_TRIES):
        given = own() if attempt else first
        suggested = given if isinstance(given, Mapping) else fields_of(given)  # A parent's options.
        values = {name: value for name, value in suggested.items() if name in fields}
        # Mostly one or two at a time, so that it is plain which of them a failure needs.
        share = min(dice.pick(1, 1, 2, 2, 4, 8) / max(len(declared), 1), 0.6)
        for each in declared.values():
            if dice.number(0, 99) >= 100 * (1 - share):
                values |= _varied(dice, each, players, declared)
        with suppress(SetupError):  # A rule between options, which only the game can judge.
            options = game.Options(**in_effect(game.Options, values))
            for count in players:
                game.new_game(count, seed=0, options=options)
            return options
    return game.Options()


def _varied(
    dice: Dice, option: Declaration, players: Sequence[int], declared: Mapping[str, Declaration]
) -> dict[str, object]:
    """Another value for the option, and the values beside which it counts."""
    if option.optional and option.default is not None and dice.chance(3):
        return {option.name: None}
    if (value := _value(dice, option, players)) is None:
        return {}
    values = {option.name: value}
    for _ in declared:  # Those values may in turn count only beside others.
        for name in [name for name in values if name in declared]:
            values = {**declared[name].only_with, **values}
    return values


def _value(dice: Dice, option: Declaration, players: Sequence[int]) -> object:
    """`None` for a type whose values a declaration cannot list, such as text or a class."""
    kind = option.kind
    if choices := (False, True) if kind is bool else option.choices:
        return dice.pick(*[each for each in choices if each != option.default] or choices)
    if kind in (int, float):
        return _number(dice, option, players)
    if item := option.item:
        cls = class_of(kind)
        usual = len(option.default) if isinstance(option.default, cls) else 0
        count = dice.pick(usual, dice.number(0, max(usual + 2, len(item.choices))))
        if item.choices:
            return cls(dice.shuffled(item.choices)[:count])
        items = [_value(dice, item, players) for _ in range(count or 1)]
        return None if None in items else cls(items[:count])
    return None


def _number(dice: Dice, option: Declaration, players: Sequence[int]) -> float | None:
    """Often at or near the lower bound, where games are short and corners are close."""
    lows, highs = zip(*map(option.bounds, players), strict=True)
    low, high = max(lows), min(highs)
    if low > high:
        return None
    usual = option.default if isinstance(option.default, int | float) else 0
    usual = min(max(usual, low), high)
    span = max(abs(usual), 10)
    low = low if option.low is not None else usual - span
    high = high if high <= usual + _FAR else usual + span
    if option.kind is float:
        return float(min(low + (high - low) * dice.number(0, _STEPS) / _STEPS, high))
    top = min(dice.pick(low, low + 2, low + 2, usual, usual + span, high), high)
    number = dice.number(int(low), int(top))  # Always drawn, or the bound would be the simplest.
    return int(high) if dice.chance(1) else number
