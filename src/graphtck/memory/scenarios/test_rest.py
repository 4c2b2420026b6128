"""Section 6.9: what only the REST API can show."""

from dataclasses import replace
from functools import partial

from graphtck.contract.limits import MAX_BULK_MESSAGES
from graphtck.memory.failures import NotGiven
from graphtck.memory.rest.judging import Http
from graphtck.memory.rest.routes import Request, request_for
from graphtck.memory.rest.wire import Exchange
from graphtck.memory.scenarios import expect, hosted
from graphtck.memory.scenarios.data import UNKNOWN_ID, phrases
from graphtck.memory.scenarios.furnishing import every_request, furnished, ids, is_write, status_is
from graphtck.memory.subject import Subject

_DEFAULT_PAGE = 50
_NOT_FOUND = (
    "get_conversation_metadata",
    "add_message",
    "bulk_add_messages",
    "get_entity",
    "merge_entities",
    "explain_step",
)
_REQUIRED = {
    "add_message": ("role", "content"),
    "bulk_add_messages": ("messages",),
    "search_messages": ("query",),
    "add_entity": ("name", "type"),
    "search_entities": ("query",),
    "merge_entities": ("targetId",),
    "record_step": ("conversationId", "reasoning", "actionTaken"),
    "record_tool_call": ("toolName",),
    "cypher_query": ("cypher",),
}


def _is_refused(exchange: Exchange, *statuses: int, to: str) -> None:
    status_is(exchange, *statuses, to=to)
    error = exchange.members.get("error")
    expect.that(
        error and isinstance(error, str),
        f"{exchange.request} must say why it refuses, in `error`",
        expected={"error": "text"},
        observed=exchange.excerpt,
    )


class TestRest:
    async def test_keys(self, memory: Subject, http: Http) -> None:
        """SPEC-6.9.1: No route serves a caller with no key, or with a wrong one."""
        nobody = replace(http.caller, key=None)
        probes = (
            request_for("list_conversations", limit=1),
            request_for("create_conversation", user_id=hosted.user(memory)),
        )
        if all([(await http.send(probe, nobody)).succeeded for probe in probes]) and http.is_alone:
            memory.note_choice("Keys", "none is needed")
            raise NotGiven("The service takes no key.")
        own = await furnished(http)
        strangers = {
            "no key": nobody,
            "a wrong key": replace(http.caller, key="tck-not-a-key", key_variable=""),
        }

        for what, stranger in strangers.items():
            for request in every_request(memory, own.ids, own.word):
                exchange = await http.send(request, stranger)
                # A route that is not the contract's need not be there.
                status_is(exchange, 401, 403, *(() if request.method else (404, 405, 501)), to=what)
                expect.equal(own.told_by(exchange), [], f"{request} must tell {what} nothing")
            await own.is_untouched(exchange)

    async def test_unknown_ids(self, memory: Subject, http: Http) -> None:
        """SPEC-6.9.2: An unknown conversation, entity or step gives 404 and a reason."""
        own = await furnished(http)
        unknown = ids(entity=UNKNOWN_ID, target=UNKNOWN_ID) | {"source_id": own.entities[0].id}

        for request in every_request(memory, unknown, own.word):
            if request.method in _NOT_FOUND:
                _is_refused(await http.send(request), 404, to="an unknown id")

    async def test_bad_requests(self, memory: Subject, http: Http) -> None:
        """SPEC-6.9.3: A missing member, a bad merge and a bad query give 400 and a reason."""
        own = await furnished(http)
        entity = own.entities[0]
        bad = [
            (f"a body without `{member}`", replace(request, body=_without(request, member)))
            for request in every_request(memory, own.ids, own.word)
            for member in _REQUIRED.get(request.method, ())
        ]
        bad += {
            "a merge with itself": request_for(
                "merge_entities", source_id=entity.id, target_id=entity.id
            ),
            "what is not Cypher": request_for("cypher_query", cypher="MATCH (n RETURN n"),
            "a write": request_for(
                "cypher_query", cypher=f"CREATE (:Entity {{name: '{own.secret}'}})"
            ),
        }.items()

        for what, request in bad:
            exchange = await http.send(request)
            _is_refused(exchange, 400, to=what)
            if is_write(request):
                await own.is_untouched(exchange)
        messages = hosted.batch(memory, phrases(MAX_BULK_MESSAGES + 1))
        request = request_for("bulk_add_messages", conversation_id=own.home.id, messages=messages)
        _is_refused(await http.send(request), 400, 413, to="more than 100 messages")

    async def test_newest_first(self, memory: Subject, http: Http) -> None:
        """SPEC-6.9.4: Messages come newest first, 50 or more, and a limit keeps the newest."""
        home, texts = await hosted.conversation(memory), phrases(_DEFAULT_PAGE + 2)
        await hosted.bulk(memory, home, *texts)

        for limit in (None, 1, 3, len(texts)):
            request = request_for("get_conversation", session_id=home.id, limit=limit)
            listed = [m.get("content") for m in (await http.send(request)).records("messages")]
            newest = texts[::-1][: limit or max(_DEFAULT_PAGE, len(listed))]
            expect.equal(listed, newest, f"{request} must give the newest messages, newest first")

    async def test_search_by_type(self, memory: Subject, http: Http) -> None:
        """SPEC-6.9.5: A search for one type finds that type's entity, and none of another."""
        word = memory.coiner.word().title()
        written = [
            await hosted.named(memory, kind, ending=f" {word}") for kind in ("person", "location")
        ]

        def check(kind: str, name: str, exchange: Exchange) -> None:
            hits, source = exchange.records("entities"), f"{exchange.request}, for the type {kind},"
            names = [hit.get("name") for hit in hits]
            expect.that(name in names, f"{source} must find it", expected=name, observed=names)
            others = [hit.get("type") for hit in hits if str(hit.get("type")).lower() != kind]
            expect.equal(others, [], f"{source} must return no other type")

        for entity in written:
            ask = partial(http.send, request_for("search_entities", query=word, type=entity.type))
            await hosted.eventually(memory, ask, partial(check, entity.type, entity.name))


def _without(request: Request, member: str) -> dict[str, object]:
    return {name: value for name, value in (request.body or {}).items() if name != member}
