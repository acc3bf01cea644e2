"""The size and nesting past which data is refused, before anything is built from it."""

from typing import Final

from tabletop_rules.core.errors import DataError

MAX_DEPTH: Final = 32
MAX_VALUES: Final = 100_000
EXACT: Final = 2**53  # JavaScript holds the integers below this size exactly.
_CHARACTERS_A_VALUE = 5


def check_size(
    data: object, max_values: int = MAX_VALUES, where: str = "", *, max_characters: int = 0
) -> None:
    """Go level by level, so that neither depth nor a cycle can exhaust the stack."""
    level, values, characters = [data], 1, 0
    max_characters = max_characters or _CHARACTERS_A_VALUE * max_values
    for _ in range(MAX_DEPTH + 1):
        inner: list[object] = []
        for item in level:
            if isinstance(item, str):
                characters += len(item)
                if characters > max_characters:
                    raise DataError(where, f"has more than {max_characters:,} characters of text")
            elif isinstance(item, (dict, list, tuple)):
                values += len(item)
                if values > max_values:
                    raise DataError(where, f"has more than {max_values:,} values")
                inner += item.values() if isinstance(item, dict) else item
        if not inner:
            return
        level = inner
    raise too_deep(where)


def too_deep(where: str = "") -> DataError:
    return DataError(where, f"is nested more than {MAX_DEPTH} levels deep")
