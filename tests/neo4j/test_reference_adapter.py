"""neo4j-agent-memory as a subject: its baseline holds, and no address is ever assumed."""

import json
import tomllib

import pytest

from graphtck.adapters.neo4j_agent_memory import ReferenceAdapter
from graphtck.errors import UnavailableError
from graphtck.support.process import free_port
from tests.neo4j import test_package_faults
from tests.support.tools import ROOT, WITHOUT_THOUSANDS, graphtck, need_extra, unskipped

BASELINE = ROOT / "baselines" / "neo4j-agent-memory.toml"
# The clauses of overlapping calls, which the package fails only when it loses a race.
RACES = ("SPEC-5.6.", "SPEC-1.8.7")
# These seek one record among a thousand, which an approximate vector index can miss.
APPROXIMATE = {"SCN-G-051", "SCN-G-053"}


@pytest.fixture(autouse=True)
def installed():
    need_extra("neo4j_agent_memory", "neo4j-agent-memory")


def test_the_baseline_holds(database, tmp_path):
    done = graphtck(
        *("memory", "--adapter", "neo4j-agent-memory", "--graph", database.uri),
        *("--baseline", BASELINE, "--timeout", 300, "--json", tmp_path / "report.json"),
        *WITHOUT_THOUSANDS,
        env={"MEMORY_API_KEY": "must-not-select-the-hosted-service"},
        timeout=3600,
    )

    assert "Judging neo4j-agent-memory" in done.stdout, done.stderr[-3000:]
    report = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    gate, cases = report["gate"], report["cases"]
    races = {case["id"] for case in cases if case["clause"].startswith(RACES)}
    surprises = {*gate["regressions"], *gate["stale"], *gate["changed"]}
    assert surprises <= races | APPROXIMATE, done.stdout[-3000:]
    assert {case["outcome"] for case in unskipped(cases)} == {"pass", "fail"}
    assert any(case["known"] for case in cases if case["id"] in races)
    assert done.returncode == (1 if gate["regressions"] or gate["stale"] else 0)


def test_each_entry_names_a_fault_that_a_direct_call_shows_and_the_manual_lists():
    entries = tomllib.loads(BASELINE.read_text(encoding="utf-8"))["cases"]
    named = {entry["reason"].partition(":")[0] for entry in entries.values()}
    shown = {name[5:] for name in vars(test_package_faults) if name.startswith("test_")}
    manual = (ROOT / "docs/stores/neo4j-agent-memory.md").read_text(encoding="utf-8")

    assert named == shown
    assert [name for name in named if f"| `{name}` |" not in manual] == []


@pytest.mark.slow
def test_no_address_is_a_default():
    done = graphtck("memory", "--adapter", "neo4j-agent-memory", env={"NEO4J_URI": ""})

    assert done.returncode == 2
    assert "Set NEO4J_URI" in done.stderr


@pytest.mark.filterwarnings("ignore::DeprecationWarning:neo4j_agent_memory.*")
async def test_arguments_come_before_the_environment(database, minilm):
    uri = f"bolt://127.0.0.1:{free_port()}"

    with pytest.raises(UnavailableError, match=uri) as failure:
        await ReferenceAdapter(uri, "neo4j", "s3cret", embedder=minilm).setup()

    assert "s3cret" not in str(failure.value)
