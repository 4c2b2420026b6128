import pytest

from graphtck.engine import CypherError, constructs, syntax
from graphtck.engine.constructs import CONSTRUCTS, constructs_in

NAMED = {
    "OPTIONAL MATCH (a:A:B)<-[:T|U*2]-(b {k: $p}), p = (c)--() WHERE a.k IS NOT NULL RETURN *": (
        "OPTIONAL MATCH; several patterns; WHERE; label; several labels; properties in a pattern; "
        "parameter; relationship; incoming relationship; variable-length relationship; "
        "relationship type; alternative types; named path; undirected relationship; "
        "IS NOT NULL; property access; RETURN; RETURN *"
    ),
    "UNWIND [1] AS x WITH DISTINCT * ORDER BY x DESC, -x SKIP (1) LIMIT 2 FINISH": (
        "UNWIND; list literal; WITH; WITH *; DISTINCT; ORDER BY; several sort keys; SKIP; LIMIT; "
        "DESC; unary -; FINISH"
    ),
    "CYPHER 5 EXPLAIN USE neo4j MATCH (n) OFFSET 1 + 1 RETURN n, count(DISTINCT n)": (
        "CYPHER prefix; EXPLAIN; USE; MATCH; ORDER BY, SKIP or LIMIT as a clause; OFFSET; +; "
        "RETURN; grouping key; aggregate count; DISTINCT in an aggregate"
    ),
    "MERGE (n IS A&B) ON CREATE SET n += {} REMOVE n.k, n:A SET n[$k] = null NODETACH DELETE n": (
        "MERGE; ON CREATE; label; IS label; label expression &; SET +=; map literal; REMOVE; "
        "REMOVE property; property access; REMOVE label; SET; SET property; dynamic property; "
        "subscript; parameter; null; NODETACH DELETE"
    ),
    "CALL { WITH k INSERT () } IN 2 CONCURRENT TRANSACTIONS ON ERROR BREAK REPORT STATUS AS s": (
        "CALL { }; importing WITH; WITH; INSERT; IN TRANSACTIONS; CONCURRENT; ON ERROR BREAK; "
        "REPORT STATUS"
    ),
    "MATCH p = ALL SHORTEST ((a)-->(b) WHERE true)+ ()-->{2}(:!A|%) FINISH": (
        "MATCH; named path; ALL SHORTEST; label; label expression |; label expression !; "
        "label expression %; quantified path; WHERE in a pattern; relationship; "
        "quantified relationship; FINISH"
    ),
    "RETURN CASE 1 WHEN 2 THEN round(1, 2) END UNION ALL RETURN my.own(1 < 2 <= 3)": (
        "UNION ALL; RETURN; simple CASE; function round; optional argument; function my.own; "
        "<; <=; chained comparison"
    ),
    "RETURN CASE 1 WHEN 2, > 3 THEN toUpper('\\u0041') END, NOT (a)-->(), COUNT { () }": (
        "RETURN; simple CASE; extended CASE; >; function toUpper; NOT; pattern predicate; "
        "relationship; COUNT { }; MATCH"
    ),
    "CALL db.labels() YIELD label": "CALL procedure; procedure db.labels; YIELD",
    "CREATE TEXT INDEX IF NOT EXISTS FOR (n:A) ON n.k": "CREATE TEXT INDEX; IF NOT EXISTS",
    "SHOW INDEXES YIELD name ORDER BY name": "SHOW INDEXES; YIELD; ORDER BY",
}


@pytest.mark.parametrize("query", NAMED)
def test_a_query_is_named_in_its_writers_words(query):
    assert sorted(each.name for each in constructs_in(query)) == sorted(NAMED[query].split("; "))


def test_every_kind_of_node_has_a_rule():
    kinds = {k for k in vars(syntax).values() if isinstance(k, type) and issubclass(k, syntax.Tree)}
    abstract = {syntax.Tree, syntax.Expression, syntax.Clause, syntax.Update}
    assert set(constructs._RULES) == kinds - abstract


def test_every_command_has_a_name():
    from graphtck.engine.catalogue import COMMANDS

    assert set(COMMANDS) - set(CONSTRUCTS) == {"CREATE INDEX"}


def test_open_cypher_is_told_from_cypher_5():
    found = constructs_in("MATCH (n:A:B) CALL (n) { RETURN btrim(trim('')) AS t } RETURN date()")
    assert [each.name for each in found if not each.open_cypher] == [
        "CALL { }",
        "CALL scope clause",
        "function btrim",
    ]


def test_bad_syntax_is_refused():
    with pytest.raises(CypherError):
        constructs_in("MATCH (")
