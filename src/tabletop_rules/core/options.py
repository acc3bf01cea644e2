"""One declaration for an option. Its check, schema, strategy and parameter all come from it."""

import types
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Final, Literal, TypeAlias, TypeVar, cast

import attrs

from tabletop_rules.core import annotations
from tabletop_rules.core.checks import LARGEST, as_integer, given_or_default
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker, find_choice, set_frozen, split, unknown
from tabletop_rules.core.phrases import say
from tabletop_rules.core.text import plain, shown

T = TypeVar("T")
Bound: TypeAlias = float | Mapping[int, float] | None
"""A number, or one for each number of players."""

_KEY: Final = "tabletop_rules.option"
_MAX_ITEMS: Final = 10_000
_UNSAID: Final = attrs.Factory(lambda: attrs.NOTHING)


@attrs.frozen(kw_only=True)
class Declaration:
    """All that is known of one field. A plain attrs field has a name, a default and a type."""

    name: str = ""
    default: Any = _UNSAID
    kind: Any = object  # The annotation, less `| None`.
    optional: bool = False
    declared: bool = False  # By `option`.
    title: str = ""
    help: str = ""
    low: Bound = None
    high: Bound = None
    titles: Mapping[Any, str] = attrs.Factory(dict)
    only_with: Mapping[str, object] = attrs.Factory(dict)
    formerly: object = _UNSAID
    check: Callable[[Any], object] | None = None

    @property
    def choices(self) -> tuple[Any, ...]:
        """The values of a `Literal` or an enum; none for another type."""
        return annotations.choices(self.kind)

    @property
    def item(self) -> "Declaration | None":
        """What holds for each item of a tuple or a frozenset; `None` for another type."""
        found = annotations.collection(self.kind)
        if not found or annotations.class_of(self.kind) not in (tuple, frozenset):
            return None
        return attrs.evolve(self, kind=found[1], optional=False, default=None)

    def bounds(self, players: int | None = None) -> tuple[Any, Any]:
        """The least and greatest number for these players; without them, for any players."""
        return _bound(self.low, players, min, -LARGEST), _bound(self.high, players, max, LARGEST)

    def counts_in(self, options: object) -> bool:
        """Whether the other options are such that this one has an effect."""
        return all(getattr(options, name) == value for name, value in self.only_with.items())

    def default_in(self, options: object) -> object:
        """The default, which a factory may make from the other options."""
        if not hasattr(self.default, "factory"):
            return self.default
        return self.default.factory(options) if self.default.takes_self else self.default.factory()


def option(
    default: T,
    *,
    title: str = "",
    help: str = "",
    low: Bound = None,
    high: Bound = None,
    titles: Mapping[Any, str] | None = None,
    only_with: Mapping[str, object] | None = None,
    formerly: T | Literal[attrs.NOTHING] = attrs.NOTHING,  # type: ignore[valid-type]
    check: Callable[[Any], T] | None = None,
    repr: bool | Callable[[Any], str] = True,
) -> T:
    """A field of a frozen attrs class, checked by its annotation. See docs/tools.md."""
    declaration = Declaration(
        declared=True,
        title=title,
        help=help,
        low=low,
        high=high,
        titles=types.MappingProxyType(dict(titles or {})),
        only_with=types.MappingProxyType(dict(only_with or {})),
        formerly=formerly,
        check=check,
    )
    return attrs.field(default=default, validator=_check, repr=repr, metadata={_KEY: declaration})


def check_options(options: T | None, kind: type[T], players: int) -> T:
    """The options (for `None`, the defaults), if their bounds for these players hold."""
    options = given_or_default("options", options, kind)
    with Checker() as check:
        for each in _declared(cast(type, type(options))):
            by_players = isinstance(each.low, Mapping) or isinstance(each.high, Mapping)
            if by_players and each.counts_in(options):
                _clean(check, f"options.{each.name}", getattr(options, each.name), each, players)
    return options


def in_effect(kind: type, values: Mapping[str, object]) -> Mapping[str, object]:
    """The values for a class of options, less those that would not count beside the rest."""
    known = {each.name: each for each in declarations(kind)}
    every = {name: values.get(name, each.default) for name, each in known.items()}
    idle = {
        name
        for name in known.keys() & values.keys()
        if any(every[other] != due for other, due in known[name].only_with.items())
    }
    # An option that goes back to its default may leave yet another without effect.
    return in_effect(kind, {k: v for k, v in values.items() if k not in idle}) if idle else values


