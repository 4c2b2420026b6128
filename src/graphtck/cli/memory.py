"""`graphtck memory`: judge an agent-memory store."""

from collections.abc import Sequence
from functools import partial
from typing import Unpack

import click

from graphtck.cli.finish import finish, watching
from graphtck.cli.options import SuiteRun, cases_option, suite_command
from graphtck.cli.parsing import Repeat, option
from graphtck.cli.subjects import MemorySubject, memory_subject_options, subject_option
from graphtck.errors import UsageError
from graphtck.memory.choosing import choose, refuse_over_rest
from graphtck.memory.claims import HOSTED, PROFILES
from graphtck.memory.connect import Connection
from graphtck.memory.registry import load_scenarios
from graphtck.memory.run import run_suite
from graphtck.memory.summary import ask_for
from graphtck.memory.tiers import TIERS
from graphtck.memory.versions import BEFORE_RECORDED, NEWEST, SPEC_VERSIONS
from graphtck.results.terminal import Terminal
from graphtck.results.text import count, one_line


@suite_command("memory")
@memory_subject_options
@subject_option(
    "--rest-url", "URL", "a hosted service, for the profile hosted; nothing else is erased"
)
@option(
    "--tier",
    type=click.Choice(TIERS),
    repeat=Repeat.WHOLE_RUN,
    yields_to=("only", "rest_url"),  # Some cases cannot earn the project's tier.
    help="run this tier and those below it",
)
@option(
    "--profile",
    type=click.Choice(PROFILES),
    multiple=True,
    repeat=Repeat.WHOLE_RUN,
    yields_to=("only", "rest_url"),
    help="run this profile, and exit 0 only if it is earned",
)
@option(
    "--spec",
    type=click.Choice(SPEC_VERSIONS),
    help="the version to judge by (default: the baseline's, or else the newest)",
)
@cases_option("run these scenarios or clauses")
@option(
    "--graph", metavar="URI", yields_to=("rest_url",), help="also check the subject's Neo4j graph"
)
def run(
    shared: SuiteRun,
    tier: str | None,
    profile: Sequence[str],
    spec: str | None,
    only: Sequence[str],
    graph: str | None,
    rest_url: str | None,
    **subject: Unpack[MemorySubject],
) -> int:
    """Judge an agent-memory store."""
    spec = spec or _spec_of_baseline(shared) or NEWEST
    # The lines that repeat the run name no baseline, so they have to name its spec.
    shared.context.params["spec"] = None if spec == NEWEST else spec
    if rest_url:
        refuse_over_rest(tier, profile, graph=bool(graph), wipe=shared.wipe)
        profile = profile or ([] if only else [HOSTED])
    within = [HOSTED] if rest_url else profile
    chosen = choose(spec, tier, only, graph=bool(graph), skip=shared.skip, profiles=within)

    def announce(connection: Connection, due: int) -> None:
        name = one_line(shared.name or connection.identity.name)
        if not shared.names_subject:
            name = f"the built-in subject ({name}), as no other was named"
        Terminal().line(f"Judging {name}: {count(due, 'scenario')} of spec {spec}.")

    report = run_suite(
        chosen,
        spec,
        {**subject, "rest_url": rest_url},
        wipe=shared.wipe,
        timeout_seconds=shared.timeout,
        graph_uri=graph,
        announce=announce,
        watching=partial(watching, shared),
    )
    return finish(
        report,
        shared,
        unearned=ask_for(report, tier, profile),
        other_ids=[scenario.id for scenario in load_scenarios()],
    )


def _spec_of_baseline(shared: SuiteRun) -> str | None:
    if not (shared.known and shared.known.source):
        return None
    spec = shared.known.spec_or(BEFORE_RECORDED)
    if spec and spec not in SPEC_VERSIONS:
        raise UsageError(
            f"{shared.known.source.where(('spec',))}: this release has no spec {spec!r}, "
            f"only {', '.join(SPEC_VERSIONS)}."
        )
    return spec
