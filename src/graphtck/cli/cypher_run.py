"""What `graphtck cypher` does once its engine is starting."""

import sys
from collections.abc import Sequence
from pathlib import Path

from graphtck.cli.finish import finish, watching
from graphtck.cli.options import SuiteRun
from graphtck.cypher.reading.catalogue import UNPINNED, Catalogue, load_catalogue
from graphtck.cypher.reading.kit import RELEASE
from graphtck.cypher.reading.shipped import SHIPPED, parts_named
from graphtck.cypher.suite import choose, run_suite
from graphtck.cypher.workers.isolation import claimed
from graphtck.cypher.workers.lanes import Lanes, default_lanes
from graphtck.cypher.workers.worker import Worker
from graphtck.results.report import SubjectInfo
from graphtck.results.scope import ScopeTable, load_scope
from graphtck.results.terminal import Terminal
from graphtck.results.text import count

_SETS = {RELEASE: f"the openCypher TCK {RELEASE}", UNPINNED: "an unpinned kit", **SHIPPED}


def load_sets(kits: Sequence[Path], only: Sequence[str], asked: Sequence[str]) -> Catalogue:
    """Where `only` names nothing but shipped parts, no other part and no default kit is read."""
    named = [parts_named(pattern) for pattern in only]
    main = not (named and all(named))
    shipped = [*(asked if main else ()), *(part for parts in named for part in parts)]
    catalogue = load_catalogue(kits, shipped=shipped, main=main)
    if catalogue.note:
        print(catalogue.note, file=sys.stderr)
    return catalogue


def judge_engine(
    worker: Worker,
    catalogue: Catalogue,
    shared: SuiteRun,
    *,
    only: Sequence[str],
    scope_file: Path | None,
    lanes: int | None,
    restart: str | None,
    by_default: bool,
) -> int:
    scope = load_scope(scope_file) if scope_file else ScopeTable()
    chosen = choose(catalogue, only, shared.skip, scope)
    with claimed(worker, wipe=shared.wipe):
        pool = Lanes(worker, lanes or default_lanes(), restart)
        name = str(SubjectInfo(name=shared.name or pool.info.name, version=pool.info.version))
        if by_default:
            name = f"the built-in engine ({name}), as no other was named"
        sets = dict.fromkeys(_SETS[case.part or catalogue.spec] for case in catalogue.listings)
        Terminal().line(f"Judging {name}: {count(len(chosen), 'case')} of {' and '.join(sets)}.")
        with watching(shared, len(chosen)) as on_case:
            report, problems = run_suite(pool, catalogue, chosen, scope, on_case)
    worker.close()
    unloaded = catalogue.unloaded(shared.known.entries if shared.known else ())
    return finish(report, shared, problems=problems, other_ids=unloaded)
