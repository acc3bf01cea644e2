"""`python -m examples.web`, as a user runs it."""

import os
import re
import signal
import socket
import subprocess
import sys

import httpx2
import pytest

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
                poll.sendall(f"GET /api/table?after=0 HTTP/1.1\r\n{headers}\r\n".encode())
                assert "Set a table" in client.get("/").text
                server.send_signal(signal.SIGINT)
                assert poll.recv(12) == b"HTTP/1.1 200"
                assert server.communicate(timeout=60) == ("", "")
            assert server.returncode == 0
        finally:
            server.kill()


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = subprocess.run([*COMMAND, str(taken.getsockname()[1])], **PIPES, timeout=60)
    assert result.returncode == 1
    assert re.fullmatch(r"Cannot use port \d+: .* Choose another with --port\.\n", result.stderr)
