"""The text of a save: its limits, and its JSON."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Final

from tabletop_rules.core.errors import DataError
from tabletop_rules.core.text import shown
from tabletop_rules.data.limits import too_deep

MAX_LENGTH: Final = 10_000_000
MAX_MARKS: Final = 400_000
_MOST_BYTES_A_CHARACTER: Final = 4


def written(table: Mapping[str, object]) -> str:
    """One line for each key. It is ASCII, unless the escapes would take it past the limit."""
    for escaped in (True, False):
        lines = (f'"{key}": {json.dumps(v, ensure_ascii=escaped)}' for key, v in table.items())
        text = "{\n" + ",\n".join(lines) + "\n}\n"
        if len(text) <= MAX_LENGTH:
            break
    _check_length(text)
    return text


def parsed(text: str | bytes) -> object:
    if not isinstance(text, str | bytes):
        raise DataError("", f"a save is text, not {shown(text)}")
    _check_length(text)
    text = text.removeprefix("\ufeff") if isinstance(text, str) else text
    try:
        return json.loads(text, object_pairs_hook=_table)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise DataError(where, f"is not JSON, or is cut short ({error.msg})") from None
    except RecursionError:
        raise too_deep() from None
    except UnicodeDecodeError as error:
        raise DataError(f"byte {error.start}", "is not UTF-8") from None
    except DataError:
        raise
    except ValueError:
        raise DataError("", "holds a number with too many digits") from None


def _check_length(text: str | bytes) -> None:
    if isinstance(text, bytes):
        text = text[: _MOST_BYTES_A_CHARACTER * MAX_LENGTH + 1].decode(errors="replace")
    if len(text) > MAX_LENGTH:
        raise DataError("", f"a save may have at most {MAX_LENGTH:,} characters")
    # Every value follows one of these marks, and counting them is far quicker than parsing.
    marks = sum(map(text.count, ",[{"))
    if marks > MAX_MARKS and marks - _marks_in_strings(text) > MAX_MARKS:
        raise DataError("", f"a save may have at most {MAX_MARKS:,} commas and opening brackets")


def _marks_in_strings(text: str) -> int:
    """A card's name may be full of commas."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    strings = "".join(unescaped.split('"', 4 * MAX_MARKS)[1:-1:2])
    return sum(map(strings.count, ",[{"))


def _table(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise DataError("", f"the key {shown(key)} is given twice")
    return table
