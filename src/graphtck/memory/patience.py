"""How long a scenario waits for what a service does in the background."""

import time
from collections.abc import Iterator

_FEWEST_PAUSES = 3
_FIRST_PAUSE_SECONDS = 0.05
_LONGEST_PAUSE_SECONDS = 1.0
_AFTER_A_MISS_SECONDS = 2.0


class Patience:
    """That of one run. With no seconds, a read is repeated a few times at once."""

    def __init__(self, seconds: float = 0) -> None:
        self._seconds = seconds
        self._missed: set[str] = set()

    def seconds_for(self, read: str) -> float:
        """A read that has never caught up once is not given the whole time again."""
        return min(self._seconds, _AFTER_A_MISS_SECONDS) if read in self._missed else self._seconds

    def pauses(self, read: str) -> Iterator[float]:
        """The seconds to sleep before each further try."""
        deadline = time.monotonic() + self.seconds_for(read)
        pause, made = _FIRST_PAUSE_SECONDS, 0
        while (left := deadline - time.monotonic()) > 0 or made < _FEWEST_PAUSES:
            yield max(0, min(pause, left))
            pause, made = min(2 * pause, _LONGEST_PAUSE_SECONDS), made + 1
        self._missed.add(read)
