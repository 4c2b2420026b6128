"""A wrong answer of each kind lands in its class, and a right one in an unusual form passes."""

import pytest

from tests.cypher.kits import (
    EMPTY,
    NO_EFFECTS,
    effects,
    error,
    query,
    scripted,
    setup,
    table,
    write_kit,
)

BAGS = " (ignoring element order for lists)"
A, B = "Node(['A'], id=1)", "Node(['B'], id=2)"
DATE = "'2020-02-29'"
TEMPORAL = f"Temporal({DATE})"
PROCEDURE = (
    "And there exists a procedure my.proc(in :: FLOAT?) :: (out :: STRING?) :\n"
    "| in | out |\n| 1.0 | 'one' |\n| 1.0 | 'uno' |\n| null | 'none' |\n"
)


def does(script):
    return query(f"// {script}")


def value(given, expected, how=", in any order", cypher=""):
    return query(f"{cypher} // rows('x', [{given}])") + table("x", expected, how=how)


def writes(before, script, *counts):
    return setup(f"// {before}") + does(script) + (effects(*counts) if counts else NO_EFFECTS)


def path(start, end):
    return f"Path.through([{A}, {B}], [Relationship('T', start={start}, end={end})])"


CASES = {
    "pass": {
        "rows in another order": does("rows('x', [2], [1])") + table("x", "1", "2"),
        "columns in another order": does("rows('b a', [2, 1])") + table("a | b", "1 | 2"),
        "NaN": value("float('nan')", "NaN"),
        "negative zero": value("-0.0", "0.0"),
        "two layers of escapes": value(r"""'a\\b\'|\n'""", r"'a\\\\b\'\|\n'"),
        "labels in any order": value("Node(['B', 'A'], {'k': 1}, 7)", "(:A:B {k: 1})"),
        "a backward path": value(path(2, 1), "<(:A)<-[:T]-(:B)>"),
        "nested bags": value("[[2, 1], {'k': [4, 3]}]", "[{k: [3, 4]}, [1, 2]]", BAGS),
        "a header without rows": does("rows('x')") + table("x"),
        "parameters": "And parameters are:\n| p | {k: [1.0, null]} |\n"
        + value("parameters['p']", "{k: [1.0, null]}"),
        "a procedure": PROCEDURE
        + does("rows('out', *engine.procedures['my.proc'].call(1))")
        + table("out", "'one'", "'uno'"),
        "a procedure called with null": PROCEDURE
        + does("rows('out', *engine.procedures['my.proc'].call(None))")
        + table("out", "'none'"),
        "a named graph": "And the pair graph\n" + value("len(engine.nodes)", "2"),
        "a fresh graph": value("len(engine.nodes) + len(engine.procedures)", "0"),
        "an error in its phase": does("fail('TypeError', 'runtime')")
        + error("TypeError", "runtime"),
        "an error at any time": does("fail('TypeError')") + error("TypeError", "any time"),
        "an error behind lazy rows": does(
            "engine.answer = Result(['x'], (fail('TypeError', 'runtime') for _ in [1]))"
        )
        + error("TypeError", "runtime"),
        "an overwritten property": writes(
            "node(1, k=1)", "node(1, k=1.0)", "+properties 1", "-properties 1"
        ),
        "labels counted by name": writes(
            "node(1, 'A')", "node(2, 'A', 'B')", "+nodes 1", "+labels 1"
        ),
        "a stored NaN": writes("node(1, k=float('nan'))", "pass"),
        "a relationship's id reused": writes(
            "node(1); link(1, 1, 'T', 1)",
            "link(1, 1, 'U', 1)",
            "+relationships 1",
            "-relationships 1",
        ),
        "the snapshot before a control query": does("node(1)")
        + query("// node(2); rows('x', [1])", "When executing control query")
        + table("x", "1")
        + effects("+nodes 1"),
        "a temporal value": value(TEMPORAL, DATE, cypher=f"RETURN date({DATE}) AS x"),
        "a date made a string": value(DATE, DATE, cypher=f"RETURN toString(date({DATE})) AS x"),
        "a string beside a date": value(
            DATE, DATE, cypher=f"WITH {DATE} AS x, date() AS d RETURN x"
        ),
        "a zone's name": value("'+01:00'", "'+01:00'", cypher="RETURN time().offset AS x"),
        "an engine that prints": does("print('hi'); os.write(1, b'x'); sys.stdin.read()") + EMPTY,
    },
    "wrong_result": {
        "a float for an integer": value("1.0", "1"),
        "a boolean for an integer": value("True", "1"),
        "a string for an integer": value("'1'", "1"),
        "a float that is nearly right": value("0.1 + 0.2", "0.3"),
        "a type deep inside": value("[{'k': [1]}]", "[{k: [1.0]}]"),
        "a null entry for none": value("{'k': None}", "{}"),
        "a map for a node": value("{'k': 1}", "({k: 1})"),
        "an extra label": value("Node(['A', 'B'])", "(:A)"),
        "a label twice": value("Node(['A', 'A'])", "(:A)"),
        "another type": value("Relationship('t')", "[:T]"),
        "a reversed path": value(path(1, 2), "<(:A)<-[:T]-(:B)>"),
        "a list for a path": value(f"[{A}]", "<(:A)>"),
        "a list in another order": value("[2, 1]", "[1, 2]"),
        "a set for a bag": value("[1, 2, 2]", "[1, 1, 2]", BAGS),
        "a lost duplicate row": does("rows('x', [1])") + table("x", "1", "1"),
        "an extra duplicate row": does("rows('x', [1], [1])") + table("x", "1"),
        "rows out of order": does("rows('x', [2], [1])") + table("x", "1", "2", how=", in order"),
        "ordered rows of bags": does("rows('x', [[2]], [[1]])")
        + table("x", "[1]", "[2]", how=f", in order{BAGS}"),
        "cells swapped in a row of bags": does("rows('a b', [2, 1])")
        + table("a | b", "1 | 2", how=BAGS),
        "a row where none should be": does("rows('x', [1])") + EMPTY,
        "a wrong control query": does("pass")
        + EMPTY
        + "\n"
        + query("// rows('x', [2])", "When executing control query")
        + table("x", "1"),
        "a string for a date": value(DATE, DATE, cypher=f"RETURN date({DATE}) AS x"),
        "a string for a stored date": setup(f"CREATE ({{d: date({DATE})}})")
        + value(f"Node([], {{'d': {DATE}}})", f"({{d: {DATE}}})", cypher="MATCH (x) RETURN x"),
        "a string for a date made of one": value(
            DATE, DATE, cypher=f"WITH {DATE} AS s RETURN date(s) AS x"
        ),
        "a date for a string": value(TEMPORAL, DATE, cypher=f"RETURN {DATE} AS x"),
        "a date that was not made a string": value(
            TEMPORAL, DATE, cypher=f"RETURN toString(date({DATE})) AS x"
        ),
    },
    "wrong_columns": {
        "another case": does("rows('X', [1])") + table("x", "1"),
        "half a character": does(r"rows('\ud800', [1])") + table("x", "1"),
        "an extra column": does("rows('x y', [1, 2])") + table("x", "1"),
        "a column twice": does("rows('x x', [1, 1])") + table("x", "1"),
        "of an empty result": does("rows('y')") + table("x"),
        "untold and undeclared": does("rows(None)") + table("x"),
    },
    "wrong_side_effects": {
        "an unexpected write": does("node(1)") + EMPTY,
        "a lost write": writes("pass", "pass", "+nodes 1"),
        "an unlisted count": writes("pass", "node(1, k=1)", "+nodes 1"),
        "a date made a string": writes(f"node(1, k={TEMPORAL})", f"node(1, k={DATE})"),
        "a moved relationship": writes(
            "node(1); node(2); link(1, 1, 'T', 2)", "link(1, 2, 'T', 1)"
        ),
        "a node's id reused": writes("node(1)", "node(1)", "+nodes 1", "-nodes 1"),
        "a failed query that wrote": does("node(1); fail('TypeError', 'runtime')")
        + error("TypeError", "runtime"),
        "a failed query that moved a label": setup("// node(1, 'A'); node(2)")
        + does("node(2, 'A'); fail('TypeError', 'runtime')")
        + error("TypeError", "runtime"),
        "an unreadable graph": does("engine.snapshot_script = fail") + EMPTY,
    },
    "wrong_error": {
        "none": does("pass") + error("TypeError", "runtime"),
        "another type": does("fail('SyntaxError', 'runtime')") + error("TypeError", "runtime"),
        "an unknown type": does("fail(None, 'runtime')") + error("TypeError", "any time"),
        "too early": does("fail('TypeError', 'compile time')") + error("TypeError", "runtime"),
        "too late": does("fail('TypeError', 'runtime')") + error("TypeError", "compile time"),
        "no phase, undeclared": does("fail('TypeError')") + error("TypeError", "runtime"),
    },
    "unexpected_error": {
        "for rows": does("fail('TypeError', 'runtime')") + table("x", "1"),
        "for no rows": does("fail()") + EMPTY,
    },
    "missing": {
        "a construct": does("throw(UnsupportedError('FOREACH'))") + EMPTY,
        "not the expected error": does("throw(UnsupportedError('FOREACH'))")
        + error("SyntaxError", "compile time"),
        "not implemented": does("throw(NotImplementedError('CALL'))") + EMPTY,
    },
    "setup": {
        "an error": setup("// fail('TypeError', 'runtime')")
        + does("pass")
        + error("TypeError", "runtime"),
        "a construct": setup("// throw(UnsupportedError('MERGE'))") + does("pass") + EMPTY,
        "a parameter": does("throw(UnsupportedParameterError('maps'))") + EMPTY,
    },
    "timeout": {
        "the engine's own limit": does("throw(LimitError('too deep'))") + EMPTY,
        "no memory": does("throw(MemoryError())") + EMPTY,
        "endless rows": does("engine.answer = Result(['x'], iter(lambda: [1], None))") + EMPTY,
    },
    "panic": {
        "an exception is no Cypher error": does("throw(TypeError('oops'))")
        + error("TypeError", "any time"),
        "in the setup": setup("// 1 / 0") + does("pass") + EMPTY,
        "not a result": does("engine.answer = []") + EMPTY,
        "not a value": value("{1}", "[1]"),
        "a ragged row": does("rows('x', [1, 2])") + table("x", "1"),
        "a list that holds itself": does("x = []; x.append(x); rows('x', [x])") + table("x", "[]"),
        "elements without ids": does("engine.nodes[1] = Node()") + effects("+nodes 1"),
        "elements that share an id": does("node(1); engine.nodes[2] = Node(id=1)")
        + effects("+nodes 1"),
    },
}
LISTED = [(outcome, name) for outcome, group in CASES.items() for name in group]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = write_kit(tmp_path_factory.mktemp("kit"), *(CASES[o][name] for o, name in LISTED))
    (folder / "graphs" / "pair").mkdir(parents=True)
    (folder / "graphs" / "pair" / "pair.cypher").write_text("// node(1); node(2);\n")
    return scripted(folder, "--details")


