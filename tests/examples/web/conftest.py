import contextlib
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
from tests.examples.web.pages import HOME_ADDRESS, HOME_NAME, LAPTOP, PATIENCE_MS, Tab


@pytest.fixture
def hall():
    return Hall(new_seed=lambda: SEED, now=Clock())


@pytest.fixture
def host(hall):
    with TestClient(create_app(hall), base_url=f"http://{HOST}") as client:
        yield Host(client, hall)


@contextlib.contextmanager
def serving(hall, others=()):
    """The real server, on a free port of 127.0.0.1 and of any other addresses."""
    server = Server(hall, [HOME_NAME] if others else [])
    with contextlib.ExitStack() as stack:
        first = stack.enter_context(socket.create_server((HOST, 0)))
        port = first.getsockname()[1]
        more = [stack.enter_context(socket.create_server((other, port))) for other in others]
        thread = threading.Thread(target=server.run, args=([first, *more],), daemon=True)
        thread.start()
        address = f"http://{HOST}:{port}"
        with httpx2.Client(base_url=address, timeout=PATIENCE_MS / 1000, trust_env=False) as client:
            yield Host(client, hall)
        server.should_exit = True
        thread.join()


@pytest.fixture
def live(hall):
    with serving(hall) as host:
        yield host


@pytest.fixture
def at_home(hall):
    """As with `--host`, but the home network is another address of this machine's loopback."""
    with serving(hall, [HOME_ADDRESS]) as host:
        yield host


# For a module, not the session: Playwright holds an event loop, which would trip other tests.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the browser tests need chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    flags = [
        "--disable-gpu",  # Without a graphics card, emulating one is slower than doing without.
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {HOME_NAME} {HOME_ADDRESS}, MAP * ~NOTFOUND, EXCLUDE {HOST}",
    ]
    with sync_playwright() as playwright:
        chrome = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield chrome
        chrome.close()


@pytest.fixture(scope="module")
def spare_tabs():
    """A new browser window costs more than most tests, so the next test takes it over."""
    return []


@pytest.fixture
def device(browser, spare_tabs):
    """Gives a blank tab in a browser of its own. No page may go wrong, or call another host."""
    tabs = []

    def new_device(sitting=None, size=LAPTOP):
        if not spare_tabs:
            context = browser.new_context(reduced_motion="reduce", device_scale_factor=0.5)
            context.set_default_timeout(PATIENCE_MS)
            spare_tabs.append(Tab(context.new_page()))
        tabs.append(tab := spare_tabs.pop())
        tab.sitting = sitting
        tab.resize(size)
        return tab

    yield new_device
    seen = [tab.leave() for tab in tabs]
    spare_tabs += tabs
    for errors, fetched in seen:
        assert errors == []
        assert len({httpx2.URL(url).netloc for url in fetched if url.startswith("http")}) == 1


@pytest.fixture
def visit(live, device):
    """Opens a seat's link, or the lobby, on a device of its own."""

    def open_tab(sitting=None, seat=0, size=LAPTOP):
        path = f"/#{sitting.key(seat)}" if sitting else "/"
        return device(sitting, size).open(str(live.client.base_url.join(path)))

    return open_tab
