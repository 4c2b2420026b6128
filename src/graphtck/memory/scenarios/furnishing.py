"""A request for every route of the REST API, and a workspace with something for each to find."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from graphtck.contract.methods import METHODS
from graphtck.contract.models import (
    TCKAgentStep,
    TCKConversation,
    TCKEntity,
    TCKEntityDetail,
    TCKMessage,
    TCKToolCall,
)
from graphtck.memory.failures import ScenarioFailure
from graphtck.memory.rest.judging import Http
from graphtck.memory.rest.routes import ROUTES, Request, request_for
from graphtck.memory.rest.wire import Exchange
from graphtck.memory.scenarios import expect, hosted
from graphtck.memory.scenarios.data import ALL, UNKNOWN_ID
from graphtck.memory.subject import Subject

_ALSO_UNKNOWN = UUID(int=UNKNOWN_ID.int + 1)
_OF_A_WORD = (
    "MATCH (n) WHERE n.name CONTAINS $word OR n.content CONTAINS $word "
    "RETURN n.id, n.name, n.description, n.content"
)


def ids(
    conversation: UUID = UNKNOWN_ID,
    entity: UUID = UNKNOWN_ID,
    target: UUID = _ALSO_UNKNOWN,
    step: UUID = UNKNOWN_ID,
) -> dict[str, UUID]:
    """Each parameter that takes an id. Those that are not given are unknown."""
    return {
        **dict.fromkeys(("conversation_id", "session_id"), conversation),
        **dict.fromkeys(("entity_id", "source_id"), entity),
        "target_id": target,
        "step_id": step,
    }


@dataclass
class Furnished:
    """A workspace's records, each with a word that nothing else holds."""

    http: Http
    secret: str
    home: TCKConversation
    entities: list[TCKEntityDetail]
    messages: list[TCKMessage]
    step: TCKAgentStep
    call: TCKToolCall

    @property
    def ids(self) -> dict[str, UUID]:
        return ids(self.home.id, self.entities[0].id, self.entities[1].id, self.step.id)

    @property
    def word(self) -> str:
        """One that finds the first entity, and the message that names it."""
        return self.entities[0].name.partition(" ")[0]

    def told_by(self, exchange: Exchange) -> list[str]:
        """Its ids and words that the reply holds, and the request did not."""
        records: list[expect.Record] = [self.home, self.step, self.call]
        records += [*self.entities, *self.messages]
        marks = [self.secret, *(record.id.hex for record in records)]
        marks += [word for entity in self.entities for word in entity.name.lower().split()]
        asked, told = (t.lower().replace("-", "") for t in (repr(exchange.request), exchange.text))
        return [mark for mark in marks if mark in told and mark not in asked]

    async def is_untouched(self, by: Exchange) -> None:
        memory = self.http.memory
        try:
            await hosted.messages_are(memory, self.home, self.messages)
            for entity in self.entities:
                read = await hosted.entity_is(memory, entity)
                expect.given("get_entity", read, confirmed=entity.confirmed)
                merged = [link.type for link in read.relationships or [] if link.type == "SAME_AS"]
                expect.equal(merged, [], "get_entity must show no merge")
            trace, source = await memory.get_trace_by_conversation(self.home.id), "its trace"
            expect.members(source, trace.steps, [self.step])
            expect.members(source, trace.tool_calls, [self.call])
        except ScenarioFailure as failure:
            failure.reword(f"{by}, to a caller who must change nothing. Then {failure.message}")
            raise


async def furnished(http: Http, namesake: TCKEntity | None = None) -> Furnished:
    """The first entity takes the name and the type of `namesake`."""
    memory = http.memory
    secret = memory.coiner.word()
    home = await hosted.conversation(memory, f"tck-{secret}", {"title": secret})
    if namesake:
        first = await memory.add_entity(namesake.name, namesake.type, description=secret)
    else:
        first = await hosted.named(memory, description=secret)
    added = [first, await hosted.named(memory, description=secret)]
    text = f"{first.name} told me about {secret}."
    messages = await hosted.bulk(memory, home, text)
    step = await hosted.step(memory, home, text)
    call = await hosted.tool_call(memory, step, secret)
    entities = [await memory.get_entity(entity.id) for entity in added]
    return Furnished(http, secret, home, entities, messages, step, call)


def every_request(memory: Subject, given: dict[str, UUID], word: str) -> Iterator[Request]:
    """Reads first and deletions last. Searches and queries look for `word`."""
    new = memory.coiner.name()
    values: dict[str, Any] = {
        **given,
        **dict.fromkeys(("content", "name", "description", "reasoning", "action_taken"), new),
        "user_id": f"tck-{new}",
        "role": "user",
        "messages": hosted.batch(memory, [new]),
        "entity_type": "person",
        "user_score": 0.5,
        "confirmed": True,
        "tool_name": new,
        "arguments": {},
        "query": word,
        "cypher": _OF_A_WORD,
        "params": {"word": word},
        "limit": ALL,
    }
    conversation = given["conversation_id"]
    yield Request("GET", f"/conversations/{conversation}/extraction-status")
    yield Request("POST", "/graph/expand", {"nodeId": str(given["entity_id"]), "loadedIds": []})
    for name in sorted(ROUTES, key=lambda name: METHODS[name].is_write):
        parameters = set(METHODS[name].signature.parameters)
        parameters -= {"user_id"} if METHODS[name].is_read else set()
        yield request_for(name, **{key: values[key] for key in values if key in parameters})


def is_write(request: Request) -> bool:
    return request.method in METHODS and METHODS[request.method].is_write


def status_is(exchange: Exchange, *allowed: int, to: str) -> None:
    wanted = " or ".join(map(str, allowed))
    rule = f"{exchange.request} must answer {wanted} to {to}"
    observed = f"{exchange.status}: {exchange.excerpt}"
    expect.that(exchange.status in allowed, rule, expected=wanted, observed=observed)
