"""Set up `.venv` with what a command needs, then run it: `python3 run.py play`."""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each command installs the dependency group of its own name.
COMMANDS = {
    "play": ["examples.terminal"],
    "web": ["examples.web"],
    "study": ["examples.balance_study"],
    "bench": ["tests.benchmarks"],
    "test": ["pytest", "--rootdir", str(ROOT), "-n", "auto"],
    "lint": ["ruff"],
}


def requirements(groups: dict[str, list[str | dict[str, str]]], name: str) -> list[str]:
    found: list[str] = []
    for entry in groups[name]:
        found += [entry] if isinstance(entry, str) else requirements(groups, entry["include-group"])
    return found


def install(group: str) -> None:
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    stamp = VENV / f"installed-{group}"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == project:
        return
    print(f"Installing what '{group}' needs into .venv ...", file=sys.stderr, flush=True)
    if not any(VENV.glob("installed-*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    wanted = requirements(tomllib.loads(project)["dependency-groups"], group)
    pip = [PYTHON, "-m", "pip", "install", "-qq", "--no-compile", "-e", ROOT, *wanted]
    if subprocess.run(pip, stdin=subprocess.DEVNULL).returncode:
        sys.exit("The installation failed: see pip's message above.")
    stamp.write_text(project, encoding="utf-8")


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        sys.exit(f"usage: python3 run.py {{{','.join(COMMANDS)}}} [arguments]")
    install(arguments[0])
    command = [str(PYTHON), "-m", *COMMANDS[arguments[0]], *arguments[1:]]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    if os.name == "nt":  # Windows has no true exec.
        return subprocess.run(command, env=environment).returncode
    return os.execve(PYTHON, command, environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
