"""The last words of a sitting: the result if there is one, and where the game is kept."""

import shlex
import tempfile
from contextlib import suppress

from rich.text import Text

import tabletop_rules as tr
from examples.choosing import Problem
from examples.terminal.saving import SaveFile, unused_name
from examples.terminal.sitting import Sitting


def show_result(sitting: Sitting) -> None:
    display, match = sitting.display, sitting.match
    verdict = Text(display.words.of(_verdict(match, sitting.max_moves)), "bold")
    if display.people:
        display.put_hand_away()
        display.frame(match, verdict)
    else:
        display.screen.show("", *display.table(match), verdict)
    if match.outcome:
        display.screen.show(Text(display.words.of(match.outcome), "bold"))


def _verdict(match: tr.AnyMatch, max_moves: int) -> str:
    if (outcome := match.outcome) is None:
        cap = f"{max_moves:,}"
        return tr.say("Paused at the cap of {cap} moves by bots. The game is not over.", cap=cap)
    return tr.say(
        "Game over ({reason}). Scores: {scores}.",
        reason=outcome.reason.replace("_", " "),
        scores=", ".join(map(str, match.game.score(match.state))),
    )


def keep(sitting: Sitting) -> None:
    """Bring the save up to date; failing that, write another; failing that, print it."""
    match, screen, words = sitting.match, sitting.display.screen, sitting.display.words
    if (file := sitting.file) is None:
        return
    try:
        file.write(match)
    except Problem as problem:
        screen.tell(words.of(problem))
        file = _in_the_temporary_folder(match)
    if file is None:
        screen.tell(words.say("No file could be written. To keep the game, copy this into one:"))
        screen.tell(tr.dumps(match))
        return
    screen.tell(words.say("Saved in {file}.", file=file.name))
    if not match.outcome:
        arguments = [*sitting.arguments, f"--resume={file.name}"]
        if (minutes := sitting.minutes_left()) is not None:
            arguments += ["--minutes", str(minutes)]
        command = f"python3 run.py play {shlex.join(arguments)}"
        screen.tell(words.say("To go on: {command}", command=command))


def _in_the_temporary_folder(match: tr.AnyMatch) -> SaveFile | None:
    with suppress(Problem, OSError):  # With a full disk there is no such folder.
        file = SaveFile(unused_name(match, tempfile.gettempdir()))
        file.write(match)
        return file
    return None
