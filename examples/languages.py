"""The examples' translations, from the `.po` files in `locale/`."""

import gettext
import io
from functools import cache
from pathlib import Path

import polib

FOLDER = Path(__file__).parent / "locale"
LANGUAGES = {"en": "English", "ms": "Bahasa Melayu"}


@cache
def translations(code: str) -> gettext.NullTranslations:
    """For one of `LANGUAGES`. A host with `.mo` files would call `gettext.translation`."""
    if code == "en":
        return gettext.NullTranslations()
    compiled = polib.pofile(str(FOLDER / f"{code}.po")).to_binary()
    return gettext.GNUTranslations(io.BytesIO(compiled))
