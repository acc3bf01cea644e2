"""Reading the tables of a game's page."""

import re

import attrs

from tests.helpers import ROOT

SHARED_CODES = {"game_over", "not_a_move", "no_such_seat"}
SHARED_FIELDS = {"seat", "to_move", "scores", "options", "recall"}


def rows(game, heading):
    """The cells of the first table under a heading."""
    page = (ROOT / "docs" / f"{game.INFO.name}.md").read_text(encoding="utf-8")
    table = re.search(r"(^\|.*\n)+", page.split(f"# {heading}\n")[1], re.MULTILINE)[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


def names(game, heading):
    return {name for row in rows(game, heading) for name in quoted(row[0])}


def fields(kind):
    return [field.name for field in attrs.fields(kind) if field.name != "reveals"]


def refusals(game):
    """Each code on the page, with its details."""
    text = " ".join(row[1] for row in rows(game, "Refusals"))
    found = re.findall(r"`(\w+)`(?: \((.*?)\))?", text)
    return {code: set(quoted(details)) for code, details in found}


def own_codes(met):
    return {code: set(details) for code, details in met.items() if code not in SHARED_CODES}
