"""Runs scenarios on a subject and turns what happens into cases of the report."""

import json
import time
from contextlib import nullcontext
from typing import Any

from pydantic import BaseModel

from graphtck.bridge.wire import defaults_left_to_the_server
from graphtck.memory.curl import CurlTarget, curl_lines
from graphtck.memory.failures import UNSET, NoAnswer, ScenarioFailure, Unsupported
from graphtck.memory.registry import Scenario
from graphtck.memory.subject import Subject, describe
from graphtck.results.report import Case

_SHOWN_CHARACTERS = 1200
_LINE_CHARACTERS = 88
_PING_SECONDS = 3
_SILENCES_ALLOWED = 3


def unrun(scenario: Scenario) -> Case:
    on_graph = scenario.tier == "graph"
    return Case(
        id=scenario.id,
        outcome="not_run",
        title=scenario.description,
        area=scenario.area,
        part="graph" if on_graph else "",
        tier=None if on_graph else scenario.tier,
        clause=scenario.clause.id,
        level=scenario.clause.level,
        since=scenario.since,
        statement=scenario.clause.text,
        source=scenario.test_id,
    )


class Judge:
    """Judges one subject, scenario by scenario, until `stopped` says why it cannot go on."""

    def __init__(
        self,
        adapter: object,
        *,
        timeout_seconds: float = 30,
        graph: object = None,
        target: CurlTarget | None = None,
    ) -> None:
        self._adapter = adapter
        self._timeout_seconds = timeout_seconds
        self._graph = graph
        self._target = target or CurlTarget()
        self._silences = 0
        self.choices: dict[str, str] = {}
        self.stopped = ""

    async def run(self, scenario: Scenario) -> Case:
        """Empty the subject, and run one scenario on it."""
        # The bridge's client fills in defaults, which would pass such a clause for the server.
        tests_a_default = "default" in scenario.clause.text
        with defaults_left_to_the_server() if tests_a_default else nullcontext():
            return await self._run(scenario)

    async def _run(self, scenario: Scenario) -> Case:
        case = unrun(scenario)
        memory = Subject(self._adapter, self._timeout_seconds, self.choices)
        started = time.perf_counter()
        try:
            await memory.clear_all_data()
        except Unsupported as lack:
            return _unsupported(case, lack)
        except ScenarioFailure as failure:
            self.stopped = f"The subject could not be emptied before {scenario.id}. {failure}"
            return case
        try:
            await scenario.function()(memory, *([self._graph] if case.part else []))
            case.outcome = "pass"
        except Unsupported as lack:
            _unsupported(case, lack)
        except Exception as error:
            record_failure(case, error)
            case.reproduce = curl_lines(memory.calls, self._target)
            if isinstance(error, NoAnswer):
                await self._check_pulse(case)
        case.seconds = round(time.perf_counter() - started, 4)
        return case

    async def _check_pulse(self, case: Case) -> None:
        self._silences += 1
        try:
            await Subject(self._adapter, min(_PING_SECONDS, self._timeout_seconds)).list_sessions()
        except NoAnswer as silence:
            self.stopped = f"The subject stopped answering during {case.id}. {silence}"
        except (ScenarioFailure, Unsupported):
            pass
        if not self.stopped and self._silences >= _SILENCES_ALLOWED:
            self.stopped = (
                f"The subject gave no answer in {self._silences} scenarios. {case.message}"
            )


def _unsupported(case: Case, lack: Unsupported) -> Case:
    case.outcome, case.message, case.cause = "unsupported", str(lack), lack.method
    return case


def record_failure(case: Case, error: Exception) -> None:
    case.outcome = "fail"
    if isinstance(error, ScenarioFailure):
        case.message = _printable(error.message)
        case.expected, case.observed = _contrast(_show(error.expected), _show(error.observed))
    else:
        case.message = _printable(
            f"The scenario could not go on with this reply. {describe(error)}"
        )


def _printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return {key: item for key, item in vars(value).items() if key != "embedding"}
    return sorted(value, key=str) if isinstance(value, set | frozenset) else str(value)


def _show(value: Any) -> str:
    if value is UNSET:
        return ""
    try:
        text = _json(value)
        if isinstance(value, list) and len(text) > _LINE_CHARACTERS:
            text = "[" + ",\n ".join(map(_json, value)) + "]"
    except (TypeError, ValueError):
        text = repr(value)
    return _printable(text)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=_plain)


def _contrast(expected: str, observed: str) -> tuple[str, str]:
    """Cut long values down to the stretch in which they first differ."""
    same = next(
        (i for i, (a, b) in enumerate(zip(expected, observed, strict=False)) if a != b),
        min(len(expected), len(observed)),
    )
    start = same - 80 if same > _SHOWN_CHARACTERS - 200 else 0

    def cut(text: str) -> str:
        if not start and len(text) <= _SHOWN_CHARACTERS:
            return text
        end = start + (240 if start else _SHOWN_CHARACTERS)
        before, after = "..." if start else "", "..." if end < len(text) else ""
        return f"{before}{text[start:end]}{after} ({len(text):,} characters)"

    return cut(expected), cut(observed)
