import json

from graphtck.memory.audit.run import Auditor
from graphtck.memory.audit.variant import Catalogue
from graphtck.memory.connect import connect
from graphtck.memory.run import choose
from tests.support.docs import blocks, run_shell
from tests.support.tools import ROOT, graphtck


def test_every_fault_is_caught_with_no_false_alarm(tmp_path):
    (script, *_) = blocks("docs/audit.md", "sh")
    done = run_shell(script, tmp_path)
    assert done.returncode == 0, done.stdout
    found = json.loads((tmp_path / "audit.json").read_text(encoding="utf-8"))
    assert len(found["faults"]) >= 150
    assert all(found["faults"].values())
    assert found["legal"]
    assert not any(found["legal"].values())
    assert found["untested_clauses"] == found["idle_scenarios"] == []
    verdict = done.stdout.splitlines()[-2]
    assert verdict in (ROOT / "docs/audit.md").read_text(encoding="utf-8")


def test_a_fault_that_gets_through_fails_the_audit():
    done = graphtck("audit", "--spec", "1.0", "--only", "concurrency/racing-*")
    assert done.returncode == 1
    assert "concurrency/racing-steps-share-a-number" in done.stdout.partition("Missed faults")[2]


async def test_a_false_alarm_and_an_idle_scenario_are_reported():
    harmless, harmful = Catalogue("fault"), Catalogue("legal")
    harmless.result("changes nothing", "list_sessions", lambda found: found)
    harmful.result("lists nothing", "list_sessions", lambda found: [])
    async with connect() as store:
        auditor = Auditor(store, choose("1.0", None, ["SCN-B-062"], graph=False))
        await auditor.rehearse()
        audit = await auditor.audit(
            harmless.variants, harmful.variants, full=True, advance=lambda: None
        )
    assert audit.missed == ["fault/changes-nothing"]
    assert list(audit.false_alarms) == ["legal/lists-nothing"]
    assert audit.untested_clauses == ["SPEC-2.4.1"]
    assert [scenario.id for scenario in audit.idle_scenarios] == ["SCN-B-062"]
