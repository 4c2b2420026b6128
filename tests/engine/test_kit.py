"""The engine against the whole openCypher TCK, and the pages that describe it."""

from graphtck.adapters.engines.builtin import BuiltinEngine
from graphtck.cypher.reading.cases import ExpectedError
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.workers.script import perform
from tests.support.docs import blocks
from tests.support.tools import ROOT, graphtck, need_cypher_kit


def test_every_case_passes_and_the_compliance_page_is_current():
    need_cypher_kit()
    check = blocks("docs/engines/compliance.md", "sh")[0].split()
    assert check[:2] == ["graphtck", "cypher"] and "docs/engines/compliance.md" in check

    run = graphtck(*check[1:], cwd=ROOT)

    assert run.returncode == 0, run.stdout + run.stderr
    assert "3,897 of 3,897 passed" in run.stdout


def test_every_expected_error_has_the_kits_detail():
    """The judge compares only the type and the phase."""
    engine, details = BuiltinEngine(), {}
    for case in load_catalogue([need_cypher_kit()]).cases:
        expected = case.checks[0].answer
        if isinstance(expected, ExpectedError) and expected.detail != "*":
            refusal = perform(engine, case.actions).observations[0].answer
            details[case.id] = str(refusal).split(": ")[1], expected.detail

    assert len(details) == 681
    assert {id: pair for id, pair in details.items() if pair[0] != pair[1]} == {}
