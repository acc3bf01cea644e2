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

import tabletop_rules as tr
from examples.web.standalone import TabHall
from tests.examples.web.hosting import form
from tests.examples.web.pages import Tab
from tests.helpers import ROOT
from tests.node import need

BUILD = [sys.executable, "-m", "examples.web.build", "--out"]
# Release 0.2.0 stored these tables, and showed these screens when it had opened them again.
OLD_TABLES = json.loads(Path(__file__).with_name("stored_by_0.2.0.json").read_bytes())


async def ask(hall, address, key="", follows=False, **body):
    return json.loads((await hall.answer(address, key, json.dumps(body), follows))[1] or "null")


def test_a_stored_table_comes_back_with_its_story_and_a_broken_one_is_passed_over():
    async def sit_down_twice():
        storage = {}
        hall, again = TabHall(storage.__setitem__), TabHall(storage.__setitem__)
        request = form("penyu_quest", options={"ending": "time"}, minutes=5)
        key = (await ask(hall, "tables", **request))["seats"][0]["key"]
        await ask(hall, "move", key, move="draw deck", revision=0)
        [(id, text)] = storage.items()
        for each in ("", "[]", text[:-9], text.replace("draw deck", "dance")):
            again.adopt(id, each)
        assert again.tables == []
        again.adopt(id, text)
        hall.now = again.now = lambda: hall.tables[0].clock.started + 10
        return [await ask(each, "screen?now=", key) for each in (hall, again)]

    before, after = asyncio.run(sit_down_twice())
    assert before == after
    assert (len(after["events"]), after["clock"]) == (1, {"seconds": 290, "running": True})


def test_one_tab_plays_the_bots_and_another_follows_and_may_tap():
    async def two_tabs():
        written = []
        first = TabHall(lambda id, text: (written.append("first"), second.adopt(id, text)))
        second = TabHall(lambda id, text: (written.append("second"), first.adopt(id, text)))
        request = form("mythic_quests", ["easy", "easy", "Ann"], {"first_fate": 0})
        key = (await ask(first, "tables", **request))["screen"]
        await ask(second, "screen", key, follows=True)
        await ask(first, "screen", key)
        seen = await ask(second, "screen?after=0", key, follows=True)
        while not (seen and seen["snapshot"]["legal_moves"]):
            seen = await ask(second, "screen?after=1", key, follows=True)
            await asyncio.sleep(0)
        assert written == ["first"] * 3
        await ask(second, "move", key, move="boast 0", revision=2)
        assert first.tables[0].match == second.tables[0].match
        assert first.tables[0].match.move_count == 3

    asyncio.run(two_tabs())


def test_two_tabs_that_change_a_table_at_once_agree_again():
    async def clash():
        storage = {}
        tabs = TabHall(storage.__setitem__), TabHall(storage.__setitem__)
        key = (await ask(tabs[0], "tables", **form("quest_kids")))["screen"]
        [id] = storage
        tabs[1].adopt(id, storage[id])
        for tab, move in zip(tabs, ["flip T0", "flip T1"], strict=True):
            await ask(tab, "move", key, move=move, revision=0)
        for tab in tabs:
            tab.adopt(id, storage[id])
        return [await ask(tab, "screen?after=1", key) for tab in tabs]

    first, second = asyncio.run(clash())
    assert first["snapshot"] == second["snapshot"]
    assert first["snapshot"]["view"]["flipped"] == ["T1"]


@pytest.mark.parametrize("old", OLD_TABLES, ids=["mythic", "idle option", "kids", "resigned"])
def test_a_table_that_an_earlier_release_stored_opens_whole_and_deals_again(old):
    async def sit_down():
        hall, key = TabHall({}.__setitem__), old["key"]
        hall.now = lambda: 1000.0
        hall.adopt("old", old["stored"])
        [table] = hall.tables
        assert table.seats.keys() == json.loads(old["stored"])["seats"].keys()
        screen = await ask(hall, "screen?now=", key)
        assert {part: screen[part] for part in old["screen"]} == old["screen"]
        kinds = [event["kind"] for event in screen["events"]]
        assert [kind for kind in kinds if kind in old["events"]] == old["events"]  # Some are new.
        await ask(hall, "resign", key, revision=table.revision, seat=0)
        assert await ask(hall, "again", key, revision=table.revision) is None
        first, rematch = (tr.to_data(each.match.options) for each in hall.tables)
        assert {name for name in first if first[name] != rematch[name]} < {
            "first_fate",
            "first_player",
        }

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
    address, old = f"http://127.0.0.1:{site.server_port}/games/", OLD_TABLES[2]
    page.goto(f"{address}icon.svg")  # Any page of the site can fill its storage.
    stored = {
        f"table {min(json.loads(old['stored'])['seats'])}": old["stored"],
        "keys": json.dumps([{"key": old["key"]}]),
    }
    for name, text in stored.items():  # As release 0.2.0 left them.
        page.evaluate("item => localStorage.setItem(...item)", [f"tabletop /games/ {name}", text])
    page.goto(address)
    page.wait_for_selector("progress[value]")
    page.locator(".running a").click()
    expect(page.locator(".tile.up")).to_have_attribute("data-key", "T5")
    page.get_by_label("Tables").click()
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
    page.locator(".running", has_text="Quest Kids").locator("a").first.click()
    expect(page.locator(".tile.up")).to_have_count(1)
    assert "/games/pyodide/pyodide.asm.wasm" in site.asked
    asked = set(site.asked) - {"/favicon.ico"}
    assert not [path for path in asked if "/api/" in path or not path.startswith("/games/")]


@pytest.mark.deep
def test_tabs_share_a_table_a_review_blocks_nothing_and_full_storage_is_said(site, device):
    first = device().open(f"http://127.0.0.1:{site.server_port}/games/")
    first.page.get_by_label("Remove 3").click()
    choose(first, "Quest Kids", "easy")
    first.page.click("#set")
    first.wait_for_turn()
    second = Tab(first.page.context.new_page()).open(first.page.url)
    for tab in (second, first):
        while not tab.page.locator("[data-move=end].legal").count():
            tab.play(max(tab.marked()))
        tab.play("end")
        tab.wait_for_turn()
        for each in (first, second):
            each.page.wait_for_selector(f"[data-revision='{tab.revision()}']")
        assert first.page.inner_html("#seats") == second.page.inner_html("#seats")
        assert first.story() == second.story()

    second.page.get_by_label("Tables").click()
    choose(second, "Penyu Quest", "easy")
    second.page.click("#set")
    second.wait_for_turn()
    first.play(max(first.marked()))
    second.play("draw deck")
    second.page.click("#resign")
    second.page.get_by_text("Player 1 resigns").click()
    second.page.click("#look-back")
    second.page.get_by_label("To the end").click()
    expect(second.page.locator("#counter")).to_have_text("Move 1 of 1")
    expect(second.page.locator("#review")).not_to_contain_text("…")
    assert len(second.page.workers) == 2
    assert second.errors == []
    second.page.close()

    first.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    for _ in range(2):
        first.wait_for_turn()
        first.play(max(first.marked()))
        expect(first.page.locator("#unkept")).to_contain_text("cannot store the game")