def found(run, outcome, name):
    return run.cases[f"Own:{LISTED.index((outcome, name)) + 1}"]


@pytest.mark.parametrize(("outcome", "name"), LISTED)
def test_class(run, outcome, name):
    case = found(run, outcome, name)
    assert case["outcome"] == outcome, case["message"]
    assert bool(case["message"]) == (outcome != "pass")
    assert "\n" not in case["message"]
    assert not case["unchecked"]
    # A slip in a script would be a panic too.
    assert "NameError" not in case["message"]


def test_a_failure_shows_its_query_its_place_and_a_diff(run, tmp_path):
    case = found(run, "wrong_result", "a float for an integer")
    assert case["diff"] == ["  | x |", "- | 1 |", "+ | 1.0 |"]
    assert case["statement"].strip() == "// rows('x', [1.0])"
    assert case["source"].startswith("features/Own.feature:")
    alone = scripted(write_kit(tmp_path, CASES["wrong_result"]["a float for an integer"]))
    for text in ("features/Own.feature:", "rows('x', [1.0])", "+ | 1.0 |", "--only Own:1"):
        assert text in alone.out
    assert run.code == alone.code == 1


@pytest.mark.parametrize(
    ("outcome", "name", "words"),
    [
        ("wrong_result", "a string for a date", f"should be | temporal({DATE}) |"),
        ("wrong_result", "rows out of order", "wrong order: row 1 should be | 1 |"),
        ("wrong_result", "a lost duplicate row", "expected 2 rows, got 1: | 1 | is missing"),
        ("wrong_side_effects", "a node's id reused", "was a deleted id reused?"),
        (
            "wrong_side_effects",
            "a failed query that wrote",
            "failed, but changed the graph: +nodes 1",
        ),
        ("wrong_error", "an unknown type", "got an error of unknown type at runtime: refused"),
        ("panic", "not a value", "type set is not a Cypher value"),
    ],
)
def test_reason(run, outcome, name, words):
    assert words in found(run, outcome, name)["message"]


