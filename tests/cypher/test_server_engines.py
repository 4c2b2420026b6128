"""The adapters of FalkorDB and Apache AGE, as far as they go without their servers."""

import datetime
import math

import pytest

from graphtck.adapters.engines import age, age_sql, agtype, falkordb
from graphtck.adapters.engines.servers import Address, server_limit_ms
from graphtck.cypher import LimitError, Node, Path, Phase, Relationship, Temporal, UnsupportedError
from graphtck.cypher.adapter import UnsupportedParameterError
from graphtck.cypher.values import fingerprint
from graphtck.results.secrets import redact_command
from graphtck.support.process import free_port
from tests.cypher.kits import EMPTY, cypher, query, write_kit
from tests.support.tools import need_extra


@pytest.mark.parametrize(
    ("form", "text", "address"),
    [
        (falkordb.FORM, "falkordb://db", Address("db", 6379, "graphtck", None)),
        (falkordb.FORM, "falkordb://[::1]:7/mine/", Address("::1", 7, "mine", None)),
        (age.FORM, "postgresql://db", Address("db", 5432, "graphtck", None)),
        (age.FORM, "age://db:1/my%20base", Address("db", 1, "graphtck", "my base")),
        (age.FORM, "age://db/base/mine", Address("db", 5432, "mine", "base")),
    ],
)
def test_an_address(form, text, address):
    assert form.read(text) == address


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("falkordb", "Give its address, as --engine falkordb://HOST"),
        ("age:///base", "not of the form age://HOST"),
        ("age://127.0.0.1:hunter2", "not of the form age://HOST"),
        ("age://127.0.0.1:{port}/base/x');--", "cannot name the graph"),
        ("falkordb://:hunter2@127.0.0.1:{port}", "set FALKORDB_USERNAME and FALKORDB_PASSWORD"),
        ("postgres://127.0.0.1:{port}/base?password=hunter2", "set PGUSER and PGPASSWORD"),
        ("redis://:hunter2@127.0.0.1:{port}", "neo4j+ssc, falkordb, age"),
        ("falkordb://127.0.0.1:{port}", "Cannot use FalkorDB at falkordb://127.0.0.1"),
        ("postgresql://127.0.0.1:{port}", "Cannot use PostgreSQL at postgresql://127.0.0.1"),
    ],
)
def test_an_address_that_leads_nowhere(tmp_path, address, message):
    if message.startswith("Cannot use"):
        need_extra("falkordb", "falkordb")
        need_extra("psycopg", "age")
    write_kit(tmp_path, query("RETURN 1") + EMPTY)
    run = cypher(tmp_path, "--kit", ".", "--engine", address.format(port=free_port()))
    assert run.code == 2
    assert message in run.err
    assert "hunter2" not in run.out + run.err


@pytest.mark.parametrize("name", ["FALKORDB_PASSWORD", "PGPASSWORD"])
def test_a_password_stays_out_of_a_report(name, monkeypatch):
    assert redact_command(f"{name}=pw restart") == f"{name}=${name} restart"
    monkeypatch.setenv(name, "hunter2")
    assert redact_command("restart -a hunter2") == f"restart -a ${name}"


def test_the_suites_limit_fires_before_the_servers():
    assert 500 < server_limit_ms(0.5) < 2000
    assert server_limit_ms(math.inf) == 2**31 - 1


def test_falkordbs_values():
    need_extra("falkordb", "falkordb")
    import falkordb as client
    from dateutil.relativedelta import relativedelta

    noon = datetime.datetime(2020, 1, 2, 12, tzinfo=datetime.UTC)
    nodes = [client.Node(0, labels=["A"], properties={"t": [noon]}), client.Node(1)]
    path = client.Path(nodes, [client.Edge(1, "T", 0, edge_id=0)])
    first = Node(["A"], {"t": [Temporal("2020-01-02T12:00")]}, 0)
    assert falkordb.convert({"p": path, "d": relativedelta(years=1, days=2, seconds=61)}) == {
        "p": Path((first, Node((), {}, 1)), (Relationship("T", {}, 0, 1, 0),), (False,)),
        "d": Temporal("P1Y2DT1M1S"),
    }


VERTEX = '{"id": 1, "label": "", "properties": {"s": "}::vertex \\\\"}}::vertex'
EDGE = '{"id": 2, "label": "T", "end_id": 1, "start_id": 1, "properties": {}}::edge'
NODE, LINK = Node([], {"s": "}::vertex \\"}), Relationship("T")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (None, None),
        ("[1, 1.0, 1.5::numeric, NaN, -Infinity]", [1, 1.0, 1.5, math.nan, -math.inf]),
        (f"[{VERTEX}, {EDGE}, {VERTEX}]::path", Path([NODE, NODE], [LINK], [True])),
        (f'{{"k": [{VERTEX}, {EDGE}, {VERTEX}]}}', {"k": [NODE, LINK, NODE]}),
        ('{"id": 1, "label": "A", "properties": {}}', {"id": 1, "label": "A", "properties": {}}),
    ],
)
def test_ages_values(text, value):
    assert fingerprint(agtype.read(text)) == fingerprint(value)


@pytest.mark.parametrize(
    ("value", "named"),
    [([Temporal("2020-01-02")], "Temporal"), (b"1", "bytes"), ({"a`b": 1}, "backtick")],
)
def test_a_parameter_that_falkordbs_client_cannot_write(value, named):
    need_extra("falkordb", "falkordb")
    falkordb.check_parameters({"p": [{"a b": 'x"'}, None, 1.5]})
    with pytest.raises(UnsupportedParameterError, match=named):
        falkordb.check_parameters({"p": value})


@pytest.mark.parametrize(
    "text", ["RETURN '$$' // %s", "RETURN '$q0$) AS (c agtype); SELECT $q1$'", "RETURN $q0"]
)
def test_a_query_stays_text_in_its_sql(text):
    sql = age_sql.statement("graph", text, 2, has_parameters=True)
    quote = "$" + sql.split("$")[1] + "$"
    before, inside, after = sql.split(quote, 2)
    assert (before, inside.strip()) == ("SELECT * FROM cypher('graph', ", text)
    assert after == ", $1) AS (c0 agtype, c1 agtype)"


@pytest.mark.parametrize(
    ("text", "columns", "more"),
    [
        ("RETURN [1,  2], 'a, b' AS `x y`, n.limit LIMIT 1", ["[1,  2]", "x y", "n.limit"], False),
        ("CREATE ({s: 'RETURN 1'})", [], False),
        ("MATCH (n) RETURN *, 1 AS a", ["a"], True),
        ("RETURN 1::numeric", [], True),
    ],
)
def test_the_columns_that_a_query_names(text, columns, more):
    assert age_sql.written_columns(text) == (columns, more)


def test_the_columns_that_age_names():
    tree = ':aliasname cypher :colnames ("c0" "c1")} :aliasname\n_ :colnames ("z" "f\\(x\\ y\\)")}'
    assert age_sql.analysed_columns(tree) == ["z", "f(x y)"]


def test_ages_errors_go_by_their_state_and_never_by_their_text():
    states = ("42703", "42P02", "22012", "22023")
    kinds = [age.refusal(state, "syntax error", Phase.RUNTIME).type for state in states]
    assert kinds == ["SyntaxError", "ParameterMissing", "ArithmeticError", None]
    assert isinstance(age.refusal("0A000", "", None), UnsupportedError)
    assert isinstance(age.refusal("57014", "", None), LimitError)
