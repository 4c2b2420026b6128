"""A subject whose every reply is checked against the model."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from graphtck.contract.adapter import BaseAdapter
from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import Method
from graphtck.contract.models import TCKReasoningTrace
from graphtck.contract.traits import Effect
from graphtck.memory.connect import open_connection
from graphtck.memory.explorer.long_term import LongTerm
from graphtck.memory.explorer.reasoning import Reasoning
from graphtck.memory.explorer.short_term import ShortTerm
from graphtck.memory.explorer.steady import Steady
from graphtck.memory.explorer.texts import may_be_refused
from graphtck.memory.guard import wiping
from graphtck.memory.limits import MOST_RECORDS
from graphtck.memory.scenarios import expect
from graphtck.memory.subject import Subject


class Model(ForwardingAdapter):
    """Passes each call to an empty subject, and raises `ScenarioFailure` if the reply is wrong."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._forget()

    def _forget(self) -> None:
        self.short_term, self.long_term, self.reasoning = ShortTerm(), LongTerm(), Reasoning()
        self._writes: Counter[str] = Counter()
        self._steady = Steady()

    async def forward(self, method: Method, arguments: dict[str, Any]) -> Any:
        since = expect.now()
        reply = await self._subject.forward(method, arguments)
        if method.effect is Effect.WIPES:
            self._forget()
        elif method.effect in (Effect.ADDS, Effect.REPLACES):
            self._writes[method.name] += 1
        for part in (self.short_term, self.long_term, self.reasoning):
            if check := getattr(part, method.name, None):
                check(reply, since, **method.with_defaults(arguments))
        if method.is_read:
            self._steady.check(method.name, reply)
        elif method.name == "add_message":
            self._steady.written(reply)
        elif method.name == "complete_trace" and reply.id not in self.reasoning.ignored:
            self._steady.release(reply.id, "completed_at")
        elif method.name == "merge_duplicate_entities":
            # A store that makes ids from names gives this one to the next entity of that name.
            self._steady.release(arguments["source_id"], "created_at")
        return reply

    def allows_refusal(self, method: str, arguments: dict[str, Any]) -> bool:
        """Whether a legal store could refuse this call, after those made so far."""
        match method, arguments:
            case "merge_duplicate_entities", {"source_id": source, "target_id": target}:
                ends = [self.long_term.entities.get(id_) for id_ in (source, target)]
                if len({end and end.type for end in ends}) > 1:
                    return True
            case "add_step", _ if arguments.keys() == {"trace_id"}:
                return True
        if (trace := self._trace_written(method, arguments)) and trace.completed_at:
            return True
        return self._writes[method] >= MOST_RECORDS or may_be_refused(arguments)

    def settles(self, method: str, arguments: dict[str, Any]) -> bool:
        """Whether the specification says what this call must do, after those made so far."""
        entities = self.long_term.entities
        match method, arguments:
            case "add_entity", {"name": name}:
                return name not in self.long_term.aliases
            case "get_related_entities", {"entity_id": id_}:
                return id_ in entities
            case _, {"source_id": source, "target_id": target}:
                edge = source, target, arguments.get("relationship_type")
                is_new = edge not in self.long_term.edges
                return source != target and {source, target} <= entities.keys() and is_new
            case "add_step" | "complete_trace" | "record_tool_call", _:
                trace = self._trace_written(method, arguments)
                return trace is not None and trace.id not in self.reasoning.doubtful
        return True

    def _trace_written(self, method: str, arguments: dict[str, Any]) -> TCKReasoningTrace | None:
        match method, arguments:
            case "add_step" | "complete_trace", {"trace_id": id_}:
                return self.reasoning.traces.get(id_)
            case "record_tool_call", {"step_id": id_} if id_ in self.reasoning.steps:
                return self.reasoning.traces[self.reasoning.steps[id_].trace_id]
        return None


@asynccontextmanager
async def checked(
    *,
    bridge_url: str | None = None,
    start: str | None = None,
    adapter: str | None = None,
    wipe: bool = False,
) -> AsyncIterator[BaseAdapter]:
    """The named subject, emptied, as an adapter that raises `AssertionError` for a wrong reply.

    The tests that `graphtck explore` prints use this. The arguments are that command's options.
    A reply is judged inside the store's traits, and a call outside them raises.
    """
    async with (
        open_connection(bridge_url=bridge_url, start=start, adapter=adapter) as connection,
        wiping(connection.adapter, wipe=wipe or connection.erases_only_its_own),
    ):
        yield Model(Subject(connection.adapter, traits=connection.traits))
