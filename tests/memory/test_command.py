"""`graphtck memory`, on subjects that answer."""

import json
import re
import shlex
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import psutil
import pytest

from tests.support.servers import bridge
from tests.support.tools import GRAPHTCK, ROOT, graphtck, need_program

STORES = "tests.memory.stores"


def judge(tmp_path, *words, **options):
    done = graphtck("memory", *words, "--json", tmp_path / "r.json", cwd=ROOT, **options)
    assert "Traceback" not in done.stderr
    return done, json.loads((tmp_path / "r.json").read_text(encoding="utf-8"))


def test_the_built_in_subject_earns_gold_with_178_of_178(tmp_path):
    done, report = judge(tmp_path, "--spec", "1.0", "--junit", tmp_path / "r.xml")
    assert done.returncode == 0
    assert "built-in" in done.stdout.splitlines()[0]
    assert "Gold at spec 1.0 (178 of 178 passed)" in done.stdout
    assert (report["format"], report["tier"], report["tiers"]) == (1, "gold", {"1.0": "gold"})
    assert Counter(c["tier"] for c in report["cases"]) == {"bronze": 93, "silver": 67, "gold": 18}
    assert len(ElementTree.parse(tmp_path / "r.xml").findall(".//testcase")) == 178
    assert report["choices"]


def test_a_started_bridge_earns_gold_at_both_versions_and_is_stopped(tmp_path):
    serve = shlex.join([*GRAPHTCK, "bridge", "--adapter", "builtin"])
    # In the background, so that the server is a grandchild.
    command = f"{serve} & echo $! > {tmp_path}/pid; wait"
    done, report = judge(tmp_path, "--start", command, env={"MEMORY_API_KEY": "open-sesame"})
    assert done.returncode == 0, done.stdout
    assert report["tiers"] == {"1.0": "gold", "1.1": "gold"}
    assert {case["outcome"] for case in report["cases"] if not case["part"]} == {"pass"}
    pid = int((tmp_path / "pid").read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_a_few_scenarios_earn_nothing(tmp_path):
    done, report = judge(tmp_path, "--spec", "1.0", "--only", "SCN-?-001")
    assert (done.returncode, report["tier"]) == (0, None)
    assert Counter(case["outcome"] for case in report["cases"]) == {"pass": 3, "not_run": 175}
    assert judge(tmp_path, "--only", "SPEC-2.3.2", "--tier", "bronze")[0].returncode == 1


def test_a_store_without_gold_methods_earns_silver_and_fails_nothing(tmp_path):
    done, report = judge(tmp_path, "--adapter", f"{STORES}:WithoutGold", "--spec", "1.0")
    assert (done.returncode, report["tier"]) == (0, "silver")
    assert {case["outcome"] for case in report["cases"]} == {"pass", "unsupported"}
    assert "add_relationship" in done.stdout


def test_a_baseline_keeps_the_gate_green_and_earns_nothing(tmp_path):
    run = ["--spec", "1.0", "--tier", "bronze", "--baseline", tmp_path / "b.toml"]
    faulty = ["--adapter", f"{STORES}:KeepsDeleted", *run]
    judge(tmp_path, *faulty, "--update-baseline")
    done, report = judge(tmp_path, *faulty)
    assert (done.returncode, report["tier"]) == (0, None)
    done, _ = judge(tmp_path, *run)
    assert done.returncode == 1
    assert "stale" in done.stdout


def test_a_failure_can_be_pasted_and_rerun(tmp_path):
    need_program("curl", "install curl")
    key = {"MEMORY_API_KEY": "open-sesame"}
    with bridge(f"{STORES}:LosesSteps", **key) as server:
        done, report = judge(tmp_path, "--bridge-url", server.url, "--only", "SCN-S-033", env=key)
        (case,) = (case for case in report["cases"] if case["outcome"] == "fail")
        assert done.returncode == 1
        shown = " ".join(done.stdout.split())
        assert " ".join(case["statement"].split()) in shown
        assert case["expected"] != case["observed"]
        assert "open-sesame" not in done.stdout + json.dumps(report)

        script = "export MEMORY_API_KEY=open-sesame\n" + "\n".join(case["reproduce"])
        replies = subprocess.check_output(["sh", "-c", script], text=True)
        assert '"step_number"' in replies
        assert '"error":"' not in replies
        assert re.search(r'"task":"[^"]+","steps":\[\]', replies)

        assert graphtck(*shlex.split(case["rerun"])[1:], env=key).returncode == 1


def test_a_server_s_own_default_is_judged(tmp_path):
    with bridge(f"{STORES}:ListsFiftySessions") as server:
        _, report = judge(tmp_path, "--bridge-url", server.url, "--only", "SPEC-2.4.*")
    (case,) = (case for case in report["cases"] if case["outcome"] == "fail")
    assert case["clause"] == "SPEC-2.4.10"
    assert case["reproduce"][-1].endswith("-d '{}'")


def test_a_long_list_is_shown_one_record_a_line(tmp_path):
    done, _ = judge(tmp_path, "--adapter", f"{STORES}:SearchesEverySession", "--only", "SCN-B-056")
    lines = done.stdout.partition("observed:")[2].partition("reproduce:")[0].strip().splitlines()
    assert len(lines) > 5
    assert max(map(len, lines)) < 120


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--only", "SCN-B-56"], "Did you mean SCN-B-"),
        (["--only", "SCN-G-001", "--tier", "bronze"], "No scenario is selected"),
        (["--adapter", "nowhere:Store"], "No module named 'nowhere'"),
        (["--adapter", "json:JSONDecoder"], "none of BaseAdapter's methods"),
        (["--bridge-url", "localhost:3001"], "not a bridge address"),
        (["--bridge-url", ""], "not a bridge address"),
        (["--start", shlex.join([sys.executable, "-c", "exit('no config')"])], "  no config"),
    ],
)
def test_wrong_usage_judges_nothing(words, cause):
    done = graphtck("memory", *words)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
