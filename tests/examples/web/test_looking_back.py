"""After the game: its result, the rematch, looking back, and records."""

import re
import threading

import attrs
import pytest
from playwright.sync_api import expect

import tabletop_rules as tr
from examples import low_tide
from examples.web.thinker import Urgency
from tabletop_rules import bots
from tabletop_rules.games import penyu_quest
from tests.examples.web.hosting import SHARED
from tests.examples.web.pages import SMALL_PHONE

GAMES = {**tr.GAMES, "low_tide": low_tide}
RECORD = """
Game: Mythic Quests
Players: Ann, Bo
Options: hand_size=2, first_fate=1, target=30

shuffle: AH 2C KH 9S
Bo: trump undead
Ann: boast 1    # Bold.
"""


def thrown_away(host):
    """Ann holds the best trump and boasts nothing, so Bob's exact boast wins the game."""
    sitting = host.open("mythic_quests", options={"hand_size": 1, "first_fate": 1, "target": 20})
    sitting.arrange(hands=["AH", "2C"])
    sitting.play("trump H", "boast 0", "boast 0", "play AH", "play 2C")
    return sitting


def test_a_result_outlasts_the_rematch_and_is_looked_back_on(live, visit):
    sitting = thrown_away(live)
    first, ann = sitting.match, visit(sitting, 0, SMALL_PHONE)
    page = ann.page
    sitting.post("again", 1)
    expect(page.locator("#again")).to_contain_text("Join the next game")
    page.reload()
    expect(page.locator(".ranks .won")).to_contain_text("Bob")
    page.click("#look-back")
    expect(page.locator("#counter")).to_have_text("Move 0 of 5")
    page.get_by_label("One move on").click()
    expect(page.locator("#counter")).to_have_text("Move 1 of 5")
    expect(page.locator("#status .settling")).to_have_count(0)  # The steps have not moved.
    page.get_by_label("One move on").click()
    expect(page.locator("#counter")).to_have_text("Move 2 of 5")
    expect(page.locator(".fan .card")).to_have_attribute("aria-label", "Ace of Elves")
    assert ann.hidden("#status button, #status select, .fan .card") == []
    page.get_by_label("As seen by").select_option(index=1)
    expect(page.locator(".fan .card")).to_have_attribute("aria-label", "2 of Orcs")
    lines = page.locator("#chart polyline")
    expect(lines.last).to_have_attribute("points", re.compile(r"0,0 .*4,0 5,-20$"))
    page.get_by_label("As seen by").select_option(index=0)
    page.locator("#remarks button", has_text="Move 2").click()
    expect(page.locator("#counter")).to_have_text("Move 1 of 5")
    expect(page.locator(".hint")).to_contain_text(re.compile('"Boast 1.*" is better'))

    with page.expect_download() as download:
        page.get_by_text("Download").click()
    text = download.value.path().read_text(encoding="utf-8")
    assert tr.Record.parse(text, seed=1).match.moves == first.moves
    page.get_by_text("Copy", exact=True).click()
    expect(page.locator("#note")).to_contain_text("Copied")

    page.get_by_label("Tables").click()
    expect(page.locator(".finished")).to_contain_text("Bob wins")
    expect(page.locator(".running")).to_have_count(1)
    page.click("#open-record")
    page.locator("#record-text").press("ControlOrMeta+v")
    expect(page.locator("#record-text")).to_have_value(text)
    page.get_by_role("button", name="Play on").click()
    expect(page.locator("dialog .fault")).to_contain_text("This game is over")
    page.get_by_role("button", name="Look back").click()
    page.get_by_label("One move on").click()
    expect(page.locator("#counter")).to_have_text("Move 1 of 5")
    page.get_by_text("Play on from here").click()
    page.get_by_label("Person or bot 2").select_option("easy")
    page.get_by_text("Set the table").click()
    ann.wait_for_turn()
    assert ann.marked() == {"boast 0", "boast 1"}
    expect(page.locator("#look-back, #record")).to_have_count(0)

    ann.open(str(live.client.base_url.join(f"/#{sitting.keys[0]}")))
    page.click("#again")
    expect(page.locator(".prompt")).to_contain_text("You are Fate")  # Bob was the last time.


def test_a_records_file_is_played_on_from_and_a_fault_names_its_line(live, visit):
    tab = visit()
    tab.page.click("#open-record")
    tab.page.fill("#record-text", RECORD + "Bo: boast 3")
    tab.page.get_by_role("button", name="Play on").click()
    expect(tab.page.locator("dialog .fault")).to_contain_text("line 9")
    saved = RECORD.replace("\n", "\r\n").encode("utf-16")
    tab.page.set_input_files("[type=file]", {"name": "a.txt", "mimeType": "", "buffer": saved})
    expect(tab.page.locator("#record-text")).to_have_value(RECORD)
    tab.page.get_by_role("button", name="Play on").click()
    tab.page.locator("dialog").get_by_label("Person or bot 1").select_option("easy")
    tab.page.locator("dialog").get_by_text("Set the table").click()
    tab.wait_for_turn()
    assert tab.story()[-1] == "Ann boasts 1 win."


