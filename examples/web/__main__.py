"""Serve the browser table."""

import argparse
import contextlib
import socket
import sys

import tabletop_rules as tr
from examples.choosing import Problem, find_game
from examples.web.app import HOST, Server
from examples.web.hall import Hall
from examples.web.network import EVERYWHERE, addresses_for

WARNING = """\
This is plain HTTP. Anyone on the network can set tables, and anyone who can listen to it can see
the cards and take a seat. Use it on a network that you trust, and never open it to the internet."""


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="run.py web", description=__doc__)
    about = "a game to offer: a bundled one, or `module` or `module:name` (default: the bundled)"
    parser.add_argument("games", nargs="*", metavar="GAME", help=about)
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes a free one")
    about = f"serve the home network, on every address or on this one (default: {HOST} only)"
    parser.add_argument("--host", nargs="?", const=EVERYWHERE, default=HOST, help=about)
    arguments = parser.parse_args()
    if not 0 <= arguments.port <= 65535:
        parser.error("the port must be from 0 to 65535")
    return arguments


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except (OSError, TypeError) as error:
        if host in (HOST, EVERYWHERE):
            why = getattr(error, "strerror", error)
            raise Problem(f"Cannot use port {port}: {why}. Choose another with --port.") from None
        advice = "Give one of this computer's IPv4 addresses and a free port, or --host alone."
        raise Problem(f"Cannot listen on {host!r}, port {port}: {error}. {advice}") from None


def greeting(host: str, addresses: list[str], port: int) -> str:
    here = HOST if host == EVERYWHERE else host
    lines = [f"Open http://{here}:{port}/ (Ctrl-C stops)"]
    if addresses:
        links = " or ".join(f"http://{address}:{port}/" for address in addresses)
        lines += [f"On another device, open {links}", WARNING]
    elif host == EVERYWHERE:
        lines += ["This computer is on no network, so no other device can join."]
    return "\n".join(lines)


def main() -> None:
    arguments = parse()
    host = arguments.host.strip().lower() or EVERYWHERE
    try:
        games = {game.INFO.name: game for game in map(find_game, arguments.games)} or tr.GAMES
        listener = listen(host, arguments.port)
    except Problem as problem:
        sys.exit(str(problem))
    with listener, contextlib.suppress(KeyboardInterrupt):
        addresses = addresses_for(host)
        print(greeting(host, addresses, listener.getsockname()[1]), flush=True)
        Server(Hall(games=games), addresses).run([listener])


if __name__ == "__main__":
    main()
