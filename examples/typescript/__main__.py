"""Write a game's JSON Schema and its TypeScript types: `python3 run.py types`."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import tabletop_rules as tr
from examples.command_line import Problem, find_game

HERE = Path(__file__).resolve().parent
GENERATOR = HERE.parent.parent / "node_modules/json-schema-to-typescript/dist/src/cli.js"


def for_generator(schema: dict[str, Any]) -> dict[str, Any]:
    """Only what bears on types. The generator reads draft 7, and names a type after each title."""
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    found = {key: schema[key] for key in ("type", "const", "required") if key in schema}
    if "enum" in schema:
        found = {"enum": schema["enum"]}
    if about := ": ".join(filter(None, (schema.get("title"), schema.get("description")))):
        found["description"] = about
    for key in ("properties", "$defs"):
        if key in schema:
            found[key] = {name: for_generator(part) for name, part in schema[key].items()}
    for key in ("items", "additionalProperties"):
        if key in schema:
            found[key] = for_generator(schema[key]) if schema[key] else schema[key]
    if "anyOf" in schema:
        found["anyOf"] = list(map(for_generator, schema["anyOf"]))
    if places := list(map(for_generator, schema.get("prefixItems", ()))):
        found.update(items=places, minItems=len(places), maxItems=len(places))
    return found


def typescript(schema: dict[str, Any]) -> str:
    if not (node := shutil.which("node")):
        sys.exit("TypeScript types need Node.js, with npm: install it and try again.")
    if not GENERATOR.exists():
        sys.exit("The generator is not installed: run `npm ci` in the project's folder.")
    banner = "--bannerComment=// Made from the game's schema by `python3 run.py types`."
    text = json.dumps({**for_generator(schema), "title": "GameData"})
    done = subprocess.run(
        [node, GENERATOR, banner], input=text, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        sys.exit(f"The generator failed:\n{done.stderr}")
    return done.stdout


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python3 run.py types", description=__doc__)
    about = "a bundled game, or your own as a module or a file (default: the bundled games)"
    parser.add_argument("games", nargs="*", default=list(tr.GAMES), metavar="GAME", help=about)
    parser.add_argument("--out", type=Path, default=HERE / "types", help="the folder to write in")
    given = parser.parse_args(arguments)
    for name in given.games:
        try:
            game = find_game(name)
            schema = tr.schema(game)
            stem = re.sub(r"[^\w-]", "_", game.INFO.name)
            files = {"d.ts": typescript(schema), "schema.json": json.dumps(schema, indent=2)}
            given.out.mkdir(parents=True, exist_ok=True)
            for suffix, text in files.items():
                (path := given.out / f"{stem}.{suffix}").write_text(text, encoding="utf-8")
                print(path)
        except (Problem, tr.TabletopError, OSError) as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
