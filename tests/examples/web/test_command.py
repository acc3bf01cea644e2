"""`python -m examples.web`, as a user runs it."""

import os
import re
import signal
import socket
import subprocess
import sys

import httpx2
import ifaddr
import pytest

from examples.web.__main__ import EVERYWHERE, addresses_for
from tests.examples.web.hosting import form
from tests.helpers import ROOT

COMMAND = [sys.executable, "-m", "examples.web", "--port"]
PIPES = {"cwd": ROOT, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_it_serves_the_lobby_and_leaves_quietly_at_ctrl_c_with_a_poll_open():
    with subprocess.Popen([*COMMAND, "0"], **PIPES) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
            with (
                httpx2.Client(base_url=address[0], timeout=60, trust_env=False) as client,
                socket.create_connection(("127.0.0.1", int(address[1])), timeout=60) as poll,
            ):
                key = client.post("/api/tables", json=form("quest_kids")).json()["spectator"]
                headers = f"Host: localhost\r\nX-Seat-Key: {key}\r\n"
                poll.sendall(f"GET /api/screen?after=0 HTTP/1.1\r\n{headers}\r\n".encode())
                assert "Set a table" in client.get("/").text
                server.send_signal(signal.SIGINT)
                assert poll.recv(12) == b"HTTP/1.1 204"
                assert server.communicate(timeout=60) == ("", "")
            assert server.returncode == 0
        finally:
            server.kill()


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = subprocess.run([*COMMAND, str(taken.getsockname()[1])], **PIPES, timeout=60)
    assert result.returncode == 1
    assert re.fullmatch(r"Cannot use port \d+: .* Choose another with --port\.\n", result.stderr)


def test_a_named_game_is_served_on_a_named_address_with_a_warning():
    command = [*COMMAND, "0", "--host", "127.0.0.2", "examples.low_tide"]
    with subprocess.Popen(command, **PIPES) as server:
        try:
            lines = [server.stdout.readline() for _ in range(3)]
            address = re.search(r"another device, open (http://127\.0\.0\.2:\d+/)", lines[1])[1]
            assert "plain HTTP" in lines[2]
            with httpx2.Client(base_url=address, timeout=60, trust_env=False) as client:
                assert [g["name"] for g in client.get("/api/site").json()["games"]] == ["low_tide"]
                assert client.get("/", headers={"Host": "other.invalid"}).status_code == 400
        finally:
            server.kill()


def test_a_game_that_cannot_be_found_gets_a_plain_message():
    result = subprocess.run([*COMMAND, "0", "no_such_game"], **PIPES, timeout=60)
    assert (result.returncode, result.stderr[:16]) == (1, "There is no game")


def test_the_home_network_is_named_before_bridges_and_tunnels(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.122.1", "10.0.0.7", "100.64.0.9"]
    adapters = [ifaddr.Adapter(ip, ip, [ifaddr.IP(ip, 24, ip)]) for ip in own]
    adapters.append(ifaddr.Adapter("six", "six", [ifaddr.IP(("fe80::1", 0, 2), 64, "six")]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    found = addresses_for(EVERYWHERE)
    assert (found[0], set(found)) == ("10.0.0.7", set(own[1:]))
    assert addresses_for("127.0.0.1") == []