@pytest.mark.parametrize("path", ["position", "scores", "record", "review"])
def test_nothing_of_a_running_game_can_be_looked_back_on(host, path):
    sitting = host.open("mythic_quests", ["Ann", "Bob", "Cy"], {"hand_size": 1})
    sitting.post("resign", 0, seat=0)
    assert {sitting.ask(path, who).status_code for who in (0, 1, None, SHARED)} == {409}
    sitting.post("resign", 1, seat=1)
    assert sitting.ask(path, None).status_code == 200
    sitting.post("again", 2)
    assert sitting.ask(path, 0, first_revision=0).status_code == 200
    for query in ({}, {"first_revision": 1}, {"first_revision": sitting.table.revision}):
        assert sitting.ask(path, 0, **query).status_code == 409


@pytest.mark.parametrize("query", [{"seat": 2}, {"seat": -1}, {"move_count": 6}, {"seat": "x"}])
def test_a_position_that_the_game_lacks_is_refused(host, query):
    assert thrown_away(host).ask("position", 0, **query).status_code == 422


@pytest.mark.parametrize("name", GAMES)
def test_the_next_player_starts_each_rematch(host, name):
    host.hall.games, names, starters = GAMES, ["Ann", "Bob", "Cy"], []
    sitting = host.open(name, names)
    for _ in range(4):
        starters.append(names.index(sitting.table.names[sitting.match.to_move]))
        for person, who in enumerate(names):
            [seat] = sitting.ask("about", person).json()["seats"]
            assert sitting.table.names[seat] == who
        sitting.table.match = sitting.match.stop()
        assert sitting.post("again", 0).status_code == 204
    assert starters == [(starters[0] + games) % 3 for games in range(4)]
    assert len(sitting.ask("summary", 0).json()["earlier"]) == 4


def test_a_review_gives_the_librarys_remarks_and_keeps_nobody_waiting(host):
    sitting, let_go = thrown_away(host), threading.Event()
    busy = host.client.portal.start_task_soon(host.hall.thinker.think, let_go.wait, Urgency.REVIEW)
    assert sitting.ask("review", 1, seat=0).json() == {
        "remarks": [],
        "move_count": 0,
        "done": False,
    }
    assert host.open("quest_kids").ask("hint", 0).status_code == 200
    let_go.set()
    busy.result()
    while not (review := sitting.ask("review", 1, seat=0).json())["done"]:
        pass
    [remark] = bots.review(sitting.match, seed=0, seats=[0])
    assert [(r["move_count"], r["best"], r["why"]) for r in review["remarks"]] == [
        (2, "boast 1", remark.why)
    ]


def opened(host, text, **more):
    return host.client.post("/api/open-record", json={"text": text, **more})


@pytest.mark.parametrize("name", GAMES)
def test_a_stopped_games_record_is_played_on_from_with_fresh_chance(host, name):
    host.hall.games, host.hall.new_seed = GAMES, iter(range(9)).__next__
    sitting = host.open(name)
    sitting.skip_until(lambda match: match.move_count == 5)
    sitting.post("resign", 0, seat=0)
    text = sitting.ask("record", 1).json()["text"]
    again = host.sit(opened(host, text, players=[{"name": "Di"}, {}]))
    assert again.match.view(0) == sitting.match.view(0)
    assert (again.match.outcome, again.table.names) == (None, ["Di", "Player 2"])
    assert again.match.seed != sitting.match.seed
    assert host.sit(opened(host, text)).match.outcome == sitting.match.outcome


def test_a_records_names_are_made_to_fit(host):
    sitting = host.sit(opened(host, f"Game: quest kids\nPlayers: Ann, ann, Seat 2, {'x' * 30}"))
    assert sitting.table.names == ["Ann", "ann 2", "Player 3", "x" * 24]


def with_own_cards():
    cards = attrs.evolve(penyu_quest.STAND_IN, actions=penyu_quest.STAND_IN.actions[1:])
    options = penyu_quest.Options(components=cards)
    return str(tr.Record(tr.Match.start(penyu_quest, 2, seed=1, options=options)))


@pytest.mark.parametrize(
    ("text", "more", "reason"),
    [
        ("", {}, "starts with"),
        ("Game: chess\nPlayers: 2", {}, "chess"),
        ("Game: low_tide\nPlayers: 2\nSeat 0: lay 99", {}, "line 3"),
        ("Game: quest kids\nPlayers: 2", {}, "must be one of"),
        (RECORD, {"players": [{}] * 3}, "must be 2"),
        ("Game: Penyu Quest\nPlayers: 2\nOptions: ending=time", {"players": [{}] * 2}, "minutes"),
        (with_own_cards(), {}, "stand-in"),
    ],
    ids=range(7),
)
def test_a_bad_record_is_refused_with_a_reason(host, text, more, reason):
    host.hall.games = {name: game for name, game in GAMES.items() if name != "quest_kids"}
    response = opened(host, text, **more)
    assert (response.status_code, host.hall.tables) == (422, [])
    assert reason in response.json()["detail"]
