"""The memory suite, with its graph checks, on the Neo4j store."""

import json
import shlex

from graphtck.memory.judge import Judge
from graphtck.memory.registry import load_scenarios
from tests.support.tools import (
    EVERY_CLAIM,
    GRAPHTCK,
    TOP_TIERS,
    WHOLE_RUNS,
    WITHOUT_THOUSANDS,
    graphtck,
    unskipped,
)

SEARCHES = ("SPEC-2.3.", "SPEC-3.4.", "SPEC-3.5.", "SPEC-5.3.", "SPEC-5.4.")


def test_the_served_store_earns_platinum_and_erasure_with_the_model(database, minilm, tmp_path):
    options = ["--store", database.uri, "--allow-wipe", "--quiet"]
    serve, file = shlex.join([*GRAPHTCK, "serve", *options]), tmp_path / "report.json"

    done = graphtck(
        *("memory", "--start", serve, "--graph", database.uri, "--timeout", 120, "--json", file),
        *(*EVERY_CLAIM, *WITHOUT_THOUSANDS),
        timeout=1800,
    )

    assert done.returncode == (0 if WHOLE_RUNS else 1), done.stdout + done.stderr
    report = json.loads(file.read_text(encoding="utf-8"))
    assert report["tiers"]["1.0"] == "gold"
    assert report["tiers"] == TOP_TIERS or not WHOLE_RUNS
    assert report["profiles"]["erasure"] == report["profiles"]["concurrent"] == "earned"
    unkilled = [case for case in report["cases"] if "durable" not in case["profiles"]]
    assert {case["outcome"] for case in unskipped(unkilled)} == {"pass"}
    assert database.query("MATCH (n) RETURN labels(n) AS labels") == [{"labels": ["GraphtckStore"]}]


def test_the_served_store_earns_durable(database, tmp_path):
    options = ["--store", database.uri, "--embedder", "keyword", "--allow-wipe", "--quiet"]
    serve = shlex.join([*GRAPHTCK, "serve", *options])

    done = graphtck("memory", "--start", serve, "--profile", "durable", "--timeout", 120)

    assert done.returncode == 0, done.stdout + done.stderr
    assert "durable (on sessions, search, graph and traces;" in done.stdout


async def test_the_searches_pass_by_keyword_too(memory):
    judge = Judge(memory, timeout_seconds=120)
    cases = [await judge.run(s) for s in load_scenarios() if s.clause.id.startswith(SEARCHES)]

    assert len(cases) > 30
    assert {case.id: case.message for case in cases if case.outcome != "pass"} == {}
