"""Run a sitting. However it ends, give the result if there is one, and keep the game."""

import signal
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from rich.text import Text

import tabletop_rules as tr
from examples.command_line import Problem, as_typed
from examples.languages import translations
from examples.terminal.arguments import parser, prepare
from examples.terminal.review import Review
from examples.terminal.saving import RecordFile, SaveFile, unused_name, why_unsavable
from examples.terminal.screen import Screen, harmless, replace_unspellable
from examples.terminal.sitting import Leave, Sitting
from examples.terminal.words import Words


def run(sitting: Sitting) -> None:
    display = sitting.display
    try:
        sitting.play()
        show_result(sitting)
    except (Leave, EOFError, KeyboardInterrupt):
        if display.has_secrets:
            display.put_hand_away()
        if not sitting.match.outcome:
            display.screen.tell("\n" + display.words.say("You left before the end."))
        raise
    finally:
        with _deaf_to_ctrl_c():
            keep(sitting)
            write_record(sitting.record, sitting.match, display.screen, display.words)
    if review := sitting.review_wanted():
        run_review(review)


def run_review(review: Review) -> None:
    try:
        review.show()
    finally:
        with _deaf_to_ctrl_c():
            write_record(review.record, review.match, review.screen, review.words)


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
    if match.outcome is None:
        cap = f"{max_moves:,}"
        return tr.say("Paused at the cap of {cap} moves by bots. The game is not over.", cap=cap)
    scores = ", ".join(map(str, match.view(None).scores))
    return tr.say("Game over. Scores: {scores}.", scores=scores)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """An impatient second press must not cut the save short."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def keep(sitting: Sitting) -> None:
    """Save a game that has a file, or that is under way. If no file can be written, print it."""
    match, screen, words = sitting.match, sitting.display.screen, sitting.display.words
    under_way = match.move_count and not match.outcome
    if sitting.abandoned or not (sitting.file or under_way):
        return
    if warning := why_unsavable(match):
        screen.tell(words.of(warning))
    elif file := _written(sitting):
        screen.tell(words.say("Saved in {file}.", file=file.name))
        if not match.outcome:
            screen.tell(words.say("To go on: {command}", command=_to_resume(sitting, file)))
    else:
        screen.tell(words.say("No file could be written. To keep the game, copy this into one:"))
        screen.tell(tr.dumps(match))


def write_record(file: RecordFile | None, match: tr.AnyMatch, screen: Screen, words: Words) -> None:
    if file:
        try:
            file.write(match)
            screen.tell(words.say("The record is in {file}.", file=file.name))
        except Problem as problem:
            screen.tell(words.of(problem))
            with suppress(tr.DataError):
                screen.tell(file.text_of(match))


def _written(sitting: Sitting) -> SaveFile | None:
    """The game's own file or a new one here; failing that, one in the temporary folder."""
    match, display = sitting.match, sitting.display
    file = sitting.file or SaveFile(unused_name(match))
    try:
        file.write(match)
        return file
    except Problem as problem:
        display.screen.tell(display.words.of(problem))
    with suppress(Problem, OSError):  # With a full disk there is no such folder.
        file = SaveFile(unused_name(match, tempfile.gettempdir()))
        file.write(match)
        return file
    return None


def _to_resume(sitting: Sitting, file: SaveFile) -> str:
    arguments = [*sitting.arguments, f"--resume={file.name}"]
    if (minutes := sitting.minutes_left()) is not None:
        arguments += ["--minutes", str(minutes)]
    return as_typed(["python3", "run.py", "play", *arguments])


def main(arguments: Sequence[str] | None = None) -> int:
    screen, words = Screen(), Words()
    try:
        given = parser().parse_args(arguments)
        words = Words(given.names, translations(given.language))
        match prepare(given, screen, words):
            case Sitting() as sitting:
                run(sitting)
            case Review() as review:
                run_review(review)
    except (Problem, tr.TabletopError) as problem:
        print(harmless(words.of(problem)), file=sys.stderr)
        return 2
    except (Leave, EOFError, KeyboardInterrupt) as leaving:
        screen.tell(words.say("Goodbye."))
        return 130 if isinstance(leaving, KeyboardInterrupt) else 0
    return 0


if __name__ == "__main__":
    replace_unspellable()
    sys.exit(main())
