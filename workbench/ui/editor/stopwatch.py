"""Measuring the time spent on a segment."""

import time
from collections.abc import Callable

LONGEST_PAUSE = 60.0  # seconds; beyond this the translator is taken to be away, not thinking


class Stopwatch:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self.restart()

    def restart(self) -> None:
        self.seconds = 0.0
        self._last_activity = self._clock()

    def note_activity(self) -> None:
        now = self._clock()
        self.seconds += min(now - self._last_activity, LONGEST_PAUSE)
        self._last_activity = now
