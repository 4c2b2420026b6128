"""Causes, from whole runs of subjects that have several faults at once."""

import json
import shlex
from pathlib import Path

import pytest

from graphtck.results.causes import patterns_of
from graphtck.results.jsonfile import load_report
from tests.results.samples import conclude, report, saved, with_profiles
from tests.support.tools import in_process, need_cypher_kit

STORE = """\
import os

from graphtck.service import MemoryService, builtin

FAULTS = os.environ["FAULTS"].split()


class Store(MemoryService):
    async def get_conversation(self, *args, **options):
        found = await super().get_conversation(*args, **options)
        if "order" in FAULTS:
            found.messages.reverse()
        return found

    async def add_preference(self, category, preference, *, context=None):
        context = None if "context" in FAULTS else context
        return await super().add_preference(category, preference, context=context)

    async def get_related_entities(self, *args, **options):
        if "traversal" in FAULTS:
            raise RuntimeError("no such table")
        return await super().get_related_entities(*args, **options)

    async def get_tool_stats(self, *args, **options):
        if "lack" in FAULTS:
            raise NotImplementedError
        return await super().get_tool_stats(*args, **options)


def make():
    store = builtin.create()
    store.__class__ = Store
    return store
"""
FAULTS = ("order", "context", "traversal")
ENGINES = "graphtck.cypher_audit.engines:"
ENGINE_FAULTS = ("projection/limit-ignored", "union/keeps-duplicates")


def judge(folder, faults, *words):
    (folder / "store.py").write_text(STORE)
    words = ["memory", "--adapter", "store:make", "--spec", "1.0", *words]
    return in_process(*words, cwd=folder, env={"FAULTS": " ".join(faults)})


def missed(path):
    return {case.id for case in load_report(path).cases if case.missed}


def judged(path):
    return {case.id for case in load_report(path).cases if case.judged}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """A folder with a report for each fault alone, and with `all.*` for the three at once."""
    folder = tmp_path_factory.mktemp("causes")
    for fault in FAULTS:
        judge(folder, [fault], "--json", f"{fault}.json")
    done = judge(folder, FAULTS, "--json", "all.json", "--markdown", "all.md")
    (folder / "all.txt").write_text(done.stdout, encoding="utf-8")
    return folder


def test_each_fault_of_a_store_is_a_cause_whose_title_names_the_method(runs):
    causes = load_report(runs / "all.json").causes
    alone = {fault: missed(runs / f"{fault}.json") for fault in FAULTS}

    assert sorted(each for cause in causes for each in cause.cases) == sorted(
        missed(runs / "all.json")
    )
    assert [len(c.cases) for c in causes] == sorted((len(c.cases) for c in causes), reverse=True)
    titles = dict.fromkeys(FAULTS, "")
    for cause in causes:
        [fault] = [name for name in FAULTS if alone[name] >= set(cause.cases)]
        titles[fault] += cause.title
        assert cause.example in cause.cases
    assert "get_conversation returns records in the wrong order" in titles["order"]
    assert "add_preference gives an empty `context`" in titles["context"]
    assert "get_related_entities" in titles["traversal"]
    assert "no such table" in titles["traversal"]
    assert len(causes) <= 2 * len(FAULTS)


def test_a_goal_names_exactly_the_causes_whose_mending_earns_it(runs):
    before = load_report(runs / "all.json")
    [bronze] = [goal for goal in before.goals if goal.name == "bronze"]
    cases = {each for c in before.causes if c.id in bronze.causes for each in c.cases}

    judge(runs, FAULTS[1:], "--json", "mended.json")

    assert missed(runs / "all.json") - missed(runs / "mended.json") <= cases
    assert cases <= missed(runs / "order.json")
    assert (before.tier, load_report(runs / "mended.json").tier != before.tier) == (None, True)


def test_the_last_screen_holds_the_causes_and_the_verdict(runs):
    result = load_report(runs / "all.json")
    screen = (runs / "all.txt").read_text(encoding="utf-8").splitlines()[-24:]

    assert screen[-1] == result.verdict
    for text in ("What to fix first", "between you and Bronze", "--only 'all.json#1'"):
        assert text in "\n".join(screen)
    for cause in result.causes:
        assert any(cause.title[:60] in line and cause.example in line for line in screen)


