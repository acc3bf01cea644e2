"""The keyboard and the screen. All that is shown passes through here, and stays text."""

import io
import re
import subprocess
import sys
import time

from rich.console import Console, Group, RenderableType
from rich.segment import Segment, Segments

# What a terminal would obey: control characters, and marks that reverse the text.
_COMMANDS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ERASE_SCROLLBACK = "\x1b[3J"  # Rich has no control for this.


def harmless(text: str) -> str:
    return _COMMANDS.sub("\ufffd", text)


def replace_unspellable() -> None:
    """A name or a key that the terminal's encoding lacks becomes a mark, and no error."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


class Screen:
    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)

    def show(self, *parts: RenderableType) -> None:
        segments = self.console.render(Group(*parts))
        self.console.print(Segments(Segment(harmless(s.text), s.style) for s in segments))

    def tell(self, line: str) -> None:
        """Show a line unbroken, so that it can be copied."""
        self.console.print(harmless(line), soft_wrap=True)

    def fits(self, *parts: RenderableType) -> bool:
        """Whether these and a prompt can be seen at once."""
        lines = self.console.render_lines(Group(*parts))
        return not self.console.is_terminal or len(lines) < self.console.height

    def clear(self, *, scrollback: bool) -> None:
        console = self.console
        if not console.is_terminal or console.is_dumb_terminal:
            console.line()
        elif console.legacy_windows:  # There rich's `clear` moves the cursor, and erases nothing.
            console.file.flush()
            subprocess.call("cls", shell=True)
        else:
            # In this order, since some terminals move an erased screen into the scrollback.
            console.clear()
            console.file.write(_ERASE_SCROLLBACK * scrollback)
            console.file.flush()

    def ask(self, prompt: str) -> str:
        """A typed line, or `EOFError`."""
        self.console.print(harmless(prompt), style="bold", end=" ")
        return input().strip()

    def pause(self, prompt: str) -> str:
        """Like `ask`, but a key pressed too early cannot show a hand or hide a tile."""
        if sys.platform != "win32" and sys.stdin.isatty():
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)
        return self.ask(prompt)

    def linger(self, seconds: float) -> None:
        if self.console.is_terminal:
            time.sleep(seconds)
