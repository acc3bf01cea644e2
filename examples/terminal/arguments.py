"""From the command line, and a question or two, to a game that is ready to play."""

import argparse
import secrets
import time
from collections.abc import Iterator

import attrs

import tabletop_rules as tr
from examples.command_line import Parser, Problem, bundled_game, find_game, key, list_of, number
from examples.languages import LANGUAGES, translations
from examples.terminal.display import Display
from examples.terminal.drawing import drawing_of
from examples.terminal.drawing.common import columns
from examples.terminal.options import described, read_options
from examples.terminal.review import Review, can_be_coached
from examples.terminal.saving import AnyRecord, RecordFile, SaveFile
from examples.terminal.screen import Screen
from examples.terminal.seats import FORGET, PERSON, STRENGTHS, bots_for, name_list
from examples.terminal.sitting import Leave, Sitting
from examples.terminal.words import Words
from tabletop_rules.games import penyu_quest

MINUTES = 20


def parser() -> Parser:
    parser = Parser(prog="python3 run.py play", description="Play against people or bots.")
    add = parser.add_argument
    add("game", nargs="?", help=f"{', '.join(tr.GAMES)}, the start of one, or your module or file")
    add("--players", type=int, metavar="N", help="the number of seats")
    who = parser.add_mutually_exclusive_group().add_argument
    who(
        "--seats",
        type=list_of(PERSON, *STRENGTHS),
        metavar="LIST",
        help="who sits where: person,person,strong",
    )
    who("--self-play", action="store_true", help="let bots take every seat")
    add("--names", type=name_list, default=[], metavar="LIST", help="by seat: Ann,Bo")
    add("--language", type=key, choices=LANGUAGES, default="en", help="(en)")
    add("--bots", type=key, choices=STRENGTHS, default="normal", help="for other seats (normal)")
    add("--forget", type=number(float, 0, 1), help=f"how much Quest Kids' bots forget ({FORGET})")
    add("--seed", type=int, help="the same seed gives the same deal (a secret one)")
    parser.add_rules()
    add("--list-options", action="store_true", help="describe the game's options, and leave")
    add("--minutes", type=number(float, 0, 10_000), help=f"for ending=time ({MINUTES})")
    add("--save", metavar="FILE", help="keep the game in this new file")
    file = parser.add_mutually_exclusive_group().add_argument
    file("--resume", metavar="FILE", help="go on with a save, kept up to date, or a record")
    file("--review", metavar="FILE", help="find the costly moves in a save or a record")
    add("--record", metavar="FILE", help="write the game in this new file, as text for people")
    add("--pace", type=number(float, 0, 60), default=1, help="seconds to show a bot's flip (1)")
    add("--max-moves", type=number(int, 1, 10**7), default=10_000, help="by bots in a row (10000)")
    return parser


def prepare(given: argparse.Namespace, screen: Screen, words: Words) -> Sitting | Review | None:
    if given.list_options:
        lines = described(_game(given, screen, words), given.players, translations(given.language))
        screen.show(*[*lines] or [words.say("This game has no options.")])
        return None
    name = given.resume if given.review is None else given.review
    file = None if name is None else SaveFile(name)
    seed = secrets.randbits(128) if given.seed is None else given.seed
    if file:
        begun = _resumed(given, file, seed)
        given.names = given.names or [name or "" for name in begun.names or ()]
    else:
        begun = tr.Record(_started(given, _game(given, screen, words), seed))
    match, words = begun.match, attrs.evolve(words, names=given.names)
    for flag, named in (("--seats", given.seats or ()), ("--names", given.names)):
        if len(named) > match.players:
            raise Problem(f"{flag} names {len(named)} seats, but the game has {match.players}.")
    if given.review is not None:
        reviewed = _reviewed(given, match)
        return Review(match, reviewed, _record_file(given, file, begun), screen, words)
    seats = _seats(given, match, screen, words)
    bots, deadline = bots_for(match.game, seats, given.forget), _deadline(given.minutes, match)
    record = _record_file(given, file, begun)
    if file and not file.holds_a_save:
        file = None  # What a person has written is not replaced unasked.
    if given.save is not None and not (file and file.name == given.save):
        file = SaveFile(given.save)
        file.write(match)  # A bad name is better found now than after an hour's play.
    return Sitting(
        match=match,
        bots=bots,
        display=Display(screen, drawing_of(match.game), seats, words),
        file=file,
        record=record,
        deadline=deadline,
        arguments=[*_not_in_a_save(given), "--seats", ",".join(seats)],
        pace=given.pace,
        max_moves=given.max_moves,
    )


