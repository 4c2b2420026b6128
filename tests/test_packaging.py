"""The package as a stranger gets it: built, and installed with no extra, away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.tools import ROOT, missing, need_program


def run(*words, cwd):
    env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "GRAPHTCK_CYPHER_KIT")}
    return subprocess.run(
        list(map(str, words)),
        cwd=cwd,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def succeed(*words, cwd):
    done = run(*words, cwd=cwd)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.fixture(scope="module")
def uv():
    beside = shutil.which("uv", path=os.path.dirname(sys.executable))
    return beside or need_program("uv", "pip install uv")


def install(uv, folder, requirement):
    succeed(uv, "venv", "--python", sys.executable, "env", cwd=folder)
    succeed(uv, "pip", "install", "--python", "env", requirement, cwd=folder)
    return folder / "env" / "bin"


def test_the_wheel(uv, tmp_path):
    # uv builds the wheel from the source distribution, so this tests both.
    succeed(uv, "build", "--out-dir", tmp_path, ROOT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {"graphtck/py.typed", "graphtck/memory/SPEC.md"} <= set(archive.namelist())
    commands = install(uv, tmp_path, wheel)
    graphtck = commands / "graphtck"

    serve = f"{graphtck} bridge --adapter builtin"
    output = succeed(
        graphtck, "memory", "--spec", "1.0", "--start", serve, "--html", "r.html", cwd=tmp_path
    )
    assert "Gold at spec 1.0 (178 of 178 passed)" in output
    scenarios = ["--pyargs", "graphtck.memory.scenarios", "--tck-adapter", "builtin"]
    assert "Bronze at spec 1.1" in succeed(
        commands / "pytest", *scenarios, "-m", "bronze", cwd=tmp_path
    )
    assert "upplement" in succeed(graphtck, "cypher", "--supplement", cwd=tmp_path)

    for words in (["serve"], ["cypher", "--supplement", "--engine", "ocg"]):
        done = run(graphtck, *words, cwd=tmp_path)
        assert (done.returncode, "pip install" in done.stdout) == (2, True), done.stdout
        assert "Traceback" not in done.stdout


def test_a_git_url(uv, tmp_path):
    need_program("git", "install git")
    if not (ROOT / ".git").exists():
        missing("The git history", "run the tests in a clone")
    commands = install(uv, tmp_path, f"git+{ROOT.as_uri()}")
    output = succeed(commands / "graphtck", "memory", "--spec", "1.0", cwd=tmp_path)
    assert "Gold at spec 1.0 (178 of 178 passed)" in output
