"""What a test needs from the machine. A missing tool skips locally and fails in CI."""

import importlib.util
import io
import os
import shutil
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from fnmatch import fnmatch
from pathlib import Path
from unittest.mock import patch

import pytest

from graphtck.cli.main import main

ROOT = Path(__file__).resolve().parents[2]
GRAPHTCK = [sys.executable, "-m", "graphtck"]

EVERY_CLAIM = ["--tier", "platinum", "--profile", "erasure", "--profile", "concurrent"]
TOP_TIERS = {"1.0": "gold", "1.1": "gold", "1.2": "platinum"}

# The scenarios of a thousand records take most of a run's time. The built-in subject, the SQLite
# store and the Go client always meet them, and the other slow subjects only on request.
WHOLE_RUNS = bool(os.environ.get("GRAPHTCK_WHOLE_RUNS"))
_THOUSANDS = "SPEC-5.7.[1-7]"
WITHOUT_THOUSANDS = [] if WHOLE_RUNS else ["--skip", _THOUSANDS]


def unskipped(cases):
    """Those of a report's cases that `WITHOUT_THOUSANDS` leaves in the run."""
    return [case for case in cases if WHOLE_RUNS or not fnmatch(case["clause"], _THOUSANDS)]


def missing(what, how):
    message = f"{what} is missing: {how}"
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message, allow_module_level=True)


def need_program(name, how):
    return shutil.which(name) or missing(name, how)


def need_module(name, how):
    if importlib.util.find_spec(name) is None:
        missing(name, how)


def need_extra(module, extra):
    need_module(module, f'pip install -e ".[{extra}]"')


def need_cypher_kit():
    folder = os.environ.get("GRAPHTCK_CYPHER_KIT")
    if not folder:
        missing("The openCypher TCK", "set GRAPHTCK_CYPHER_KIT to its folder")
    return Path(folder)


def graphtck(*words, cwd=None, env=None, timeout=600):
    """Run the command line as a user would."""
    return subprocess.run(
        [*GRAPHTCK, *map(str, words)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        timeout=timeout,
    )


def in_process(*words, cwd=None, env=None):
    """As `graphtck`, without starting Python: for tests in which the process is not the point."""
    arguments, out, err = list(map(str, words)), io.StringIO(), io.StringIO()
    before = set(sys.modules)
    with (
        chdir(cwd or "."),
        patch.dict(os.environ, env or {}),
        patch.object(sys, "path", list(sys.path)),
        patch.object(sys, "stdin", io.StringIO()),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            code = main(arguments)
        except SystemExit as end:
            code = end.code
    # The next test may keep another module of the same name in its own folder.
    for name in set(sys.modules) - before:
        file = Path(getattr(sys.modules[name], "__file__", None) or ROOT)
        if cwd and not ROOT.is_relative_to(cwd) and file.is_relative_to(cwd):
            del sys.modules[name]
    return subprocess.CompletedProcess(arguments, code, out.getvalue(), err.getvalue())
