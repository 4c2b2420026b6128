"""The package as a stranger gets it: built, and installed away from the checkout."""

import os
import re
import shlex
import shutil
import zipfile

import pytest

from tests.support.docs import blocks
from tests.support.installs import Project, uv
from tests.support.tools import ROOT, missing, need_cypher_kit, need_program

pytestmark = pytest.mark.slow

GOLD = "Gold at spec 1.0 (178 of 178 passed)"
LOWEST = "--resolution=lowest-direct"


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def smoke(project):
    """Each dependency of the base install at work."""
    memory = ["graphtck", "memory", "--spec", "1.0"]
    files = ["--html", "r.html", "--junit", "r.xml", "--baseline", "b.toml", "--update-baseline"]
    assert GOLD in project.succeed(*memory, "--start", "graphtck bridge --adapter builtin", *files)

    scenarios = ["--pyargs", "graphtck.memory.scenarios", "--tck-adapter", "builtin"]
    assert "Bronze at spec" in project.succeed("pytest", *scenarios, "-m", "bronze")
    project.succeed("graphtck", "explore", "--adapter", "builtin", "--seconds", "1")

    (project.folder / "graphtck.toml").write_text("[cypher]\nsupplement = true\n")
    output = project.succeed("graphtck", "cypher", "--kit", need_cypher_kit())
    assert "3,897 of 3,897" in output
    assert "242 of 242" in output


def follow_the_readme(project, source):
    """Its three paths, as written. `source` is a requirement with a place for the extras."""
    install, store, engine, application = blocks("README.md", "sh")
    (extras,) = re.findall(r"\[.*\]", install)
    project.install(source.format(extras))
    kit = f"export GRAPHTCK_CYPHER_KIT={shlex.quote(str(need_cypher_kit()))}\n"
    for script, code, said in (
        (store, 1, "Profiles earned: search"),
        (kit + engine, 1, "What to fix first"),
        (application, 0, "1 of 1 query agrees"),
    ):
        done = project.run("sh", "-ec", script)
        assert (done.returncode, said in done.stdout) == (code, True), done.stdout


def test_the_wheel(project):
    # uv builds the wheel from the source distribution, so this tests both.
    project.succeed(uv(), "build", "--out-dir", project.folder, ROOT)
    (wheel,) = project.folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {"graphtck/py.typed", "graphtck/memory/SPEC.md"} <= set(archive.namelist())
    project.install(wheel)

    assert "upplement" in project.succeed("graphtck", "cypher", "--supplement")
    assert "wrong" in project.succeed("graphtck", "cypher", "--only", "cypher5/*/shapes/*:1")
    for words in (["serve"], ["cypher", "--supplement", "--engine", "ocg"]):
        done = project.run("graphtck", *words)
        assert (done.returncode, "pip install" in done.stdout) == (2, True), done.stdout
        assert "Traceback" not in done.stdout
    smoke(project)

    shutil.rmtree(project.folder / "env")
    follow_the_readme(project, f"{wheel}{{}}")


def test_a_git_url(project):
    need_program("git", "install git")
    if not (ROOT / ".git").exists():
        missing("The git history", "run the tests in a clone")
    follow_the_readme(project, f"graphtck{{}} @ git+{ROOT.as_uri()}")
    assert GOLD in project.succeed("graphtck", "memory", "--spec", "1.0")


def test_the_newest_python(project):
    python = os.environ.get("GRAPHTCK_NEWEST_PYTHON") or missing(
        "The newest Python", "set GRAPHTCK_NEWEST_PYTHON to its path"
    )
    project.install(ROOT, python=python)
    smoke(project)


def test_the_lowest_versions(project):
    project.install(LOWEST, ROOT)
    smoke(project)


def test_the_lowest_versions_of_the_extras(project, empty_neo4j):
    """Apart from the base install, whose lowest versions an extra would raise."""
    project.install(LOWEST, f"{ROOT}[service,neo4j]")
    uri = empty_neo4j.uri

    temporal = ["--kit", need_cypher_kit(), "--only", "expressions/temporal/Temporal4"]
    project.succeed("graphtck", "cypher", "--engine", uri, *temporal)
    for store in ("memory.db", uri):
        serve = f"graphtck serve --store {store} --allow-wipe"
        output = project.succeed(
            "graphtck", "memory", "--start", serve, "--spec", "1.0", "--tier", "bronze"
        )
        assert "Bronze at spec 1.0" in output
