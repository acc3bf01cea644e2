"""From the command line, and a question or two, to a game that is ready to play."""

import argparse
import secrets
import time
from collections.abc import Sequence

import tabletop_rules as tr
from examples.terminal.display import Display
from examples.terminal.drawing import DRAWINGS
from examples.terminal.drawing.common import columns
from examples.terminal.saving import SaveFile
from examples.terminal.screen import Screen
from examples.terminal.seats import FORGET, PERSON, STRENGTHS, bots_for, seat_list
from examples.terminal.settings import Parser, Problem, find_game, key, number, read_options
from examples.terminal.sitting import Leave, Sitting
from tabletop_rules.games import penyu_quest

MINUTES = 20


def parser() -> Parser:
    parser = Parser(prog="python3 run.py play", description="Play against people or bots.")
    add = parser.add_argument
    add("game", nargs="?", help=f"{', '.join(tr.GAMES)}, or the start of one")
    add("--players", type=int, metavar="N", help="the number of seats")
    who = parser.add_mutually_exclusive_group().add_argument
    who("--seats", type=seat_list, metavar="LIST", help="who sits where: person,person,strong")
    who("--self-play", action="store_true", help="let bots take every seat")
    add("--bots", type=key, choices=STRENGTHS, default="normal", help="for other seats (normal)")
    add("--forget", type=number(float, 0, 1), help=f"how much Quest Kids' bots forget ({FORGET})")
    add("--seed", type=int, help="the same seed gives the same deal (a secret one)")
    parser.add_rules()
    add("--minutes", type=number(float, 0, 10_000), help=f"for ending=time ({MINUTES})")
    add("--save", metavar="FILE", help="keep the game in this new file")
    add("--resume", metavar="FILE", help="go on with a save, and keep it up to date")
    add("--pace", type=number(float, 0, 60), default=1, help="seconds to show a bot's flip (1)")
    add("--max-moves", type=number(int, 1, 10**7), default=10_000, help="by bots in a row (10000)")
    return parser


def prepare(arguments: Sequence[str] | None, screen: Screen) -> Sitting:
    given = parser().parse_args(arguments)
    file = None if given.resume is None else SaveFile(given.resume)
    match = _resumed(given, file) if file else _started(given, screen)
    seats = _seats(given, match, screen)
    bots, deadline = bots_for(match.game, seats, given.forget), _deadline(given.minutes, match)
    if given.save not in (None, given.resume):
        file = SaveFile(given.save)
        file.write(match)  # A bad name is better found now than after an hour's play.
    return Sitting(
        match=match,
        bots=bots,
        display=Display(screen, DRAWINGS[match.game.INFO.name], seats),
        file=file,
        deadline=deadline,
        forget=given.forget,
        pace=given.pace,
        max_moves=given.max_moves,
    )


def _started(given: argparse.Namespace, screen: Screen) -> tr.AnyMatch:
    game = _ask_game(screen) if given.game is None else find_game(given.game)
    players = given.players
    if players is None:
        named = len(given.seats or ())
        players = named if named > 1 else DRAWINGS[game.INFO.name].players
    seed = secrets.randbits(128) if given.seed is None else given.seed
    options = read_options(game, given.option, given.components)
    return tr.Match.start(game, players, seed=seed, options=options)


def _resumed(given: argparse.Namespace, file: SaveFile) -> tr.AnyMatch:
    for name in ("players", "seed", "option", "components"):
        if getattr(given, name) not in (None, []):
            raise Problem(f"--{name} cannot go with --resume: the save has settled that.")
    match = file.load()
    if given.game is not None and find_game(given.game) is not match.game:
        raise Problem(f"{file.name} is a game of {match.game.INFO.title}.")
    return match


def _ask_game(screen: Screen) -> tr.AnyGame:
    names = {str(place): name for place, name in enumerate(tr.GAMES, 1)}
    games = columns("", "")
    for place, name in names.items():
        games.add_row(f"{place})", f"{tr.GAMES[name].INFO.title}\n  {DRAWINGS[name].about}")
    screen.show(games, "\nYou will play against bots. --help shows how to seat more people.")
    while (typed := screen.ask("Which game? [1]") or "1").casefold() not in ("quit", "q"):
        try:
            return find_game(names.get(key(typed), typed))
        except Problem:
            screen.tell(f"Type a number from 1 to {len(names)}, or quit.")
    raise Leave


def _seats(given: argparse.Namespace, match: tr.AnyMatch, screen: Screen) -> list[str]:
    seats: list[str] = given.seats or ([] if given.self_play else [PERSON])
    if given.resume and not (given.seats or given.self_play or match.outcome):
        seats = [PERSON] * _ask_people(match.players, screen)
    if len(seats) > match.players:
        raise Problem(f"--seats names {len(seats)} seats, but the game has {match.players}.")
    return seats + [given.bots] * (match.players - len(seats))


def _ask_people(players: int, screen: Screen) -> int:
    """A save does not say, and a bot must not take over a person's hand unasked."""
    question = f"How many of the {players} seats are people, counting from seat 0? [1]"
    while (typed := screen.ask(question) or "1").casefold() not in ("quit", "q"):
        if typed in map(str, range(1, players + 1)):
            return int(typed)
    raise Leave


def _deadline(minutes: float | None, match: tr.AnyMatch) -> float | None:
    """The library has no clock, so the time ending is the host's to keep."""
    options = match.options
    timed = isinstance(options, penyu_quest.Options) and options.ending == "time"
    if minutes is not None and not timed:
        raise Problem("--minutes goes only with Penyu Quest and --option ending=time.")
    if minutes is None and timed and options.rounds is None:
        minutes = MINUTES
    return None if minutes is None else time.monotonic() + 60 * minutes