def _record_file(
    given: argparse.Namespace, resumed: SaveFile | None, begun: AnyRecord
) -> RecordFile | None:
    if given.record is None:
        return None
    file = RecordFile(given.record, names=given.names, notes=dict(begun.notes))
    if resumed and resumed.name == file.name and not resumed.holds_a_save:
        file.text = resumed.text
    file.write(begun.match)
    return file


def _not_in_a_save(given: argparse.Namespace) -> Iterator[str]:
    if given.game is not None and not bundled_game(given.game):
        yield given.game
    if given.names:
        yield f"--names={','.join(given.names)}"
    if given.language != "en":
        yield f"--language={given.language}"
    if given.forget is not None:
        yield f"--forget={given.forget}"


def _started(given: argparse.Namespace, game: tr.AnyGame, seed: int) -> tr.AnyMatch:
    players = given.players
    if players is None:
        named = max(len(given.seats or ()), len(given.names))
        players = named if named > 1 else drawing_of(game).players
    options = read_options(game, given.option, given.components)
    return tr.Match.start(game, players, seed=seed, options=options)


def _resumed(given: argparse.Namespace, file: SaveFile, seed: int) -> AnyRecord:
    is_own = given.game is not None and not bundled_game(given.game)
    flag = "--resume" if given.review is None else "--review"
    record = file.load(find_game(given.game) if is_own else None, seed, flag)
    for name in ("players", "option", "components", *["seed"] * file.holds_a_save):
        if getattr(given, name) not in (None, []):
            raise Problem(f"--{name} cannot go with {flag}: the file has settled that.")
    if given.game is not None and not is_own and bundled_game(given.game) is not record.match.game:
        raise Problem(f"{file.name} is a game of {record.match.game.INFO.title}.")
    return record


def _game(given: argparse.Namespace, screen: Screen, words: Words) -> tr.AnyGame:
    if given.game is not None:
        return find_game(given.game)
    listed = {str(place): game for place, game in enumerate(tr.GAMES.values(), 1)}
    rows = columns("", "")
    for place, game in listed.items():
        rows.add_row(f"{place})", f"{game.INFO.title}\n  {words.of(drawing_of(game).about)}")
    screen.show(
        rows, "", words.say("You will play against bots. --help shows how to seat more people.")
    )
    while words.command(typed := screen.ask(words.say("Which game? [1]")) or "1") != "quit":
        if found := listed.get(key(typed)) or bundled_game(typed):
            return found
        screen.tell(words.say("Type a number from 1 to {last}, or quit.", last=len(listed)))
    raise Leave


def _seats(
    given: argparse.Namespace, match: tr.AnyMatch, screen: Screen, words: Words
) -> list[str]:
    seats: list[str] = given.seats or ([] if given.self_play else [PERSON])
    if given.resume and not (given.seats or given.self_play or match.outcome):
        seats = [PERSON] * _ask_people(match.players, screen, words)
    return seats + [given.bots] * (match.players - len(seats))


def _reviewed(given: argparse.Namespace, match: tr.AnyMatch) -> list[int]:
    """The people among `--seats`, or else everyone."""
    if given.save is not None:
        raise Problem("--save cannot go with --review. To keep the remarks, use --record.")
    if not can_be_coached(match.game):
        raise Problem(f"{match.game.INFO.title} has no determinize, so it cannot be reviewed.")
    people = [seat for seat, kind in enumerate(given.seats or ()) if kind == PERSON]
    return people or list(range(match.players))


def _ask_people(players: int, screen: Screen, words: Words) -> int:
    """A save does not say, and a bot must not take over a person's hand unasked."""
    question = words.say(
        "How many of the {seats} seats are people, counting from seat 0? [1]", seats=players
    )
    while words.command(typed := screen.ask(question) or "1") != "quit":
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
