"""What grouping failures into causes adds to a run of the whole openCypher TCK.

    python benchmarks/causes.py [ENGINE...]

Each engine gets one `graphtck cypher --lanes 1`, within which the grouping is timed. Needs the kit.
"""

import argparse
import io
import time
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any
from unittest.mock import patch

from graphtck.cli.main import main as graphtck
from graphtck.cypher.causes import causes_of
from graphtck.results.report import Cause

FAULTS = (
    "projection/limit-ignored",
    "projection/distinct-ignored",
    "union/keeps-duplicates",
    "optional/is-match",
)
ENGINES = (
    f"graphtck.cypher_audit.engines:{'+'.join(FAULTS)}",
    "ocg",
    "cypher_harness:InstantEngine",
)


def measure(engine: str) -> str:
    groupings: list[tuple[float, list[Cause]]] = []

    def timed(judged: Sequence[Any]) -> list[Cause]:
        start = time.perf_counter()
        causes = causes_of(judged)
        groupings.append((time.perf_counter() - start, causes))
        return causes

    start = time.perf_counter()
    with patch("graphtck.cypher.suite.causes_of", timed), redirect_stdout(io.StringIO()):
        graphtck(["cypher", "--no-config", "--lanes", "1", "--engine", engine])
    ((seconds, causes),) = groupings
    return (
        f"{sum(len(cause.cases) for cause in causes):,} cases in {len(causes)} causes. Grouping "
        f"took {seconds:.2f} s, or {seconds / (time.perf_counter() - start):.3f} of the run."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("engines", nargs="*", default=ENGINES, metavar="ENGINE")
    for engine in parser.parse_args().engines:
        print(f"{engine}: {measure(engine)}")


if __name__ == "__main__":
    main()
