import subprocess
import sys
from datetime import UTC, datetime
from random import Random
from uuid import UUID, uuid4

import pytest

from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import METHODS
from graphtck.memory.audit.legal import VARIATIONS
from graphtck.memory.explorer import checked
from graphtck.memory.explorer.model import Model
from graphtck.memory.explorer.search import search
from graphtck.memory.explorer.shrink import shrink
from graphtck.memory.explorer.steps import Replayer
from graphtck.memory.failures import OutsideTraits
from graphtck.memory.subject import Subject
from graphtck.service.builtin import create
from graphtck.support.runner import Runner
from tests.support.docs import blocks, run_shell
from tests.support.scenarios import VARIANTS
from tests.support.servers import bridge, post
from tests.support.tools import ROOT, graphtck, in_process
from tests.support.wrong_replies import damaged, records_in


@pytest.fixture(scope="module")
def explore():
    store = create()
    with Runner() as runner:

        def run(variant=None, *, most, seed=0):
            replay = Replayer(Subject(VARIANTS[variant].around(store) if variant else store, 60))
            found = search(runner, replay, seed_value=seed, seconds=600, most=most).found
            return found and runner.run(shrink(found, replay, lambda: False)), replay.calls_checked

        runner.run(store.setup())
        yield run
        runner.run(store.teardown())


