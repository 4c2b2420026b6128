import os
import subprocess
import sys

import pytest

from tests.interfaces.running import earned, failures, judge, run_script
from tests.support.tools import ROOT, in_process, need_extra

need_extra("mem0", "mem0")
# Importing mem0 takes seconds.
pytestmark = pytest.mark.slow
STORES = "tests.interfaces.memories"
PROFILES = {"search", "mem0", "concurrent"}
_WITHOUT_A_NETWORK = """
import sys
from graphtck.cli.main import main

def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        print("NETWORK", arguments[1:], file=sys.__stderr__)
        raise OSError("no network")

sys.addaudithook(watch)
sys.exit(main(sys.argv[1:]))
"""


def judged(folder, name, *words):
    return judge(folder, "mem0", f"{STORES}:{name}", *words)


def test_a_correct_store_earns_its_profiles_and_keeps_what_it_held(tmp_path):
    _, report = judged(tmp_path, "Mended")

    assert [case.id for case in failures(report) if case.level == "MUST"] == []
    assert earned(report) == PROFILES
    assert report.profiles["sessions"] == "unsupported"
    assert sys.modules[STORES].HELD == ["homemade marzipan"]


@pytest.mark.parametrize(
    ("name", "clause", "lost"),
    [
        ("TrimsIds", "7.2.6", "search"),
        ("SearchesEveryRun", "2.3.2", "search"),
        ("DropsAssistants", "14.1", "mem0"),
        ("DropsKeys", "14.4", "mem0"),
        ("ListsEveryAgent", "14.6", "mem0"),
        ("FiltersLast", "14.12", "mem0"),
        ("KeepsTheOldVector", "14.19", "mem0"),
        ("DeletesByEitherId", "14.22", "mem0"),
        ("DeletesAPage", "14.23", "mem0"),
        ("ForgetsTheOldText", "14.24", "mem0"),
        ("SavedAsOneValue", "14.27", "concurrent"),
    ],
)
def test_a_fault_loses_its_profile(tmp_path, name, clause, lost):
    _, report = judged(tmp_path, name, "--only", f"SPEC-{clause}", "--only", "SPEC-2.3.5")

    assert [case.clause for case in failures(report)] == [f"SPEC-{clause}"]
    assert report.profiles[lost] == "failed"


@pytest.mark.parametrize(("name", "code"), [("DeletesSilently", 0), ("NeverDeletes", 1)])
def test_delete_need_not_raise_for_an_unknown_id_but_has_to_delete(tmp_path, name, code):
    done, _ = judged(tmp_path, name, "--only", "SPEC-2.5.[23]", "--only", "SCN-G-087")

    assert done.returncode == code, done.stdout


@pytest.mark.parametrize("name", ["asynchronous", "managed", "configuration"])
def test_other_kinds_of_store_are_judged(tmp_path, name):
    done, report = judged(tmp_path, name, "--only", "SPEC-2.3.1", "--only", "SPEC-14.19")

    assert (done.returncode, failures(report)) == (0, [])
    assert (tmp_path / "vectors").exists() == (name == "configuration")


@pytest.mark.parametrize("name", ["Wrapper", "Proxy"])
def test_a_store_that_is_no_subclass_is_judged(tmp_path, name):
    done, report = judged(tmp_path, name, "--only", "SPEC-14.2")

    assert (done.returncode, failures(report)) == (0, [])


def test_the_run_goes_on_past_a_store_that_has_become_unusable(tmp_path):
    _, report = judged(tmp_path, "BreaksForGood", "--only", "SPEC-14.24", "--only", "SPEC-14.27")

    ran = [case for case in report.cases if case.clause in ("SPEC-14.24", "SPEC-14.27")]
    assert [case.outcome for case in ran] == ["fail", "pass"]
    assert "memory_2" not in "\n".join(ran[0].reproduce)


def test_a_store_can_declare_its_own_traits(tmp_path):
    _, report = judged(tmp_path, "ClaimsEveryRole", "--only", "SPEC-2.3.5")

    assert list(report.traits) == ["id_alphabet"]


@pytest.mark.parametrize(
    ("name", "traits"), [("HasNoLimits", []), ("Mended", ["id_alphabet", "roles"])]
)
def test_a_store_is_held_only_to_the_limits_that_it_has(tmp_path, name, traits):
    done, report = judged(tmp_path, name, "--only", "SPEC-7.2.*", "--only", "SPEC-2.3.5")

    assert (done.returncode, failures(report), sorted(report.traits)) == (0, [], traits)
    assert sys.modules[STORES].HELD == ["homemade marzipan"]


def test_a_failure_names_mem0_s_calls_and_its_script_repeats_it(tmp_path):
    _, report = judged(tmp_path, "SearchesEveryRun", "--only", "SPEC-2.3.10")

    (case,) = failures(report)
    assert case.message.startswith("search(")
    replies, _, finding = run_script(tmp_path, case).partition(case.id)
    hits = replies.splitlines()[-1]
    assert hits.startswith("search gave:") and "'run_id': 'tck-main'" not in hits
    assert "'run_id': 'tck-" in hits and case.message in finding


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nothing", "nothing"),
        ("misconfigured", "papyrus"),
        ("something_else", "gave a list, which lacks add"),
    ],
)
def test_a_bad_store_is_refused_with_its_cause(name, cause):
    done = in_process("memory", "--adapter", "mem0", "--store", f"{STORES}:{name}")

    assert done.returncode == 2
    assert cause in done.stderr and "Traceback" not in done.stderr


def test_the_package_holds_its_baseline_without_a_network_or_the_home_folder(tmp_path):
    env = {**os.environ, "HOME": str(tmp_path), "MEM0_TELEMETRY": "True"}
    words = ["memory", "--adapter", "mem0", "--baseline", ROOT / "baselines" / "mem0.toml"]
    words += ["--only", "SPEC-14.1*", "--only", "SPEC-14.4", "--only", "SPEC-7.2.*"]

    command = [sys.executable, "-c", _WITHOUT_A_NETWORK, *words]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)

    assert done.returncode == 0, done.stdout
    assert "NETWORK" not in done.stderr and not (tmp_path / ".mem0").exists()
