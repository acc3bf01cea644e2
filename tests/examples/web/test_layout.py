"""What a move needs is in sight and readable, at a crowded table on any screen."""

import pytest
from playwright.sync_api import expect

from tests.examples.web.hosting import offers
from tests.examples.web.pages import LAPTOP, PHONE, SMALL_PHONE, SMALL_TABLET, TABLET, TURNED_PHONE
from tests.helpers import sweep

# A long discard pile scrolls in a box of its own.
CHOICES = ".legal:not(.salvage *), .salvage"
ALWAYS = "#clock:visible, #goal:visible, #news > :first-child, .prompt b, #status button"
PINNED = ".prompt b, #status button"
LARGER = sweep([LAPTOP], deep=[PHONE, TABLET, SMALL_TABLET, LAPTOP])


@pytest.mark.parametrize(
    ("name", "players", "options", "starts", "also"),
    [
        ("mythic_quests", 2, {}, ["boast", "play", "trump", "boast"], ".fan .card, #earnings"),
        ("mythic_quests", 8, {}, ["boast", "declare", "trump"], ".stats, #earnings"),
        (
            "penyu_quest",
            5,
            {"ending": "time"},
            ["claim", "ride", "pay", "target", "take", "draw"],
            ".stats, .journey span",
        ),
        ("quest_kids", 6, {"mode": "longest"}, ["flip", "give", "use trade", "end"], ".place"),
    ],
    ids=["two hands of 27", "eight seats", "penyu_quest", "quest_kids"],
)
def test_every_phase_fits(live, visit, name, players, options, starts, also):
    names = [f"{'W' * 23}{seat}" for seat in range(players)]
    sitting = live.open(name, names, options, minutes=20 if "ending" in options else None)
    tab = visit(sitting, None, SMALL_PHONE)
    for start in starts:
        sitting.skip_until(offers(start))
        tab.page.evaluate("key => location.hash = key", sitting.keys[sitting.match.to_move])
        tab.page.wait_for_selector(f"[data-revision='{sitting.table.revision}'] #status.mine")
        for size in (SMALL_PHONE, TURNED_PHONE):
            tab.resize(size)
            assert tab.hidden(f"{CHOICES}, {ALWAYS}, {also}") == [], (start, size)
            assert tab.smallest_text() >= 12, (start, size)
            assert not tab.scrolls_sideways(), (start, size)
            tab.scroll_to(9999)
            assert tab.hidden(PINNED) == [], (start, size)
            tab.scroll_to(0)
        if name == "quest_kids":
            sides = "tiles => tiles.flatMap(tile => [tile.offsetWidth, tile.offsetHeight])"
            assert min(tab.page.eval_on_selector_all(".tile", sides)) >= 34
        for size in LARGER:
            tab.resize(size)
            needed = f"{CHOICES}, {ALWAYS}, #hand button, .land, .stats"
            assert tab.out_of_sight(needed) == [], (start, size)
            assert not tab.scrolls_sideways(), (start, size)
        tab.resize(SMALL_PHONE)
        assert tab.page.locator("#page [title]").count() == 0  # Nothing is said only on hover.


def test_a_long_hand_a_forced_discard_and_the_decks_end_are_in_sight(live, visit):
    sitting = live.open("penyu_quest", ["Dr. Ann", "Bob", "Cy", "Di", "Ed"])
    hand = ["lucky-draw-winner", "public-holiday", *["bus-100", "bus-200"] * 2]
    sitting.arrange(hands=[hand, ["cheeky-monkeys"], [], [], []])
    sitting.play("draw deck")
    tab = visit(sitting, size=SMALL_PHONE)
    tab.play("play lucky-draw-winner")
    assert tab.page.locator("#hand button").count() == 9
    assert tab.hidden(f"{PINNED}, #hand button") == []
    sitting.skip_until(lambda match: match.to_move == 1)
    sitting.play("draw deck", "play cheeky-monkeys", "target 0")
    expect(tab.page.locator(".prompt b")).to_contain_text("2 cards of your choice to discard")
    expect(tab.page.locator("#news > :first-child")).to_contain_text("is played on Dr. Ann")
    expect(tab.page.locator(".warning")).to_have_count(0)
    sitting.skip_until(lambda match: match.view(None).deck_size <= 20)  # Some two rounds are left.
    expect(tab.page.locator(".warning")).to_contain_text("ends when the deck runs out")
    assert tab.hidden(".warning, #goal") == []
