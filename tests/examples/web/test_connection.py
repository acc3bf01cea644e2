"""Connections that drop, stall or never start, in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.helpers import sweep

SOON_MS = 15_000  # The page waits five seconds. The rest is for a busy machine.


def test_a_reload_and_a_dropped_connection_resume(live, visit):
    sitting = live.open("mythic_quests", options={"hand_size": 3, "first_fate": 0})
    tab = visit(sitting)
    tab.play("trump H")
    tab.page.reload()
    expect(tab.page.locator(".fan .card")).to_have_count(3)
    tab.page.context.set_offline(True)
    sitting.play("boast 2")
    expect(tab.page.locator("#offline")).to_be_visible()
    sitting.play("boast 1")
    tab.page.context.set_offline(False)
    tab.catch_up()
    expect(tab.page.locator("#offline")).to_be_hidden()
    expect(tab.page.locator("#log li")).to_contain_text(
        ["Ann boasts 1 win.", "Bob boasts 2 wins.", "Everyone is dealt", "Ann makes Elves trump."]
    )
    assert len(tab.story()) == len(sitting.match.events(0))


@pytest.mark.parametrize("move_arrives", [True, pytest.param(False, marks=pytest.mark.deep)])
def test_a_stall_is_said_and_the_move_is_played_once(live, visit, move_arrives):
    sitting = live.open("penyu_quest")
    sitting.arrange(hands=[["bus-100"] * 2 + ["lucky-draw-winner"], []])
    sitting.play("draw deck", "play lucky-draw-winner")  # Now the same discard is legal twice.
    tab, stalled, answers = visit(sitting), [True], []

    def relay(route):
        if not stalled:
            route.continue_()
        elif move_arrives and route.request.method == "POST":
            route.fetch()  # It is played, and its answer is lost.

    tab.page.route("**/api/**", relay)
    tab.page.on("response", lambda r: "api/move" in r.url and answers.append(r.status))
    with tab.page.expect_request("**/api/screen*"):  # The poll from before the stall has ended.
        pass
    tab.click("discard bus-100")
    tab.click("discard bus-100")  # As anyone would, when nothing happens.
    expect(tab.page.locator("#offline")).to_be_visible(timeout=SOON_MS)
    assert sitting.match.move_count == 2 + move_arrives
    with tab.page.expect_response("**/api/move*"):
        stalled.clear()
    tab.catch_up()
    expect(tab.page.locator("#offline")).to_be_hidden()
    assert (sitting.match.move_count, answers) == (3, [204])
    expect(tab.page.locator("#note")).to_be_empty()


@pytest.mark.parametrize(
    "lost", ["api/about*", "games/index.js", *sweep([], deep=["api/site*", "table/table.css"])]
)
def test_a_first_load_that_fails_is_said_and_tried_again(live, device, lost):
    sitting = live.open("quest_kids")
    page = device().page
    page.route(f"**/{lost}", lambda route: route.abort())
    page.goto(str(live.client.base_url.join(f"/#{sitting.keys[0]}")))
    expect(page.locator("#offline")).to_be_visible(timeout=SOON_MS)
    page.unroute(f"**/{lost}")
    expect(page.locator(".tile.legal")).to_have_count(20)
    expect(page.locator("#offline")).to_be_hidden()


def test_a_hidden_tab_gives_up_its_connection_and_catches_up_later(live, visit):
    sitting = live.open("quest_kids")
    tab = visit(sitting, None)
    with tab.page.expect_event("requestfailed"):
        tab.hide()
    sitting.play(*sitting.miss())
    tab.hide(False)
    expect(tab.page.locator(".tile.up")).to_have_count(2)


def test_a_link_that_was_cut_short_says_so(live, visit):
    page = visit(live.open("quest_kids")).page
    page.goto(page.url[:-1])
    expect(page.locator("#lost")).to_contain_text("This link leads to no table.")
