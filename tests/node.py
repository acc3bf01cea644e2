"""Running the JavaScript tools that package.json lists."""

import os
import shutil
import subprocess

import pytest

from tests.helpers import ROOT


def need(package):
    """Skip the test if Node or this package is missing. In CI, fail it."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    if not shutil.which("node"):
        give_up("Node.js is not installed.")
    if not (ROOT / "node_modules" / package).is_dir():
        give_up(f"The npm package {package} is not installed: run `npm ci`.")


def node(*arguments, cwd=ROOT):
    return subprocess.run(["node", *arguments], cwd=cwd, capture_output=True, encoding="utf-8")
