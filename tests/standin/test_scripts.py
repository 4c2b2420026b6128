"""Scripts of Cypher, as people write and save them."""

import pytest

from graphtck.engine import Graph, Limits
from graphtck.errors import UsageError
from graphtck.standin.scripts import load
from graphtck.support.cypher_script import read_script

SCRIPT = r"""// It's a comment; with a semicolon
:use neo4j
:param name => 'Zoë; // no comment'  // a comment
:param `two words`: $name + "!";
:params {
  "list": [1, {"a": ', "b": '}],  /* ; } */
  n: 1 + 1
}
CREATE (:`a;b` {v: 'it\'s; "so"\\'});;
/* one;
   two */ CREATE (n
:Label {v: "two
lines;"}) // not yet;
;
:begin
CREATE ({v: 'lost'});
:rollback
:BEGIN
CREATE ({v: $`two words`}); CREATE ({v: $list[1].a + $n});
:commit;
:auto CREATE ({v: 'http://x/*'})
// no semicolon at the end"""
VALUES = ['it\'s; "so"\\', "two\nlines;", "Zoë; // no comment!", ', "b": 2', "http://x/*"]


def loaded(tmp_path, text, **saving):
    file, graph = tmp_path / "s.cypher", Graph()
    file.write_text(text, **{"encoding": "utf-8", **saving})
    load(graph, file)
    return graph


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_however_it_was_saved(tmp_path, encoding, newline):
    nodes = loaded(tmp_path, SCRIPT, encoding=encoding, newline=newline).nodes()

    assert [node["v"] for node in nodes] == VALUES
    assert [set(node.labels) for node in nodes[:2]] == [{"a;b"}, {"Label"}]
    lines = [step.line for step in read_script(tmp_path / "s.cypher")]
    assert lines == [3, 4, 5, 9, 11, 15, 16, 17, 18, 19, 19, 20, 21]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("", 0),
        (" ;\n// only this", 0),
        ("CREATE ();\n\ufeffCREATE ();", 2),
        ("CREATE ();\n:exit\nCREATE ();", 1),
        (":params\n:param list\n:param{n:2}\nUNWIND range(1, $n) AS i CREATE ()", 2),
        (":param n => 2\r// old line ends\rUNWIND range(1, $n) AS i CREATE ()", 2),
    ],
)
def test_small_scripts(tmp_path, text, count):
    assert len(loaded(tmp_path, text).nodes()) == count


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ("RETURN 1;\n\n// why\nMATCH (n)\nRETURN m;", 5, "RETURN m"),
        ("RETURN 1;\nUNWIND [0] AS n\nRETURN 1 / n;", 3, "zero"),
        ("RETURN 1;\nRETURN\n'a;\nRETURN 2;", 3, "string is never closed"),
        ("\nRETURN `a;", 2, "quoted name is never closed"),
        ("RETURN 1;\n/* a", 2, "comment is never closed"),
        ("\n:param {\n a: 1,\n b: nope\n}", 4, "nope"),
        (":param a => 1\n:param clear\nRETURN $a", 3, "$a"),
        ("\n:param a", 2, "name => value"),
        ("\n:param {a: 1}.a", 2, "takes a map"),
        ("\n:source other.cypher", 2, ":source is not supported"),
        ("\n:use movies", 2, "the only database is neo4j"),
        ("\n:begin\nCREATE ();", 2, "has no :commit"),
        (":begin\n:begin", 2, "line 1 is still open"),
        ("\n:commit", 2, "no :begin"),
        ("\n:begin CREATE ();\n:commit", 2, "must stand alone"),
    ],
)
def test_an_error_names_the_file_and_the_line(tmp_path, text, line, problem):
    with pytest.raises(UsageError) as caught:
        loaded(tmp_path, text)
    assert str(caught.value).startswith(f"{tmp_path / 's.cypher'}:{line}: ")
    assert problem in str(caught.value)


def test_a_script_that_fails_leaves_no_transaction_open(tmp_path):
    file, graph = tmp_path / "s.cypher", Graph(limits=Limits(wait_seconds=0.01))
    file.write_text(":begin\nCREATE (:Lost);\n:param {a: 1}.a\n:commit")
    with pytest.raises(UsageError, match="takes a map"):
        load(graph, file)
    graph.run("CREATE (:Later)")
    assert [node.labels for node in graph.nodes()] == [{"Later"}]
