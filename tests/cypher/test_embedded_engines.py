"""Third-party engines against their committed baselines: one in full, and samples of the others."""

import importlib.util
import sqlite3

import pytest

from graphtck.results.jsonfile import load_report
from tests.cypher.kits import cypher, only, script
from tests.support.tools import ROOT, need_cypher_kit, need_extra

pytestmark = pytest.mark.slow

# Between them: every kind of value, parameters, errors of each phase, writes and a named graph.
SAMPLE = [
    "clauses/call/Call1:1",
    "clauses/create/Create1",
    "clauses/delete/Delete1:7",
    "clauses/match/Match6:1?",
    "clauses/merge/Merge3",
    "clauses/return/Return2",
    "clauses/return-orderby/ReturnOrderBy1",
    "clauses/unwind/Unwind1",
    "expressions/literals/Literals8",
    "expressions/temporal/Temporal4",
    "useCases/triadicSelection/TriadicSelection1:1",
]


def gated(folder, engine, *words):
    need_cypher_kit()
    baseline = ROOT / "baselines" / f"{engine}.toml"
    run = cypher(folder, "--engine", engine, "--baseline", baseline, "--timeout", 300, *words)
    assert run.code == 0, run.out + run.err
    assert run.report["gate"]["changed"] == {}
    assert [path.name for path in folder.iterdir()] == ["report.json"]
    return run


def test_ocg_in_full(tmp_path):
    need_extra("ocg", "ocg")
    gated(tmp_path, "ocg")
    engine_scores = script("engine_scores")
    counts = engine_scores.counts(load_report(tmp_path / "report.json").cases)
    assert counts == {"kit": engine_scores.load()["ocg"]["kit"]}
    assert counts["kit"]["cases"] == 3897


@pytest.mark.parametrize(
    ("engine", "module", "passes"),
    [
        ("graphforge", "graphforge", 120),
        ("arcadedb", "arcadedb_embedded", 120),
        ("ladybug", "ladybug", 30),
    ],
)
def test_a_sample(tmp_path, engine, module, passes):
    need_extra(module, engine)
    assert gated(tmp_path, engine, "--lanes", 1, *only(*SAMPLE)).outcomes.count("pass") > passes


@pytest.mark.skipif(not importlib.util.find_spec("graphqlite"), reason="no graphqlite extra")
def test_graphqlite_runs_or_says_why_this_python_cannot(tmp_path):
    need_cypher_kit()
    run = cypher(tmp_path, "--engine", "graphqlite", *only(*SAMPLE))
    if hasattr(sqlite3.Connection, "enable_load_extension"):
        # No baseline, which holds for one version of SQLite only.
        assert run.outcomes.count("pass") > 120
    else:
        assert run.code == 2
        assert "cannot load extensions" in run.err
