"""The half cypher5/language: it keeps up with the reference engine, and asks nothing open."""

from contextlib import suppress

import pytest

from graphtck.adapters.engines.builtin import BuiltinEngine
from graphtck.cypher.judging.judge import Outcome, judge
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.workers.script import perform
from graphtck.engine import CypherError, tables
from graphtck.engine.catalogue import COMMANDS, PROCEDURES
from graphtck.engine.constructs import CONSTRUCTS, constructs_in
from graphtck.engine.executor import hops
from tests.support.tools import ROOT

pytestmark = pytest.mark.slow

HALF = "cypher5/language"
LEFT_OUT = {
    "A case cannot hand an engine a file": [
        *("LOAD CSV", "WITH HEADERS", "FIELDTERMINATOR", "function file", "function linenumber"),
    ],
    "It names a database or a user of one server": ["USE", "SHOW USERS"],
    "APOC is a plug-in, which the Neo4j that confirms the cases lacks": [
        "function apoc.any.property",
        *(f"procedure apoc.meta.{name}" for name in ("data", "graph")),
        *(f"procedure apoc.merge.{name}" for name in ("node", "relationship")),
        *(f"procedure apoc.schema.{name}" for name in ("nodes", "properties.distinct")),
        "procedure apoc.create.addLabels",
    ],
    "It describes or tunes one product": [
        *(f"procedure dbms.{n}" for n in ("components", "info", "listConfig", "showCurrentUser")),
        *(f"procedure db.{name}" for name in ("info", "ping", "clearQueryCaches")),
        *(f"procedure db.{name}" for name in ("resampleIndex", "resampleOutdatedIndexes")),
        *(f"procedure db.create{name}" for name in ("Label", "Property", "RelationshipType")),
        *("procedure db.prepareForReplanning", "procedure db.schema.visualization"),
        *("procedure tx.getMetaData", "procedure tx.setMetaData"),
    ],
    "Neo4j has replaced it with a form that cases do use": [
        *("procedure db.index.vector.createNodeIndex", "procedure db.create.setVectorProperty"),
    ],
}


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue(shipped=["supplement", "cypher5"], main=False)


@pytest.fixture(scope="module")
def cases(catalogue):
    return catalogue.load([case for case in catalogue.listings if case.part == HALF])


def used_by(cases):
    names = set()
    for query in {query for case in cases for query in case.queries}:
        with suppress(CypherError):
            names.update(each.name for each in constructs_in(query))
    return names


def test_all_that_the_engine_has_is_used_or_left_out_for_a_reason(catalogue, cases):
    commands = set(COMMANDS) - {"CREATE INDEX"}
    forms = {"function file", "function linenumber"}
    unused = {*CONSTRUCTS, *commands, *forms, *(f"procedure {name}" for name in PROCEDURES)}
    unused -= used_by(cases)
    plain = {name for name, each in CONSTRUCTS.items() if each.open_cypher}
    for file in dict.fromkeys(case.file for case in catalogue.listings if case.part != HALF):
        if unused & plain:
            listed = [case for case in catalogue.listings if case.file == file]
            unused -= used_by(catalogue.load(listed)) & plain
    assert unused == {name for names in LEFT_OUT.values() for name in names}


def test_the_files_ask_what_the_tables_say(cases, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from make_language import features

    asked = [
        (name, case.title, repr(case.actions))
        for name, feature in features().items()
        for case in feature.cases
    ]
    shipped = [
        (case.id.removeprefix(f"{HALF}/").partition(":")[0], case.title, repr(list(case.actions)))
        for case in cases
    ]
    assert sorted(asked) == sorted(shipped), "Run scripts/make_language.py"


def test_an_engine_that_finds_everything_in_the_opposite_order_passes(cases, monkeypatch):
    def backward(direction, types):
        next_to = neighbours(direction, types)
        return lambda node: reversed(list(next_to(node)))

    neighbours, oldest_first = hops.neighbours, tables.Shelf.__iter__
    monkeypatch.setattr(hops, "neighbours", backward)
    monkeypatch.setattr(tables.Shelf, "__iter__", lambda self: reversed(list(oldest_first(self))))
    engine = BuiltinEngine()
    engine.run("CREATE (a {k: 1})-[:R]->({k: 2}), (a)-[:R]->({k: 3})", {})
    assert engine.run("MATCH (n) RETURN n.k", {}).rows == [[3], [2], [1]]
    assert engine.run("MATCH ({k: 1})-->(n) RETURN n.k", {}).rows == [[3], [2]]
    verdicts = {case.id: judge(case, perform(engine, case.actions), ()) for case in cases}
    assert {i: v.reason for i, v in verdicts.items() if v.outcome is not Outcome.PASS} == {}
