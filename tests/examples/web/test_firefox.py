"""One whole game in Debian's `firefox-esr`. Playwright cannot drive it, but Marionette can."""

import json
import shutil
import socket
import subprocess

import pytest

from tests.examples.web.pages import PATIENCE_MS

# Any free port, and no way to another host.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()  # Its greeting.
        self.call("NewSession")
        self.call("SetTimeouts", implicit=PATIENCE_MS)

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)) not in b":":
            length += byte
        return json.loads(self._stream.read(int(length)))

    def call(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert error is None, error
        return result.get("value")

    def find(self, selector):
        """It waits for the element."""
        [id] = self.call("FindElement", using="css selector", value=selector).values()
        return id

    def click(self, selector):
        self.call("ElementClick", id=self.find(f"{selector}:not(.settling)"))

    def text(self, selector):
        return self.call("GetElementText", id=self.find(selector))


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr")):
        pytest.skip("this test needs firefox-esr on the PATH")
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = next(line for line in process.stdout if "Listening on port" in line).split()[-1]
            with socket.create_connection(("127.0.0.1", int(port))) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()


@pytest.mark.deep
def test_a_game_is_played_and_looked_back_on_in_firefox(live, firefox):
    sitting = live.open("mythic_quests", ["Ann", "medium"], {"target": 60, "hand_size": 3})
    firefox.call("Navigate", url=str(live.client.base_url.join(f"/#{sitting.keys[0]}")))
    firefox.find("#status.mine")
    while not sitting.match.outcome:
        revision = sitting.table.revision
        firefox.click("[data-move].legal")
        firefox.find(f"body:not([data-revision='{revision}']) #status:is(.mine, .over)")
    match = sitting.match
    assert firefox.text(".ranks .won .name") == sitting.table.names[min(match.outcome.winners)]
    firefox.click("#look-back")
    firefox.click("[aria-label='To the end']")
    firefox.find(f"[data-move-count='{match.move_count}'] #chart polyline")
    firefox.click("[aria-label='Tables']")
    assert "wins" in firefox.text(".finished")
