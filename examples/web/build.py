"""Build the browser table as static files, which need no server of ours: `python3 run.py site`."""

import argparse
import json
import shutil
import sys
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from examples.command_line import as_typed

ROOT = Path(__file__).resolve().parents[2]
PYODIDE = ROOT / "node_modules/pyodide"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs")
FETCHED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
DEPENDENCIES = ("attrs", "cattrs", "typing_extensions", "polib")  # All pure Python.
MARK = "size.json"


def python_files() -> Iterator[tuple[Path, str]]:
    """Each file that the worker imports or reads, with its name in the archive."""
    for path in (ROOT / "src").glob("tabletop_rules/**/*.py"):
        yield path, path.relative_to(ROOT / "src").as_posix()
    for pattern in ("examples/web/*.py", "examples/languages.py", "examples/locale/*.po"):
        for path in ROOT.glob(pattern):
            yield path, path.relative_to(ROOT).as_posix()
    for name in DEPENDENCIES:
        for file in metadata.files(name) or ():  # Their licences come too.
            if file.suffix != ".pyc":
                yield Path(file.locate()), file.as_posix()


def build(out: Path) -> None:
    shutil.copytree(ROOT / "examples/web/static", out, dirs_exist_ok=True)
    (out / "connection.js").write_text('export * from "./to_worker.js";\n', encoding="utf-8")
    (out / "pyodide").mkdir(exist_ok=True)
    for name in (*RUNTIME, *FETCHED):
        shutil.copyfile(PYODIDE / name, out / "pyodide" / name)
    with zipfile.ZipFile(out / "python.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path, name in sorted(python_files()):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    fetched = [out / "python.zip", *(out / "pyodide" / name for name in FETCHED)]
    size = {"bytes": sum(path.stat().st_size for path in fetched)}
    (out / MARK).write_text(json.dumps(size), encoding="utf-8")  # For the progress bar.


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py site", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist/site", help="default dist/site")
    out = parser.parse_args().out
    if not PYODIDE.is_dir():
        sys.exit("Pyodide comes from npm: install Node.js, with npm, and try again.")
    try:
        if out.exists() and any(out.iterdir()) and not (out / MARK).exists():
            sys.exit(f"{out} holds other files. Give --out a new or empty folder.")
        build(out)
    except OSError as error:
        sys.exit(f"Cannot build in {out}: {error}")
    print(f"Built {out}. Put it on any static host, or try it with:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {as_typed([str(out)])}")


if __name__ == "__main__":
    main()
