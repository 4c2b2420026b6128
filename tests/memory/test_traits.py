"""A store with traits gets a real verdict, and a trait that is untrue costs it."""

import re
from datetime import UTC, datetime
from uuid import NAMESPACE_URL, UUID, uuid5

import pytest

from graphtck.contract import StoreTraits
from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import METHODS
from graphtck.contract.store_traits import TRAIT_NAMES
from graphtck.errors import InvalidInputError
from graphtck.memory.audit.limited import Limited
from graphtck.memory.audit.needs import Without
from graphtck.memory.audit.variant import Catalogue
from graphtck.memory.claims import JOBS, jobs_of
from graphtck.memory.failures import OutsideTraits
from graphtck.memory.judge import Judge, unrun
from graphtck.memory.profiles import standings
from graphtck.memory.registry import load_scenarios
from graphtck.memory.subject import Subject
from graphtck.memory.tiers import earned
from graphtck.service.builtin import create
from tests.support.scenarios import VARIANTS, scenario_of

EACH = {
    **dict.fromkeys(TRAIT_NAMES, False),
    "roles": ("user", "assistant"),
    "id_alphabet": "[a-z0-9-]",
}
DECLARATIONS = {name: {name: value} for name, value in EACH.items()}
DECLARATIONS["all"] = EACH | {"roles": ("assistant",)}
FOUR = ("sessions", "search", "graph", "traces")
VERIFIERS = {s.verifies: s for s in load_scenarios() if s.verifies}
# Each names one role, so whether it runs depends on which roles are declared.
OF_ONE_ROLE = {"SPEC-2.1.2", "SPEC-2.1.3", "SPEC-2.1.4"}


@pytest.fixture
async def store():
    async with create() as built_in:
        yield built_in


def only(job, store):
    return Without(store, METHODS.keys() - JOBS[job].methods - {"clear_all_data"})


async def verify(trait, adapter):
    traits = StoreTraits(**DECLARATIONS[trait])
    return await Judge(adapter, traits=traits).run(VERIFIERS[trait])


def honest(trait, store, kind=Limited):
    return kind(store, StoreTraits(**DECLARATIONS[trait]))


@pytest.mark.slow
@pytest.mark.parametrize("name", DECLARATIONS)
async def test_a_correct_store_earns_each_profile_and_no_tier(store, name):
    traits = StoreTraits(**DECLARATIONS[name])
    # A store that refuses records ends the long scenarios early.
    small = VARIANTS["legal/every-limit-of-section-5-7-at-once"].around(store)
    judge = Judge(Limited(small, traits), traits=traits)
    scenarios = [s for s in load_scenarios() if not s.part or s.verifies in traits.declared()]
    wanted = {s for s in scenarios if jobs_of(s) or s.part or (s.overlaps and not s.on_request)}

    cases = {s: await judge.run(s) if s in wanted else unrun(s) for s in scenarios}

    assert [(c.id, c.message) for c in cases.values() if c.outcome == "fail"] == []
    found = standings(list(cases.values()), "1.2")
    assert {found[profile].status for profile in (*FOUR, "concurrent")} == {"earned"}
    assert earned(list(cases.values()), "1.2") is None
    left_out = [s for s, case in cases.items() if case.outcome == "unsupported"]
    if not traits.message_ids:
        left_out = [s for s in left_out if "delete_message" not in s.needs]
    unforeseen = [s.clause.id for s in left_out if cases[s].cause not in s.assumes]
    assert set(unforeseen) <= OF_ONE_ROLE, "keep it inside the traits, or declare `assumes`"


@pytest.mark.parametrize("job", FOUR)
def test_most_of_a_profile_is_left_to_a_store_with_traits(job):
    own = [s for s in load_scenarios() if not s.part and job in jobs_of(s)]

    for trait in TRAIT_NAMES:
        assert sum(trait not in s.assumes for s in own) >= 0.8 * len(own), trait
    assert sum(not s.assumes for s in own) >= 0.6 * len(own)


class Constant(Limited):
    started = datetime.now(UTC)

    def placeholder_id(self, record):
        return uuid5(NAMESPACE_URL, record.name) if hasattr(record, "name") else UUID(int=0)

    def placeholder_time(self):
        return self.started


class Computed(Limited):
    def placeholder_id(self, record):
        return uuid5(NAMESPACE_URL, str(vars(record).get("content") or vars(record).get("name")))

    def placeholder_time(self):
        return datetime.now(UTC)


@pytest.mark.parametrize("kind", [Limited, Constant, Computed])
@pytest.mark.parametrize("trait", ["message_ids", "entity_ids", "timestamps"])
async def test_any_placeholder_will_do(store, trait, kind):
    case = await verify(trait, honest(trait, store, kind))

    assert case.outcome == "pass", case.message


@pytest.mark.parametrize("job", FOUR)
@pytest.mark.parametrize("trait", TRAIT_NAMES)
async def test_a_trait_is_verified_with_the_methods_of_each_job_that_it_bears_on(store, trait, job):
    bears_on = {
        **dict.fromkeys(("message_ids", "roles"), ("sessions", "search")),
        "metadata": ("sessions", "search", "graph"),
        **dict.fromkeys(("entity_ids", "traversal", "shared_names"), ("graph",)),
        "timestamps": FOUR,
        "id_alphabet": ("sessions", "search", "traces"),
        "threshold": ("search",),
    }

    true = await verify(trait, only(job, honest(trait, store)))
    untrue = await verify(trait, only(job, store))

    expected = ("pass", "fail") if job in bears_on[trait] else ("unsupported",) * 2
    assert (true.outcome, untrue.outcome) == expected, (true.message, untrue.message)


