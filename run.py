"""Set up `.venv` with what a command needs, then run it: `python3 run.py play`."""

import os
import shutil
import signal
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
    "site": ["examples.web.build"],
    "study": ["examples.study.balance"],
    "types": ["examples.typescript"],
    "words": ["examples.catalogue"],
    "bench": ["tests.benchmarks"],
    "test": ["pytest", "--rootdir", str(ROOT), "-n", "auto", "--dist", "worksteal"],
    "lint": ["ruff"],
}
NEED_JAVASCRIPT = {"site", "types", "test"}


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


def install_javascript() -> None:
    """Without Node, or if this fails, whatever needs the tools says what is missing."""
    lock = (ROOT / "package-lock.json").read_bytes()
    stamp, npm = ROOT / "node_modules" / ".installed", shutil.which("npm")
    if npm and not (stamp.exists() and stamp.read_bytes() == lock):
        print("Installing the JavaScript tools into node_modules ...", file=sys.stderr, flush=True)
        command = [npm, "ci", "--include=dev", "--ignore-scripts", "--loglevel=error"]
        if not subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            stamp.write_bytes(lock)


def wait_for(command: list[str], environment: dict[str, str]) -> int:
    """Ctrl-C reaches the child too, which may have a game to save, so it alone answers.

    If this process were interrupted, `subprocess` would kill the child after a quarter of a second.
    """
    signal.signal(signal.SIGINT, lambda *_: None)  # A child can inherit `SIG_IGN`.
    return subprocess.call(command, env=environment)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        sys.exit(f"usage: python3 run.py {{{','.join(COMMANDS)}}} [arguments]")
    install(arguments[0])
    if arguments[0] in NEED_JAVASCRIPT:
        install_javascript()
    command = [str(PYTHON), "-m", *COMMANDS[arguments[0]], *arguments[1:]]
    paths = filter(None, (str(ROOT), os.environ.get("PYTHONPATH")))  # A user's game may be there.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    if os.name == "nt":  # Windows has no true exec.
        return wait_for(command, environment)
    return os.execve(PYTHON, command, environment)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:  # While installing.
        sys.exit(130)
