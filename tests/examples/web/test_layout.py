"""What a move needs is in sight and readable, at a crowded table on any screen."""

import pytest

from tests.examples.web.hosting import offers
from tests.examples.web.pages import LAPTOP, PHONE, SMALL_PHONE, SMALL_TABLET, TABLET, TURNED_PHONE

# A long discard pile scrolls in a box of its own.
NEEDED = ".legal:not(.salvage *), .salvage, #hand button, .land, .stats, #clock, .prompt b"
PINNED = ".prompt b, #status button"


@pytest.mark.parametrize(
    ("name", "players", "options", "starts"),
    [
        ("mythic_quests", 2, {}, ["trump", "boast", "play"]),
        ("mythic_quests", 8, {}, ["boast", "play", "declare"]),
        ("penyu_quest", 5, {"ending": "time"}, ["claim", "ride", "pay", "target", "take", "draw"]),
        ("quest_kids", 6, {"mode": "longest"}, ["flip", "give", "use trade", "end"]),
    ],
)
def test_every_phase_fits(live, visit, name, players, options, starts):
    names = [f"{'W' * 23}{seat}" for seat in range(players)]
    sitting = live.open(name, names, options, minutes=20 if "ending" in options else None)
    tab = visit(sitting, None, SMALL_PHONE)
    for start in starts:
        sitting.skip_until(offers(start))
        tab.page.evaluate("key => location.hash = key", sitting.keys[sitting.match.to_move])
        tab.page.wait_for_selector(f"[data-revision='{sitting.table.revision}'] #status.mine")
        assert tab.hidden(".legal:not(.salvage *), .salvage") == [], start
        for size in (SMALL_PHONE, TURNED_PHONE):
            tab.resize(size)
            for top in (9999, 0):
                tab.scroll_to(top)
                assert tab.hidden(PINNED) == [], (start, size, top)
            if name == "quest_kids":
                assert tab.hidden(".place") == [], (start, size)
        for size in (PHONE, TABLET, SMALL_TABLET, LAPTOP):
            tab.resize(size)
            assert tab.out_of_sight(NEEDED) == [], (start, size)
            assert tab.smallest_text() >= 12, (start, size)
            assert not tab.scrolls_sideways(), (start, size)
        tab.resize(SMALL_PHONE)
        assert not tab.scrolls_sideways(), start
        assert tab.page.locator("#page [title]").count() == 0  # Nothing is said only on hover.


def test_the_pinned_prompt_leaves_a_long_hand_in_sight(live, visit):
    sitting = live.open("penyu_quest", ["Ann", "Bob", "Cy", "Di", "Ed"])
    hand = ["lucky-draw-winner", "public-holiday", *["bus-100", "bus-200"] * 2]
    sitting.arrange(hands=[hand, [], [], [], []])
    sitting.play("draw deck")
    tab = visit(sitting, size=SMALL_PHONE)
    tab.play("play lucky-draw-winner")
    assert tab.page.locator("#hand button").count() == 9
    assert tab.hidden(f"{PINNED}, #hand button") == []
