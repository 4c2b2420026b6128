"""`graphtck explore`: random queries for a Cypher engine, or random calls for a memory store."""

from pathlib import Path
from typing import Any, cast

import click

from graphtck.cli import explore_cypher, explore_memory, parsing
from graphtck.cli.options import timeout_option, wipe_option
from graphtck.cli.parsing import command, option
from graphtck.cli.subjects import MemorySubject, engine_option, memory_subject_options


@command("explore")
@engine_option("a Cypher engine")
@memory_subject_options
@option("--seed", type=int, default=0, help="the same seed repeats a search")
@option(
    "--seconds",
    type=parsing.seconds,
    help=f"time budget of the search (default for a store: {explore_memory.DEFAULT_SECONDS})",
)
@timeout_option("one call or query")
@wipe_option
@explore_cypher.options
@explore_memory.options
def run(*, engine: str | None, test_file: Path | None, **values: Any) -> int:
    """Search for faults with random calls or queries."""
    store = {name: values.pop(name) for name in MemorySubject.__annotations__}
    if engine:
        return explore_cypher.explore(engine, **values)
    if not any(store.values()):
        raise click.UsageError("Name a subject with --engine, --bridge-url, --start or --adapter.")
    shared = {name: values[name] for name in ("seed", "seconds", "timeout", "wipe")}
    return explore_memory.explore(cast(MemorySubject, store), test_file=test_file, **shared)
