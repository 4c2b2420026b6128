"""`--rest-url`, against a service in the vendor's shapes that is correct, faulty or leaking."""

import copy
import json
import re

import pytest

from graphtck.memory.claims import HOSTED, RULES
from graphtck.memory.patience import Patience
from graphtck.memory.rest.routes import ROUTES
from tests.memory.hosted_service import ADMIN_KEY, HANDLERS, running
from tests.support.docs import run_shell
from tests.support.tools import ROOT, in_process, need_program

FIRST, SECOND = "nams_first-key", "nams_second-key"
VARIABLES = ("API_KEY", "OTHER_API_KEY", "WORKSPACE_ID", "OTHER_WORKSPACE_ID")


def environment(*values):
    return {f"MEMORY_{name}": "" for name in VARIABLES} | {
        f"MEMORY_{name}": value for name, value in zip(VARIABLES, values, strict=False)
    }


@pytest.fixture
def judge(tmp_path):
    """Runs the command. The result has the `report`, if one was written, and its `failed` cases."""

    def run(url, *words, keys=(FIRST,)):
        path = tmp_path / "report.json"
        path.unlink(missing_ok=True)
        done = in_process(
            "memory", "--rest-url", url, "--json", path, *words, env=environment(*keys)
        )
        done.report = json.loads(path.read_bytes()) if path.exists() else {"cases": []}
        done.failed = [case for case in done.report["cases"] if case["outcome"] == "fail"]
        return done

    return run


def crowd(service):
    """Gives the first workspace more records than a list shows, and returns a copy of them."""
    for number in range(210):
        home = service.add("conversation", "ws-1", userId=f"tck-leftover-{number}")
        service.add("message", "ws-1", conversationId=home["id"], role="user", content="hello")
        service.add("entity", "ws-1", name=f"Somebody {number}", type="person")
    return copy.deepcopy(service.records)


def test_the_routes_are_the_profile_s_methods_and_the_manual_s():
    page = (ROOT / "docs/stores/hosted.md").read_text(encoding="utf-8")

    assert ROUTES.keys() == RULES[HOSTED].methods == HANDLERS.keys()
    assert re.findall(r"^\| `(\w+)` \| `([A-Z]+) (\S+)` \|$", page, re.MULTILINE) == [
        (name, route.verb, route.path) for name, route in ROUTES.items()
    ]


@pytest.mark.slow
def test_a_sparse_lagging_service_earns_hosted_and_keeps_exactly_what_it_had(judge):
    with running(lag=2) as service:
        before, service.folds = crowd(service), 2
        done = judge(service.url, keys=(FIRST, SECOND))

    assert done.returncode == 0, done.stdout
    assert done.report["verdict"].startswith("Profiles earned: hosted.")
    assert service.folds == 0
    # Only what the service extracted from a text of ordinary words stays: nothing marks it as the
    # run's, so deleting it could delete somebody's own.
    entities = service.records["entity"]
    left = [entities.pop(id_) for id_ in entities.keys() - before["entity"].keys()]
    assert [(entity["name"], entity["type"]) for entity in left] == [("Mixed Case", "concept")]
    assert service.records == before
    outcomes = {c["outcome"] for c in done.report["cases"] if c["part"] in ("rest", "workspaces")}
    assert outcomes == {"pass"}


def test_one_scenario_runs_beside_other_data_and_a_folded_entity_is_left_alone(judge):
    with running(lag=2) as service:
        before, service.folds = crowd(service), 1
        done = judge(service.url, "--only", "SPEC-6.3.[78]")

    assert done.returncode == 0, done.stdout
    assert service.records == before


def test_a_service_that_answers_with_another_s_id_loses_nothing(judge):
    with running() as service:
        before = crowd(service)
        victim = list(before["entity"])[-1]
        service.faults["add_entity"] = lambda status, reply: (status, reply | {"id": victim})
        done = judge(service.url, "--only", "SCN-P-007", "--only", "SPEC-6.3.3")

    assert done.returncode == 1
    assert "a record that the run did not create" in done.stdout
    assert service.records == before


def test_what_cannot_be_deleted_is_named(judge):
    with running(faults={"delete_entity": lambda *_: (500, {"error": "busy"})}) as service:
        done = judge(service.url, "--only", "SCN-P-008")

    assert done.returncode == 0, done.stdout
    assert "Could not delete these records of the run" in done.stderr
    assert done.stderr.count("/entities/") == 3


