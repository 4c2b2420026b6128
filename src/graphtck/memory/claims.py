"""What a subject can claim, as one table: tiers and profiles, each with its scenarios and rule."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from graphtck.contract.methods import CORE, METHODS
from graphtck.contract.traits import Area, Tier
from graphtck.errors import UsageError
from graphtck.memory.parts import (
    DURABLE,
    ERASURE,
    GRAPH,
    INTERFACES,
    PARTS,
    REST,
    TRAITS,
    WORKSPACES,
)
from graphtck.memory.registry import Scenario
from graphtck.memory.rules import JobRule, OnEachJob, Rule
from graphtck.memory.versions import NEWEST, WITH_PROFILES, within

CONCURRENT, HOSTED = "concurrent", "hosted"
_PROFILE_COLOUR = "#6fdc9f"


@dataclass(frozen=True)
class Claim:
    """One row of the table. It holds from `since` until a later row of its name replaces it."""

    name: str
    since: str
    about: str
    colour: str
    """Of its badge."""
    covers: Callable[[Scenario], bool]
    """Which scenarios are its own."""
    requires: tuple[str, ...]
    """The claims that must be earned at the same version."""
    rule: Rule | JobRule | OnEachJob
    also_at: str | None = None
    """An earlier version whose rule must be met too."""
    caveat: str = ""
    """What it does not show, which is said wherever it is claimed."""
    caveat_unless: str = ""
    """The part that does show it, where that is judged."""


def _tier(tier: Tier, about: str, colour: str, requires: Sequence[Tier], rule: Rule) -> Claim:
    return Claim(tier, "1.0", about, colour, lambda s: s.tier == tier, tuple(requires), rule)


def _job(name: str, about: str, methods: Sequence[str], also: Sequence[str] = ()) -> Claim:
    """A profile that is about one job, done one call at a time."""

    def covers(scenario: Scenario) -> bool:
        plain = not (scenario.overlaps or scenario.kills)
        return scenario.part == TRAITS or (plain and name in jobs_of(scenario))

    rule = JobRule(frozenset(methods), frozenset(also))
    return Claim(name, WITH_PROFILES, about, _PROFILE_COLOUR, covers, (), rule)


def _on_each_job(
    name: str, about: str, marked: Callable[[Scenario], bool], rule: OnEachJob, caveat: str = ""
) -> Claim:
    def covers(scenario: Scenario) -> bool:
        return scenario.part == TRAITS or marked(scenario)

    return Claim(name, WITH_PROFILES, about, _PROFILE_COLOUR, covers, (), rule, caveat=caveat)


def _on_request(name: str, about: str, groups: Sequence[str], methods: Sequence[str]) -> Claim:
    """A profile of Volume 6. What it asks holds through every other method that the store has."""

    def covers(scenario: Scenario) -> bool:
        return scenario.clause.group in (*groups, TRAITS)

    rule = JobRule(frozenset(methods), frozenset(_DATA_METHODS).difference(methods))
    return Claim(name, WITH_PROFILES, about, _PROFILE_COLOUR, covers, (), rule)


_DATA_METHODS = [name for name, method in METHODS.items() if not method.is_lifecycle]
_VOLUME_4 = [n for n, m in CORE.items() if m.area is Area.REASONING and m.tier is Tier.SILVER]

CLAIMS = (
    _tier(Tier.BRONZE, "schema and short-term memory", "#e5a871", [], Rule()),
    _tier(
        Tier.SILVER,
        "long-term and reasoning memory",
        "#d3d9e2",
        [Tier.BRONZE],
        Rule(excuses=Tier.GOLD),
    ),
    _gold := _tier(
        Tier.GOLD,
        "cross-memory and multi-agent behaviour",
        "#f5cd53",
        [Tier.SILVER],
        Rule(percent=80),
    ),
    replace(_gold, since="1.1", rule=Rule(80, every_must=True), also_at="1.0"),
    replace(_gold, since="1.2", rule=Rule(80, every_must=True, every_method=True), also_at="1.1"),
    replace(
        _tier(Tier.PLATINUM, "the methods of hosted services", "#c9ecf2", [Tier.GOLD], Rule()),
        since=WITH_PROFILES,
    ),
    _job(
        "sessions",
        "history is exact, ordered, isolated and erasable, at any length",
        ["add_message", "get_conversation", "clear_session"],
    ),
    _job(
        "search",
        "search finds, ranks and scopes, and forgets what was removed",
        ["add_message", "search_messages"],
        also=["delete_message", "clear_session"],
    ),
    _job(
        "graph",
        "entities and edges are kept and traversed",
        ["add_entity", "get_entity_by_name", "add_relationship", "get_related_entities"],
    ),
    _job("traces", "reasoning is recorded whole", _VOLUME_4),
    *(_job(name, f"the promises of {PARTS[name].title} hold", []) for name in INTERFACES),
    _on_each_job(
        CONCURRENT,
        "overlapping calls behave as some order of the same calls",
        lambda s: s.overlaps,
        OnEachJob(every_look=True),
    ),
    _on_each_job(
        DURABLE,
        "what was acknowledged survives SIGKILL",
        lambda s: s.kills,
        # A look that only a kill makes fail is no second look to the judge.
        OnEachJob(),
        caveat="no test of power loss",
    ),
    _on_request(
        ERASURE,
        "every kind of record can be found and forgotten",
        [ERASURE],
        [
            *("add_message", "list_messages", "delete_message"),
            *("add_entity", "list_entities", "delete_entity"),
            *("add_preference", "list_preferences", "delete_preference"),
            *("add_fact", "list_facts", "delete_fact"),
            *("start_trace", "list_traces", "delete_trace"),
        ],
    ),
    replace(
        _on_request(
            HOSTED,
            "the hosted API behaves as specified",
            [Tier.PLATINUM, REST, WORKSPACES],
            [
                *(name for name, method in METHODS.items() if method.tier is Tier.PLATINUM),
                *("add_message", "get_conversation", "search_messages"),
                *("add_entity", "search_entities", "record_tool_call"),
            ],
        ),
        caveat="no test of isolation",
        caveat_unless=WORKSPACES,
    ),
)
TIERS = tuple(tier.value for tier in Tier)
"""The claims that form a ladder, lowest first."""
PROFILES = tuple(claim.name for claim in CLAIMS if claim.name not in TIERS)
ON_REQUEST = (ERASURE, HOSTED)
RULES = {claim.name: claim.rule for claim in CLAIMS if isinstance(claim.rule, JobRule)}
"""Of the profiles that need a set of methods."""
JOBS = {name: rule for name, rule in RULES.items() if name not in ON_REQUEST}
"""Those of them on which `concurrent` and `durable` are claimed."""


def jobs_of(scenario: Scenario) -> list[str]:
    """The jobs whose methods are enough for the scenario, or that an interface's is about."""
    if scenario.part in INTERFACES:
        return [job for job in JOBS if job == scenario.part or job in scenario.counts_for]
    if scenario.part in (GRAPH, TRAITS) or scenario.on_request:
        return []
    return [job for job, rule in JOBS.items() if rule.is_enough_for(scenario.needs)]


def require_known(kind: str, given: Iterable[object], known: Sequence[str]) -> None:
    """For the names of claims and versions that no command line has checked."""
    for name in given:
        if name not in known:
            choices = ", ".join(map(repr, known))
            raise UsageError(f"There is no {kind} {name!r:.60}. Choose from {choices}.")


def require_profiles(spec: str) -> None:
    """Raises `UsageError` for a version that has none."""
    if not within(WITH_PROFILES, spec):
        raise UsageError(f"Spec {spec} has no profiles. Pass --spec {WITH_PROFILES}.")


def claims_at(spec: str) -> dict[str, Claim]:
    """The rows that are in force at `spec`, by name."""
    return {row.name: row for row in CLAIMS if within(row.since, spec)}


def with_prerequisites(name: str, spec: str) -> Iterator[Claim]:
    """The claim, after all that it rests on. Raises `UsageError` if `spec` does not have it."""
    if name not in claims_at(spec):
        raise UsageError(f"Spec {spec} has no {name.capitalize()}. Pass --spec {NEWEST}.")
    claim = claims_at(spec)[name]
    for required in claim.requires:
        yield from with_prerequisites(required, spec)
    yield claim
