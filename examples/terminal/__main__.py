"""Run a sitting, and leave cleanly however it ends."""

import sys
from collections.abc import Sequence

import tabletop_rules as tr
from examples.choosing import Problem
from examples.terminal.arguments import prepare
from examples.terminal.leaving import keep, show_result
from examples.terminal.screen import Screen, harmless, replace_unspellable
from examples.terminal.sitting import Leave, Sitting


def run(sitting: Sitting) -> None:
    try:
        sitting.play()
        show_result(sitting)
    except (Leave, EOFError, KeyboardInterrupt):
        if sitting.display.has_secrets:
            sitting.display.put_hand_away()
        if not sitting.match.outcome:
            sitting.display.screen.tell(
                "\n" + sitting.display.words.say("You left before the end.")
            )
        raise
    finally:
        keep(sitting)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        if sitting := prepare(arguments, Screen()):
            run(sitting)
    except (Problem, tr.TabletopError) as problem:
        print(harmless(str(problem)), file=sys.stderr)
        return 2
    except (Leave, EOFError):
        print("Goodbye.")
    except KeyboardInterrupt:
        print("Goodbye.")
        return 130
    return 0


if __name__ == "__main__":
    replace_unspellable()
    sys.exit(main())
