"""Quick constructors for the frozen classes that every move builds."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import attrs

P = ParamSpec("P")
T = TypeVar("T")

_MAKE = """
def make({parameters}):
    value = Thawed()
    {assignments}
    value.__class__ = Frozen
    return value
"""


def quick_constructor(frozen: Callable[P, T]) -> Callable[P, T]:
    """A function equal to the constructor of a class that only stores its arguments.

    A frozen class sets each field by a slow detour round its own lock, which can cost a quarter of
    a move. This fills in an unlocked subclass instead, and then locks the result.
    """
    cls = cast("type[attrs.AttrsInstance]", frozen)
    if skipped := _more_than_storing(cls):
        raise TypeError(f"quick_constructor would skip {skipped[0]} of {cls.__name__}")
    unlocked = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    fields = attrs.fields(cls)
    source = _MAKE.format(
        parameters=", ".join(field.name for field in fields),
        assignments="; ".join(f"value.{field.name} = {field.name}" for field in fields),
    )
    names = {"Frozen": cls, "Thawed": type("Thawed", (cls,), {"__slots__": (), **unlocked})}
    exec(source, names)  # Written out field by field, as attrs writes its own constructors.
    make = names["make"]
    make.__defaults__ = cls.__init__.__defaults__  # type: ignore[attr-defined]
    return cast("Callable[P, T]", make)


def _more_than_storing(cls: type[attrs.AttrsInstance]) -> list[str]:
    hooks = ("__attrs_pre_init__", "__attrs_post_init__", "__attrs_init__", "_attrs_cached_hash")
    found = [hook for hook in hooks if hasattr(cls, hook)]
    for field in attrs.fields(cls):
        work = {
            "converter": field.converter,
            "validator": field.validator,
            "factory": hasattr(field.default, "factory"),
            "special argument": not field.init or field.alias != field.name,
            "keyword default": field.kw_only and field.default is not attrs.NOTHING,
        }
        found += [f"the {what} for {field.name}" for what, there in work.items() if there]
    return found
