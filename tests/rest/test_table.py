"""What holds for every route and tool. These derive from the tables, so none can be missed."""

import json
import re
from uuid import uuid4

import pytest

from graphtck.service.rest.table import OPERATIONS
from graphtck.service.rest.tools import TOOLS
from tests.rest.calling import ADMIN, Api, calls_of, everything, populate
from tests.rest.test_tools import connected
from tests.support.tools import need_module

DATA = [operation for operation in OPERATIONS if not operation.is_for_admin]
ANY_ID = re.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def each(operations):
    return pytest.mark.parametrize("operation", operations, ids=lambda o: o.method.name)


def unknown(ids):
    return {name: str(uuid4()) for name in [*ids, "key_id"]}


@pytest.fixture(scope="module")
def neighbour(server):
    """The holder of another workspace, its ids, and all that it holds."""
    api = Api(server.url, ADMIN).new_user("neighbour")
    ids = populate(api, "hush")
    assert "hush" in str(everything(api))
    return api, ids, everything(api)


async def check_nothing_crosses(method, perform, api, neighbour):
    """Another's id gets the reply of an unknown one, and their records neither show nor change."""
    other, theirs, held = neighbour
    own = populate(api, "mine")
    pairs = zip(calls_of(method, theirs, own), calls_of(method, unknown(own), own), strict=True)
    for crossing, blank in pairs:
        said = json.dumps(await perform(crossing))
        assert "hush" not in said
        assert set(ANY_ID.findall(said)) & set(ANY_ID.findall(str(held))) <= set(
            ANY_ID.findall(str(crossing))
        )
        if crossing != blank:
            assert ANY_ID.sub("", said) == ANY_ID.sub("", json.dumps(await perform(blank)))
    assert everything(other) == held


@each(DATA)
async def test_no_route_crosses_workspaces(operation, api, neighbour):
    async def perform(arguments):
        return api.perform(operation, arguments)

    await check_nothing_crosses(operation.method, perform, api, neighbour)


@pytest.mark.parametrize("name", TOOLS)
async def test_no_tool_crosses_workspaces(name, api, neighbour):
    async with connected(api) as call:

        async def perform(arguments):
            return (await call.client.call_tool(name, arguments)).content[0].text

        await check_nothing_crosses(TOOLS[name], perform, api, neighbour)


def test_every_route_goes_by_keys_scopes_and_the_workspace_header(admin, neighbour):
    other, ids, held = neighbour
    reader, writer = (admin.new_user("scoped", scopes=[scope]) for scope in ("read", "write"))
    refused = [
        (401, Api(admin.url, None)),
        (401, Api(admin.url, "nams_wrong")),
        (403, Api(admin.url, writer.key, more_headers={"X-Workspace-Id": other.workspace})),
        (403, Api(admin.url, other.key, more_headers={"Origin": "http://localhost:1"})),
    ]
    for operation in OPERATIONS:
        arguments = next(calls_of(operation.method, unknown(ids) | ids))
        for status, caller in refused:
            assert caller.perform(operation, arguments)[0] == status, operation
        is_read = operation.verb == "GET" or operation.path.endswith(("search", "expand", "query"))
        let_in = [caller.perform(operation, arguments)[0] != 403 for caller in (reader, writer)]
        assert let_in == ([False] * 2 if "auth" in operation.path else [is_read, not is_read])
    assert everything(other) == held


def test_the_document_is_valid_and_every_reply_fits_it(admin):
    need_module("openapi_spec_validator", "pip install --group ci")
    import jsonschema
    import openapi_spec_validator

    document = admin.get("/openapi.json")
    openapi_spec_validator.validate(document)
    for schema in document["components"]["schemas"].values():
        schema["additionalProperties"] = False

    def check(part, value):
        schema = part["content"]["application/json"]["schema"]
        validator = jsonschema.Draft202012Validator(schema | {"components": document["components"]})
        validator.validate(value)

    for operation in OPERATIONS:
        caller = Api(admin.url, ADMIN, more_headers={"X-Workspace-Id": operation.method.name})
        key = admin.post("/auth/api-keys", label="doomed", workspaceId="listed")
        ids = populate(caller, "word") | {"key_id": key["id"]}
        *_, arguments = calls_of(operation.method, ids)
        status, reply = caller.perform(operation, arguments)
        entry = document["paths"][operation.path][operation.verb.lower()]
        assert str(status) in entry["responses"], (operation, reply)
        check(entry["responses"][str(status)], reply)
        if "requestBody" in entry:
            body = {n: v for n, v in arguments.items() if n not in operation.in_path}
            check(entry["requestBody"], {operation.spelling(n): v for n, v in body.items()})
