import pytest

from tests.interfaces.running import earned, failures, judge, judge_example, run_script
from tests.support.tools import ROOT, graphtck, in_process, need_extra

STORES = "tests.interfaces.base_stores"


@pytest.fixture(autouse=True)
def stores():
    need_extra("langgraph.store.base", "langgraph")
    from tests.interfaces import base_stores

    return base_stores


def judged(folder, name, *words):
    return judge(folder, "langgraph", f"{STORES}:{name}", *words)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "methods"),
    [("managed", "async and sync"), ("SyncOnly", "sync"), ("AsyncOnly", "async")],
)
def test_a_correct_store_earns_its_profiles_and_no_tier(tmp_path, name, methods):
    done, report = judged(tmp_path, name)

    assert (done.returncode, failures(report), report.tier) == (0, [], None)
    assert earned(report) == {"search", "langgraph", "concurrent"}
    assert report.profiles["sessions"] == "unsupported"
    assert report.choices["Methods judged"] == methods


@pytest.mark.parametrize(
    "name", ["IgnoresQueries", pytest.param("RefusesQueries", marks=pytest.mark.slow)]
)
def test_a_store_without_an_index_is_judged_on_all_but_search(tmp_path, name):
    done, report = judged(tmp_path, name)

    assert (done.returncode, failures(report)) == (0, [])
    assert earned(report) == {"langgraph", "concurrent"}
    assert report.profiles["search"] == "unsupported"
    assert "give it an index" in done.stderr


@pytest.mark.parametrize(
    ("name", "clause", "lost"),
    [
        ("IndexIsUnused", "2.3.1", "search"),
        ("RanksTheWorstFirst", "2.3.1", "search"),
        ("ReadsBySharedPrefix", "2.3.2", "search"),
        ("DropsSystem", "1.1.12", "search"),
        ("ReadsByLike", "12.6", "search"),
        ("ReadsWithoutCase", "12.6", "search"),
        ("LeaksWhenSync", "12.6", "search"),
        ("TrimsLabels", "12.6", "search"),
        ("FiltersAfterTheLimit", "12.14", "search"),
        ("RanksTwiceTheLimit", "12.15", "search"),
        ("NeverDeletes", "12.16", "search"),
        ("KeepsTheOldVector", "12.16", "search"),
        ("AddsToTheOldVectors", "12.16", "search"),
        ("DropsItsOwnWords", "12.1", "langgraph"),
        ("RoundsIntegers", "12.1", "langgraph"),
        ("DeletesForAnEmptyValue", "12.1", "langgraph"),
        ("JoinsWithSlashes", "12.2", "langgraph"),
        ("MergesOnOverwrite", "12.3", "langgraph"),
        ("DeletesEverywhere", "12.4", "langgraph"),
        ("StampsLocalTime", "12.5", "langgraph"),
        ("ListsAtDepthTwice", "12.9", "langgraph"),
        ("MatchesPartOfASuffix", "12.8", "langgraph"),
        ("SkipsFalseConditions", "12.10", "langgraph"),
        ("ComparesAsText", "12.11", "langgraph"),
        ("ScansAThousand", "12.12", "langgraph"),
        ("GroupsResults", "12.13", "langgraph"),
        ("AlwaysIndexes", "12.17", "langgraph"),
        ("SavedAsOneValue", "12.18", "concurrent"),
        ("UnsafeInThreads", "12.18", "concurrent"),
        ("DeletesBeforeItPuts", "12.19", "concurrent"),
        ("EmbedsAfterItPuts", "12.19", "concurrent"),
    ],
)
def test_a_fault_loses_its_profile(tmp_path, name, clause, lost):
    done, report = judged(tmp_path, name, "--only", f"SPEC-{clause}")

    assert (done.returncode, report.profiles[lost]) == (1, "failed")


def test_a_failure_names_the_store_s_calls_and_its_script_repeats_it(tmp_path):
    _, report = judged(tmp_path, "ReadsByLike", "--only", "SPEC-12.6")

    (case,) = failures(report)
    assert case.message.startswith("asearch(('tck-ma_n',), limit=100) must give exactly")
    replies, _, finding = run_script(tmp_path, case).partition(case.id)
    assert "'tck-main'" in replies.splitlines()[-1] and case.message in finding


