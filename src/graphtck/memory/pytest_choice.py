"""Which of the scenarios that pytest has collected are to run, and how they are marked."""

import re
from collections.abc import Mapping

import pytest

from graphtck.errors import UsageError
from graphtck.memory.choosing import applies, choose, refuse_over_rest, scenarios_of
from graphtck.memory.claims import JOBS, PROFILES, claims_at, require_known
from graphtck.memory.connect import Connection
from graphtck.memory.parts import DURABLE, GRAPH, INTERFACES, REST, WORKSPACES
from graphtck.memory.profiles import profiles_of
from graphtck.memory.registry import Scenario
from graphtck.memory.rules import OnEachJob
from graphtck.memory.versions import NEWEST
from graphtck.results.report import Case

_OF_SOME_SUBJECTS = (*INTERFACES, REST, WORKSPACES)


def _marker(profile: str) -> str:
    # The prefix tells the profile `graph` from the graph checks, and from a project's own markers.
    return f"profile_{profile.replace('-', '_')}"


def _markers(scenario: Scenario) -> list[str]:
    return [scenario.clause.group, *map(_marker, profiles_of(scenario, NEWEST))]


class Choice:
    def __init__(self, config: pytest.Config, scenarios: Mapping[pytest.Item, Scenario]) -> None:
        self._config, self._scenarios = config, scenarios
        self._profiles: list[str] = config.option.tck_profile
        spec = config.option.tck_spec
        graph = bool(config.option.tck_graph) and any(s.part == GRAPH for s in scenarios_of(spec))
        try:
            require_known("profile", self._profiles, PROFILES)
            if config.option.tck_rest_url is not None:
                refuse_over_rest(None, self._profiles, graph=graph, wipe=config.option.tck_wipe)
            chosen = choose(spec, None, None, graph, profiles=self._profiles)
        except UsageError as error:
            raise pytest.UsageError(str(error).replace("--spec", "--tck-spec")) from None
        # Only a run that names them has these. pytest then decides what the expression keeps.
        named = set() if self._profiles else set(re.findall(r"\w+", config.option.markexpr))
        for scenario in scenarios_of(spec) if named else ():
            if (scenario.kills and _marker(DURABLE) in named) or (
                scenario.on_request and named.intersection(_markers(scenario))
            ):
                chosen.append(scenario)
        self._chosen = {s.id for s in chosen}
        for name in PROFILES:
            config.addinivalue_line("markers", f"{_marker(name)}: the scenarios of that profile")

    def marks(self, scenario: Scenario) -> list[pytest.Mark]:
        return [getattr(pytest.mark, name).mark for name in _markers(scenario)]

    def narrow(self, items: list[pytest.Item]) -> None:
        """Those that apply only to some subjects go last, by when the subject is known."""
        own = {item: self._scenarios[item] for item in items if item in self._scenarios}
        self._drop(items, [item for item, s in own.items() if s.id not in self._chosen])
        late = {item for item, s in own.items() if s.verifies or s.part in _OF_SOME_SUBJECTS}
        # A kill can leave the store unable to start.
        last = {item for item, scenario in own.items() if scenario.kills}
        items.sort(key=lambda item: (item in last, item in late))

    def narrow_to(self, connection: Connection, request: pytest.FixtureRequest) -> None:
        """pytest has already settled on the test after this one, which therefore stays."""
        session = request.session
        ahead = session.items[session.items.index(request.node) + 2 :]
        own = {item: self._scenarios[item] for item in ahead if item in self._scenarios}
        foreign = [item for item, scenario in own.items() if not applies(scenario, connection)]
        self._drop(session.items, foreign)
        session.testscollected -= len(foreign)

    def _drop(self, items: list[pytest.Item], dropped: list[pytest.Item]) -> None:
        if dropped:
            self._config.hook.pytest_deselected(items=dropped)
            gone = set(dropped)
            items[:] = [item for item in items if item not in gone]

    def bears(self, case: Case) -> bool:
        """Whether profiles were named, and this failure can cost none of them."""
        named = [name for name in self._profiles if name in case.profiles]
        rules = [claims_at(NEWEST)[name].rule for name in named]
        return bool(named) and not any(
            rule.obstacles([case], JOBS.values())
            if isinstance(rule, OnEachJob)
            else rule.obstacles([case])
            for rule in rules
        )
