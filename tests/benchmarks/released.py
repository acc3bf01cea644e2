"""Release 0.1.0, taken from git under another name, so that both versions run in one process."""

import functools
import importlib
import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.helpers import ROOT

COMMIT = "f69e211"
NAME = "released_rules"


@functools.cache
def _folder():
    folder = tempfile.TemporaryDirectory()
    packed = subprocess.check_output(["git", "archive", f"{COMMIT}:src/tabletop_rules"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            path = Path(folder.name, NAME, member.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            source = archive.extractfile(member).read()
            path.write_bytes(source.replace(b"tabletop_rules", NAME.encode()))
    sys.path.append(folder.name)
    return folder


def module(name=""):
    """The released package, or a module of it such as "bots"."""
    _folder()
    return importlib.import_module(f"{NAME}.{name}".rstrip("."))
