"""Text and data on one line of a record, written so that pasting cannot change them."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import Any, Final

from tabletop_rules.core.errors import DataError
from tabletop_rules.core.text import folded, shown
from tabletop_rules.data.shapes import MAX_VALUES, Data, too_deep

QUOTED: Final = r'"(?:[^"\\]|\\.)*+"'

_TOKEN: Final = re.compile(rf'{QUOTED}|[\[\]{{}},=]|[^\[\]{{}},="]+|".*')
_MAX_TOKENS: Final = 8 * MAX_VALUES
_NUMBER: Final = re.compile(r"-?(0|[1-9][0-9]{0,20})(\.[0-9]+)?(e[-+]?[0-9]+)?")
_LITERALS: Final = {"true": "true", "yes": "true", "false": "false", "no": "false"}
_LITERALS.update(dict.fromkeys(("null", "none"), "null"))


def _is_tidy(text: str) -> bool:
    return text.isprintable() and " ".join(text.split()) == text


def is_plain(text: str) -> bool:
    """Whether it needs no quotes to survive on a line."""
    return _is_tidy(text) and "#" not in text and not text.startswith('"')


def quoted(text: str) -> str:
    """A JSON string that holds no comment sign, nothing invisible, and no space to be trimmed."""
    inner = json.dumps(text, ensure_ascii=False)[1:-1]
    inner = "".join([c if c.isprintable() else json.dumps(c)[1:-1] for c in inner])
    return '"' + re.sub(r"#|^ | $| (?= )", lambda found: f"\\u{ord(found[0]):04x}", inner) + '"'


def unquoted(text: str) -> str | None:
    """What a text in quotes stands for; `None` for any other text."""
    if re.fullmatch(QUOTED, text):
        try:
            return str(json.loads(re.sub(r"\\.", lambda escape: escape[0].lower(), text)))
        except ValueError:
            pass
    return None


def written_comment(text: str) -> str:
    return text if _is_tidy(text) and read_comment(text) == text else quoted(text)


def read_comment(text: str) -> str:
    """Quotes are part of a comment, unless they are there for the sake of an escape."""
    return text if "\\" not in text or (inner := unquoted(text)) is None else inner


def written_settings(settings: Mapping[str, Data]) -> str:
    """Such as `target=30, groups=[bears, trolls]`."""
    return ", ".join(f"{_key(key)}={_written(value)}" for key, value in settings.items())


def _key(key: str) -> str:
    return key if re.fullmatch(r"[a-z0-9]+(_[a-z0-9]+)*", key) else quoted(key)


def _written(data: Data) -> str:
    if isinstance(data, dict):
        return f"{{{written_settings(data)}}}"
    if isinstance(data, list):
        return f"[{', '.join(map(_written, data))}]"
    if not isinstance(data, str):
        return json.dumps(data)
    is_word = re.fullmatch(r"[\w-]+", data) and _literal(data) is None
    return data if is_word else quoted(data)


def _literal(word: str) -> str | None:
    word = word.lower()
    return word if _NUMBER.fullmatch(word) else _LITERALS.get(word)


def read_settings(text: str) -> dict[str, Any]:
    found = (token[0].strip() for token in _TOKEN.finditer(text.rstrip(", ")))
    tokens = list(islice(filter(None, found), _MAX_TOKENS))
    if len(tokens) == _MAX_TOKENS:
        raise DataError("", f"has more than {MAX_VALUES:,} values")
    try:
        settings: dict[str, Any] = json.loads(
            "{" + " ".join(_as_json(tokens)) + "}", object_pairs_hook=_without_repeats
        )
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError:
        why = "must be like target=30, groups=[bears, trolls]; look for a missing comma or bracket"
        raise DataError("", why) from None
    return settings


def _as_json(tokens: list[str]) -> Iterator[str]:
    for token, following in pairwise([*tokens, ""]):
        if token in ("[", "]", "{", "}", ",", "="):
            yield token.replace("=", ":")
        elif token.startswith('"'):
            yield "?" if (text := unquoted(token)) is None else json.dumps(text)
        elif following == "=":
            yield json.dumps(folded(token).replace("-", "_"))
        else:
            yield _literal(token) or json.dumps(token)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(table := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise DataError("", f"gives {shown(key)} twice")
    return table
