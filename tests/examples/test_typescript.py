import json
import re
import shutil

import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.typescript.__main__ import HERE, main
from tests.helpers import ROOT, play_at_random
from tests.node import need, node

GAMES = [*tr.GAMES.values(), low_tide]
SLIPS = {
    "field": ("view.scores", "view.scroes"),
    "kind": ('case "boasted"', 'case "boast"'),
    "field_of_another_kind": ("event.wins", "event.card"),
    "null": ("snapshot.outcome ? []", "snapshot.outcome.stopped ? []"),
}


def real_data(game):
    """TypeScript that gives each type what the library writes."""
    match = play_at_random(tr.Match.start(game, 3, seed=1), 11).stop()
    values = {
        "Options": match.options,
        "Setup": match.setup,
        "View": match.view(0, recall=True),
        "Snapshot": match.snapshot(1),
        "Event[]": match.events(0),
    }
    return f'import type * as T from "./types/{game.INFO.name}.js";\n' + "".join(
        f"export const v{n}: T.{name} = {json.dumps(tr.to_data(value))};\n"
        for n, (name, value) in enumerate(values.items())
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    need("json-schema-to-typescript")
    folder = tmp_path_factory.mktemp("client")
    main([*tr.GAMES, str(ROOT / "examples" / "low_tide.py"), "--out", str(folder / "types")])
    return folder


def test_the_client_and_real_data_pass_tsc_and_each_slip_fails(folder):
    need("typescript")
    for name in ("client.ts", "tsconfig.json"):
        shutil.copy(HERE / name, folder)
    client = (HERE / "client.ts").read_text(encoding="utf-8")
    for name, slip in SLIPS.items():
        (folder / f"{name}.ts").write_text(client.replace(*slip), encoding="utf-8")
    for game in GAMES:
        (folder / f"{game.INFO.name}.ts").write_text(real_data(game), encoding="utf-8")
    said = node(ROOT / "node_modules/typescript/bin/tsc", "--strict", cwd=folder).stdout
    assert set(re.findall(r"^(\S+)\.ts\(", said, re.MULTILINE)) == set(SLIPS), said
    for types in folder.glob("types/*.ts"):
        assert not re.search(r": (unknown|any)\b", types.read_text(encoding="utf-8"))


CHECK_WITH_AJV = """
const Ajv2020 = require("ajv/dist/2020");
for (const [schema, samples] of JSON.parse(require("fs").readFileSync(process.argv[1]))) {
  %s
  const isValid = ajv.compile(schema);
  console.log(samples.map((sample) => isValid(sample)).join());
}
"""


def test_strict_ajv_takes_each_schema_with_the_line_in_the_manual(tmp_path):
    need("ajv")
    line = re.search("^const ajv = .*", (ROOT / "docs/data.md").read_text(encoding="utf-8"), re.M)
    cases = []
    for game in GAMES:
        match = play_at_random(tr.Match.start(game, 3, seed=1), 11)
        sound = tr.to_data([match.options, match.snapshot(1), match.events(0)])
        cases.append([tr.schema(game), [*sound, {"target_points": 10}]])
    (path := tmp_path / "cases.json").write_text(json.dumps(cases), encoding="utf-8")
    done = node("--input-type=commonjs", "--eval", CHECK_WITH_AJV % line[0], path)
    assert done.stderr == ""  # Ajv only warns of a missing type.
    assert done.stdout.split() == ["true,true,true,false"] * len(GAMES)


@pytest.mark.parametrize(("name", "why"), [("chess", "penyu_quest"), ("json", "no INFO")])
def test_what_is_no_game_gets_a_message(name, why, tmp_path):
    with pytest.raises(SystemExit, match=why):
        main([name, "--out", str(tmp_path)])


def test_the_lock_names_no_registry():
    lock = json.loads((ROOT / "package-lock.json").read_bytes())
    assert [name for name, package in lock["packages"].items() if "resolved" in package] == []
