"""The time that a game has left. It runs from the first move to the last."""

import attrs


@attrs.frozen
class Clock:
    seconds: float  # Left when it last started or stopped.
    started: float | None = None

    @property
    def running(self) -> bool:
        return self.started is not None

    def left(self, now: float) -> float:
        return max(0, self.seconds - (0 if self.started is None else now - self.started))

    def set(self, now: float, *, running: bool) -> "Clock":
        return Clock(self.left(now), now if running else None)
