"""What a test needs from the machine. A missing tool skips locally and fails in CI."""

import importlib.util
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
GRAPHTCK = [sys.executable, "-m", "graphtck"]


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


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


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
