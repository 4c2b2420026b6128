"""`graphtck explain` on a clause, a scenario or a profile."""

import inspect
import textwrap
from collections.abc import Sequence

from graphtck.contract.methods import METHODS
from graphtck.errors import UsageError
from graphtck.memory.claims import JOBS, PROFILES, RULES, claims_at
from graphtck.memory.parts import GRAPH, INTERFACES, REST, TRAITS, WORKSPACES
from graphtck.memory.profiles import profiles_of
from graphtck.memory.registry import Clause, Scenario, load_clauses, load_scenarios, spec_paths
from graphtck.memory.versions import NEWEST
from graphtck.results.selection import suggest
from graphtck.results.terminal import Terminal
from graphtck.results.text import capitalised, count, listed

_WIDTH = 96


def explain(out: Terminal, name: str) -> list[str]:
    """Returns the words that run just this, if any do."""
    if name.lower() in PROFILES:
        return _profile(out, name.lower())
    clauses, scenarios = load_clauses(), {scenario.id: scenario for scenario in load_scenarios()}
    for candidate in (prefix + name.upper() for prefix in ("", "SPEC-", "SCN-")):
        if candidate in clauses:
            return _clause(out, clauses[candidate])
        if candidate in scenarios:
            return _scenario(out, scenarios[candidate])
    hint = suggest(name.upper(), [*clauses, *scenarios]) or suggest(name.lower(), PROFILES)
    hint = hint or " Ids look like SPEC-2.3.2, SCN-B-056 or clauses/match/Match1:7:3."
    raise UsageError(f"There is no clause or scenario {name!r}.{hint}")


def _profile(out: Terminal, name: str) -> list[str]:
    claim = claims_at(NEWEST)[name]
    out.line((name, "bold"), f" (a profile, since spec {claim.since})")
    unless = f", unless the part `{claim.caveat_unless}` runs" if claim.caveat_unless else ""
    caveat = f" It is {claim.caveat}{unless}." if claim.caveat else ""
    out.items("Claim", [f"{capitalised(claim.about)}.{caveat}"], None)
    out.items("Needs", textwrap.wrap(_needs(name), _WIDTH), None)
    own = [s for s in load_scenarios() if claim.covers(s) and s.part != TRAITS]
    rows = [f"{scenario.id}  {scenario.description}" for scenario in own]
    out.items(count(len(own), "scenario"), rows, None)
    return ["memory", *(["--adapter", name] if name in INTERFACES else []), "--profile", name]


def _needs(profile: str) -> str:
    if profile in INTERFACES:
        return f"A store that is judged with --adapter {profile}."
    if profile not in RULES:
        jobs = [job for job in JOBS if job not in INTERFACES]
        return f"The methods of {listed(jobs, 'or')}. It is judged on each that the store has."
    rule = RULES[profile]
    needs, also = ([name for name in METHODS if name in own] for own in (rule.methods, rule.also))
    extent = f" It also judges {listed(also)}, if the store has them." if also else ""
    if profile not in JOBS:
        extent = " It extends to every other method that the store has."
    return f"{listed(['clear_all_data', *needs])}.{extent}"


def _clause(out: Terminal, clause: Clause) -> list[str]:
    out.line((clause.id, "bold"), f" ({clause.level}, {clause.group}, since spec {clause.since})")
    out.items("Text", textwrap.wrap(clause.text, _WIDTH), None)
    for page in spec_paths():
        before, found, _ = page.read_text(encoding="utf-8").partition(f"- **{clause.id}**")
        if found:
            line = before.count("\n") + 1
            out.items("Source", [f"{page}:{line}"], None)
    scenarios = [scenario for scenario in load_scenarios() if scenario.clause.id == clause.id]
    rows = [f"{scenario.id}  {scenario.description}" for scenario in scenarios]
    out.items("Scenarios", rows or ["No scenario checks this clause."], None)
    return _memory_command(clause.id, scenarios) if scenarios else []


def _scenario(out: Terminal, scenario: Scenario) -> list[str]:
    clause, function = scenario.clause, inspect.unwrap(scenario.function())
    out.line((scenario.id, "bold"), f" ({clause.group}, since spec {scenario.since})")
    out.line(scenario.description)
    out.items(f"Clause {clause.id} ({clause.level})", textwrap.wrap(clause.text, _WIDTH), None)
    out.items("Profiles and traits", _standing(scenario), None)
    lines, line = inspect.getsourcelines(function)
    source = textwrap.dedent("".join(lines)).splitlines()
    out.items("Source", [f"{inspect.getsourcefile(function)}:{line}", "", *source], None)
    return _memory_command(scenario.id, [scenario])


def _standing(scenario: Scenario) -> list[str]:
    if scenario.verifies:
        return [f"It verifies the trait {scenario.verifies}. If it fails, no profile is earned."]
    names, assumed = profiles_of(scenario, NEWEST), sorted(scenario.assumes)
    return [
        *([f"It counts for {listed(names)}."] if names else []),
        *([f"It is left out under the trait {listed(assumed, 'or')}."] if assumed else []),
    ]


def _memory_command(name: str, scenarios: Sequence[Scenario]) -> list[str]:
    part = scenarios[0].part
    needed = {GRAPH: ["--graph", "URI"], **{each: ["--adapter", each] for each in INTERFACES}}
    needed |= {each: ["--rest-url", "URL"] for each in (REST, WORKSPACES)}
    # Only its own id has a scenario kill the subject.
    names = [s.id for s in scenarios] if any(s.kills for s in scenarios) else [name]
    return ["memory", *needed.get(part, []), *(word for each in names for word in ("--only", each))]
