"""Judges a user's implementation of an interface, and runs the script of a failure."""

import subprocess
import sys

from graphtck.results.jsonfile import load_report
from tests.support.docs import blocks
from tests.support.tools import ROOT, graphtck, in_process

# As if graphtck were not installed.
_WITHOUT_THE_KIT = "import runpy, sys; sys.modules['graphtck'] = None; runpy.run_path(sys.argv[1])"


def judge(folder, interface, store, *words):
    """The finished command and its report. `store` is looked for from the repository's root."""
    named = ["--store", store] if store else []
    report = folder / "report.json"
    done = in_process(
        "memory", "--adapter", interface, *named, "--json", report, *words, cwd=folder
    )
    assert report.exists(), done.stderr
    return done, load_report(report)


def judge_example(folder, interface, module, clause):
    """The exit code and one clause's outcomes, for the store that the interface's page shows."""
    (example,) = blocks(f"docs/stores/interfaces/{interface}.md", "python")
    (folder / f"{module}.py").write_text(example, encoding="utf-8")
    words = ["--adapter", interface, "--store", f"{module}:make", "--only", clause]
    done = graphtck("memory", *words, "--json", "report.json", cwd=folder)
    report = load_report(folder / "report.json")
    return done.returncode, {case.outcome for case in report.cases if case.judged}


def earned(report):
    return {name for name, status in report.profiles.items() if status == "earned"}


def failures(report):
    return [case for case in report.cases if case.outcome == "fail"]


def run_script(folder, case):
    """What the script prints."""
    path = folder / "repeat.py"
    path.write_text("\n".join(case.reproduce), encoding="utf-8")
    command = [sys.executable, "-c", _WITHOUT_THE_KIT, path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout
