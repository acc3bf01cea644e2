"""Gather the templates of `say` into a gettext catalogue: `python3 run.py words`."""

import argparse
import ast
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import polib

import tabletop_rules as tr
from examples.languages import FOLDER

LIBRARY = Path(tr.__file__).parent
LIBRARY_POT = LIBRARY / "tabletop_rules.pot"
SOURCES = (LIBRARY, FOLDER.parent)  # What the examples' translations cover.
UTF_8 = "text/plain; charset=UTF-8"
BOTH_FORMS = re.compile(r"(?<!\{)\{([^{}|]*)\|([^{}|]*)\}")  # As in "{count} {die|dice}".


def templates(source: Path) -> Iterator[tuple[str, str]]:
    """Each template in a file, with its plural or nothing."""
    for node in ast.walk(ast.parse(source.read_bytes(), str(source))):
        match node:
            case ast.Call(
                ast.Name("say") | ast.Attribute(attr="say"), [ast.Constant(), *_] as texts
            ):
                singular, plural, *_ = [*map(ast.literal_eval, texts), ""]
                if not plural and BOTH_FORMS.search(singular):
                    singular, plural = (BOTH_FORMS.sub(form, singular) for form in (r"\1", r"\2"))
                yield singular, plural


def catalogue(*places: Path, plurals: int = 2) -> polib.POFile:
    """The templates under these files and folders, with no translations."""
    found: dict[str, polib.POEntry] = {}
    for place in places:
        for source in sorted(place.rglob("*.py")) if place.is_dir() else [place]:
            for singular, plural in templates(source):
                entry = found.setdefault(singular, _entry(singular, plural, plurals))
                if entry.msgid_plural != plural:
                    raise ValueError(f"{source}: {singular!r} has another plural elsewhere")
                where = (source.relative_to(place.parent).as_posix(), "")
                if where not in entry.occurrences:
                    entry.occurrences.append(where)
    return _file(found.values())


def _entry(singular: str, plural: str, plurals: int) -> polib.POEntry:
    entry = polib.POEntry(msgid=singular, flags=["python-brace-format"])
    if plural:
        entry.msgid_plural, entry.msgstr_plural = plural, dict.fromkeys(range(plurals), "")
    return entry


def _file(entries: Iterable[polib.POEntry]) -> polib.POFile:
    file = polib.POFile(wrapwidth=100)
    file.metadata = {"MIME-Version": "1.0", "Content-Type": UTF_8}
    file.extend(entries)
    return file


def update(path: Path, *places: Path) -> polib.POFile:
    """Merge the templates under these places into a translation's file."""
    file = polib.pofile(str(path), wrapwidth=100)
    plurals = re.search(r"nplurals\s*=\s*(\d+)", file.metadata.get("Plural-Forms", ""))
    template = catalogue(*places, plurals=int(plurals[1]) if plurals else 2)
    _doubt_changed_plurals(file, template)
    file.merge(template)  # It takes the number of plural slots from the template.
    file.encoding, file.metadata["Content-Type"] = "utf-8", UTF_8
    file.save(newline="\n")
    return file


def _doubt_changed_plurals(file: polib.POFile, template: polib.POFile) -> None:
    """polib goes by the singular alone, so it would keep these live, and in their old shape."""
    plurals = {entry.msgid: entry.msgid_plural for entry in template}
    for entry in file:
        if (plural := plurals.get(entry.msgid, entry.msgid_plural)) != entry.msgid_plural:
            forms = entry.msgstr_plural or {0: entry.msgstr}
            entry.msgstr, entry.msgstr_plural = ("", forms) if plural else (forms[0], {})
            entry.flags.append("fuzzy")


def refresh() -> None:
    """Write the library's `.pot`, and bring each translation up to date."""
    catalogue(LIBRARY).save(str(LIBRARY_POT), newline="\n")
    for path in sorted(FOLDER.glob("*.po")):
        live = [entry for entry in update(path, *SOURCES) if not entry.obsolete]
        left = sum(not entry.translated() for entry in live)
        print(f"{path.name}: {left} of {len(live)} entries are still to translate or to check.")


def main() -> None:
    parser = argparse.ArgumentParser("python3 run.py words", description=__doc__)
    parser.add_argument("sources", nargs="*", type=Path, help="your own code, to print its .pot")
    sources = parser.parse_args().sources
    try:
        if sources:  # As bytes, since the file says that it is UTF-8 whatever the locale.
            sys.stdout.buffer.write(str(catalogue(*sources)).encode())
        else:
            refresh()
    except (OSError, SyntaxError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
