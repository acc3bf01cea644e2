"""Serve the browser table."""

import argparse
import contextlib
import socket
import sys
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

import tabletop_rules as tr
from examples.command_line import Problem, find_game
from examples.web.app import HOST, OWN_NAMES, Server
from examples.web.database import Database
from examples.web.hall import Hall

EVERYWHERE = "0.0.0.0"
STORE = Path(__file__).resolve().parents[2] / "tables.sqlite"
WARNING = """\
This is plain HTTP. Anyone on the network can set tables, and anyone who can listen to it can see
the cards and take a seat. Use it on a network that you trust, and never open it to the internet."""


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="run.py web", description=__doc__)
    about = "a game to offer: a bundled one, or your own module or file (default: the bundled)"
    parser.add_argument("games", nargs="*", metavar="GAME", help=about)
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes a free one")
    about = f"serve the home network, on every address or on this one (default: {HOST} only)"
    parser.add_argument("--host", nargs="?", const=EVERYWHERE, default=HOST, help=about)
    about = f"the SQLite file that keeps the tables (default: {STORE.name} in the project)"
    parser.add_argument("--store", type=Path, default=STORE, metavar="FILE", help=about)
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


def addresses_for(host: str) -> list[str]:
    """Where a server that listens on `host` is found from outside, the likeliest first.

    Finding them sends nothing.
    """
    if host != EVERYWHERE:
        return [] if host in OWN_NAMES else [host]
    own = {IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4}
    return [str(address) for address in sorted(own, key=_unlikeliness) if not address.is_loopback]


def _unlikeliness(address: IPv4Address) -> tuple[object, ...]:
    """Home routers mostly give out 192.168 or else 10. Containers take 172, and bridges x.x.x.1."""
    first, *_, last = address.packed
    return address.is_link_local, not address.is_private, last == 1, first != 192, address


def own_names() -> list[str]:
    """What this computer is called, alone and on a home network."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return [name, short, *(f"{short}.{domain}" for domain in ("local", "lan", "home.arpa"))]


def greeting(host: str, addresses: list[str], port: int) -> str:
    here = HOST if host == EVERYWHERE else host
    lines = [f"Open http://{here}:{port}/ (Ctrl-C stops)"]
    if addresses:
        links = " or ".join(f"http://{address}:{port}/" for address in addresses)
        lines += [f"On another device, open {links}", WARNING]
    elif host == EVERYWHERE:
        lines += ["This computer is on no network, so no other device can join."]
    return "\n".join(lines)


def about_store(path: Path, shut: int) -> str:
    line = f"The tables are kept in {path}, which holds every secret."
    unopened = f" Left as they are, since their game is not on offer or cannot read them: {shut}."
    return line + unopened if shut else line


def main() -> None:
    arguments = parse()
    host, store = arguments.host.strip().lower() or EVERYWHERE, arguments.store.expanduser()
    try:
        games = {game.INFO.name: game for game in map(find_game, arguments.games)} or tr.GAMES
        listener = listen(host, arguments.port)
        database = Database(store)
    except Problem as problem:
        sys.exit(str(problem))
    with listener, contextlib.closing(database), contextlib.suppress(KeyboardInterrupt):
        hall, addresses = Hall(games=games), addresses_for(host)
        shut = database.attach(hall)
        print(greeting(host, addresses, listener.getsockname()[1]))
        print(about_store(store.absolute(), shut), flush=True)
        Server(hall, addresses, [] if host in OWN_NAMES else own_names()).run([listener])


if __name__ == "__main__":
    main()
