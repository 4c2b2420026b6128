"""Settings files, through the command line."""

import json
from pathlib import Path

import pytest

from graphtck.cli.main import main
from tests.results.samples import as_windows_saves

SETTINGS = """\
timeout = 45
lanes = 1

[memory]
adapter = "builtin"
only = ["SCN-B-001", "SCN-B-002"]
json = "out/r.json"
"""
REPEAT = "graphtck memory --no-config --adapter builtin --only SCN-B-001 --only SCN-B-002"


def command(*words, path="out/r.json"):
    assert main(["memory", *words]) == 0
    return json.loads(Path(path).read_text(encoding="utf-8"))["command"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("graphtck.toml", SETTINGS),
        ("pyproject.toml", "[tool.graphtck]\n" + SETTINGS.replace("[mem", "[tool.graphtck.mem")),
        ("graphtck.toml", SETTINGS.replace("[memory]", "")),
    ],
    ids=["own", "pyproject", "flat"],
)
def test_a_bare_command_repeats_the_projects_run(name, text):
    Path(name).write_bytes(as_windows_saves(text))
    assert command() == f"{REPEAT} --timeout 45"


def test_the_command_line_wins():
    other = 'bridge_url = "never used"\ntier = "gold"'
    Path("graphtck.toml").write_text(SETTINGS.replace('adapter = "builtin"', other))
    found = command("--adapter", "builtin", "--only=SCN-B-003", "--timeout", "30")
    assert found == "graphtck memory --no-config --adapter builtin --only SCN-B-003"


def test_paths_are_relative_to_the_file():
    Path("ci").mkdir()
    Path("ci/tck.toml").write_text(SETTINGS)
    assert command("--config", "ci/tck.toml", path="ci/out/r.json").startswith(REPEAT)


def test_files_that_were_not_asked_for_are_not_read():
    Path("pyproject.toml").write_text("not even TOML")
    assert main(["memory", "--only", "SCN-B-001"]) == 0
    Path("graphtck.toml").write_text("not even TOML")
    assert main(["memory", "--only", "SCN-B-001", "--no-config"]) == 0


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("adapter =", "adaptor =", ":5: unknown key 'adaptor'. Did you mean adapter?"),
        ("[memory]", "[memroy]", ":4: unknown key 'memroy'. Did you mean memory?"),
        ("45", "-1", ":1: timeout: '-1' is not a positive number"),
        ("json =", 'tier = "Silver"\njson =', ":7: tier cannot be 'Silver'. Did you mean silver?"),
        ("json =", 'start = "x"\njson =', ":7: set only one of adapter and start"),
        ("json =", "wipe = true\njson =", ":7: wipe cannot be a setting"),
        ('"builtin"', '["builtin"]', ":5: adapter must be one text"),
        ('"builtin"', "builtin", ":5: not valid TOML"),
        ("lanes = 1", "format = 2", ":2: this is format 2"),
    ],
)
def test_a_mistake_names_its_line(old, new, said, capsys):
    Path("graphtck.toml").write_bytes(as_windows_saves(SETTINGS.replace(old, new)))
    assert main(["memory"]) == 2
    assert f"graphtck.toml{said}" in capsys.readouterr().err


def test_a_mistyped_command_is_named_with_the_nearest(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["cyper"])
    assert "Did you mean cypher?" in capsys.readouterr().err
