"""The pages, in real Chromium. A bot with the true match in hand chooses what to click."""

import json
import time

import pytest
from playwright.sync_api import expect

import tabletop_rules as tr
from tests.examples.web.hosting import SEED

SHORT = {
    "mythic_quests": {"target": 60, "hand_size": 4},
    "penyu_quest": {"ending": "cities", "target_cities": 2},
    "quest_kids": {},
}


@pytest.mark.parametrize("name", tr.GAMES)
def test_a_game_is_played_to_its_end_by_clicking_the_marked_choices(live, visit, name):
    sitting = live.open(name, ["Ann", "hard" if name == "quest_kids" else "medium"], SHORT[name])
    tab = visit(sitting)
    tab.wait_for_turn()
    while not sitting.match.outcome:
        legal, revision = map(str, sitting.match.legal_moves), sitting.table.revision
        assert tab.marked() == {m for m in legal if not m.startswith(("use peek", "use trade"))}
        tab.click(sitting.good_move())
        tab.wait_for_turn(after=revision)
    assert not sitting.match.outcome.stopped
    winners = [["Ann", "Bot 2"][seat] for seat in sorted(sitting.match.outcome.winners)]
    expect(tab.page.locator("#status.over .name")).to_have_text(winners)
    expect(tab.page.locator("#log li").first).to_contain_text("The game is over")


# Ordinary play may pass these by.
@pytest.mark.parametrize(
    ("name", "starts"),
    [
        ("mythic_quests", ["trump", "declare"]),
        ("penyu_quest", ["draw discard", "ride", "pay", "target", "take"]),
        ("quest_kids", ["give", "use peek", "use extra-flip", "use extra-turn", "use trade"]),
    ],
)
def test_every_rarer_kind_of_move_can_be_clicked(live, visit, name, starts):
    sitting, wanted = live.open(name), set(starts)
    tabs = [visit(sitting, seat) for seat in (0, 1)]
    while wanted:
        legal = map(str, sitting.match.legal_moves)
        if not (move := next((m for m in legal if m.startswith(tuple(wanted))), None)):
            sitting.play(sitting.good_move())
            continue
        tab = tabs[sitting.match.to_move]
        tab.catch_up()
        tab.play(move)
        assert str(sitting.match.moves[-1]) == move
        wanted = {start for start in wanted if not move.startswith(start)}


def test_two_seats_and_a_spectator_are_sent_no_secret(live, visit):
    sitting = live.open("mythic_quests", options={"hand_size": 5, "first_fate": 0})
    tabs = {seat: visit(sitting, seat) for seat in (0, 1, None)}
    traffic = {seat: [] for seat in tabs}
    for seat, tab in tabs.items():
        tab.page.on("requestfinished", lambda request, seat=seat: traffic[seat].append(request))
    while sitting.match.view(None).hand_sizes != (3, 3):
        tab = tabs[sitting.match.to_move]
        tab.catch_up()
        tab.play(sitting.good_move())
    declared = {str(move).split()[1] for move in sitting.match.moves}
    hands = {seat: {str(card) for card in sitting.match.view(seat).hand} for seat in tabs}
    for seat, tab in tabs.items():
        tab.catch_up()
        sent = "".join(r.response().text() for r in traffic[seat] if r.method == "GET")
        for card in (hands[0] | hands[1]) - declared:
            assert (json.dumps(card) in sent) == (card in hands[seat])
        assert '"card_played"' in sent
        assert str(SEED)[:12] not in sent
        assert not any(key in sent for key in sitting.keys.values())


def test_a_missed_flip_is_seen_for_a_moment_and_then_nowhere(live, visit):
    sitting = live.open("quest_kids", pace=1)
    player, other = visit(sitting, 0), visit(sitting, 1)
    first, second = sitting.miss()
    seen = [event.name for event in sitting.match.play(first).play(second).events(1)]
    player.play(first)
    other.catch_up()
    other.page.evaluate("""() => {
        window.mostUp = 0;
        const count = () => (mostUp = Math.max(mostUp, document.querySelectorAll(".up").length));
        new MutationObserver(count).observe(document.body, {childList: true, subtree: true});
    }""")
    player.click(second)  # The turn then ends by itself.
    other.wait_for_turn()
    assert other.page.evaluate("mostUp") == 2
    assert [name for name in seen if name in other.page.content()] == []
    other.page.reload()
    other.catch_up()
    assert [name for name in seen if name in other.page.content()] == []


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
    expect(tab.page.locator("#log li")).to_have_count(4)


