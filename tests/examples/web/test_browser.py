"""The pages, in real Chromium. A bot with the true match in hand chooses what to click."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

import tabletop_rules as tr
from tests.examples.web.faulty import FAULTY
from tests.examples.web.hosting import SEED, SHARED, offers
from tests.examples.web.pages import SMALL_PHONE
from tests.helpers import sweep

SHORT = {
    "mythic_quests": {"target": 60, "hand_size": 4},
    "penyu_quest": {"ending": "cities", "target_cities": 2},
    "quest_kids": {},
}


TWO_TAPS = ("use peek", "use trade", "declare", "discard")


@pytest.mark.parametrize("name", sweep(["penyu_quest"], deep=tr.GAMES))
def test_a_game_is_played_to_its_end_by_clicking_and_another_is_offered(live, visit, name):
    # A bot would be slow at the memory game, so that is played on one screen.
    sitting = live.open(name, ["Ann", "Bob" if name == "quest_kids" else "medium"], SHORT[name])
    if name == "quest_kids":
        sitting.skip_until(lambda match: len(match.view(None).face_down) <= 10)
    tab = visit(sitting, SHARED)
    tab.wait_for_turn()
    while not sitting.match.outcome:
        legal, revision = set(map(str, sitting.match.legal_moves)), sitting.table.revision
        assert {move for move in legal if not move.startswith(TWO_TAPS)} <= tab.marked() <= legal
        tab.click(sitting.good_move())
        tab.wait_for_turn(after=revision)
    outcome, names = sitting.match.outcome, sitting.table.names
    assert not outcome.stopped
    expect(tab.page.locator(".ranks .won .name").first).to_have_text(names[min(outcome.winners)])
    expect(tab.page.locator(".prompt")).to_have_text(tr.narrate(outcome, names=names))
    expect(tab.page.locator("#log li").first).to_contain_text("The game is over")
    tab.page.get_by_text("Play again").click()
    expect(tab.page.locator("#status.mine")).to_be_visible()
    expect(tab.page.locator("#log")).not_to_contain_text("The game is over")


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
            sitting.skip_until(offers(tuple(wanted)))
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
        sent = "".join(r.response().text() for r in traffic[seat] if r.response().status == 200)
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


def test_a_wrong_click_shows_the_librarys_reason(live, visit):
    sitting = live.open("quest_kids")
    with pytest.raises(tr.IllegalMoveError) as caught:
        sitting.match.play("flip F0")
    for seat, reason in enumerate([str(caught.value), "It is not your turn: Ann is to move."]):
        tab = visit(sitting, seat)
        tab.click_unmarked("flip F0")
        expect(tab.page.locator("#note")).to_contain_text(reason)
    assert sitting.match.moves == ()


@pytest.mark.deep
def test_a_double_click_selects_no_text(live, visit):
    page = visit(live.open("mythic_quests")).page
    for part in (".fact", ".player .name", ".prompt", "h1"):
        page.locator(part).first.dblclick(position={"x": 20, "y": 8})
        assert page.evaluate("getSelection().toString()") == "", part


def test_the_keyboard_alone_plays(live, visit):
    sitting = live.open("quest_kids")
    tab = visit(sitting)
    for keys in (["ArrowDown", "ArrowDown", "ArrowRight", "Enter"], ["ArrowUp", "Space"]):
        revision = sitting.table.revision
        for key in keys:
            tab.page.keyboard.press(key)
        tab.page.wait_for_selector(f"[data-revision='{revision + 1}']")
    assert [str(move) for move in sitting.match.moves] == ["flip T6", "flip T1"]


def test_a_half_paid_claim_is_taken_back(live, visit):
    sitting = live.open("penyu_quest")
    sitting.play_until(lambda view: view.phase == "pay")
    before, tab = sitting.match.undo(), visit(sitting, sitting.match.to_move)
    tab.page.get_by_text("Take back").click()
    tab.expect_prompt(tr.narrate(before.view(before.to_move)))
    assert sitting.match == before
    names, seat = sitting.table.names, before.to_move
    *story, taken_back = told = tab.story()
    assert story == [tr.narrate(event, names=names) for event in before.events(seat)]
    assert taken_back.startswith(f"{names[seat]} takes back a move: ")
    tab.page.reload()
    tab.catch_up()
    assert tab.story() == told


def test_the_clock_runs_out_with_nobody_clicking(live, visit):
    live.hall.now = time.monotonic
    tab = visit(live.open("penyu_quest", options={"ending": "time"}, minutes=1 / 60))
    expect(tab.page.locator("#clock")).to_contain_text("0:01")
    tab.click("draw deck")
    expect(tab.page.locator("#status")).to_contain_text("Time is up.")
    expect(tab.page.locator("#clock")).to_contain_text("0:00")


def test_two_people_share_a_screen_and_a_second_tap_shows_no_hand(live, device):
    sitting = live.open("mythic_quests", options={"hand_size": 2, "first_fate": 1})
    sitting.arrange(hands=["AH 2C", "KS 9D"])
    sitting.play("trump H")
    hands = [["Ace of Elves", "2 of Orcs"], ["King of Undead", "9 of Dwarves"]]
    tab = device(sitting, SMALL_PHONE)
    tab.open(str(live.client.base_url.join(f"/#{sitting.key(SHARED)}")))
    reveal = tab.page.locator("#reveal")

    def on_the_page():
        return [card for hand in hands for card in hand if card in tab.page.content()]

    reveal.click()
    expect(tab.page.locator(".fan .card")).to_have_count(2)
    assert on_the_page() == hands[0]
    expect(tab.page.locator(".settling")).to_have_count(0)
    tab.freeze()
    tab.play("boast 1")
    expect(tab.page.locator("#status")).to_contain_text("Pass the screen to Bob.")
    reveal.click(force=True)
    reveal.press("Enter")
    assert on_the_page() == []
    assert not [url for url in tab.fetched if "seat=1" in url]
    tab.hurry()
    reveal.click()
    expect(tab.page.locator(".fan .card")).to_have_count(2)
    assert on_the_page() == hands[1]
    tab.page.reload()
    expect(reveal).to_be_visible()
    assert on_the_page() == []


@pytest.mark.deep
def test_take_back_is_not_offered_across_turns(live, visit):
    sitting = live.open("penyu_quest")
    sitting.arrange(hands=[["cheeky-monkeys"], []])
    ann, bob = visit(sitting, 0), visit(sitting, 1)
    ann.play("draw deck", "play cheeky-monkeys")
    expect(ann.page.get_by_text("Take back")).to_be_visible()
    ann.play("target 1")
    for _ in range(2):
        bob.catch_up()
        bob.play(str(sitting.match.legal_moves[0]))
    for tab in (ann, bob):
        tab.catch_up()
        expect(tab.page.get_by_text("Take back")).to_have_count(0)


def test_the_rules_and_a_hint_are_one_tap_away(live, visit):
    sitting = live.open("penyu_quest")
    sitting.play("draw deck")
    tab = visit(sitting)
    tab.page.click("#rules")
    rules = tr.how_to_play(sitting.match.game)
    expect(tab.page.locator("dialog h3")).to_have_text([section.title for section in rules])
    tab.page.get_by_text("Close").click()
    tab.page.get_by_text("Hint").click()
    move = sitting.match.game.parse_move(tab.page.get_attribute(".hinted", "data-move"))
    assert move in sitting.match.legal_moves
    expect(tab.page.locator(".hint")).to_contain_text(tr.narrate(move, view=sitting.match.view(0)))
    expect(tab.page.locator(".hint")).to_contain_text(sitting.ask("hint", 0).json()["why"])
    assert tab.has_focus()


@pytest.mark.deep
def test_every_flip_of_a_bot_is_seen_at_the_quickest_pace(live, visit):
    sitting = live.open("quest_kids", ["Ann", "easy"], {"allies": False}, pace=0)
    tab = visit(sitting)
    tab.play(*sitting.miss())
    tab.page.evaluate("""() => {
        window.seen = new Set();
        const look = () => document.querySelectorAll(".up").forEach(up => seen.add(up.dataset.key));
        new MutationObserver(look).observe(document.body, {childList: true, subtree: true});
    }""")
    tab.play("end")
    tab.wait_for_turn()
    flipped = {event.position for event in sitting.match.events(0, since=3)[:2]}
    assert set(tab.page.evaluate("[...seen]")) == flipped


def test_a_peek_is_no_flip_and_a_trade_lights_only_treasures(live, visit):
    sitting = live.open("quest_kids")
    tabs = [visit(sitting, seat) for seat in (0, 1)]
    sitting.skip_until(lambda match: offers("use peek")(match) and not match.view(0).face_up)
    mover, other = tabs[sitting.match.to_move], tabs[1 - sitting.match.to_move]
    mover.catch_up()
    mover.play(next(str(m) for m in sitting.match.legal_moves if str(m).startswith("use peek")))
    other.catch_up()
    parts = (".up", ".peeked", ".glimpse")
    counts = [[tab.page.locator(part).count() for part in parts] for tab in (mover, other)]
    assert counts == [[0, 1, 1], [0, 1, 0]]
    sitting.skip_until(lambda match: offers("use trade")(match) and offers("flip")(match))
    mover = tabs[sitting.match.to_move]
    mover.catch_up()
    mover.page.click("[data-key=trade]")
    assert {move.rpartition(" ")[0] for move in mover.marked()} == {"use trade"}
    stars = sitting.match.view(None).token_stars[sitting.match.to_move]
    expect(mover.page.locator(".trade b")).to_have_text([f"{each}★" for each in stars])


def test_a_peek_on_a_shared_screen_asks_the_others_to_look_away_until_it_is_hidden(live, visit):
    sitting = live.open("quest_kids")
    sitting.skip_until(lambda match: offers("use peek")(match) and not match.view(0).face_up)
    tab, ask = visit(sitting, SHARED), "Everyone else, look away!"
    tab.page.click("[data-key=peek]")
    expect(tab.page.locator("#status")).to_contain_text(ask)
    tab.play(min(move for move in tab.marked() if move.startswith("use peek")))
    name = sitting.match.events(sitting.match.to_move, since=sitting.match.move_count - 1)[0].name
    expect(tab.page.locator("#status")).to_contain_text(ask)
    shown = tab.page.content().count(name)
    tab.page.get_by_text("Hide it").click()
    expect(tab.page.locator(".glimpse")).to_have_count(0)
    assert (tab.page.content().count(name), "You peeked" in tab.page.content()) == (
        shown - 1,
        False,
    )


def test_a_second_enter_never_throws_a_card_away(live, visit):
    sitting = live.open("penyu_quest")
    sitting.arrange(hands=[["bus-100"] * 2 + ["lucky-draw-winner"], []])
    tab = visit(sitting)
    for count, move in enumerate(["draw deck", "play lucky-draw-winner", "discard bus-100"], 1):
        tab.button(move).press("Enter")
        tab.page.wait_for_selector(f"[data-revision='{count}']")
        assert tab.page.locator(".legal:focus").count() == 0
        tab.page.keyboard.press("Enter")
    tab.page.keyboard.press("ArrowDown")
    expect(tab.page.locator(".legal:focus")).to_have_count(1)
    assert sitting.match.move_count == 3


@pytest.mark.deep
def test_the_actions_counter_follows_a_public_holiday(live, visit):
    sitting = live.open("penyu_quest")
    sitting.arrange(hands=[["public-holiday", "bus-100", "bus-200"], []])
    tab = visit(sitting)
    for move, left in [("draw deck", 1), ("play public-holiday", 2), ("discard bus-100", 1)]:
        tab.play(move)
        expect(tab.page.locator("#actions")).to_contain_text(f"Actions left: {left}")
    tab.play("discard bus-200")
    expect(tab.page.locator("#actions")).to_have_count(0)


def test_every_line_of_the_score_sheet_adds_up_and_the_end_has_no_fate(live, visit):
    options = {"target": 100, "threat_limit": 2, "threat_penalty": 30, "shortfall_penalty": 5}
    sitting = live.open("mythic_quests", ["Ann", "Bob", "Cy"], options)
    sitting.play(sitting.good_move(), *["boast 0"] * 3)  # So that somebody must pay the penalty.
    sitting.skip_until(lambda match: match.outcome)
    assert any(line.penalty for lines in sitting.match.view(0).sheet for line in lines)
    page, gold = visit(sitting).page, [0, 0, 0]
    cells = page.eval_on_selector_all(
        ".sheet tr:has(td)",
        "rows => rows.map(r => [...r.cells].slice(1).map(c => "
        "[...c.querySelectorAll('i, b')].map(figure => figure.textContent)))",
    )
    for row in reversed(cells):
        for seat, cell in enumerate(row):
            *sums, total = (int(figure.replace("−", "-")) for figure in cell)
            gold[seat] += sum(sums)
            assert gold[seat] == total
    assert tuple(gold) == sitting.match.view(0).scores
    expect(page.locator(".facts")).not_to_contain_text("Fate")


def test_a_quests_end_is_announced_the_ally_is_named_and_an_explanation_folds(live, visit):
    sitting = live.open("mythic_quests", options={"hand_size": 1, "first_fate": 1})
    sitting.arrange(hands=["AH", "ally"])
    sitting.play("trump H")
    tab = visit(sitting)
    explanation = tab.page.locator("#explanation p")
    expect(explanation).to_be_visible()
    tab.play("boast 1")
    sitting.play("boast 0", "play AH", "play ally", "declare KH")
    tab.catch_up()
    expect(tab.page.get_by_role("img", name="Ally as the King of Elves")).to_be_visible()
    sitting.play("trump H", "boast 0")
    tab.catch_up()
    # A win pays 10, and an exact boast 20.
    expect(tab.page.locator("#earnings")).to_have_text("Quest 1 is over:🐢Ann+30 🪙🦋Bob+20 🪙")
    expect(explanation).to_be_hidden()
    tab.page.get_by_text("What this means").click()
    expect(explanation).to_contain_text("A boast is")
    story = tab.story()
    tab.page.locator("#language").focus()
    tab.page.locator("#language").select_option("ms")
    expect(tab.page.locator("#earnings")).not_to_contain_text("is over")
    assert len(set(tab.story()) - set(story)) == len(set(story)) > 10
    expect(tab.page.locator("#language")).to_be_focused()


def test_a_player_resigns_and_a_hidden_tab_says_when_its_turn_has_come(live, visit):
    sitting = live.open("mythic_quests", ["Ann", "Bob", "Cy"], {"first_fate": 0, "hand_size": 2})
    ann, bob = visit(sitting, 0), visit(sitting, 1)
    bob.hide()
    assert "Your turn" not in bob.page.title()
    ann.page.click("#resign")
    expect(ann.page.locator("dialog")).to_contain_text("A bot plays your seat")
    ann.page.get_by_text("Ann resigns").click()
    expect(bob.page).to_have_title("🔔 Your turn · Bob · Mythic Quests")
    assert bob.story()[0] == "Ann resigns, and a bot plays on."
    bob.hide(False)
    expect(bob.page).to_have_title("Bob · Mythic Quests")
    expect(ann.page.locator("#status")).to_contain_text("You have resigned")
    assert ann.has_focus()


def test_a_fault_in_a_designers_game_is_said(live, visit):
    live.hall.games = {"faulty": FAULTY}
    sitting = live.open("faulty", ["Ann", "easy"])
    sitting.arrange(top=[1, 2, 3, 13, 5, 6, 7, 8])
    tab = visit(sitting)
    tab.click("lay 13")
    expect(tab.page.locator("#note")).to_contain_text(
        re.compile("faulty.py, line .*: KeyError: 13")
    )
    tab.click("lay 1")
    expect(tab.page.locator("#status .warning")).to_contain_text("ZeroDivisionError")
    expect(tab.page.locator("#offline")).to_be_hidden()
    sitting.post("resign", 0, seat=0)
    tab.catch_up()
    sitting.arrange(top=[20])
    tab.page.reload()
    expect(tab.page.locator("#lost")).to_contain_text("The game's code failed")
