import os
import shutil
import socket
import threading

import httpx2
import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect, sync_playwright

from examples.web.app import HOST, Server, create_app
from examples.web.hall import Hall
from tests.examples.web.hosting import SEED, Clock, Host
from tests.examples.web.pages import PATIENCE_MS, Tab


@pytest.fixture
def hall():
    return Hall(new_seed=lambda: SEED, now=Clock())


@pytest.fixture
def host(hall):
    with TestClient(create_app(hall), base_url=f"http://{HOST}") as client:
        yield Host(client, hall)


@pytest.fixture
def live(hall):
    """The real server, on a free port."""
    server = Server(hall)
    with socket.create_server((HOST, 0)) as listener:
        address = f"http://{HOST}:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        with httpx2.Client(base_url=address, timeout=PATIENCE_MS / 1000, trust_env=False) as client:
            yield Host(client, hall)
        server.should_exit = True
        thread.join()


# For a module, not the session: Playwright holds an event loop, which would trip other tests.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the browser tests need chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # Without a graphics card, emulating one is slower than doing without.
        chrome = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield chrome
        chrome.close()


@pytest.fixture
def visit(browser, live):
    """Opens a seat's link, or the lobby, in a browser of its own. No page may go wrong."""
    tabs = []

    def open_tab(sitting=None, seat=0, width=1280):
        size = {"width": width, "height": 800}
        context = browser.new_context(viewport=size, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        tabs.append(tab := Tab(context.new_page(), sitting))
        path = f"/table.html#{sitting.keys[seat]}" if sitting else "/"
        tab.page.goto(str(live.client.base_url.join(path)))
        tab.page.wait_for_selector("[data-revision], .game")
        return tab

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    for tab in tabs:
        assert tab.errors == []
        assert {httpx2.URL(url).netloc for url in tab.fetched} == {live.client.base_url.netloc}
