"""The last words of a sitting: the result if there is one, and where the game is kept."""

import shlex
import tempfile

from rich.text import Text

import tabletop_rules as tr
from examples.terminal.saving import SaveFile, unused_name
from examples.terminal.settings import Problem
from examples.terminal.sitting import Sitting


def show_result(sitting: Sitting) -> None:
    display, match = sitting.display, sitting.match
    verdict = Text(_verdict(match, sitting.max_moves), "bold")
    if display.people:
        display.put_hand_away()
        display.frame(match, verdict)
    else:
        display.screen.show("", *display.table(match), verdict)


def _verdict(match: tr.AnyMatch, max_moves: int) -> str:
    if (outcome := match.outcome) is None:
        return f"Paused at the cap of {max_moves:,} moves by bots. The game is not over."
    winners = ", ".join(f"seat {seat}" for seat in sorted(outcome.winners))
    scores = ", ".join(map(str, match.game.score(match.state)))
    title = "Winner" if len(outcome.winners) == 1 else "Winners"
    return f"Game over ({outcome.reason.replace('_', ' ')}). {title}: {winners}. Scores: {scores}."


def keep(sitting: Sitting) -> None:
    """Bring the save up to date. If that fails, the game goes to the temporary folder."""
    file, match, screen = sitting.file, sitting.match, sitting.display.screen
    if file is None:
        return
    try:
        file.write(match)
    except Problem as problem:
        screen.tell(str(problem))
        file = SaveFile(unused_name(match, tempfile.gettempdir()))
        file.write(match)
    screen.tell(f"Saved in {file.name}.")
    if not match.outcome:
        words = ["--resume", file.name, "--seats", ",".join(sitting.display.seats)]
        if (minutes := sitting.minutes_left()) is not None:
            words += ["--minutes", str(minutes)]
        if sitting.forget is not None:
            words += ["--forget", str(sitting.forget)]
        screen.tell(f"To go on: python3 run.py play {shlex.join(words)}")
