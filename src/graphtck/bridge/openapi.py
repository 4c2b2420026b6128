"""The bridge as an OpenAPI 3.1 document, derived from the contract."""

from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, create_model

from graphtck.bridge import wire
from graphtck.bridge.errors import CODES
from graphtck.contract.methods import METHODS, Method
from graphtck.contract.models import MessageRole
from graphtck.contract.store_traits import StoreTraits
from graphtck.contract.traits import Reply

_TRAITS: dict[str, Any] = {each.name: (each.type, each.default) for each in fields(StoreTraits)}
_TRAITS["roles"] = (list[MessageRole], Field(default=list(MessageRole), min_length=1))
_Traits: Any = create_model(
    "Traits",
    __doc__="What the store's interface lacks. SPEC.md, section 7.2, gives each its meaning.",
    __config__=ConfigDict(extra="forbid"),
    **_TRAITS,
)


class Greeting(BaseModel):
    """The reply to `setup`. Name and version label the report."""

    ok: bool
    protocol_version: str
    name: str | None = None
    version: str | None = None
    traits: _Traits | None = None


class Error(BaseModel):
    """The body of every error reply."""

    error: str
    code: str | None = None
    field: str | None = None


def _reply_type(method: Method) -> Any:
    return {
        Reply.RESULT: method.returns,
        Reply.NOTHING: None,
        Reply.DELETED: wire.Deletion,
        Reply.GREETING: Greeting,
    }[method.reply]


def content(schema: Any) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}


@cache
def document() -> dict[str, Any]:
    types: dict[str, Any] = {"error": Error}
    for name, method in METHODS.items():
        types[f"{name} request"] = method.request_model
        types[f"{name} reply"] = _reply_type(method)
    keyed, definitions = TypeAdapter.json_schemas(
        [(key, "validation", TypeAdapter(type_)) for key, type_ in types.items()],
        ref_template="#/components/schemas/{model}",
    )
    schemas = {key: schema for (key, _), schema in keyed.items()}
    codes = ", ".join(f"{status} {code}" for code, status in CODES.items())
    return {
        "openapi": "3.1.0",
        "info": {"title": "graphtck memory bridge", "version": wire.PROTOCOL_VERSION},
        "paths": {f"/{name}": {"post": _operation(m, schemas)} for name, m in METHODS.items()},
        "security": [{}, {"key": []}],
        "components": {
            "schemas": definitions["$defs"],
            "responses": {"Error": {"description": codes, **content(schemas["error"])}},
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(method: Method, schemas: dict[str, Any]) -> dict[str, Any]:
    success: dict[str, Any] = {"204": {"description": "Done"}}
    if method.reply is not Reply.NOTHING:
        success = {"200": {"description": "The result", **content(schemas[f"{method.name} reply"])}}
    return {
        "operationId": method.name,
        "summary": method.summary,
        "tags": [(method.tier or method.area).value],
        "requestBody": content(schemas[f"{method.name} request"]),
        "responses": {**success, "default": {"$ref": "#/components/responses/Error"}},
    }
