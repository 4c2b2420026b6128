"""A progress bar on standard error, shown only in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from graphtck.results.report import Case, Status


@dataclass(frozen=True)
class Bar:
    advance: Callable[[Case | None], None]

    def tick(self) -> None:
        """Advance by one piece of work that is no case."""
        self.advance(None)


@contextmanager
def progress(total: int) -> Iterator[Bar]:
    if not sys.stderr.isatty():
        yield Bar(lambda case: None)
        return
    from rich import progress as rich
    from rich.console import Console

    display = rich.Progress(
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TimeElapsedColumn(),
        rich.TextColumn("{task.description}", style="red"),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = display.add_task("", total=total)
    failed = 0

    def advance(case: Case | None) -> None:
        nonlocal failed
        failed += case is not None and case.status is Status.FAILED
        display.update(task, advance=1, description=f"{failed:,} failed" if failed else "")

    with display:
        yield Bar(advance)
