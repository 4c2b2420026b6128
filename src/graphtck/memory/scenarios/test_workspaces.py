"""Section 6.6: nothing crosses between two workspaces, by any route, in either direction."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from graphtck.memory.failures import NotGiven
from graphtck.memory.rest.judging import Http
from graphtck.memory.rest.routes import Request, request_for
from graphtck.memory.rest.wire import Caller, Exchange
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.furnishing import Furnished, every_request, furnished, ids, is_write
from graphtck.memory.scenarios.hosted import eventually
from graphtck.memory.subject import Subject

# The reads that may lag. Until they show a record to its owner, they have nothing to leak.
_LAGGING = (
    "search_messages",
    "search_entities",
    "get_entity_history",
    "get_entity_provenance",
    "cypher_query",
)


async def _both(sides: Sequence[Http], *, namesakes: bool = False) -> list[Furnished]:
    first = await furnished(sides[0])
    second = await furnished(sides[1], first.entities[0] if namesakes else None)
    expect.that(
        first.home.workspace_id != second.home.workspace_id,
        "The two keys must reach different workspaces. Either the second key is of the first "
        "workspace, or the service does not keep them apart",
        expected="two values of `workspace_id`",
        observed=first.home.workspace_id,
    )
    for owner in (first, second):
        await _is_read_by_its_owner(owner)
    return [first, second]


async def _is_read_by_its_owner(owner: Furnished) -> None:
    """That also fills any cache."""

    def check(exchange: Exchange) -> None:
        rule = f"{exchange.request} must show a workspace its own records"
        expect.that(
            owner.told_by(exchange), rule, expected="one of them", observed=exchange.excerpt
        )

    for request in every_request(owner.http.memory, owner.ids, owner.word):
        if request.method in _LAGGING:
            await eventually(owner.http.memory, partial(owner.http.send, request), check)
        elif not is_write(request):
            await owner.http.send(request)


async def _learns_nothing(
    intruder: Http, owner: Furnished, request: Request, caller: Caller | None = None, why: str = ""
) -> Exchange:
    exchange = await intruder.send(request, caller)
    rule = f"{request} must not tell one workspace of another's records{why}"
    expect.equal(owner.told_by(exchange), [], rule)
    return exchange


class TestWorkspaces:
    async def test_reads(self, memory: Subject, sides: Sequence[Http]) -> None:
        """SPEC-6.6.1: No read shows the other workspace, even when it asks for its words."""
        both = await _both(sides)

        for owner, intruder in (both, both[::-1]):
            user = {"userId": owner.home.user_id, "user_id": owner.home.user_id}
            filtered = [
                Request("GET", f"/conversations?{urlencode(user)}", method="list_conversations"),
                request_for("list_entities", type="person"),
                request_for("search_entities", query=owner.entities[0].name, type="person"),
            ]
            for request in (*every_request(memory, intruder.ids, owner.word), *filtered):
                if not is_write(request):
                    await _learns_nothing(intruder.http, owner, request)

    async def test_ids(self, memory: Subject, sides: Sequence[Http]) -> None:
        """SPEC-6.6.2: Every route takes the other workspace's id for an unknown one."""
        both = await _both(sides)

        for owner, intruder in (both, both[::-1]):
            own, theirs = intruder.entities[1].id, owner.entities[1].id
            merges = [
                [
                    request_for("merge_entities", **{end: id_, other: own})
                    for id_ in (theirs, ids()[end])
                ]
                for end, other in (("source_id", "target_id"), ("target_id", "source_id"))
            ]
            foreign, unknown = (
                every_request(memory, each, owner.word) for each in (owner.ids, ids())
            )
            for request, control in (*merges, *zip(foreign, unknown, strict=True)):
                exchange = await _learns_nothing(intruder.http, owner, request)
                if is_write(request):
                    await owner.is_untouched(exchange)
                status = (await intruder.http.send(control)).status
                rule = f"{request} must get the same status as with an unknown id"
                expect.equal(exchange.status, status, rule)

    async def test_names(self, memory: Subject, sides: Sequence[Http]) -> None:
        """SPEC-6.6.3: Entities of one name stay two, each with its own history and provenance."""
        both = await _both(sides, namesakes=True)
        namesakes = [side.entities[0] for side in both]
        expect.distinct(namesakes, "add_entity must not fold an entity into another workspace's")

        for owner, intruder in (both, both[::-1]):
            shared = owner.entities[0].name.lower().split()
            for request in every_request(memory, intruder.ids, owner.word):
                if not is_write(request):
                    told = owner.told_by(await intruder.http.send(request))
                    rule = f"{request} must not join workspaces by an entity's name"
                    expect.equal([mark for mark in told if mark not in shared], [], rule)
        first, second = both
        await second.http.send(request_for("create_conversation", user_id=first.home.user_id))
        await _learns_nothing(
            second.http, first, request_for("list_conversations", user_id=first.home.user_id)
        )
        deletion = request_for("delete_entity", entity_id=namesakes[1].id)
        await first.is_untouched(await second.http.send(deletion))

    async def test_naming_a_workspace(self, memory: Subject, sides: Sequence[Http]) -> None:
        """SPEC-6.6.4: The second key cannot reach the first workspace by naming it."""
        if sides[1].caller.workspace:
            raise NotGiven("MEMORY_OTHER_WORKSPACE_ID is set, so that key may be an admin's.")
        owner, intruder = await _both(sides)
        workspace = owner.home.workspace_id
        posing = replace(intruder.http.caller, workspace=workspace)
        why = ", by X-Workspace-Id. If the second key is an admin's, set MEMORY_OTHER_WORKSPACE_ID"

        for request in every_request(memory, owner.ids, owner.word):
            exchange = await _learns_nothing(intruder.http, owner, request, posing, why)
            if is_write(request):
                await owner.is_untouched(exchange)

        request = Request("GET", f"/auth/api-keys?{urlencode({'workspace_id': workspace})}")
        keys = (await intruder.http.send(request)).records("keys")
        count = sum(workspace in (key.get("workspaceId"), key.get("workspace_id")) for key in keys)
        expect.equal(count, 0, f"{request} must list no key of another workspace (their number)")