@pytest.mark.parametrize(
    ("fault", "methods"),
    [
        ("values/add_message-content-is-trimmed", "add_message"),
        (
            "search/what-delete_message-removed-is-still-found",
            "add_message delete_message search_messages",
        ),
        (
            "entities/traversal-follows-only-outgoing-edges",
            "add_entity add_entity add_relationship get_related_entities",
        ),
        pytest.param(
            "traces/the-success-rate-is-a-percentage",
            "start_trace add_step record_tool_call get_tool_stats",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_fault_is_found_and_cut_to_the_calls_that_it_needs(explore, fault, methods):
    found, _ = explore(fault, most=300)
    assert [step.method for step in found.steps] == methods.split()
    assert len(repr(found.steps)) < 700


@pytest.mark.slow
def test_a_correct_store_shows_nothing_and_a_seed_repeats(explore):
    found, calls = explore(most=40)
    assert found is None
    assert calls > 500
    assert explore(most=40) == (None, calls) != explore(most=40, seed=1)


@pytest.mark.slow
@pytest.mark.parametrize("variation", [v.id for v in VARIATIONS])
def test_a_legal_variation_shows_nothing(explore, variation):
    assert explore(variation, most=10)[0] is None


@pytest.mark.slow
def test_the_command_prints_a_test_that_fails_only_on_the_faulty_store(tmp_path):
    file = tmp_path / "test_found.py"
    with bridge("tests.memory.stores:LosesSteps") as faulty, bridge() as correct:
        done = graphtck(
            "explore", "--bridge-url", faulty.url, "--seconds", 300, "--test-file", file
        )
        assert done.returncode == 1
        assert "After 3 calls" in done.stdout
        assert done.stdout.count("curl -sS") == 4
        assert post(f"{faulty.url}/list_traces")[1] == []
        test = file.read_text(encoding="utf-8")
        for server, code in ((faulty, 1), (correct, 0)):
            file.write_text(test.replace(faulty.url, server.url), encoding="utf-8")
            ran = subprocess.run(
                [sys.executable, "-m", "pytest", "-q", file], cwd=tmp_path, capture_output=True
            )
            assert ran.returncode == code, ran.stdout

        post(f"{correct.url}/start_trace", {"session_id": "mine", "task": "x"})
        assert graphtck("explore", "--bridge-url", correct.url).returncode == 2


@pytest.mark.slow
def test_the_manuals_examples(tmp_path):
    (_, command), (test,) = (
        blocks("docs/stores/audit.md", "sh"),
        blocks("docs/stores/audit.md", "python"),
    )
    (tmp_path / "test_example.py").write_text(test, encoding="utf-8")
    done = run_shell(f"{command}pytest test_example.py", tmp_path)
    assert done.returncode == 0, done.stdout
    assert "No difference" in done.stdout
    assert "1 passed" in done.stdout


@pytest.mark.parametrize(
    "variation",
    [
        "legal/numbers-come-back-in-digits-as-from-a-decimal-column",
        pytest.param("legal/every-limit-of-section-5-7-at-once", marks=pytest.mark.slow),
        pytest.param("legal/entities-of-different-types-are-not-merged", marks=pytest.mark.slow),
    ],
)
def test_numbers_and_refusals_are_judged_as_the_scenarios_judge_them(explore, variation):
    assert explore(variation, most=12 if "digits" in variation else 150)[0] is None


class Garbling(ForwardingAdapter):
    """Now and then gives a reply that is wrong, but of the right type."""

    def __init__(self, store, seed):
        self.store, self.random, self.seen = store, Random(seed), []

    async def forward(self, method, arguments):
        reply = await method.call(self.store, arguments)
        self.seen = [*self.seen, *records_in(reply)][-30:]
        if self.random.random() < 0.1:
            return damaged(reply, method.returns, self.seen, self.random)
        return reply


@pytest.mark.parametrize("seeds", [10, pytest.param(400, marks=pytest.mark.slow)])
def test_a_wrong_reply_is_a_difference_and_never_a_crash(seeds):
    store = create()
    with Runner() as runner:
        runner.run(store.setup())
        for seed in range(seeds):
            replay = Replayer(Subject(Garbling(store, seed), 60))
            assert search(runner, replay, seed_value=seed, seconds=600, most=50).found, seed
        runner.run(store.teardown())


UNKNOWN = UUID(int=7)


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("add_step", {"trace_id": UNKNOWN}),
        ("complete_trace", {"trace_id": UNKNOWN}),
        ("record_tool_call", {"step_id": UNKNOWN, "tool_name": "a", "arguments": {}}),
        ("merge_duplicate_entities", {"source_id": UNKNOWN, "target_id": UUID(int=8)}),
    ],
)
async def test_a_write_that_invents_its_record_is_a_wrong_reply(method, arguments):
    class Inventing(ForwardingAdapter):
        async def forward(self, method, arguments):
            now = datetime.now(UTC)
            texts = dict.fromkeys(("session_id", "task", "name", "type"), "a")
            times = dict.fromkeys(("created_at", "started_at", "completed_at"), now)
            return (
                {"id": uuid4(), "step_number": 1, "status": "success"} | texts | times | arguments
            )

    with pytest.raises(AssertionError, match=f"{method} accepted the id {UNKNOWN}"):
        await Model(Subject(Inventing())).forward(METHODS[method], arguments)


def test_unsupported_methods_are_no_difference():
    done = in_process(
        "explore", "--adapter", "tests.memory.stores:WithoutGold", "--seconds", 0.5, cwd=ROOT
    )
    assert done.returncode == 0
    assert "No difference" in done.stdout


def test_a_store_with_traits_is_refused_and_not_blamed_for_them():
    adapter = "tests.memory.partial_stores:ChatLogWithTraits"
    done = in_process("explore", "--adapter", adapter, "--wipe", "--seconds", 0.5, cwd=ROOT)
    assert (done.returncode, done.stdout) == (2, "")
    assert "declares traits (no metadata)" in done.stderr


async def test_a_checked_store_is_judged_inside_its_traits():
    adapter = "tests.memory.partial_stores:ChatLogWithTraits"
    async with checked(adapter=adapter, wipe=True) as memory:
        with pytest.raises(OutsideTraits, match="no metadata"):
            await memory.add_message("tck-a", "user", "walrus", metadata={"n": 1})

    async with checked(
        adapter="tests.memory.partial_stores:ChatLogWithoutIds", wipe=True
    ) as memory:
        await memory.add_message("tck-a", "user", "walrus")
        assert len((await memory.get_conversation("tck-a")).messages) == 1
