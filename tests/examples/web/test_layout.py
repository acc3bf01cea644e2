"""What a move needs is in sight and readable, at a crowded table on any screen."""

import pytest

from tests.examples.web.hosting import offers
from tests.examples.web.pages import LAPTOP, PHONE, SMALL_TABLET, TABLET

# A long discard pile scrolls in a box of its own.
NEEDED = ".legal:not(.salvage *), .salvage, #hand button, .land, .stats, #clock, .prompt b"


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
    tab = visit(sitting, None)
    for start in starts:
        sitting.skip_until(offers(start))
        tab.page.evaluate("key => location.hash = key", sitting.keys[sitting.match.to_move])
        tab.page.wait_for_selector(f"[data-revision='{sitting.table.revision}'] #status.mine")
        for size in (PHONE, TABLET, SMALL_TABLET, LAPTOP):
            tab.resize(size)
            assert tab.out_of_sight(NEEDED) == [], (start, size)
            assert tab.smallest_text() >= 12, (start, size)
            assert not tab.scrolls_sideways(), (start, size)
        tab.resize((360, 740))
        assert not tab.scrolls_sideways(), start
        assert tab.page.locator("#page [title]").count() == 0  # Nothing is said only on hover.