def test_a_rate_limit_is_waited_out_and_is_no_refusal(judge):
    refusals = iter([True])

    def limited(status, reply):
        return (429, {"error": "slow down"}) if next(refusals, False) else (status, reply)

    with running(faults={"get_entity_graph": limited}) as service:
        assert judge(service.url, "--only", "SCN-P-008").returncode == 0
        service.faults["explain_step"] = lambda *_: (429, {"error": "slow down"})
        done = judge(service.url, "--only", "SPEC-6.9.2", "--timeout", "0.5")

    assert "answered 429 again and again" in done.failed[0]["message"]


def test_work_that_never_ends_fails_after_the_timeout(judge):
    with running(lag=10**9) as service:
        done = judge(service.url, "--only", "SPEC-6.3.9", "--timeout", "1")

    assert "even after a wait of 1 s" in done.failed[0]["message"]


def test_a_read_that_has_missed_its_time_is_not_given_it_again(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])
    patience = Patience(30)

    def waited(read):
        start = clock[0]
        for pause in patience.pauses(read):
            clock[0] += pause
        return round(clock[0] - start)

    assert [waited(read) for read in ("search", "search", "history")] == [30, 2, 30]


def changed(member, change):
    return lambda status, reply: (
        status,
        reply | {member: change(reply[member])} if member in reply else reply,
    )


def status_of_errors(status):
    return lambda old, reply: (status if old >= 400 else old, reply)


@pytest.mark.parametrize(
    ("method", "fault", "clause", "words"),
    [
        ("get_conversation", changed("messages", lambda m: m[::-1]), "6.9.4", "newest first"),
        ("list_entities", lambda s, r: (s, r["entities"]), "6.3.5", "the list `entities`"),
        ("get_entity", status_of_errors(500), "6.9.2", "must answer 404"),
        ("explain_step", lambda s, r: (s, r if s < 400 else {}), "6.9.2", "in `error`"),
        ("cypher_query", status_of_errors(500), "6.9.3", "must answer 400"),
        ("get_context", status_of_errors(200), "6.9.1", "401 or 403 to no key"),
        ("cypher_query", changed("columns", lambda c: c[:1]), "6.5.1", "a row has the members"),
        ("get_entity", changed("createdAt", lambda _: None), "6.3.6", "created_at is missing"),
        (
            "search_entities",
            changed("entities", lambda found: [*found, {"type": "tool"}]),
            "6.9.5",
            "no other type",
        ),
    ],
    ids=range(9),
)
def test_a_fault_on_the_wire_is_named_with_its_request(judge, method, fault, clause, words):
    with running(faults={method: fault}) as service:
        done = judge(service.url, "--only", f"SPEC-{clause}", "--timeout", "1", "--fail-fast")

    route = ROUTES[method]
    assert done.returncode == 1
    assert words in done.failed[0]["message"]
    assert f"Over HTTP: {route.verb} {route.path.partition('{')[0]}" in done.failed[0]["message"]


@pytest.mark.parametrize("is_own", [True, False], ids=["its own", "the newest"])
def test_a_hit_must_name_its_own_conversation_in_either_case(judge, is_own):
    def named(hit):
        own = service.records["message"][hit["id"]]["conversationId"]
        return hit | {"conversationId": own if is_own else [*service.records["conversation"]][-1]}

    naming = changed("messages", lambda hits: [*map(named, hits)])
    with running(faults={"search_messages": naming}) as service:
        done = judge(service.url, "--only", "SPEC-6.1.9")

    assert done.returncode == (0 if is_own else 1), done.stdout
    assert all("`session_id`" in case["message"] for case in done.failed)


def test_a_missing_route_makes_the_profile_unsupported(judge):
    with running(faults={"get_entity_graph": lambda *_: (501, {})}) as service:
        done = judge(service.url, "--only", "SCN-P-008", "--profile", "hosted")

    assert (done.returncode, done.report["profiles"]["hosted"]) == (1, "unsupported")


