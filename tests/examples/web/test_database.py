"""The server's file of tables."""

import contextlib
import os
import shutil
import sqlite3
from pathlib import Path

import attrs
import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from examples import low_tide
from examples.command_line import Problem
from examples.web.app import create_app
from examples.web.database import Database
from examples.web.hall import Hall
from tests.examples.web.hosting import Host, Sitting

FORMAT_1 = Path(__file__).with_name("stored_in_format_1.sqlite")


@pytest.fixture
def restart(hall, tmp_path):
    """Gives the hall what the file holds, and nothing else."""
    with contextlib.ExitStack() as stack:

        def start():
            hall.tables.clear()
            database = Database(tmp_path / "tables.sqlite")
            stack.callback(database.close)
            return database.attach(hall)

        yield start


def test_a_file_in_format_1_opens_whole(host, restart, tmp_path):
    shutil.copyfile(FORMAT_1, tmp_path / "tables.sqlite")
    assert restart() == 0
    over, rematch, timed = sorted(host.hall.tables, key=lambda t: (t.form.game, t.first_revision))
    assert (over.match.outcome.winners, over.match.move_count) == ({1}, 5)
    assert (host.hall.after(over), rematch.match.to_move) == (rematch, 0)
    keys = {seats: key for key, seats in timed.seats.items()}
    sitting = Sitting(host.client, host.hall, {0: keys[0,]}, keys[0, 1, 2])
    screen = sitting.screen(0)
    assert [event["text"] for event in screen["events"]][1:] == [
        "Ann takes back a move: Play Traffic Jam.",
        "Cy resigns, and a bot plays on.",
    ]
    assert (screen["clock"], screen["resigned"]) == ({"seconds": 270, "running": False}, [2])
    assert sitting.post("move", 0, move="draw deck", revision=0, id="first").status_code == 204
    assert sitting.ask("about", 0, device="laptop").json()["open_elsewhere"] == [0]


def test_a_game_that_is_not_on_offer_waits_for_a_server_that_has_it(host, restart):
    usual, host.hall.games = host.hall.games, {"low_tide": low_tide}
    restart()
    sitting = host.open("low_tide")
    sitting.play(sitting.good_move())
    match, own, host.hall.games = sitting.match, host.hall.games, usual
    assert (restart(), sitting.get(0).status_code) == (1, 404)
    host.hall.games = own
    assert (restart(), sitting.match) == (0, match)


def test_a_table_that_makes_room_leaves_the_file(host, restart):
    restart()
    host.hall.max_tables = 2
    running, finished = host.open("quest_kids"), host.open("quest_kids")
    finished.post("resign", 0, seat=0)
    host.hall.now.seconds += 9999
    host.open("quest_kids")
    restart()
    assert (running.get(0).status_code, finished.get(0).status_code) == (200, 404)


@pytest.fixture
def second(host, restart, tmp_path):
    """Starts another server on the same file."""
    with contextlib.ExitStack() as stack:

        def start():
            hall, database = Hall(now=host.hall.now), Database(tmp_path / "tables.sqlite")
            stack.callback(database.close)
            database.attach(hall)
            client = TestClient(create_app(hall), base_url="http://127.0.0.1")
            return Host(stack.enter_context(client), hall)

        restart()
        yield start


def test_a_second_server_does_not_put_back_a_game_that_has_moved_on(host, restart, second):
    here = host.open("quest_kids")
    other = second()
    there = attrs.evolve(here, client=other.client, hall=other.hall)
    here.play("flip T0")
    assert there.post("move", 0, move="flip T5", revision=0).status_code == 409
    there.play("flip T1")
    assert here.screen(0)["snapshot"]["move_count"] == 2
    restart()
    assert [str(move) for move in here.match.moves] == ["flip T0", "flip T1"]


def test_a_second_server_does_not_give_up_a_table_that_is_in_use(host, restart, second):
    busy, idle = host.open("quest_kids"), host.open("quest_kids")
    other = second()
    other.hall.max_tables = 2
    host.hall.now.seconds += 9999
    busy.play("flip T0")
    other.open("quest_kids")
    assert (busy.get(0).status_code, idle.get(0).status_code) == (200, 404)
    restart()
    assert (busy.get(0).status_code, idle.get(0).status_code) == (200, 404)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_only_the_owner_may_read_the_file_and_its_journal(host, restart, tmp_path):
    shutil.copyfile(FORMAT_1, tmp_path / "tables.sqlite")
    (tmp_path / "tables.sqlite").chmod(0o644)
    restart()
    host.open("quest_kids")
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("PRAGMA user_version = 2", "it has format 2"),
        ("PRAGMA application_id = 0", "another program's"),
        (None, "not a database"),
    ],
)
def test_any_other_file_is_refused_and_left_alone(tmp_path, script, reason):
    path = shutil.copyfile(FORMAT_1 if script else __file__, tmp_path / "other")
    if script:
        with contextlib.closing(sqlite3.connect(path)) as file:
            file.execute(script)
    before = path.read_bytes(), path.stat().st_mode
    with pytest.raises(Problem, match=reason):
        Database(path).attach(Hall())
    assert (path.read_bytes(), path.stat().st_mode) == before


def test_a_full_disk_is_said_for_as_long_as_it_lasts_and_play_goes_on(live, visit):
    def refuse(id, text):
        raise sqlite3.OperationalError("database or disk is full")

    live.hall.store = refuse
    tab = visit(live.open("quest_kids"))
    tab.play("flip T0")
    expect(tab.page.locator("#unkept")).to_contain_text("cannot store this game")
    live.hall.store = {}.__setitem__
    tab.play("flip T1")
    expect(tab.page.locator("#unkept")).to_be_hidden()
