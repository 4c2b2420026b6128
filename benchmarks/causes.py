"""What grouping failures into causes adds to a run of the whole openCypher TCK.

    python benchmarks/causes.py [ENGINE...]

Each engine is judged once in this process, and its results are then grouped. Needs the kit.
"""

import argparse
import time
from contextlib import closing

from graphtck.cypher.causes import causes_of
from graphtck.cypher.connect import EngineSource, connect
from graphtck.cypher.judging.judge import judge
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.workers.script import perform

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("engines", nargs="*", default=ENGINES, metavar="ENGINE")
    catalogue = load_catalogue(shipped=[])
    for name in parser.parse_args().engines:
        with closing(connect(EngineSource(name))[0]) as engine:
            start = time.perf_counter()
            judged = [(c, judge(c, perform(engine, c.actions), ())) for c in catalogue.cases]
        middle = time.perf_counter()
        causes = causes_of(judged)
        judging, grouping = middle - start, time.perf_counter() - middle
        print(
            f"{name}: {sum(len(cause.cases) for cause in causes):,} of {len(judged):,} cases in "
            f"{len(causes)} causes. Grouping {grouping:.2f} s, {grouping / judging:.2f} of judging."
        )


if __name__ == "__main__":
    main()
