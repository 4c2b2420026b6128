"""Which scenarios a run asks for, and which of those apply to its subject."""

from collections.abc import Collection, Iterable, Sequence

from graphtck.errors import UsageError
from graphtck.memory.claims import HOSTED, claims_at, require_profiles, with_prerequisites
from graphtck.memory.connect import Connection
from graphtck.memory.parts import GRAPH, INTERFACES, REST, WORKSPACES
from graphtck.memory.profiles import profiles_of
from graphtck.memory.registry import Scenario, load_scenarios
from graphtck.memory.versions import WITH_PROFILES, within
from graphtck.results.selection import named


def scenarios_of(spec: str) -> list[Scenario]:
    return [scenario for scenario in load_scenarios() if within(scenario.since, spec)]


def choose(
    spec: str,
    tier: str | None,
    only: Sequence[str] | None,
    graph: bool,
    skip: Sequence[str] = (),
    profiles: Collection[str] = (),
) -> list[Scenario]:
    """The scenarios to run. A pattern in `only` or `skip` names scenarios or their clauses.

    Raises `UsageError` if that leaves none.
    """
    scenarios = scenarios_of(spec)
    if graph and not any(scenario.part == GRAPH for scenario in scenarios):
        raise UsageError(f"Spec {spec} has no graph checks. Leave out --spec or --graph.")
    if profiles:
        require_profiles(spec)
    claims = [claims_at(spec)[name] for name in profiles]
    claims += with_prerequisites(tier, spec) if tier else []
    # A pattern asks for Volume 6 only if it matches nothing else.
    matches = [_named(scenarios, [pattern]) for pattern in only or ()]
    requested = {s.id for found in matches if all(s.on_request for s in found) for s in found}

    def is_asked_for(scenario: Scenario) -> bool:
        if scenario.part == GRAPH:
            return graph
        if claims:
            return any(claim.covers(scenario) for claim in claims)
        if scenario.on_request:
            return scenario.id in requested
        # A pattern is not enough to have the subject killed.
        return not scenario.kills or scenario.id in (only or ())

    chosen = [s for s in (_named(scenarios, only) if only else scenarios) if is_asked_for(s)]
    if not chosen:
        raise UsageError(
            "No scenario is selected: what --only names lies above --tier, or needs --graph "
            "or another --profile."
        )
    skipped = {scenario.id for scenario in _named(load_scenarios(), skip)}
    if not (left := [scenario for scenario in chosen if scenario.id not in skipped]):
        raise UsageError("No scenario is selected: --skip leaves out all of them.")
    return left


def refuse_over_rest(
    tier: str | None, profiles: Collection[str], *, graph: bool, wipe: bool
) -> None:
    """Raises `UsageError` for what cannot be asked of a service that is reached over REST."""
    if tier or graph or set(profiles) - {HOSTED}:
        raise UsageError(
            f"The REST API has the methods of the profile {HOSTED} alone. For a tier, another "
            "profile or the graph checks, judge the service over the bridge."
        )
    if wipe:
        raise UsageError("A run over REST erases only what it created, so it takes no --wipe.")


def _named(scenarios: Sequence[Scenario], patterns: Sequence[str]) -> list[Scenario]:
    names = named([name for s in scenarios for name in (s.id, s.clause.id)], patterns)
    return [s for s in scenarios if s.id in names or s.clause.id in names]


def applies(scenario: Scenario, connection: Connection) -> bool:
    """False for the scenarios of another interface, or of a trait or route that it lacks."""
    if scenario.part in (REST, WORKSPACES):
        return connection.workspaces >= (2 if scenario.part == WORKSPACES else 1)
    if scenario.part in INTERFACES:
        return scenario.part == connection.interface
    return not scenario.verifies or scenario.verifies in connection.traits.declared()


def reported(chosen: Iterable[Scenario], connection: Connection, spec: str) -> list[Scenario]:
    """What a report lists, run or not. Of Volume 6, only the profiles that the run touches."""
    touched = {name for s in chosen if s.on_request for name in profiles_of(s, spec)}
    return [
        scenario
        for scenario in scenarios_of(spec)
        if applies(scenario, connection)
        and (not scenario.on_request or touched.intersection(profiles_of(scenario, spec)))
    ]


def for_subject(chosen: Sequence[Scenario], connection: Connection, spec: str) -> list[Scenario]:
    """Those that apply. Raises `UsageError` if none does, or if `spec` cannot judge the subject."""
    if connection.traits.declared() and not within(WITH_PROFILES, spec):
        raise UsageError(
            f"The subject declares traits, which spec {spec} does not have. "
            f"Judge it at spec {WITH_PROFILES}."
        )
    if not (left := [scenario for scenario in chosen if applies(scenario, connection)]):
        raise UsageError(
            "No scenario is selected: those that were named are for another interface, "
            "for a trait that the subject does not declare, or for --rest-url and its second key."
        )
    return left
