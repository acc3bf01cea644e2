"""Gather the templates of `say` into a gettext catalogue: `python3 run.py words`."""

import argparse
import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

import polib

import tabletop_rules as tr
from examples.languages import FOLDER

LIBRARY = Path(tr.__file__).parent
LIBRARY_POT = LIBRARY / "tabletop_rules.pot"
SOURCES = (LIBRARY, FOLDER.parent)  # What the examples' translations cover.


def templates(source: Path) -> Iterator[tuple[str, str]]:
    """Each template in a file, with its plural or nothing."""
    for node in ast.walk(ast.parse(source.read_bytes(), str(source))):
        match node:
            case ast.Call(
                ast.Name("say") | ast.Attribute(attr="say"), [ast.Constant(), *_] as texts
            ):
                singular, plural, *_ = [*map(ast.literal_eval, texts), ""]
                yield singular, plural


def catalogue(*places: Path) -> polib.POFile:
    """The templates under these files and folders, with no translations."""
    found: dict[str, polib.POEntry] = {}
    for place in places:
        for source in sorted(place.rglob("*.py")) if place.is_dir() else [place]:
            for singular, plural in templates(source):
                entry = found.setdefault(singular, _entry(singular, plural))
                if entry.msgid_plural != plural:
                    raise ValueError(f"{source}: {singular!r} has another plural elsewhere")
                if (
                    where := (source.relative_to(place.parent).as_posix(), "")
                ) not in entry.occurrences:
                    entry.occurrences.append(where)
    return _file(found.values())


def _entry(singular: str, plural: str) -> polib.POEntry:
    entry = polib.POEntry(msgid=singular, flags=["python-brace-format"])
    if plural:
        entry.msgid_plural, entry.msgstr_plural = plural, {0: "", 1: ""}
    return entry


def _file(entries: Iterable[polib.POEntry]) -> polib.POFile:
    file = polib.POFile(wrapwidth=100)
    file.metadata = {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8"}
    file.extend(entries)
    return file


def refresh() -> None:
    """Write the library's `.pot`, and give each translation the entries that it lacks."""
    catalogue(LIBRARY).save(str(LIBRARY_POT))
    for path in FOLDER.glob("*.po"):
        old, new = polib.pofile(str(path)), catalogue(*SOURCES)
        new.header, new.metadata = old.header, old.metadata
        for entry in new:
            if (done := old.find(entry.msgid)) and done.msgid_plural == entry.msgid_plural:
                entry.msgstr, entry.msgstr_plural = done.msgstr, done.msgstr_plural
        new.save(str(path))
        left = len(new.untranslated_entries())
        print(f"{path.name}: {left} of {len(new)} entries are still to translate.")


def main() -> None:
    parser = argparse.ArgumentParser("python3 run.py words", description=__doc__)
    parser.add_argument("sources", nargs="*", type=Path, help="your own code, to print its .pot")
    sources = parser.parse_args().sources
    try:
        print(catalogue(*sources)) if sources else refresh()
    except (OSError, SyntaxError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