def test_methods_that_are_declared_absent_are_left_out_and_the_report_says_so(tmp_path):
    done, report = judged(tmp_path, "SyncOnly", "--only", "SPEC-12.3")

    assert (done.returncode, report.choices["Methods judged"]) == (0, "sync")
    assert report.subject.name == "SyncOnly (langgraph, sync methods only)"


def test_methods_that_raise_anything_else_are_judged(tmp_path):
    done, report = judged(tmp_path, "BrokenWhenAsync", "--only", "SPEC-12.6")

    assert [report.profiles[name] for name in ("langgraph", "search")] == ["failed", "failed"]
    assert failures(report)[0].message.startswith("aput failed: TypeError")
    assert "by raising NotImplementedError from abatch" in done.stderr


def test_a_store_that_enters_as_none_is_the_store_itself(tmp_path):
    _, report = judged(tmp_path, "EntersAsNone", "--only", "SPEC-12.6")

    assert "asearch gave:" in run_script(tmp_path, *failures(report))


def test_an_error_in_erasing_is_told():
    done = in_process("memory", "--adapter", "langgraph", "--store", f"{STORES}:CannotDelete")

    assert done.returncode == 2
    assert (
        "and 2 more is still in the store, since erasing it raised PermissionError" in done.stderr
    )


def test_an_error_in_erasing_what_is_gone_does_not_stop_the_run(tmp_path):
    _, report = judged(tmp_path, "DeletesOnlyWhatItHas", "--only", "SPEC-12.[45]")

    assert ({case.clause for case in failures(report)}, report.stopped) == ({"SPEC-12.4"}, "")


def test_a_correct_store_keeps_what_it_held_before(tmp_path, stores, monkeypatch):
    store = stores.Correct()
    for namespace in (("tck-main",), ("notes",), ("users", "ann")):
        store.put(namespace, "k", {"text": "homemade marzipan needs blanched almonds"})
    before = dict(store.rows)
    monkeypatch.setattr(stores, "in_use", lambda: store, raising=False)

    done, _ = judged(tmp_path, "in_use", "--profile", "langgraph", "--profile", "concurrent")

    assert (done.returncode, store.rows) == (0, before)


@pytest.mark.parametrize(
    ("store", "cause"),
    [
        (f"{STORES}:broken", "no such database"),
        (f"{STORES}:Unreadable", "cannot be read. aget raised LookupError: no such table"),
        (f"{STORES}:BaseStore", "abstract"),
        (f"{STORES}:yields_nothing", "have it yield the store"),
        ("builtins:list", "gave a list, which lacks get, put"),
    ],
)
def test_a_bad_store_is_refused_with_its_cause(store, cause):
    done = in_process("memory", "--adapter", "langgraph", "--store", store)

    assert done.returncode == 2
    assert cause in done.stderr and "Traceback" not in done.stderr


@pytest.mark.slow
def test_a_store_without_an_index_can_be_durable(tmp_path):
    words = ["--adapter", "langgraph", "--store", f"{STORES}:OnAFile", "--profile", "durable"]

    done = graphtck("memory", *words, cwd=tmp_path, env={"PYTHONPATH": str(ROOT)})

    assert done.returncode == 0, done.stdout
    assert "durable (on langgraph" in done.stdout
    assert (tmp_path / "store.json").read_text() == "[]"


@pytest.mark.slow
def test_a_deletion_that_is_not_saved_loses_durable(tmp_path):
    words = ["--profile", "durable", "--only", "SPEC-12.26", "--fail-fast"]

    _, report = judged(tmp_path, "ForgetsToSaveDeletions", *words)

    assert report.profiles["durable"] == "failed"
    assert failures(report)[0].message.startswith("Killed as soon as adelete had answered")


@pytest.mark.slow
def test_the_page_s_example_is_judged(tmp_path):
    assert judge_example(tmp_path, "langgraph", "my_store", "SPEC-12.14") == (0, {"pass"})


@pytest.mark.slow
def test_the_framework_s_own_store_holds_its_baseline_and_its_scripts_repeat_its_faults(tmp_path):
    done, report = judge(
        tmp_path, "langgraph", None, "--baseline", ROOT / "baselines/langgraph.toml"
    )

    assert done.returncode == 0, done.stdout
    case = next(case for case in failures(report) if case.clause == "SPEC-12.17")
    assert "aput raised: ValueError('Number of embeddings" in run_script(tmp_path, case)
