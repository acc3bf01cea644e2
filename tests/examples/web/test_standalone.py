"""The static build: its host under CPython, and the whole of it under Pyodide in Chromium."""

import asyncio
import json
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from examples.web.standalone import StoringHall
from tests.examples.web.hosting import form
from tests.helpers import ROOT
from tests.node import need

BUILD = [sys.executable, "-m", "examples.web.build", "--out"]
# Release 0.2.0 stored these tables, and showed these screens when it had opened them again.
OLD_TABLES = json.loads(Path(__file__).with_name("stored_by_0.2.0.json").read_bytes())


def test_a_stored_table_comes_back_with_its_story_and_a_broken_one_is_passed_over():
    async def sit_down_twice():
        storage = {}
        hall = StoringHall(storage.__setitem__)
        request = json.dumps(form("penyu_quest", options={"ending": "time"}, minutes=5))
        key = json.loads((await hall.answer("tables", "", request))[1])["seats"][0]["key"]
        await hall.answer("move", key, '{"move": "draw deck", "revision": 0}')
        [text] = storage.values()
        again = StoringHall(storage.__setitem__)
        for each in ("", "[]", text[:-9], text.replace("draw deck", "dance"), text):
            again.restore(each)
        assert len(again.tables) == 1
        hall.now = again.now = lambda: hall.tables[0].clock.started + 10
        screens = [await each.answer("screen?now=", key, "") for each in (hall, again)]
        again.drop(again.tables[0])
        return screens, storage

    (before, after), storage = asyncio.run(sit_down_twice())
    assert before == after
    screen = json.loads(after[1])
    assert (len(screen["events"]), screen["clock"]) == (1, {"seconds": 290, "running": True})
    assert list(storage.values()) == [""]


@pytest.mark.parametrize("old", OLD_TABLES, ids=["mythic", "idle option", "kids", "resigned"])
def test_a_table_that_an_earlier_release_stored_opens_whole_and_deals_again(old):
    async def sit_down():
        hall = StoringHall({}.__setitem__)
        hall.now = lambda: 1000.0
        hall.restore(old["stored"])
        assert hall.places.keys() == json.loads(old["stored"])["seats"].keys()
        screen = json.loads((await hall.answer("screen?now=", old["key"], ""))[1])
        assert {part: screen[part] for part in old["screen"]} == old["screen"]
        kinds = [event["kind"] for event in screen["events"]]
        assert [kind for kind in kinds if kind in old["events"]] == old["events"]  # Some are new.
        [table] = hall.tables
        first, click = table.match, {"revision": table.revision}
        await hall.answer("resign", old["key"], json.dumps(click | {"seat": 0}))
        assert await hall.answer("again", old["key"], json.dumps(click)) == (204, "")
        assert (table.match.move_count, table.match.options) == (0, first.options)

    asyncio.run(sit_down())


def test_the_build_leaves_a_folder_of_other_files_alone(tmp_path):
    need("pyodide")
    (tmp_path / "index.html").write_text("Mine")
    result = subprocess.run([*BUILD, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, "holds other files" in result.stderr) == (1, True)
    assert (tmp_path / "index.html").read_text() == "Mine"


class Files(SimpleHTTPRequestHandler):
    """A static host, which fails the first time that it is asked for the Python code."""

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.endswith("python.zip") and self.server.asked.count(self.path) == 1:
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    need("pyodide")
    subprocess.run([*BUILD, tmp_path / "games"], cwd=ROOT, check=True, capture_output=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path)) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def choose(tab, game, second):
    page = tab.page
    page.locator(".game").get_by_text(game).click()
    page.get_by_label("Person or bot 2").select_option(second)
    page.get_by_label("Bots move").select_option(label="At once")


def test_the_static_build_plays_all_three_games_and_keeps_them(site, device):
    tab = device()
    page = tab.page
    page.goto(f"http://127.0.0.1:{site.server_port}/games/")
    page.wait_for_selector("progress[value]")
    page.wait_for_selector("#options .field")
    assert [worker.url.rpartition("/")[2] for worker in page.workers] == ["worker.js"]
    page.get_by_label("Remove 3").click()

    choose(tab, "Mythic Quests", "hard")
    page.get_by_text("More options").click()
    for name in ("target", "hand_size"):
        page.locator(f"[data-field={name}] input").fill("1")
    page.click("#set")
    tab.wait_for_turn()
    while not page.locator("#status.over").count():
        revision = tab.revision()
        tab.click(min(tab.marked()))
        tab.wait_for_turn(after=revision)
    page.get_by_text("Choose another game").click()

    choose(tab, "Quest Kids", "")
    page.click("#set")
    tab.wait_for_turn()
    tab.play("flip T0")
    page.get_by_label("Tables").click()

    choose(tab, "Penyu Quest", "")
    page.click("#set")
    page.click("#reveal")
    tab.play("draw deck")
    page.click("[data-key=hint]")
    expect(page.locator(".hinted").first).to_be_visible()
    hand = page.locator(".hand strong").all_inner_texts()
    page.reload()
    page.click("#reveal")
    expect(page.locator(".hand strong")).to_have_text(hand)
    expect(page.locator("#log li")).to_have_count(1)
    page.locator(".language select").select_option("ms")
    expect(page.locator("html")).to_have_attribute("lang", "ms")
    page.locator("header a").click()
    page.locator(".running", has_text="Quest Kids").locator("a").click()
    expect(page.locator(".tile.up")).to_have_count(1)
    assert "/games/pyodide/pyodide.asm.wasm" in site.asked
    assert not [path for path in site.asked if "/api/" in path or not path.startswith("/games/")]
