"""The line protocol: its values and errors, and the worked example in Go."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cypher.kits import EMPTY, cypher, error, only, query, table, write_kit
from tests.support.docs import blocks
from tests.support.tools import ROOT, graphtck, need_cypher_kit, need_program

PAGE = "docs/engines/engine-adapters.md"
LINK = {"id": 1, "type": "T", "start": 2, "end": 1}


def echo(**hello):
    program = Path(__file__).with_name("echo_program.py")
    return shlex.join([sys.executable, "-S", str(program), json.dumps(hello)])


def value(sent, expected):
    return query(f'{{"columns": ["x"], "rows": [[{sent}]]}}') + table("x", expected)


def path(*ids):
    return json.dumps({"path": {"nodes": [{"id": n} for n in ids], "relationships": [LINK]}})


def test_values_and_errors(tmp_path):
    defined = {
        "op": "procedure",
        "name": "p",
        "inputs": [{"name": "a", "type": "FLOAT?"}],
        "outputs": [{"name": "b", "type": "STRING?"}],
        "rows": [[{"float": "NaN"}, "x"]],
    }
    procedure = "And there exists a procedure p(a :: FLOAT?) :: (b :: STRING?):\n|a|b|\n|NaN|'x'|\n"
    refusal = '{"error": {"message": "no", "type": "TypeError", "phase": "%s"}}'
    cases = [
        (
            value('[9223372036854775807, 1.0, {"float": 1}]', "[9223372036854775807, 1.0, 1.0]"),
            "pass",
        ),
        (value('[{"float": "-Inf"}, "é", {"map": {"node": 1}}]', "[-Inf, 'é', {node: 1}]"), "pass"),
        (
            value('{"node": {"id": "a", "labels": ["A"], "properties": {"k": 1}}}', "(:A {k: 1})"),
            "pass",
        ),
        (value(json.dumps({"relationship": LINK}), "[:T]"), "pass"),
        (value(path(1, 2), "<()<-[:T]-()>"), "pass"),
        (procedure + value("PROCEDURE", f"'{json.dumps(defined)}'"), "pass"),
        (query(refusal % "runtime") + error("TypeError", "runtime"), "pass"),
        (query('{"rows": []}') + table("x"), "pass"),
        (value("1", "1.0"), "wrong_result"),
        (value('{"temporal": "P1D"}', "'P1D'"), "wrong_result"),
        (query(refusal % "compile time") + error("TypeError", "runtime"), "wrong_error"),
        (query('{"unsupported": "CALL"}') + EMPTY, "missing"),
        (query('{"unsupported_parameter": "maps"}') + EMPTY, "setup"),
        (query('{"limit": "too deep"}') + EMPTY, "timeout"),
        (query('{"panic": "index out of range"}') + EMPTY, "panic"),
        (query(refusal % "later") + error("TypeError", "any time"), "panic"),
        (query("{}") + EMPTY, "panic"),
        (value('{"k": 1}', "{k: 1}"), "panic"),
        (value(path(1, 3), "<()<-[:T]-()>"), "panic"),
        (query("starting up") + EMPTY, "panic"),
        (query("exit") + EMPTY, "panic"),
        (value("1", "1"), "pass"),
    ]
    write_kit(tmp_path, *(steps for steps, _ in cases))
    program = echo(procedures=True, blind_spots=["empty_columns"])
    run = cypher(tmp_path, "--kit", ".", "--start", program, "--lanes", 1)
    assert run.outcomes == [outcome for _, outcome in cases]
    assert run.cases["Own:8"]["unchecked"] == ["empty_columns"]
    assert "logs go to stderr): 'starting up'" in run.cases["Own:20"]["message"]
    assert run.cases["Own:21"]["message"] == "the program exited with status 1"
    assert run.cases["Own:21"]["observed"] == "last words"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (echo(protocol=2), "this graphtck speaks version 1"),
        (echo(blind_spots=["rows"]), "The known ones are phase"),
        ("./no-such-program", "not found"),
    ],
    ids=["newer protocol", "unknown blind spot", "no program"],
)
def test_a_program_that_cannot_be_judged(tmp_path, command, message):
    run = cypher(write_kit(tmp_path, value("1", "1")), "--kit", ".", "--start", command)
    assert (run.code, run.report) == (2, {})
    assert message in run.err


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    program = tmp_path_factory.mktemp("go") / "line-engine"
    go = need_program("go", "install Go")
    subprocess.run(
        [go, "build", "-buildvcs=false", "-o", program],
        cwd=ROOT / "examples/line-engine",
        check=True,
    )
    return program


@pytest.mark.slow
def test_the_example_passes_what_it_implements(example, tmp_path):
    need_cypher_kit()
    passing = [
        "expressions/literals/Literals5:1",
        "expressions/literals/Literals2:9",
        "clauses/create/Create1:5",
    ]
    run = cypher(tmp_path, "--start", example, *only(*passing, "clauses/unwind/Unwind1:1"))
    assert [run.cases[case_id]["outcome"] for case_id in passing] == ["pass"] * 3
    assert run.section("missing")["rows"] == [
        ["this form of UNWIND", "1", "clauses/unwind/Unwind1:1"]
    ]


@pytest.mark.slow
def test_the_manuals_session_is_the_examples(example):
    lines = blocks(PAGE, "text")[0].splitlines()
    requests = "".join(f"{line[2:]}\n" for line in lines[::2])
    done = subprocess.run([example], input=requests, capture_output=True, text=True, check=True)
    assert list(map(json.loads, done.stdout.splitlines())) == [
        json.loads(r[2:]) for r in lines[1::2]
    ]


@pytest.mark.slow
def test_the_manuals_command(example):
    need_cypher_kit()
    done = graphtck(*shlex.split(blocks(PAGE, "sh")[1])[1:], cwd=ROOT)
    assert "6 of 6 passed" in done.stdout