@cache
def declarations(kind: type) -> tuple[Declaration, ...]:
    """Every field that an attrs class or a dataclass takes, in order."""
    try:
        fields = annotations.typed_fields(kind)
    except SetupError:  # Quoted names from within a function are out of reach.
        fields = list(annotations.fields(kind))
    found = tuple(_completed(field) for field in fields if field.init)
    for each in found:
        if strangers := each.titles.keys() - set(each.choices):
            raise SetupError(
                each.name, f"has a title for {shown(strangers.pop())}, no choice of it"
            )
        if strangers := each.only_with.keys() - {other.name for other in found}:
            raise SetupError(each.name, f"goes only with {shown(strangers.pop())}, no option")
    return found


@cache
def _declared(kind: type) -> tuple[Declaration, ...]:
    return tuple(each for each in declarations(kind) if each.declared)


def _completed(field: annotations.Field) -> Declaration:
    kinds = annotations.members(field.type)
    declaration: Declaration = attrs.evolve(
        field.metadata.get(_KEY, Declaration()),
        name=field.name,
        default=field.default,
        kind=kinds[0] if len(kinds) == 1 else field.type,
        optional=annotations.is_optional(field.type),
    )
    if not declaration.declared:
        return declaration
    with Checker() as check:
        clean: dict[str, Any] = {
            key: _clean(check, f"{field.name}.{key}", value, declaration)
            for key in ("default", "formerly")
            if (value := getattr(declaration, key)) is not attrs.NOTHING
            and not hasattr(value, "factory")
        }
    return attrs.evolve(declaration, **clean)


def _bound(bound: Bound, players: int | None, loosest: Callable[..., float], none: int) -> float:
    if isinstance(bound, Mapping):
        return bound.get(players or 0, loosest(bound.values()))
    return none if bound is None else bound


def _check(options: object, field: annotations.Field, _: object) -> None:
    """The validator of the first option checks them all, so that their faults come together."""
    declared = _declared(cast(type, type(options)))
    if field.name != declared[0].name:
        return
    with Checker() as check:
        for each in declared:
            if (value := getattr(options, each.name)) is not each.default:
                _store(check, options, each.name, _clean(check, each.name, value, each))
        for each in (each for each in declared if each.check or each.only_with):
            try:
                _store(check, options, each.name, _beside_the_others(check, options, each))
            except AttributeError:  # It needs an option that is at fault, so it cannot be judged.
                if not check.faults:
                    raise


def _store(check: Checker, options: object, name: str, value: object) -> None:
    """A faulty option is left unset, so that no other is judged by it."""
    if check.sound(name):
        set_frozen(options, **{name: value})
    else:
        object.__delattr__(options, name)


def _beside_the_others(check: Checker, options: object, option: Declaration) -> object:
    value = getattr(options, option.name)
    if not option.counts_in(options):  # It cannot be changed, so its `check` must not refuse it.
        if value != _clean(check, option.name, option.default_in(options), option):
            partners = [f"{name}={shown(each)}" for name, each in option.only_with.items()]
            check.fault(option.name, say("goes only with {others}", others=partners))
    elif option.check:
        with check.caught():
            return option.check(options)
    return value


def _clean(
    check: Checker, where: str, value: object, option: Declaration, players: int | None = None
) -> object:
    """The value as its annotation has it: a plain number, an exact choice, a tuple."""
    kind = option.kind
    if value is None and option.optional:
        return None
    if option.choices:
        return _choice(check, where, value, option.choices)
    if kind is bool:
        return check.flag(where, value)
    if kind is int:
        return check.number(where, value, *option.bounds(players))
    if kind is float:
        return check.real(where, value, *option.bounds(players))
    if kind is str:
        return plain(cast(str, value)) if check.instance(where, value, str, "text") else ""
    if isinstance(kind, type):
        check.instance(where, value, kind, kind.__name__)
    elif item := option.item:
        entries = check.each(where, split(value), _MAX_ITEMS)
        return annotations.class_of(kind)(_clean(check, *each, item, players) for each in entries)
    return value


def _choice(check: Checker, where: str, value: object, choices: tuple[Any, ...]) -> object:
    by_value = {annotations.value_of(each): each for each in choices}
    given = annotations.value_of(value)
    spelt = find_choice(given, [each for each in by_value if isinstance(each, str)])
    number = as_integer(given)
    given = spelt or (given if number is None else number)
    for each, choice in by_value.items():
        if type(each) is type(given) and each == given:
            return choice
    check.fault(where, unknown(given, [str(each) for each in by_value], say("one of the choices")))
    return choices[0]
