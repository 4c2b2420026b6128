"""Writes small kits, and runs `graphtck cypher` on them."""

import importlib
import json
import subprocess
import sys
import time
from dataclasses import dataclass
from unittest.mock import patch

from tests.support.tools import GRAPHTCK, ROOT, in_process

SCRIPTED = "tests.cypher.scripted:Scripted"
NO_EFFECTS = "And no side effects"
EMPTY = f"Then the result should be empty\n{NO_EFFECTS}"


def query(text, step="When executing query"):
    return f'{step}:\n"""\n{text}\n"""\n'


def setup(text):
    return query(text, "And having executed")


def table(*rows, how=", in any order"):
    return f"Then the result should be{how}:\n" + "".join(f"| {row} |\n" for row in rows)


def effects(*counts):
    rows = "".join(f"| {count.replace(' ', ' | ')} |\n" for count in counts)
    return f"And the side effects should be:\n{rows}"


def error(kind, phase):
    return f"Then a {kind} should be raised at {phase}: Detail\n"


UNFIT_PARAMETERS = [
    f"And parameters are:\n| p | {value} |\n{query('RETURN 1 AS x')}{table('x', '1')}"
    for value in ("(:A)", "{k: [[:T]]}", 2**63)
]


def write_kit(folder, *scenarios, name="Own"):
    """Each scenario is the steps after its `Given`. Their ids are `NAME:1` and so on."""
    path = folder / "features" / f"{name}.feature"
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "".join(
        f"\nScenario: [{number}] Case\nGiven any graph\n{steps}\n"
        for number, steps in enumerate(scenarios, 1)
    )
    path.write_text(f"Feature: {name}\n{text}", encoding="utf-8")
    return folder


@dataclass
class Run:
    code: int
    out: str
    err: str
    report: dict

    @property
    def cases(self):
        return {case["id"]: case for case in self.report["cases"]}

    @property
    def outcomes(self):
        """Those of the cases that were not left out, in the kit's order."""
        return [case["outcome"] for case in self.report["cases"] if case["outcome"] != "not_run"]

    def section(self, key):
        return next(section for section in self.report["sections"] if section["key"] == key)


def cypher(folder, *words, env=None):
    """Run the command in `folder`. Its workers find the engines of these tests."""
    report = folder / "report.json"
    report.unlink(missing_ok=True)
    done = in_process("cypher", *words, "--json", report, cwd=folder, env=env)
    assert not done.stderr.startswith("Traceback"), done.stderr
    found = json.loads(report.read_text(encoding="utf-8")) if report.exists() else {}
    return Run(done.returncode, done.stdout, done.stderr, found)


def scripted(folder, *words, engine=SCRIPTED, env=None):
    """Run the kit in `folder`, on one lane unless `words` say otherwise."""
    return cypher(folder, "--kit", folder, "--engine", engine, "--lanes", 1, *words, env=env)


def only(*patterns):
    return [word for pattern in patterns for word in ("--only", pattern)]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def launch(*words, **options):
    return subprocess.Popen([*GRAPHTCK, "cypher", *words], **options)


def script(name):
    """A module of scripts/, where they import each other by their bare names."""
    with patch.object(sys, "path", [str(ROOT / "scripts"), *sys.path]):
        return importlib.import_module(name)
