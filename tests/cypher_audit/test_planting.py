"""A planted fault is where it says that it is, and nowhere else."""

import subprocess
import sys
import textwrap

import pytest

from graphtck.cypher import QueryError
from graphtck.cypher_audit import planting
from graphtck.cypher_audit.changes import setting
from graphtck.cypher_audit.faulty import FaultyEngine
from graphtck.cypher_audit.planting import Fault, Replacement, Rewrite, clauses, expression
from graphtck.cypher_audit.witnesses import UnrealError, prove
from graphtck.engine import Graph, lexer, operators
from graphtck.engine import syntax as ast
from graphtck.engine.executor import iteration
from graphtck.engine.functions import FUNCTIONS, strings
from graphtck.engine.store import Store

NO_LIMIT = Rewrite("LIMIT", setting(limit=None))
TWO = "UNWIND [1, 2] AS x"


def values(query, *how, setup=(), **more):
    engine = FaultyEngine([Fault("test/fault", "", "", how, **more)])
    for statement in setup:
        engine.run(statement, {})
    return [value for row in engine.run(query, {}).rows for value in row]


def test_the_examples_in_the_docstring_are_real():
    faults = []
    names = vars(planting) | {"ast": ast, "Store": Store}
    names["Fault"] = lambda *given, **more: faults.append(Fault(*given, **more))
    code = [line for line in planting.__doc__.splitlines() if line.startswith("    ")]
    exec(textwrap.dedent("\n".join(code)), names)
    assert [prove(fault).wrong for fault in faults] == [
        "{`sum(DISTINCT x)`: 4}",
        "3 elements in the graph, with (:A)",
    ]


def test_planting_imports_neither_cases_nor_the_catalogue():
    code = "import sys, graphtck.cypher_audit.witnesses; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "graphtck.cypher_audit.planting" in modules
    assert "cypher_audit.faults" not in modules
    assert "cypher.reading.catalogue" not in modules


def test_a_fault_is_confined_by_constructs_by_site_and_by_the_graph():
    query = f"{TWO} RETURN x LIMIT 1"
    assert values(query, NO_LIMIT) == [1, 2]
    assert values(query, NO_LIMIT, needs={"ORDER BY"}) == [1]
    assert values(f"{TWO} RETURN x ORDER BY x LIMIT 1", NO_LIMIT, needs={"ORDER BY"}) == [1, 2]
    inner = Rewrite("LIMIT", NO_LIMIT.change, lambda site: site.inside("CALL { }"))
    assert values(query, inner) == [1]
    assert values(f"CALL {{ {query} }} RETURN x", inner) == [1, 2]
    filled = {"given": lambda runtime: len(runtime.store.nodes.all)}
    assert values(query, NO_LIMIT, **filled) == [1]
    assert values(query, NO_LIMIT, setup=["CREATE ()"], **filled) == [1, 2]


def test_a_node_can_give_way_to_another_or_to_several():
    doubled = Rewrite("+", lambda node: expression("2 * $it", it=node))
    assert values("RETURN 1 + (1 + 1)", doubled) == [10]
    repeated = Rewrite("UNWIND", lambda clause: [clause, *clauses("UNWIND [0, 0] AS again")])
    assert values(f"{TWO} RETURN x", repeated) == [1, 1, 2, 2]


def test_a_rewrite_neither_hides_a_syntax_error_nor_makes_one():
    with pytest.raises(QueryError, match="LIMIT cannot be -1"):
        values("RETURN 1 LIMIT -1", NO_LIMIT)
    assert values(f"{TWO} RETURN x", Rewrite("UNWIND", lambda _: [])) == [1, 2]


@pytest.mark.parametrize(
    ("owner", "name", "query"),
    [
        (operators, "add", "RETURN 1 + 1"),
        (operators, "add", "UNWIND [1, 1] AS x RETURN sum(x)"),
        (operators.BINARY, "+", "RETURN 1 + 1"),
        (strings, "left", "RETURN left('ab', 1)"),
        (FUNCTIONS["left"], "body", "RETURN left('ab', 1)"),
    ],
)
def test_a_function_is_replaced_wherever_it_is_held_and_then_put_back(owner, name, query):
    right = values(query)
    assert values(query, Replacement(owner, name, lambda real, *given: real(*given) * 2)) == [
        right[0] * 2
    ]
    assert [row[0] for row in Graph().run(query).rows] == right


def test_a_rule_of_the_compiler_and_the_lexer_can_be_replaced():
    never = Replacement(iteration, "_subquery", lambda *_: lambda row: 7)
    assert values("RETURN COUNT { () }", never) == [7]
    assert values("RETURN COUNT { () }") == [0]
    ones = Replacement(lexer, "tokenize", lambda real, text: real(text.replace("0", "1")))
    assert values("RETURN 20") == [20]
    assert values("RETURN 20", ones) == [21]


def test_what_a_fault_keeps_in_the_store_ends_with_a_reset():
    engine = FaultyEngine()
    vars(engine.runtime.store)["kept"] = True
    engine.reset()
    assert "kept" not in vars(engine.runtime.store)


def test_the_engine_is_whole_again_after_a_fault_crashes():
    with pytest.raises(ZeroDivisionError):
        values("RETURN 1 + 1", Replacement(operators, "add", lambda *_: 1 / 0))
    assert values("RETURN 1 + 1") == [2]


@pytest.mark.parametrize(
    ("witness", "how", "complaint"),
    [
        ("RETURN 1 LIMIT 1", NO_LIMIT, "gets the right answer"),
        (
            f"{TWO} RETURN x",
            Rewrite("list literal", lambda _: expression("[2, 1]")),
            "right answer",
        ),
        ("RETURN 1 + 1", Rewrite("+", lambda _: expression("1 / 0")), "not a wrong answer"),
        ("RETURN 1 + 1", Replacement(operators, "add", lambda *_: 1 / 0), "ZeroDivisionError"),
    ],
)
def test_a_fault_that_changes_no_answer_or_only_fails_is_not_real(witness, how, complaint):
    with pytest.raises(UnrealError, match=complaint):
        prove(Fault("test/fault", "", witness, how))


@pytest.mark.parametrize(
    ("id_", "at"), [("test/a.b", "LIMIT"), ("test/a", "LIMITS"), ("test/a", ast.Clause)]
)
def test_a_misnamed_fault_is_refused(id_, at):
    with pytest.raises(ValueError, match=r"a\.b|LIMITS|Clause"):
        Fault(id_, "", "", Rewrite(at, NO_LIMIT.change))
