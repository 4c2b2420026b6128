"""How a run ends: the exit code, the terminal summary and the repeating command."""

import shlex
from itertools import count
from pathlib import Path

import pytest

from graphtck.cli.progress import progress
from graphtck.errors import UsageError
from graphtck.results.jsonfile import load_report
from tests.results.samples import conclude, junit_failures, large_report, report, stand_in
from tests.support.tools import in_process

CURL = "curl -d '" + "long " * 60 + "' http://127.0.0.1:3001/add_message"
FAILURE = {
    "outcome": "fail",
    "clause": "SPEC-2.2.1",
    "statement": "Order MUST be kept.",
    "expected": "[1, 2]",
    "observed": "[2, 1]",
    "diff": ["-1", " 2", "+1"],
    "reproduce": [CURL, "curl second"],
}


@pytest.mark.parametrize(
    ("outcomes", "stopped", "options", "code"),
    [
        (["pass", "unsupported", "not_run"], "", {}, 0),
        (["pass", "fail"], "", {}, 1),
        (["unsupported"], "", {}, 1),
        (["not_run", "excluded"], "", {}, 2),
        (["pass", "fail"], "", {"unearned": []}, 0),
        (["pass"], "", {"unearned": ["No Gold."]}, 1),
        (["pass"], "", {"problems": ["A deviation passes."]}, 1),
        (["pass", "not_run"], "It died.", {"unearned": []}, 1),
        (["not_run"], "It died.", {}, 2),
    ],
)
def test_exit_code(outcomes, stopped, options, code):
    result = report({str(n): outcome for n, outcome in enumerate(outcomes)}, stopped=stopped)
    assert conclude(result, **options) == code


def test_an_interrupted_run_writes_its_reports_and_updates_nothing(capsys):
    result = report({"a": "pass", "b": "panic", "c": "not_run"})
    result.interrupt(["c"])
    with pytest.raises(KeyboardInterrupt):
        conclude(result, "--json", "r", "--junit", "x", "--baseline", "b", "--update-baseline")

    said = "Interrupted while running c."
    assert (load_report("r").interrupted, load_report("r").stopped) == (True, said)
    assert junit_failures("x") == ["it is panic", said]
    assert said in capsys.readouterr().out
    assert not Path("b").exists()


def test_a_log_gets_a_line_of_progress_now_and_then(capsys):
    clock = count(0, 4)
    with progress(7, clock=lambda: next(clock)) as bar:
        for case in report({str(n): "panic" if n == 4 else "pass" for n in range(7)}).cases:
            bar.advance(case)
    assert capsys.readouterr().err.splitlines() == [
        "3 of 7 done, after 12 s.",
        "6 of 7 done, 1 failed, after 24 s.",
    ]


def test_a_baseline_decides_over_a_tier():
    assert conclude({"a": "fail"}, "--baseline", "b.toml", "--update-baseline", unearned=["-"]) == 0


@pytest.mark.parametrize("colour", [False, True])
def test_a_failure_shows_its_evidence_and_the_verdict_comes_last(colour, capsys, monkeypatch):
    if colour:
        monkeypatch.setenv("FORCE_COLOR", "1")
    conclude(report({"a": FAILURE}, suite="memory", verdict="No tier."), "--start", "node s.js")

    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert CURL in lines
    assert "No tier." in lines[-1]
    rerun = "graphtck memory --start 'node s.js' --only a"
    for text in ("SPEC-2.2.1", "Order MUST be kept.", "[1, 2]", "[2, 1]", "+1", rerun):
        assert any(text in line for line in lines), text


def test_output_is_bounded_when_thousands_fail(capsys):
    result = large_report()
    result.cases[0].observed = result.cases[0].message = "x" * 1_000_000
    result.cases[0].reproduce = ["y" * 1_000_000, *["curl"] * 1000]
    conclude(result)
    printed = capsys.readouterr().out
    assert len(printed.splitlines()) < 200
    assert len(printed) < 20_000
    assert "The first 10 of 37 causes hold 530 of 1,949 cases." in printed


def test_details_list_every_case_that_does_not_pass(capsys):
    conclude({f"case{n}": "missing" for n in range(100)}, "--details")
    assert capsys.readouterr().out.count("missing  it is missing") == 100


def test_the_command_repeats_the_run_and_neither_writes_nor_wipes():
    kept = ["--start", "sh -c 'a $b'", "--tier", "gold", "--only", "a*", "--only=-b"]
    run = stand_in(
        lambda run: run, *kept, "--supplement", "--timeout", "2.5", "--wipe", "--json", "r.json"
    )

    assert shlex.split(run.command_line())[2:] == [*kept, "--supplement", "--timeout", "2.5"]
    assert "--tier" not in run.command_line(only="c")
    assert run.command_line(only="c").endswith("--timeout 2.5 --only c")


def test_secrets_reach_no_report(folder, capsys, monkeypatch):
    monkeypatch.setenv("MEMORY_API_KEY", "sample-secret-1")
    files = [word for name in ("json", "junit", "html", "markdown") for word in (f"--{name}", name)]
    conclude(
        {"a": {"outcome": "fail", "message": "bad key sample-secret-1"}},
        *("--engine", "bolt://user:sample-secret-2@127.0.0.1"),
        *("--start", "DB_PASSWORD=sample-secret-3 serve --key sample-secret-1"),
        *("--baseline", "baseline", "--update-baseline", *files),
    )
    written = [path.read_text(encoding="utf-8") for path in folder.iterdir()]
    assert len(written) == 5
    assert all("sample-secret" not in text for text in [*written, capsys.readouterr().out])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--update-baseline"], "needs --baseline"),
        (["--json", "."], "it is a folder"),
        (["--json", "page.md/r.json"], "is not a folder"),
        (["--markdown", "page.md", "--docs", "./page.md"], "both name"),
        (["--docs", "absent.md"], "Cannot read absent.md"),
    ],
)
def test_a_wrong_file_is_refused(words, said, folder):
    (folder / "page.md").write_text("Ours.")
    with pytest.raises(UsageError, match=said):
        conclude({"a": "pass"}, *words)
    assert (folder / "page.md").read_text() == "Ours."


@pytest.mark.parametrize("value", ["0", "-1", "nan", "inf", "soon"])
def test_a_time_limit_must_be_positive(value):
    done = in_process("memory", f"--timeout={value}")
    assert done.returncode == 2
    assert "not a positive number" in done.stderr
