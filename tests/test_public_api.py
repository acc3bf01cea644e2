"""The packages export the documented names, and none comes or goes by accident.

After a deliberate change, `python -m tests.test_public_api` rewrites the list.
"""

import importlib
import re
import textwrap

import pytest

from tests.helpers import ROOT

LIST = ROOT / "tests" / "fixtures" / "public_api.txt"
REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## `?([\w. ]+)`?\n(.*?)(?=^## |\Z)", REFERENCE, re.M | re.S))
MODULES = [name for name in SECTIONS if name.startswith("tabletop_rules")]


def exported(name):
    module = importlib.import_module(name)
    return {member for member in module.__all__ if hasattr(module, member)}


def listing():
    def paragraph(name):
        names = textwrap.fill(" ".join(sorted(exported(name))), 96)
        return f"{name}\n{textwrap.indent(names, '    ')}\n"

    return "".join(map(paragraph, sorted(MODULES)))


def test_the_list_is_what_the_packages_export():
    advice = "If the change is meant, run `python -m tests.test_public_api`."
    assert listing() == LIST.read_text(encoding="utf-8"), advice


@pytest.mark.parametrize("name", MODULES)
def test_the_reference_has_every_export_and_its_tables_no_other_name(name):
    text = SECTIONS[name] + (SECTIONS["Each game"] if ".games." in name else "")
    cells_of_names = re.findall(r"\| ((?:`\w+`(?:, )?)+)(?= \||;)", text)
    assert exported(name) - set(re.findall(r"`(\w+)`", text)) == set()
    assert set(re.findall(r"\w+", " ".join(cells_of_names))) - exported(name) == set()


if __name__ == "__main__":
    LIST.write_text(listing(), encoding="utf-8", newline="\n")