def test_markdown_gives_the_causes_before_any_failure(runs):
    text = (runs / "all.md").read_text(encoding="utf-8")

    assert text.index("What to fix first") < text.index("Bronze.**") < text.index("## Failures")


def test_only_reruns_a_cause_by_number_by_id_or_by_its_own_command(runs):
    cause = load_report(runs / "all.json").causes[1]

    for name in ("2", cause.id):
        judge(runs, FAULTS, "--only", f"all.json#{name}", "--json", "again.json")
        assert judged(runs / "again.json") == missed(runs / "again.json") == set(cause.cases)
    words = [*shlex.split(cause.rerun)[1:], "--json", "own.json"]
    in_process(*words, cwd=runs, env={"FAULTS": ""})
    assert (judged(runs / "own.json"), missed(runs / "own.json")) == (set(cause.cases), set())


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["memory", "--only", "all.json#99"], "no cause '99'. Give a number from 1 to"),
        (["memory", "--only", "all.json#"], "no cause ''"),
        (["memory", "--only", "absent.json#1"], "absent.json"),
        (["cypher", "--only", "all.json#1"], "all.json is a report of the memory suite"),
    ],
)
def test_a_cause_that_is_not_there_is_refused(runs, words, said):
    done = in_process(*words, cwd=runs)

    assert (done.returncode, said in done.stderr) == (2, True), done.stderr


def test_diff_leads_with_the_causes_of_what_changed(runs):
    done = in_process("diff", "order.json", "traversal.json", cwd=runs)

    regressed, fixed = done.stdout.split("Causes of what regressed")[1].split("what was fixed")
    assert "no such table" in regressed
    assert "wrong order" not in regressed
    assert "wrong order" in fixed


def test_a_missing_method_is_one_cause(folder):
    judge(folder, ["lack"], "--json", "r.json")

    result = load_report("r.json")
    [cause] = result.causes
    assert "get_tool_stats" in cause.title
    assert set(cause.cases) == missed("r.json")
    assert [goal.causes for goal in result.goals] == [[cause.id]] * len(result.goals) != []


def test_a_report_without_causes_can_still_be_rerun_by_its_labels(folder):
    saved(folder / "old.json", report({"SCN-B-001": "fail", "SCN-B-002": "pass"}, suite="memory"))

    in_process("memory", "--only", "old.json#1", "--json", "r.json")

    assert judged("r.json") == {"SCN-B-001"}


def test_each_fault_of_an_engine_is_a_cause_that_names_its_construct():
    need_cypher_kit()
    only = [f"--only=clauses/{name}" for name in ("union", "return-skip-limit", "return-orderby")]
    engine = ENGINES + "+".join(ENGINE_FAULTS)

    done = in_process("cypher", "--engine", engine, *only, "--lanes", 1, "--json", "r.json")

    causes = json.loads(Path("r.json").read_bytes())["causes"]
    assert done.returncode == 1
    assert sorted(each for cause in causes for each in cause["cases"]) == sorted(missed("r.json"))
    assert "LIMIT" in causes[0]["title"]
    [union] = [cause for cause in causes if "UNION" in cause["title"]]
    assert set(union["cases"]) == {each for each in missed("r.json") if "/union/" in each}


def test_the_causes_of_regressions_are_numbered_from_one(capsys):
    old = {f"old/{n}": "panic" for n in range(3)}
    conclude(old, "--baseline", "b.toml", "--update-baseline")
    conclude(old | {"new/1": "timeout"}, "--baseline", "b.toml", "--json", "r.json")

    assert "\n  1. 1 case   Timeout in new" in capsys.readouterr().out
    assert [patterns_of(load_report("r.json"), n) for n in "12"] == [["new/1"], ["old"]]


def test_where_profiles_lead_the_causes_that_count_are_numbered_from_one(capsys):
    conclude(with_profiles())

    assert "\n  1. 1 case   Failure in Search" in capsys.readouterr().out


def test_a_long_title_ends_after_a_word(capsys):
    causes = [{"title": "seventeen letters " * 20, "cases": ["a", "b"]}]
    conclude(report({"a": "panic", "b": "panic"}, causes=causes))

    out = capsys.readouterr().out
    assert "letters seventeen...  [a]" in out
    assert "more characters" not in out