def test_details_list_every_case_that_does_not_pass(run):
    for case in run.cases.values():
        assert (f"  {case['id']}  {case['outcome']}  " in run.out) == (case["outcome"] != "pass")


def test_an_error_without_a_type_passes_only_under_its_blind_spot_and_unchecked(tmp_path):
    raised = ["fail(None, 'runtime')", "fail('SyntaxError', 'runtime')", "pass"]
    write_kit(tmp_path, *(does(script) + error("TypeError", "runtime") for script in raised))
    run = scripted(tmp_path, engine="tests.cypher.scripted:Untyped")
    assert run.outcomes == ["pass", "wrong_error", "wrong_error"]
    assert run.section("unchecked")["rows"] == [["the type of the error", "1"]]


def test_passes_that_need_a_declared_blind_spot_are_counted_apart(tmp_path):
    cases = [
        (CASES["wrong_error"]["no phase, undeclared"], "pass", ["phase"]),
        (CASES["wrong_columns"]["untold and undeclared"], "pass", ["empty_columns"]),
        (CASES["wrong_result"]["a string for a date"], "pass", ["temporal_types"]),
        (CASES["pass"]["an error in its phase"], "pass", []),
        (CASES["pass"]["an error at any time"], "pass", []),
        (CASES["pass"]["a temporal value"], "pass", []),
        (CASES["wrong_error"]["too early"], "wrong_error", []),
        (CASES["wrong_error"]["an unknown type"], "wrong_error", []),
        (CASES["wrong_columns"]["of an empty result"], "wrong_columns", []),
        (does("rows(None)") + table("x", "1"), "wrong_result", []),
        (CASES["wrong_result"]["a date for a string"], "wrong_result", []),
        (CASES["pass"]["a procedure"], "setup", []),
    ]
    write_kit(tmp_path, *(steps for steps, *_ in cases))
    run = scripted(tmp_path, engine="tests.cypher.scripted:Blind")
    observed = [(case["outcome"], case["unchecked"]) for case in run.cases.values()]
    assert observed == [(outcome, unchecked) for _, outcome, unchecked in cases]
    assert ["Passed and checked in full", "3 / 12", "25.0%"] in run.section("headline")["rows"]
    assert [cases for _, cases in run.section("unchecked")["rows"]] == ["1", "1", "1"]
