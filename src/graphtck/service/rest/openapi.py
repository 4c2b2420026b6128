"""The hosted API as an OpenAPI 3.1 document, derived from the table of operations."""

from functools import cache
from typing import Any

from pydantic import Field, TypeAdapter, create_model
from pydantic.json_schema import JsonSchemaMode

from graphtck.bridge.callers import WORKSPACE_HEADER, needed_scope
from graphtck.bridge.openapi import Error, content
from graphtck.service.rest.operation import Operation
from graphtck.service.rest.table import OPERATIONS, PREFIX, UNSUPPORTED
from graphtck.support.version import VERSION

_WORKSPACE = {
    "name": WORKSPACE_HEADER,
    "in": "header",
    "description": "The workspace that the admin key reaches. Another key implies its own.",
    "schema": {"type": "string"},
}


@cache
def document() -> dict[str, Any]:
    types: list[tuple[Any, JsonSchemaMode, TypeAdapter[Any]]] = [
        (Error, "validation", TypeAdapter(Error))
    ]
    for operation in OPERATIONS:
        name = operation.method.name
        types.append((name, "serialization", TypeAdapter(operation.method.returns)))
        if body := _body(operation):
            types.append((name, "validation", TypeAdapter(body)))
    schemas, definitions = TypeAdapter.json_schemas(
        types, ref_template="#/components/schemas/{model}"
    )
    for schema in definitions["$defs"].values():
        # What may be null is left out instead.
        for name, member in schema.get("properties", {}).items():
            if name in schema.get("required", ()) and {"type": "null"} in member.get("anyOf", ()):
                schema["required"].remove(name)
    paths: dict[str, dict[str, Any]] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.verb.lower()] = _entry(operation, schemas)
    lacking = ", ".join(f"`{path.replace('{rest:path}', '...')}`" for path in UNSUPPORTED)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "graphtck hosted memory API",
            "version": VERSION,
            "description": f"Parameters may be camelCase or snake_case. These give 501: {lacking}.",
        },
        "servers": [{"url": PREFIX}],
        "paths": paths,
        "security": [{}, {"key": []}],
        "components": {
            "schemas": definitions["$defs"],
            "parameters": {"Workspace": _WORKSPACE},
            "responses": {
                "Error": {"description": "An error", **content(schemas[Error, "validation"])}
            },
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _body(operation: Operation) -> Any:
    members: dict[str, Any] = {
        name: (field.annotation, Field(field.default, alias=operation.spelling(name)))
        for name, field in operation.method.request_model.model_fields.items()
        if operation.has_body and name not in operation.in_path
    }
    return members and create_model(operation.method.request_model.__name__, **members)


def _entry(operation: Operation, schemas: dict[Any, Any]) -> dict[str, Any]:
    method = operation.method
    needs = "the admin key" if operation.is_for_admin else f"the scope {needed_scope(method)}"
    parameters = [
        {
            "name": name,
            "in": "path" if name in operation.in_path else "query",
            "required": name in method.required,
            "schema": schema,
        }
        for name, schema in method.request_model.model_json_schema()["properties"].items()
        if name in operation.in_path or not operation.has_body
    ]
    reply = {"description": "The result", **content(schemas[method.name, "serialization"])}
    entry = {
        "operationId": method.name,
        "summary": method.summary,
        "description": f"Needs {needs}.",
        "parameters": [*parameters, {"$ref": "#/components/parameters/Workspace"}],
        "responses": {
            str(operation.status): reply,
            "default": {"$ref": "#/components/responses/Error"},
        },
    }
    if body := schemas.get((method.name, "validation")):
        entry["requestBody"] = content(body)
    return entry
