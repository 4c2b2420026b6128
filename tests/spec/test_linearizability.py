"""The scenarios of linearizability, on the audit's races and on stores that have one job."""

import asyncio
import threading

import pytest

from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.memory.audit.faults.races import Races
from graphtck.memory.audit.settings import settings_of
from graphtck.memory.claims import CONCURRENT, jobs_of
from graphtck.memory.curl import ONE_AT_A_TIME
from graphtck.memory.judge import Judge, unrun
from graphtck.memory.profiles import Status, standings
from graphtck.memory.registry import load_scenarios
from graphtck.service.builtin import create
from tests.support.docs import blocks, run_shell
from tests.support.scenarios import scenario_of

SCENARIOS = [scenario for scenario in load_scenarios() if scenario.area == "linearizability"]
# The store that has least, for each job.
BAREST = {setting.job: setting for setting in settings_of(CONCURRENT) if setting.job}
RACES = {variant.description: variant for variant in Races(0.005).fault.variants}


@pytest.mark.parametrize("job", BAREST)
async def test_concurrent_is_earned_on_a_job_only_with_a_history_that_passed(store, job):
    setting = BAREST[job]
    judge = Judge(setting.around(store), traits=setting.traits)
    own = [s for s in load_scenarios() if s.overlaps and not s.part and jobs_of(s)]
    cases = {scenario: await judge.run(scenario) for scenario in own}
    passed = [s for s in SCENARIOS if job in jobs_of(s) and cases[s].outcome == "pass"]

    earned = standings(list(cases.values()), "1.2")[CONCURRENT]
    without = cases | {scenario: unrun(scenario) for scenario in passed}

    assert (earned.status, earned.on) == (Status.EARNED, [job])
    assert passed
    assert standings(list(without.values()), "1.2")[CONCURRENT].status is Status.NOT_RUN


async def test_a_failure_shows_the_race_and_the_calls_of_its_round(store):
    racy = RACES["a session is saved as one value"].around(store)

    case = await Judge(racy).run(scenario_of("SPEC-5.6.16"))

    proof = case.observed.partition("Also under way")[0]
    assert "add_message('molten anchor')" in proof
    assert "'molten anchor'" in case.expected
    assert "'molten anchor'" not in case.message
    assert case.reproduce[-1] == ONE_AT_A_TIME


class InThreads(ForwardingAdapter):
    """A correct store, whose calls wait for a lock and for its own loop in worker threads."""

    def __init__(self, store):
        self._store, self._lock = store, threading.Lock()

    async def forward(self, method, arguments):
        loop = asyncio.get_running_loop()

        def blocking():
            with self._lock:
                call = method.call(self._store, arguments)
                return asyncio.run_coroutine_threadsafe(call, loop).result()

        return await asyncio.to_thread(blocking)


@pytest.mark.slow
async def test_a_store_that_uses_threads_is_not_blamed():
    async with create() as store:
        judge = Judge(InThreads(store))

        cases = [await judge.run(scenario) for scenario in SCENARIOS]

    assert [case.message for case in cases if case.outcome != "pass"] == []


@pytest.mark.slow
def test_the_manual_s_command_earns_the_profile(tmp_path):
    (script,) = blocks("docs/stores/concurrency.md", "sh")

    done = run_shell(script, tmp_path)

    assert done.returncode == 0, done.stdout
    assert "Profiles earned: concurrent" in done.stdout


def test_the_races_make_few_calls(recordings):
    assert sum(len(recordings[scenario].calls) for scenario in SCENARIOS) <= 1_600
