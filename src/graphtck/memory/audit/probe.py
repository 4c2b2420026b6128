"""Whether a fault can show in a setting, decided without the checks of any scenario.

The probe takes the calls of the whole suite, and keeps those that the setting's store has. In place
of the other reads it reads everything that was written, in each way that the store can. A fault
can show if the faulty store then gives any other reply than the correct one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from graphtck.contract.methods import METHODS
from graphtck.contract.models import added_fields
from graphtck.contract.store_traits import StoreTraits
from graphtck.contract.traits import Effect
from graphtck.memory.audit.bench import Bench
from graphtck.memory.audit.settings import Setting
from graphtck.memory.audit.tape import Take, Tape
from graphtck.memory.audit.variant import Variant
from graphtck.memory.failures import ScenarioFailure
from graphtck.memory.registry import Scenario
from graphtck.memory.scenarios import expect
from graphtck.memory.subject import Subject

# Of a long run of writes, this many at each end are read back one by one.
_AT_EACH_END = 12
_LONGEST_QUERY = 2_000
# A fault that is set off by so many scenarios' calls, and never seen, is masked by the trait.
_TRIES_UNDER_A_TRAIT = 40


@dataclass(frozen=True)
class _Call:
    method: str
    arguments: dict[str, Any]
    made: UUID | None = None
    """The id that a write gave when it was recorded, by which later calls name its record."""


@dataclass(frozen=True)
class _Script:
    calls: list[_Call]
    replies: list[int]
    """The correct store's."""
    tape: Tape


class Probe:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._scripts: dict[tuple[str, Setting], _Script] = {}

    async def evidence(self, fault: Variant, setting: Setting, sources: Sequence[Scenario]) -> str:
        """Words for the first reply that the fault changes, or "" if it changes none."""
        tries = _TRIES_UNDER_A_TRAIT if setting.declared else len(sources)
        for source in sources:
            if (
                source.clause.level != "MUST"
                or source.overlaps
                or source.methods <= setting.lacking
            ):
                continue
            script = await self._script(source, setting)
            if fault.methods & script.tape.methods and await script.tape.is_disturbed_by(fault):
                replies = await _play(script.calls, await self._bench.emptied(fault), setting)
                for call, got, wanted in zip(script.calls, replies, script.replies, strict=True):
                    if got != wanted:
                        return f"{call.method} differs after the writes of {source.id}"
                if not (tries := tries - 1):
                    break
        return ""

    async def _script(self, source: Scenario, setting: Setting) -> _Script:
        if (source.id, setting) not in self._scripts:
            calls = list(_within((await self._bench.rehearsal(source)).tape.takes, setting))
            tape = Tape(self._bench.store)
            replies = await _play(calls, tape, setting)
            self._scripts[source.id, setting] = _Script(calls, replies, tape)
        return self._scripts[source.id, setting]


def _within(takes: Sequence[Take], setting: Setting) -> Iterator[_Call]:
    """The calls that the store has, and its reads of what they wrote."""
    methods = setting.methods
    writes: list[_Call] = []
    unread = False
    for take in (*takes, None):
        if take and take.method.name in methods and take.method.effect is not Effect.WIPES:
            made = getattr(take.reply, "id", None) if take.method.is_write else None
            yield (call := _Call(take.method.name, take.arguments, made))
            if take.method.is_write:
                writes.append(call)
                unread = True
            continue
        if unread and (take is None or take.method.is_read or take.method.name in methods):
            reads = {repr(read): read for read in _reads_of(writes) if read.method in methods}
            yield from reads.values()
            unread = False
        if take and take.method.name in methods:
            yield _Call(take.method.name, take.arguments)
            unread = bool(writes)


def _reads_of(writes: Sequence[_Call]) -> Iterator[_Call]:
    everything: dict[str, Any] = {"limit": max(100, len(writes))}
    for write in (*writes[:_AT_EACH_END], *writes[-_AT_EACH_END:]):
        given = write.arguments
        session = {"session_id": given.get("session_id")}
        match write.method:
            case "add_message":
                yield from (_Call("get_conversation", session | {"limit": n}) for n in (None, 1, 3))
                text = given["content"]
                searches = [(text, everything), (text, session | {"limit": 1})]
                searches += [(word, session | everything) for word in text.split()[-1:]]
                for query, options in searches:
                    asked = {"query": query[:_LONGEST_QUERY], "threshold": 0.0}
                    yield _Call("search_messages", asked | options)
            case "add_entity":
                yield _Call("get_entity_by_name", {"name": given["name"]})
                for depth in (1, 3):
                    yield _Call("get_related_entities", {"entity_id": write.made, "depth": depth})
            case "add_relationship":
                for end in ("source_id", "target_id"):
                    typed = {"relationship_type": given["relationship_type"]}
                    yield _Call("get_related_entities", {"entity_id": given[end], **typed})
            case "start_trace":
                yield _Call("get_trace_with_steps", {"trace_id": write.made})
                yield from (_Call("list_traces", options) for options in (session, everything))
            case "record_tool_call":
                for name in (None, given["tool_name"]):
                    yield _Call("get_tool_stats", {"tool_name": name})


async def _play(calls: Sequence[_Call], store: object, setting: Setting) -> list[int]:
    """Each reply as a hash, which does not depend on the ids and times of this run."""
    memory = Subject(setting.around(store))
    names = _Names(setting.traits)
    ids: dict[UUID | None, UUID] = {}
    replies = []
    for call in calls:
        given = call.arguments.items()
        arguments = {k: ids.get(v, v) if isinstance(v, UUID) else v for k, v in given}
        try:
            reply = await memory.forward(METHODS[call.method], arguments)
        except ScenarioFailure as failure:
            replies.append(hash(type(failure)))
            continue
        if call.made:
            ids[call.made] = reply.id
        if call.method == "get_related_entities":
            reply.sort(key=lambda entity: (entity.name, entity.type))
        replies.append(hash(repr(names.plain(reply))))
    return replies


class _Names:
    """Numbers ids and times as they first appear, which keeps only whether two are equal."""

    def __init__(self, traits: StoreTraits) -> None:
        self._traits = traits
        self._since = expect.now()
        self._numbers: dict[UUID | datetime, int] = {}

    def plain(self, value: Any) -> Any:
        if isinstance(value, BaseModel):
            added = added_fields(type(value))
            return [self.plain(item) for name, item in vars(value).items() if name not in added]
        if isinstance(value, list):
            return [self.plain(item) for item in value]
        if isinstance(value, UUID):
            return self._numbers.setdefault(value, len(self._numbers))
        if isinstance(value, datetime):
            is_recent = self._since - expect.CLOCK_SKEW <= value <= expect.now() + expect.CLOCK_SKEW
            return self._traits.timestamps and (
                self._numbers.setdefault(value, len(self._numbers)),
                is_recent,
            )
        return {} if isinstance(value, dict) and not self._traits.metadata else value
