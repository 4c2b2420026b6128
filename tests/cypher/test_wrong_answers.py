"""The pages of measured engines say what their scripts found, and the examples hold."""

from contextlib import closing

import pytest

from graphtck.cypher.connect import EngineSource, connect
from tests.cypher.kits import script
from tests.support.tools import need_cypher_kit, need_extra

wrong_answers, engine_scores = script("wrong_answers"), script("engine_scores")


def answers(name, examples):
    with closing(connect(EngineSource(name))[0]) as engine:
        return {example.name: wrong_answers.answer(engine, example) for example in examples}


def test_the_right_answers_are_the_reference_engines():
    examples = wrong_answers.examples()
    assert answers("builtin", examples) == {example.name: example.right for example in examples}


@pytest.mark.parametrize(
    "name", ["ocg", *(pytest.param(n, marks=pytest.mark.slow) for n in ("graphforge", "ladybug"))]
)
def test_the_wrong_answers_are_the_engines(name):
    need_extra(name, name)
    assert answers(name, wrong_answers.examples_of(name)) == wrong_answers.recorded()[name]


def test_each_example_has_a_wrong_answer_from_each_engine_that_it_names():
    recorded = wrong_answers.recorded()
    assert set(recorded) == set(wrong_answers.ENGINES)
    for example in wrong_answers.examples():
        named = sorted([*example.fault, *example.binding, *example.dialect])
        wrong = [
            e for e in recorded if recorded[e].get(example.name, example.right) != example.right
        ]
        assert named == sorted(wrong) != [], example.name
        assert bool(example.dialect) == bool(example.source), example.name


@pytest.mark.slow
def test_the_page_of_wrong_answers_is_the_scripts():
    need_cypher_kit()
    assert wrong_answers.PAGE.read_text(encoding="utf-8") == wrong_answers.page()


def test_the_tables_of_engines_are_the_scripts():
    page = engine_scores.PAGE.read_text(encoding="utf-8")
    assert engine_scores.with_tables(page) == page
    assert set(engine_scores.load()) == set(wrong_answers.ENGINES)
