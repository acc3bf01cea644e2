"""Serve the browser table on this computer."""

import argparse
import contextlib
import socket
import sys

from examples.web.app import HOST, Server
from examples.web.hall import Hall


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py web", description=__doc__)
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes a free one")
    port = parser.parse_args().port
    if not 0 <= port <= 65535:
        parser.error("the port must be from 0 to 65535")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        sys.exit(f"Cannot use port {port}: {error.strerror}. Choose another with --port.")
    with listener, contextlib.suppress(KeyboardInterrupt):
        print(f"Open http://{HOST}:{listener.getsockname()[1]}/ (Ctrl-C stops)", flush=True)
        Server(Hall()).run([listener])


if __name__ == "__main__":
    main()
