import json
import re
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from graphtck.errors import GraphTCKError
from graphtck.memory.audit import on_request
from graphtck.memory.audit.catchers import Catchers, load_catchers
from graphtck.memory.audit.faults import FAULTS
from graphtck.memory.audit.run import Auditor
from graphtck.memory.audit.settings import AUDITED
from graphtck.memory.audit.variant import Catalogue
from graphtck.memory.connect import connect
from graphtck.memory.registry import load_scenarios
from graphtck.memory.run import choose
from tests.support.docs import blocks, run_shell
from tests.support.scenarios import VARIANTS, scenario_of
from tests.support.tools import ROOT, in_process


@pytest.mark.slow
def test_every_fault_is_caught_with_no_false_alarm(tmp_path):
    (script, *_) = blocks("docs/stores/audit.md", "sh")
    done = run_shell(script, tmp_path)
    assert done.returncode == 0, done.stdout
    found = json.loads((tmp_path / "audit.json").read_text(encoding="utf-8"))
    assert len(found["faults"]) >= 150
    assert all(found["faults"].values())
    assert found["legal"]
    assert not any(found["legal"].values())
    assert found["untested_clauses"] == found["idle_scenarios"] == []
    verdict = "\n".join(done.stdout.splitlines()[-3:-1])
    page = (ROOT / "docs/stores/audit.md").read_text(encoding="utf-8")
    assert verdict in page
    assert found["profiles"].keys() == set(AUDITED)
    for profile, settings in found["profiles"].items():
        assert all(each["faults"] and all(each["faults"].values()) for each in settings.values())
        showing = len({fault for each in settings.values() for fault in each["faults"]})
        assert f"| `{profile}` | {len(settings)} | {showing} | {showing} | 0 |" in page
    rows = re.findall(r"^\| `([\w-]+)` \|[^|]*\| (\d+) \| (\d+) \|$", page, re.MULTILINE)
    assert sum(int(count) for _, count, _ in rows) == len(found["faults"])
    for area, count, early in rows:
        assert re.search(rf"{area}\W+{count}\W+{count}\W+{early}\b", done.stdout), area


def test_a_fault_that_gets_through_fails_the_audit():
    done = in_process("audit", "--spec", "1.0", "--only", "concurrency/racing-steps-*")
    assert done.returncode == 1
    assert "concurrency/racing-steps-share-a-number" in done.stdout.partition("Missed faults")[2]


async def test_a_false_alarm_and_an_idle_scenario_are_reported():
    harmless, harmful = Catalogue("fault"), Catalogue("legal")
    harmless.result("changes nothing", "list_sessions", lambda found: found)
    harmful.result("lists nothing", "list_sessions", lambda found: [])
    async with connect() as store:
        auditor = Auditor(store, choose("1.0", None, ["SCN-B-062"], graph=False))
        audit = await auditor.audit(
            harmless.variants, harmful.variants, full=True, advance=lambda: None
        )
    assert audit.missed == ["fault/changes-nothing"]
    assert list(audit.false_alarms) == ["legal/lists-nothing"]
    assert audit.untested_clauses == ["SPEC-2.4.1"]
    assert [scenario.id for scenario in audit.idle_scenarios] == ["SCN-B-062"]


TRIMS = VARIANTS["values/add_message-content-is-trimmed"]
BLIND, FIRST, SECOND = map(scenario_of, ("SPEC-2.7.3", "SPEC-1.1.13", "SPEC-2.1.10"))


@pytest.mark.parametrize(
    ("recorded", "scenarios", "catchers", "runs"),
    [
        (SECOND.id, [BLIND, FIRST, SECOND], [SECOND], 1),
        (BLIND.id, [BLIND, SECOND], [SECOND], 2),
        ("SCN-B-999", [FIRST], [FIRST], 1),
        (BLIND.id, [BLIND], [], 1),
    ],
    ids=["it holds", "it misses", "it is gone", "nothing catches it"],
)
async def test_a_recorded_catcher_is_run_again_and_never_trusted(
    recorded, scenarios, catchers, runs
):
    async with connect() as store:
        auditor = Auditor(store, scenarios, Catchers({TRIMS.id: recorded}))
        failures = await auditor.first_failure(TRIMS)

    assert [case.id for case in failures] == [scenario.id for scenario in catchers]
    assert auditor.bench.runs == runs


def test_the_recorded_catchers_cover_every_fault_and_scenario():
    known, hint = load_catchers(), "run scripts/record_catchers.py"

    assert known.faults.keys() == {fault.id for fault in (*FAULTS, *on_request.FAULTS)}, hint
    assert {*known.faults.values(), *known.scenarios} == {
        scenario.id for scenario in load_scenarios() if scenario.needs_only_a_store
    }, hint


def test_catchers_of_a_newer_format_are_refused(tmp_path):
    (tmp_path / "catchers.json").write_text('{"format": 2}', encoding="utf-8")

    with pytest.raises(GraphTCKError, match="has format 2"):
        load_catchers(tmp_path / "catchers.json")


class Careless:
    async def test_it(self, memory):
        await memory.add_message("tck-a", "user", "hello")
        (await memory.list_sessions())[0]


async def test_a_scenario_that_crashes_has_caught_nothing(monkeypatch):
    monkeypatch.setitem(sys.modules, "careless", SimpleNamespace(Careless=Careless))
    faults = Catalogue("fault")
    faults.result("lists nothing", "list_sessions", lambda found: [])

    async with connect() as store:
        auditor = Auditor(store, [replace(FIRST, test_id="careless::Careless::test_it")])
        with pytest.raises(GraphTCKError, match="could not judge fault/lists-nothing"):
            await auditor.first_failure(faults.variants[0])
