"""No tap does what was not meant, in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.examples.web.hosting import SHARED
from tests.examples.web.pages import SMALL_PHONE


def spot(tab, selector, across=0.5):
    box = tab.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def sent(tab, path):
    tab.page.evaluate("fetch('icon.svg').then(response => response.text())")  # It comes after them.
    return sum(f"/api/{path}" in url for url in tab.fetched)


def test_a_quick_tap_on_a_second_tile_waits_is_marked_and_counts(live, visit):
    sitting, held = live.open("quest_kids"), []
    tab, moves = visit(sitting), sitting.miss()
    tab.freeze()
    tab.page.route("**/api/move*", lambda route: held.append(route), times=1)
    with tab.page.expect_request("**/api/move*"):
        for move in (moves[0], *moves, "flip T9"):
            tab.button(move).click()
    expect(tab.page.locator(".waiting")).to_have_count(3)
    held[0].continue_()
    expect(tab.page.locator(".tile.up")).to_have_count(2)
    assert tuple(map(str, sitting.match.moves)) == moves
    expect(tab.page.locator("#note")).to_contain_text("it did nothing")  # The turn had two flips.
    expect(tab.page.locator(".waiting")).to_have_count(0)


@pytest.mark.parametrize("slow_connection", [False, True])
def test_a_second_tap_never_leads_the_next_challenge(live, visit, slow_connection):
    sitting, held = live.open("mythic_quests", options={"hand_size": 3, "first_fate": 0}), []
    sitting.arrange(hands=["QH KH AH", "2H 3H 4H"])
    sitting.play("trump H", "boast 3", "boast 0", "play 2H")
    tab = visit(sitting, size=SMALL_PHONE)
    tab.freeze()
    finger = spot(tab, "[data-move='play KH']", across=0.3)
    if slow_connection:
        tab.page.route("**/api/move*", lambda route: held.append(route))
        with tab.page.expect_request("**/api/move*"):
            tab.page.mouse.click(*finger)
        tab.click("play AH")
        held[0].continue_()
    else:
        tab.page.mouse.click(*finger)
    expect(tab.page.locator(".fan .legal")).to_have_count(2)
    assert tab.page.evaluate("at => !!document.elementFromPoint(...at).closest('.legal')", finger)
    tab.page.mouse.click(*finger)
    assert sent(tab, "move") == 1
    tab.page.unroute("**/api/move*")
    tab.hurry()
    tab.play("play AH")


def test_a_late_tap_spends_no_ally_of_the_next_player(live, visit):
    sitting = live.open("quest_kids")
    sitting.arrange(allies=[["hare"], []], gifts=[[], ["hare"]])
    sitting.play(*sitting.miss())
    tab = visit(sitting, SHARED, SMALL_PHONE)
    tab.freeze()
    fingers = [spot(tab, "[data-move=end]", across) for across in (0.1, 0.5, 0.9)]
    fingers.append(spot(tab, "[data-move='use extra-turn']"))
    sitting.play("end")  # As it does by itself, after a while.
    expect(tab.page.locator(".prompt .name")).to_have_text("Bob")
    expect(tab.button("use extra-turn")).to_be_visible()
    for finger in fingers:
        tab.page.mouse.click(*finger)
    assert sent(tab, "move") == 0


def test_a_double_click_sets_one_table(live, visit):
    tab = visit()
    tab.page.get_by_label("Person or bot 2").select_option("")
    tab.freeze()
    finger = spot(tab, "#set")
    tab.page.mouse.dblclick(*finger)
    expect(tab.page.locator(".running")).to_have_count(1)
    tab.page.mouse.click(*finger)  # A slow one.
    tab.page.keyboard.press("Enter")
    assert (sent(tab, "tables"), len(live.hall.tables)) == (1, 1)


def test_a_resign_dialog_ends_with_its_game(live, visit):
    sitting = live.open("quest_kids")
    tab = visit(sitting)
    tab.page.click("#resign")
    tab.page.route("**/api/screen*", lambda route: route.abort())  # It hears nothing, for now.
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sitting.post("resign", 1, seat=1)
    sitting.post("again", 1)
    with tab.page.expect_response("**/api/resign*"):
        tab.page.get_by_text("Ann resigns").click()
    assert not sitting.match.outcome
    tab.page.click("#resign")
    tab.page.unroute("**/api/screen*")
    expect(tab.page.locator("#status.over")).to_contain_text("Bob has resigned")
    expect(tab.page.locator("dialog")).to_have_count(0)
    assert tab.has_focus()
