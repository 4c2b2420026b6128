"""The GitHub Action: linted, and its steps run as a runner would run them."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from graphtck.results.jsonfile import load_report
from tests.support.docs import blocks
from tests.support.tools import ROOT, missing, need_program

ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))
INSTALL, JUDGE = ACTION["runs"]["steps"]
EMPTY_STORE = """\
import sys
from graphtck.contract import BaseAdapter

class Store(BaseAdapter):
    async def clear_all_data(self):
        pass

    async def add_message(self, *args, **options):
        print("##[error]from the subject", file=sys.stderr)
        raise RuntimeError("sample fault")
"""
SLOW_STORE = """\
import asyncio
from graphtck.contract import BaseAdapter

class Store(BaseAdapter):
    async def clear_all_data(self):
        pass

    async def add_message(self, *args, **options):
        print("waiting", flush=True)
        await asyncio.sleep(3600)
"""


def start_step(step, **given):
    inputs = {name: spec["default"] for name, spec in ACTION["inputs"].items()}
    inputs |= {"python": sys.executable} | given

    def filled(value):
        return re.sub(r"\$\{\{ inputs\.(\S+) \}\}", lambda found: inputs[found[1]], value)

    env = {name: filled(value) for name, value in step["env"].items()}
    runner = {"GITHUB_STEP_SUMMARY": "summary", "GITHUB_OUTPUT": "output"}
    # From a file, as a runner does it: given one command with -c, bash replaces itself.
    Path("step.sh").write_text(step["run"])
    return subprocess.Popen(
        [need_program("bash", "install bash"), "-eo", "pipefail", Path("step.sh").resolve()],
        cwd=filled(step.get("working-directory", ".")),
        env=os.environ | env | runner | {"GITHUB_ACTION_PATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def run_step(step, **given):
    with start_step(step, **given) as process:
        printed = process.communicate(timeout=300)
    return subprocess.CompletedProcess(process.args, process.returncode, *printed)


def outputs():
    found = dict(line.split("=", 1) for line in Path("output").read_text().splitlines())
    assert found.keys() == ACTION["outputs"].keys()
    return found


@pytest.mark.slow
def test_actionlint_accepts_the_action_and_the_manuals_workflow():
    cache = Path(os.environ.get("XDG_CACHE_HOME", "~/.cache")).expanduser()
    path = f"{os.environ['PATH']}{os.pathsep}{cache / 'graphtck/actionlint/bin'}"
    if not shutil.which("actionlint", path=path):
        missing("actionlint", "install it from conda-forge, and put it on PATH")
    workflows = Path(".github/workflows")
    workflows.mkdir(parents=True)
    Path(".git").mkdir()
    shutil.copy(ROOT / "action.yml", ".")
    [example] = blocks("docs/results/ci.md", "yaml")
    (workflows / "manual.yml").write_text(example.replace("OWNER/graphtck@REF", "./"))
    # actionlint reads the steps of workflows only, so the action's are made into one.
    inputs = {name: spec | {"type": "string"} for name, spec in ACTION["inputs"].items()}
    job = {
        "runs-on": "ubuntu-latest",
        "steps": [INSTALL, JUDGE],
        "outputs": {name: spec["value"] for name, spec in ACTION["outputs"].items()},
    }
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}
    (workflows / "steps.yml").write_text(yaml.safe_dump(steps))

    done = subprocess.run(
        ["actionlint"], env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("extras", "interface", "suffix"),
    [
        ("", "", ""),
        ("neo4j,ocg", "", "[neo4j,ocg]"),
        ("", "langgraph", "[langgraph]"),
        ("neo4j", "graphiti", "[neo4j,graphiti]"),
    ],
)
def test_the_action_installs_its_own_copy(extras, interface, suffix):
    done = run_step(INSTALL, python="echo", extras=extras, interface=interface)
    assert done.stdout == f"-m pip install --quiet {ROOT}{suffix}\n"


@pytest.mark.parametrize("step", [INSTALL, JUDGE], ids=["install", "judge"])
def test_a_relative_python_is_the_same_in_both_steps(step):
    Path("project/env").mkdir(parents=True)
    Path("project/env/python").write_text("#!/bin/sh\necho ours")
    Path("project/env/python").chmod(0o755)
    done = run_step(step, python="env/python", **{"working-directory": "project"})
    assert done.stdout == "ours\n"


@pytest.mark.parametrize(
    "number", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.slow)]
)
def test_cancelling_reaches_the_suite_and_keeps_its_reports(number):
    Path("store.py").write_text(SLOW_STORE)
    with start_step(JUDGE, args="--adapter store:Store --only SCN-B-001 --timeout 200") as step:
        assert "waiting\n" in iter(step.stdout.readline, "")
        step.send_signal(number)
        step.communicate(timeout=300)

    assert (step.returncode, outputs()["exit-code"]) == (130, "130")
    assert "SCN-B-001" in load_report(outputs()["report"]).stopped


def test_a_passing_run_writes_the_summary_and_the_outputs():
    done = run_step(JUDGE, args="--only 'SCN-B-00[12]' \\\n --timeout 60")

    assert done.returncode == 0, done.stdout + done.stderr
    report = load_report(outputs()["report"])
    assert [case.id for case in report.cases if case.judged] == ["SCN-B-001", "SCN-B-002"]
    assert outputs()["verdict"] == report.verdict
    assert f"**{report.verdict}**" in Path("summary").read_text()
    assert len(list(Path("graphtck-reports").iterdir())) == 4


@pytest.mark.slow
def test_named_profiles_decide_the_step():
    Path("store.py").write_text(
        "from tests.memory.partial_stores import ChatLogWithTraits as Store"
    )
    Path("tests").symlink_to(ROOT / "tests")
    done = run_step(JUDGE, args="--adapter store:Store", profiles="sessions,\ntraces")

    assert done.returncode == 1, done.stdout + done.stderr
    assert (outputs()["profiles"], outputs()["traits"], outputs()["tier"]) == (
        "sessions",
        "metadata",
        "",
    )
    assert "The profile traces is not earned. The store lacks" in done.stdout.splitlines()[-1]
    assert "| sessions | earned |" in Path("summary").read_text()


def test_a_run_that_stopped_gives_no_profiles():
    Path("store.py").write_text(
        "from tests.memory.partial_stores import Tracer\n"
        "class Store(Tracer):\n    async def teardown(self):\n        raise SystemExit\n"
    )
    Path("tests").symlink_to(ROOT / "tests")
    done = run_step(JUDGE, args="--adapter store:Store", profiles="traces")

    assert (done.returncode, outputs()["profiles"]) == (1, ""), done.stdout + done.stderr
    assert "| traces | earned |" in Path("summary").read_text()


def test_a_failing_run_fails_the_step_and_says_why():
    Path("store.py").write_text(EMPTY_STORE)
    done = run_step(JUDGE, args="--adapter store:Store --only SCN-B-001")

    assert (done.returncode, outputs()["exit-code"]) == (1, "1"), done.stdout + done.stderr
    assert "sample fault" in Path("summary").read_text()
    assert "[error]from the subject" in done.stdout and "##[" not in done.stdout
    assert done.stdout.startswith("::stop-commands::")
    assert done.stdout.splitlines()[-1].startswith("::error title=graphtck::")
    assert "Fix first: add_message failed" in done.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("inputs", "said"),
    [
        ({"args": "--only '$(touch expanded)'"}, "No case matches '$(touch expanded)'"),
        ({"args": "--only 'open"}, "No closing quotation"),
        ({"suite": "serve"}, "suite must be memory or cypher"),
        ({"suite": "cypher", "profiles": "sessions"}, "are for the memory suite"),
    ],
)
def test_a_run_that_judges_nothing_says_so(inputs, said):
    assert run_step(JUDGE, **inputs).returncode == 2
    assert said in Path("summary").read_text()
    assert outputs()["report"] == ""
