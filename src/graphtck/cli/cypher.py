"""`graphtck cypher`: judge a Cypher engine against the openCypher TCK."""

from collections.abc import Sequence
from pathlib import Path

from graphtck.cli.options import SuiteRun, cases_option, suite_command
from graphtck.cli.parsing import PATH, Repeat, filled, option, whole_number
from graphtck.cli.subjects import engine_option, subject_option
from graphtck.cypher.connect import BUILTIN, EngineSource
from graphtck.cypher.reading.kit import RELEASE
from graphtck.cypher.workers.isolation import launched
from graphtck.cypher.workers.worker import DEFAULT_MEMORY_MIB, MAX_LANES, Limits


@suite_command("cypher")
@engine_option("the engine to judge (default: the built-in one)")
@subject_option("--start", "CMD", "a shell command that speaks the line protocol")
@option(
    "--restart",
    type=filled,
    metavar="CMD",
    help="a shell command that restarts the engine's server when it no longer answers",
)
@option(
    "--kit",
    "kits",
    multiple=True,
    type=PATH,
    metavar="DIR",
    help=f"a folder with features/ (default: GRAPHTCK_CYPHER_KIT, else download {RELEASE})",
)
@option("--supplement", is_flag=True, help="also run graphtck's everyday cases, scored apart")
@option(
    "--cypher5",
    is_flag=True,
    help="also run graphtck's cases of combined constructs and of Cypher 5, each scored apart",
)
@cases_option("run these cases, files or directories")
@option("--scope", "scope_file", type=PATH, metavar="FILE", help="the table of excluded cases")
@option(
    "--lanes",
    type=whole_number(1, MAX_LANES),
    metavar="N",
    repeat=Repeat.WHOLE_RUN,
    help="worker processes (default: one per core; always one for a server)",
)
@option(
    "--memory-limit",
    type=whole_number(1, 2**30),
    default=DEFAULT_MEMORY_MIB,
    metavar="MIB",
    help="memory limit of one worker",
)
def run(
    shared: SuiteRun,
    *,
    engine: str | None,
    start: str | None,
    restart: str | None,
    kits: Sequence[Path],
    supplement: bool,
    cypher5: bool,
    only: Sequence[str],
    scope_file: Path | None,
    lanes: int | None,
    memory_limit: int,
) -> int:
    """Judge a Cypher engine against the openCypher TCK."""
    source = EngineSource(BUILTIN if engine is None else engine, start)
    with launched(source, Limits(shared.timeout, memory_limit), wipe=shared.wipe) as worker:
        # The rest is imported, and the kit read, while the engine starts.
        from graphtck.cli.cypher_run import judge_engine, load_sets

        asked = {"supplement": supplement, "cypher5": cypher5}
        catalogue = load_sets(kits, only, [name for name, wanted in asked.items() if wanted])
        return judge_engine(
            worker,
            catalogue,
            shared,
            only=only,
            scope_file=scope_file,
            lanes=lanes,
            restart=restart,
            by_default=engine is None and start is None,
        )
