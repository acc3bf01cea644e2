"""`python -m examples.web`, as a user runs it."""

import contextlib
import os
import re
import signal
import socket
import subprocess
import sys

import httpx2
import ifaddr
import pytest
from fastapi.testclient import TestClient

from examples.web.__main__ import EVERYWHERE, addresses_for, own_names
from examples.web.app import create_app
from tests.examples.web.hosting import form
from tests.helpers import ROOT

PIPES = {"cwd": ROOT, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.fixture
def command(tmp_path):
    return [sys.executable, "-m", "examples.web", "--store", tmp_path / "tables.sqlite", "--port"]


@contextlib.contextmanager
def started(command):
    """The process, a client of it, and what it said at the start."""
    with subprocess.Popen(command, **PIPES) as server:
        try:
            said = server.stdout.readline()
            while "kept in" not in said:
                said += server.stdout.readline() or pytest.fail(server.stderr.read())
            address = re.search(r"http://\S+", said)[0]
            with httpx2.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield server, client, said
        finally:
            server.kill()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_a_game_outlasts_a_kill_and_ctrl_c_waits_for_no_request(command, tmp_path):
    click = {"move": "flip T0", "revision": 0, "id": "1"}
    with started([*command, "0"]) as (_, client, said):
        assert str(tmp_path / "tables.sqlite") in said
        key = client.post("/api/tables", json=form("quest_kids")).json()["screen"]
        client.headers["X-Seat-Key"] = key
        client.post("/api/move", json=click)
        before = client.get("/api/screen").json()
    with (
        started([*command, "0"]) as (server, client, _),
        socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60) as poll,
        socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60) as half_sent,
    ):
        client.headers["X-Seat-Key"] = key
        assert client.post("/api/move", json=click).status_code == 204  # Its answer was lost.
        assert client.get("/api/screen").json() == before
        headers = f"HTTP/1.1\r\nHost: localhost\r\nX-Seat-Key: {key}\r\n"
        poll.sendall(f"GET /api/screen?after=1 {headers}\r\n".encode())
        body = "Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
        half_sent.sendall(f"POST /api/move {headers}{body}".encode())
        assert "Set a table" in client.get("/").text
        server.send_signal(signal.SIGINT)
        assert poll.recv(12) == b"HTTP/1.1 204"
        assert server.communicate(timeout=60) == ("", "")
        assert server.returncode == 0


def test_a_port_in_use_gets_a_plain_message(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = subprocess.run([*command, str(taken.getsockname()[1])], **PIPES, timeout=60)
    assert result.returncode == 1
    assert re.fullmatch(r"Cannot use port \d+: .* Choose another with --port\.\n", result.stderr)


def test_a_named_game_is_served_on_a_named_address_with_a_warning(command):
    with started([*command, "0", "--host", "127.0.0.2", "examples.low_tide"]) as (_, client, said):
        assert "another device, open http://127.0.0.2:" in said
        assert "plain HTTP" in said
        assert [game["name"] for game in client.get("/api/site").json()["games"]] == ["low_tide"]
        assert client.get("/", headers={"Host": socket.gethostname()}).status_code == 200


def test_the_computers_own_name_is_answered_and_any_other_is_told_why_not(hall, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Anns-Laptop")
    with TestClient(create_app(hall, names=own_names())) as client:
        for name in ("anns-laptop:8000", "Anns-Laptop.local", "anns-laptop.local.:8000"):
            assert client.get("/", headers={"Host": name}).status_code == 200
        refused = client.get("/", headers={"Host": "anns-laptop.invalid"})
    assert (refused.status_code, "does not answer to that name" in refused.text) == (400, True)


def test_a_game_that_cannot_be_found_gets_a_plain_message(command):
    result = subprocess.run([*command, "0", "no_such_game"], **PIPES, timeout=60)
    assert (result.returncode, result.stderr[:16]) == (1, "There is no game")


def test_the_home_network_is_named_before_bridges_and_tunnels(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.122.1", "10.0.0.7", "100.64.0.9"]
    adapters = [ifaddr.Adapter(ip, ip, [ifaddr.IP(ip, 24, ip)]) for ip in own]
    adapters.append(ifaddr.Adapter("six", "six", [ifaddr.IP(("fe80::1", 0, 2), 64, "six")]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    found = addresses_for(EVERYWHERE)
    assert (found[0], set(found)) == ("10.0.0.7", set(own[1:]))
    assert addresses_for("127.0.0.1") == []