def test_a_hidden_tab_gives_up_its_connection_and_catches_up_later(live, visit):
    sitting = live.open("quest_kids")
    tab = visit(sitting, 1)
    # A headless browser never hides a tab by itself.
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with tab.page.expect_event("requestfailed"):
        tab.page.evaluate(hide, True)
    sitting.play(*sitting.miss())
    tab.page.evaluate(hide, False)
    expect(tab.page.locator(".tile.up")).to_have_count(2)


def test_a_wrong_click_shows_the_librarys_reason(live, visit):
    sitting = live.open("quest_kids")
    with pytest.raises(tr.IllegalMoveError) as caught:
        sitting.match.play("flip F0")
    for seat, reason in enumerate([str(caught.value), "It is not your turn: Ann is to move."]):
        tab = visit(sitting, seat)
        tab.click_unmarked("flip F0")
        expect(tab.page.locator("#refusal")).to_contain_text(reason)
    assert sitting.match.moves == ()


def test_a_slow_double_click_is_one_move(live, visit):
    sitting = live.open("quest_kids")
    tab = visit(sitting)
    tab.play("flip T0")
    tab.button("flip T1").hover()  # As if the next drawing had put another choice under the mouse.
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    tab.play("flip T2")
    assert [str(move) for move in sitting.match.moves] == ["flip T0", "flip T2"]


def test_the_keyboard_alone_plays_a_turn(live, visit):
    sitting = live.open("quest_kids")
    tab = visit(sitting)
    for keys in (["ArrowDown", "ArrowDown", "ArrowRight", "Enter"], ["Tab", "Space"], ["Enter"]):
        revision = sitting.table.revision
        for key in keys:
            tab.page.keyboard.press(key)
        tab.page.wait_for_selector(f"[data-revision='{revision + 1}']")
    assert [str(move) for move in sitting.match.moves] == ["flip T6", "flip T1", "end"]


@pytest.mark.parametrize(
    ("name", "options", "phase"),
    [
        ("mythic_quests", {}, "declare"),
        ("penyu_quest", {}, "pay"),
        ("quest_kids", {"mode": "longest"}, "give"),
    ],
)
def test_a_crowded_table_fits_a_phone(live, visit, name, options, phase):
    names = [f"{'W' * 23}{seat}" for seat in range(tr.GAMES[name].INFO.players[-1])]
    sitting = live.open(name, names, options)
    sitting.play_until(lambda view: view.phase == phase)
    tab = visit(sitting, sitting.match.to_move, width=360)
    assert not tab.scrolls_sideways()
    tab.play(sitting.good_move())
    assert not tab.scrolls_sideways()


def test_the_lobby_sets_a_table_on_a_phone_and_names_stay_text(live, visit):
    name, lobby = "<img src=x> $& seat 1", visit(width=360)
    page = lobby.page
    page.get_by_text("Penyu Quest").click()
    page.get_by_label("Name 1").fill(name)
    page.get_by_label("Remove 3").click()
    page.get_by_label("The game ends").select_option("points")
    page.locator("[name=target_points]").fill("0")
    page.get_by_text("Set the table").click()
    expect(page.locator("#refusal")).to_contain_text("target_points")
    page.locator("[name=target_points]").fill("9")
    page.get_by_text("Set the table").click()
    expect(page.locator("#links .name")).to_have_text([name, "Spectators"])
    assert not lobby.scrolls_sideways()
    assert live.hall.tables[0].match.options.target_points == 9
    page.reload()
    page.goto(page.get_by_role("link", name="Play").get_attribute("href"))
    lobby.click("draw deck")
    expect(page.locator("#log li")).to_contain_text([f"{name} draws"])
    expect(page.locator(".player .name")).to_have_text([name, "Bot 2"])
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator("footer")).to_contain_text("stand-ins")


def test_a_half_paid_claim_is_taken_back(live, visit):
    sitting = live.open("penyu_quest")
    sitting.play_until(lambda view: view.phase == "pay")
    before, tab = sitting.match.undo(), visit(sitting, sitting.match.to_move)
    tab.page.get_by_text("Take back").click()
    expect(tab.page.locator("#status")).to_contain_text("Choose your ride")
    assert sitting.match == before


def test_the_clock_runs_out_with_nobody_clicking(live, visit):
    live.hall.now = time.monotonic
    tab = visit(live.open("penyu_quest", options={"ending": "time"}, minutes=1 / 60))
    expect(tab.page.locator("#clock")).to_contain_text("0:01")
    tab.click("draw deck")
    expect(tab.page.locator("#status")).to_contain_text("Time is up.")
    expect(tab.page.locator("#clock")).to_contain_text("0:00")


def test_a_link_that_was_cut_short_says_so(live, visit):
    page = visit(live.open("quest_kids")).page
    page.goto(page.url[:-1])
    expect(page.locator("#status")).to_contain_text("This link leads to no table.")
