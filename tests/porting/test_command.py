"""The command as a user runs it, with real worker processes."""

import json
from pathlib import Path

import pytest

from graphtck.bolt.server import Server
from graphtck.cli.main import main
from graphtck.engine import Graph
from graphtck.porting.reference.inputs import read_inputs
from graphtck.standin.backend import EngineBackend
from tests.porting.engines import PEOPLE
from tests.porting.test_answers import CASES
from tests.support.docs import blocks, run_shell
from tests.support.tools import need_extra

ENGINES = "tests.porting.engines"
SCRIPT = """\
// A comment; with a semicolon
:param who => 'a;b' // and another
/* ;
*/ RETURN $who AS `x;y`;

RETURN "//;" AS z"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def check(text, *words):
    Path("q.cypher").write_text(text)
    return main(["check", "q.cypher", *words])


def results():
    report = json.loads(Path("r.json").read_text())
    assert (report["kind"], report["format"]) == ("graphtck-check", 1)
    return [[each["outcome"] for each in engine["results"]] for engine in report["engines"]]


def statements(*paths, **options):
    return [each for t in read_inputs(list(map(Path, paths)), **options) for each in t.statements]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_are_read_as_people_save_them(encoding, newline):
    Path("q.cypher").write_text(SCRIPT, encoding=encoding, newline=newline)
    assert [(each.line, each.text, each.parameters) for each in statements("q.cypher")] == [
        (4, "RETURN $who AS `x;y`", {"who": "a;b"}),
        (6, 'RETURN "//;" AS z', {"who": "a;b"}),
    ]


@pytest.mark.parametrize(
    ("line", "parameters"),
    [
        (":param a => 1;", {"a": 1}),
        (":param a: 1", {"a": 1}),
        (":param a 1", {"a": 1}),
        (':param "a b" => {k: 1}', {"a b": {"k": 1}}),
        (":param a => { k : 1 }", {"a": {"k": 1}}),
        (':params {"a": 1,\n b: [2]}', {"a": 1, "b": [2]}),
        (":param a => { UNWIND [1, 2] AS k RETURN k }", {"a": [{"k": 1}, {"k": 2}]}),
        (":param [{a, b: c}] => { RETURN 1 AS a, 2 AS b }", {"a": 1, "c": 2}),
        (":param a => 1\n:params {}\n:param clear", {}),
    ],
)
def test_the_forms_of_param(line, parameters):
    Path("q.cypher").write_text(f"{line}\nRETURN 1")
    assert statements("q.cypher")[0].parameters == parameters


def test_a_folder_gives_its_scripts_in_order_without_the_setup():
    for name in ("b.cypher", "a/z.CQL", "setup.cypher", "notes.txt", ".old/c.cypher", "._b.cypher"):
        Path("all", name).parent.mkdir(parents=True, exist_ok=True)
        Path("all", name).write_text("RETURN 1")
    Path("all/empty.cypher").touch()
    found = statements("all", without=Path("all/setup.cypher"))
    assert [Path(each.file).name for each in found] == ["z.CQL", "b.cypher"]


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        ("RETURN 1", "", "--engine"),
        ("// nothing", "--engine builtin", "no query in q.cypher"),
        ("RETURN 1;\nRETURN 'a", "--engine builtin", "q.cypher:2: this string is never closed"),
        ("\n:param a => 1 +", "--engine builtin", "q.cypher:"),
        ("RETURN 1", "lost.cypher --engine builtin", "Cannot read lost.cypher"),
        ("RETURN 1", "--engine builtin --json q.cypher", "would overwrite q.cypher"),
        ("RETURN 1", "--engine builtin --json r --html r", "would overwrite r"),
        ("\nRETURN 1 / 0", "--engine builtin --setup q.cypher", "q.cypher:2: "),
        ("RETURN 1", "--engine builtni", "builtin"),
    ],
)
def test_bad_input(capsys, text, words, message):
    assert check(text, *words.split()) == 2
    assert message in capsys.readouterr().err
    assert Path("q.cypher").read_text() == text


def test_settings():
    Path("graphtck.toml").write_text('[check]\nengine = ["builtin"]\njson = "r.json"')
    assert check("RETURN 1") == 0
    assert results() == [["agrees"]]


@pytest.mark.slow
def test_a_hang_and_a_crash_cost_one_query_each_and_secrets_stay_out(capsys, monkeypatch):
    monkeypatch.setenv("NEO4J_PASSWORD", "hunter22")
    text = "CREATE (:A); RETURN 'hang'; CREATE (crash); MATCH (n) RETURN n; RETURN 'secret'"
    words = f"--engine {ENGINES}:Fragile --timeout 3 --json r.json --html r.html"
    assert check(text, *words.split()) == 1
    assert results() == [["agrees", "failed", "failed", "agrees", "refused"]]
    for output in (capsys.readouterr().out, *(Path(f).read_text() for f in ("r.json", "r.html"))):
        assert "not for $NEO4J_PASSWORD" in output
        assert "hunter22" not in output


@pytest.mark.slow
def test_a_lost_engine_leaves_the_results_of_the_others():
    words = f"--engine {ENGINES}:Vanishing --engine builtin --json r.json"
    assert check("RETURN 1; RETURN 'crash'; RETURN 2", *words.split()) == 2
    assert results() == [["agrees", "failed", "not_compared"], ["agrees"] * 3]


@pytest.mark.slow
def test_the_wipe_guard_comes_before_any_write(capsys):
    need_extra("neo4j", "neo4j")
    empty, full = Graph(), Graph()
    full.run("CREATE (:Precious)")
    with Server() as first, Server() as second:
        first.start(EngineBackend(empty))
        second.start(EngineBackend(full))
        words = "--engine", first.uri, "--engine", second.uri
        assert check("CREATE (:A)", *words) == 2
        assert f"--engine {second.uri}: The engine's graph holds data" in capsys.readouterr().err
        assert [node.labels for node in full.nodes()] == [{"Precious"}]
        assert empty.run("CREATE (n) DELETE n RETURN id(n)").value() == 0
        assert check("CREATE (:A)", *words, "--wipe") == 0
        assert empty.nodes() == full.nodes() == []


@pytest.mark.slow
def test_neo4j_agrees_on_all_that_is_open(empty_neo4j):
    Path("setup.cypher").write_text(PEOPLE)
    text = ";\n".join(case[0] for case in CASES)
    assert check(text, "--setup", "setup.cypher", "--engine", empty_neo4j.uri) == 0


@pytest.mark.slow
def test_the_manual(tmp_path):
    need_extra("ocg", "ocg")
    page = "docs/applications/check.md"
    for name, text in zip(("setup.cypher", "shop.cypher"), blocks(page, "cypher"), strict=True):
        Path(name).write_text(text)
    Path("graphtck.toml").write_text(blocks(page, "toml")[0])
    ran = run_shell(blocks(page, "sh")[0], tmp_path)
    shown = [line for line in ran.stdout.splitlines(True) if " done, after " not in line]
    assert (ran.returncode, "".join(shown)) == (1, blocks(page, "text")[0])
    assert results() == [["agrees", "agrees", "refused", "differs", "agrees"]]


@pytest.mark.slow
def test_the_reference_reads_csv_only_from_the_import_dir():
    Path("rows.csv").write_text("a\n")
    text = "LOAD CSV FROM 'file:///rows.csv' AS row RETURN row"
    for words, outcome in (((), "not_compared"), (("--import-dir", "."), "refused")):
        assert check(text, "--engine", "builtin", "--json", "r.json", *words) == 1
        assert results() == [[outcome]]