class Bending(ForwardingAdapter):
    """Sends one method, with one argument altered, past the limits of the store."""

    def __init__(self, trait, store, method, name, alter, refuse=False):
        self.limited, self.store = honest(trait, store), store
        self.method, self.name_, self.alter, self.refuse = method, name, alter, refuse

    async def forward(self, method, arguments):
        if method.name == self.method:
            altered = arguments | {self.name_: self.alter(arguments[self.name_])}
            if altered != arguments:
                reply = await method.call(self.store, altered)
                if not self.refuse:
                    return reply
        return await method.call(self.limited, arguments)


def as_user(role):
    return "user" if role == "system" else role


@pytest.mark.parametrize(
    ("trait", "bending", "blamed"),
    [
        ("roles", ("add_message", "role", as_user), "must refuse the role 'system'"),
        ("roles", ("add_message", "role", as_user, True), "after add_message refused a role"),
        ("id_alphabet", ("add_message", "session_id", str.strip), "add_message('tck-main ')"),
        ("id_alphabet", ("add_message", "session_id", str.lower, True), "must change no session"),
        ("id_alphabet", ("get_conversation", "session_id", str.lower), "get_conversation('tck-MA"),
        ("id_alphabet", ("search_messages", "session_id", str.strip), "search_messages(session"),
        ("id_alphabet", ("clear_session", "session_id", str.strip), "must change no session"),
    ],
)
async def test_input_outside_a_trait_must_be_refused_and_not_altered(store, trait, bending, blamed):
    case = await verify(trait, Bending(trait, store, *bending))

    assert case.outcome == "fail"
    assert blamed in case.message


@pytest.mark.parametrize(("session_id", "role"), [("tck-a", "system"), ("tck-A", "user")])
async def test_the_limited_store_refuses_as_a_store_should(store, session_id, role):
    with pytest.raises(InvalidInputError):
        await Limited(store, StoreTraits(**EACH)).add_message(session_id, role, "hello")


async def test_a_second_type_must_not_cost_a_name_its_relationships(store):
    class Replacing(Limited):
        async def add_entity(self, name, entity_type, **rest):
            if entity_type == "LOCATION":
                fan = await store.get_entity_by_name("Quillfeather")
                await store.merge_duplicate_entities(
                    (await store.get_entity_by_name(name)).id, fan.id
                )
            return await super().add_entity(name, entity_type, **rest)

    case = await verify("shared_names", honest("shared_names", store, Replacing))

    assert "must leave the first entity's relationships" in case.message


async def without_ids(store, alter, clause, job="sessions"):
    """Judge a store without message ids whose every list of messages goes through `alter`."""

    def read(reply):
        if isinstance(reply, list):
            return alter(reply)
        return reply.model_copy(update={"messages": alter(reply.messages)})

    fault = Catalogue("reads")
    fault.result("altered", "get_conversation search_messages", read)
    limited = honest("message_ids", only(job, fault.variants[0].around(store)))
    return await Judge(limited, traits=limited.tck_traits).run(scenario_of(f"SPEC-{clause}"))


def folded(read):
    return list({message.content: message for message in read}.values())


def one_twin_more(read):
    return read + read[:1] if len(folded(read)) < len(read) else read


@pytest.mark.parametrize(
    ("alter", "job", "clause"),
    [
        (folded, "sessions", "2.8.2"),
        (folded, "search", "2.3.12"),
        (one_twin_more, "sessions", "2.8.2"),
    ],
)
async def test_equal_messages_are_counted_without_ids(store, alter, job, clause):
    assert (await without_ids(store, list, clause, job)).outcome == "pass"
    assert (await without_ids(store, alter, clause, job)).outcome == "fail"


@pytest.mark.parametrize(
    ("alter", "clause", "message"),
    [
        (lambda read: read[::-1], "2.7.4", "must keep insertion order"),
        (lambda read: sorted(read, key=lambda m: m.role), "2.2.9", "must keep insertion order"),
        (lambda read: read[1:], "2.2.1", "leaves out 1 of the 2 records"),
        (
            lambda read: [m.model_copy(update={"content": m.content.strip()}) for m in read],
            "2.1.10",
            "must give `content` as it was written",
        ),
    ],
)
async def test_a_failure_without_ids_names_the_fault_and_shows_no_id(store, alter, clause, message):
    case = await without_ids(store, alter, clause)

    assert message in case.message
    assert not re.search(r"\([0-9a-f]{8}\)", case.message + case.expected + case.observed)


async def test_no_call_outside_the_traits_reaches_the_store(store):
    memory = Subject(store, traits=StoreTraits(**EACH))
    ada = await memory.add_entity("Ada", "PERSON")
    calls = {
        "message_ids": lambda: memory.delete_message(ada.id),
        "metadata": lambda: memory.add_message("tck-a", "user", "hi", metadata={"a": 1}),
        "roles": lambda: memory.add_message("tck-a", "system", "hi"),
        "id_alphabet": lambda: memory.start_trace("tck-A", "hi"),
        "threshold": lambda: memory.search_messages("hi", threshold=0.5),
        "traversal": lambda: memory.get_related_entities(ada.id, depth=2),
        "shared_names": lambda: memory.add_entity("Ada", "OBJECT"),
    }

    for trait, call in calls.items():
        with pytest.raises(OutsideTraits) as raised:
            await call()
        assert raised.value.method == trait
    assert [call.method.name for call in memory.calls] == ["add_entity"]