def test_a_reproduction_runs_shows_the_fault_and_cleans_up_without_holding_a_key(judge, tmp_path):
    need_program("curl", "install curl")
    echo = changed("status", lambda _: f"done for {FIRST} and {SECOND}")
    with running(faults={"merge_entities": echo}) as service:
        done = judge(service.url, "--only", "SPEC-6.3.3", keys=(FIRST, SECOND))
        ran = run_shell("\n".join(done.failed[0]["reproduce"]), tmp_path, MEMORY_API_KEY=FIRST)

    assert ran.returncode == 0, ran.stdout
    assert re.search(r'"status": "done for .*"} 201$', ran.stdout, re.MULTILINE), ran.stdout
    assert not any(service.records.values())
    assert "nams_" not in done.stdout + done.stderr + json.dumps(done.report)


# These take no id.
BY_LIST = (
    "list_conversations",
    "list_entities",
    "search_entities",
    "get_entity_graph",
    "cypher_query",
)


@pytest.mark.slow
@pytest.mark.parametrize("method", sorted(HANDLERS.keys() - {"create_conversation"}))
def test_a_leak_through_any_route_is_found(judge, method):
    clause = "6.6.1" if method in BY_LIST else "6.6.3" if method == "add_entity" else "6.6.2"
    with running(leaks=[method]) as service:
        done = judge(service.url, "--only", f"SPEC-{clause}", keys=(FIRST, SECOND))

    assert done.returncode == 1, done.stdout
    assert ROUTES[method].path.partition("{")[0] in done.failed[0]["message"]
    assert not service.records["conversation"]


def test_a_key_that_can_name_another_workspace_is_found(judge):
    with running() as service:
        service.obeys_any_header = True
        done = judge(service.url, "--only", "SPEC-6.6.4", keys=(FIRST, SECOND))

    assert "by X-Workspace-Id" in done.failed[0]["message"]


def test_an_admin_key_is_judged_in_the_two_workspaces_that_are_named(judge):
    with running() as service:
        done = judge(service.url, "--only", "SPEC-6.6.[34]", keys=(ADMIN_KEY, "", "a", "b"))

    outcomes = [case["outcome"] for case in done.report["cases"] if case["part"] == "workspaces"]
    assert outcomes == ["not_run", "not_run", "pass", "unsupported"]


@pytest.mark.parametrize(
    ("ending", "keys", "words", "complaint"),
    [
        ("", (FIRST,), (), "ends in /v1"),
        ("/v1", (), (), "Set MEMORY_API_KEY"),
        ("/v1", ("nams_wrong-key",), (), "Check MEMORY_API_KEY"),
        ("/v1", (FIRST, "nams_wrong-key"), (), "Check MEMORY_OTHER_API_KEY"),
        ("/v1", ("nams_read-only",), (), "needs the scope to write"),
        ("/v1", (ADMIN_KEY,), (), "needs a workspace in MEMORY_WORKSPACE_ID"),
        ("/v1", (FIRST, FIRST), (), "give the first workspace again"),
        ("/v1?x=1", (FIRST,), (), "is not a service address"),
        ("/v1", (FIRST,), ("--wipe",), "takes no --wipe"),
        ("/v1", (FIRST,), ("--tier", "platinum"), "over the bridge"),
        ("/v1", (FIRST,), ("--spec", "1.1"), "has no profiles"),
        ("/v1", (FIRST,), ("--only", "SPEC-6.6.1"), "second key"),
    ],
)
def test_a_wrong_address_key_or_option_is_explained(judge, ending, keys, words, complaint):
    with running() as service:
        done = judge(service.url.removesuffix("/v1") + ending, *words, keys=keys)

    assert done.returncode == 2
    assert complaint in done.stderr
    assert "nams_" not in done.stderr
    assert not any(service.records.values())


def test_a_service_that_is_down_is_explained(judge):
    with running() as service:
        pass

    done = judge(service.url)

    assert done.returncode == 2
    assert f"Cannot reach the service at {service.url}: connection refused" in done.stderr


def test_a_settings_file_names_the_service(tmp_path):
    with running() as service:
        (tmp_path / "graphtck.toml").write_text(f'[memory]\nrest-url = "{service.url}"\n')
        done = in_process("memory", "--only", "SCN-P-001", cwd=tmp_path, env=environment(FIRST))

    assert done.returncode == 0, done.stderr
    assert f"Judging {service.url}" in done.stdout
