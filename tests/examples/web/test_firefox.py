"""One whole game in Debian's `firefox-esr`, which Playwright drives over WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.examples.web.pages import PATIENCE_MS


@pytest.mark.deep
def test_a_game_is_set_played_and_looked_back_on_in_firefox(live):
    if not (firefox := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("this test needs firefox-esr on the PATH")
    with (
        sync_playwright() as playwright,
        playwright.firefox.launch(channel="moz-firefox", executable_path=firefox) as browser,
    ):
        # This Firefox cannot be told to pretend any of these.
        media = dict.fromkeys(
            ["color_scheme", "reduced_motion", "forced_colors", "contrast"], "null"
        )
        page, errors = browser.new_page(no_viewport=True, **media), []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(str(live.client.base_url))
        page.get_by_label("Bots move").select_option(label="At once")
        page.get_by_text("More options").click()
        for name, value in {"target": "40", "hand_size": "3"}.items():
            page.locator(f"[data-field={name}] input").fill(value)
        page.click("#set")
        page.wait_for_selector("#status.mine")
        [table] = live.hall.tables
        while not table.match.outcome:
            revision = table.revision
            page.locator("[data-move].legal").last.click()
            page.wait_for_selector(
                f"body:not([data-revision='{revision}']) #status:is(.mine, .over)"
            )
        assert page.inner_text(".ranks .won .name") == table.names[min(table.match.outcome.winners)]
        page.click("#look-back")
        page.get_by_label("To the end").click()
        page.wait_for_selector(f"[data-move-count='{table.match.move_count}'] #chart polyline")
        assert (table.match.outcome.stopped, errors) == (False, [])
