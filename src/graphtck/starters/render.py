"""Fills each starter's templates from the contract."""

import inspect
from dataclasses import dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import BaseModel
from pydantic.alias_generators import to_camel, to_pascal

from graphtck.bridge.wire import PROTOCOL_VERSION
from graphtck.contract import models
from graphtck.contract.adapter import BaseAdapter
from graphtck.contract.methods import CORE, Method
from graphtck.contract.traits import Reply, Tier
from graphtck.memory.claims import JOBS
from graphtck.memory.tiers import first_needed_by
from graphtck.memory.versions import NEWEST

_TEMPLATES = Path(__file__).with_name("templates")
_RECORDS = {
    model.__name__
    for method in CORE.values()
    for model in (method.returns, *get_args(method.returns))
    if model in models.RECORDS.values()
}
"""The records that the methods of a starter return."""


@dataclass(frozen=True)
class Starter:
    what: str
    commands: tuple[str, ...]
    """What to run in its folder to have it judged."""


STARTERS = {
    "adapter": Starter(
        "a Python adapter for a memory store", ("graphtck memory --adapter my_adapter:MyAdapter",)
    ),
    "engine": Starter(
        "a Python adapter for a Cypher engine",
        ("graphtck cypher --engine my_engine:MyEngine --supplement",),
    ),
    "typescript": Starter(
        "a conformance server in TypeScript", ("npm install", 'graphtck memory --start "npm start"')
    ),
    "go": Starter("a conformance server in Go", ('graphtck memory --start "go run ."',)),
    "csharp": Starter("a conformance server in C#", ('graphtck memory --start "dotnet run"',)),
    "rlang": Starter("a conformance server in R", ('graphtck memory --start "Rscript server.R"',)),
}


def code_environment(folder: Path) -> Environment:
    """For templates of source code, with the filters `camel` and `pascal`."""
    environment = Environment(
        loader=FileSystemLoader(folder),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"camel": to_camel, "pascal": to_pascal}
    return environment


def render(kind: str) -> dict[str, str]:
    """The text of each of a starter's files, by name."""
    environment = code_environment(_TEMPLATES / kind)
    environment.filters |= {"notes": _notes, "definition": _definition}
    facts = {
        "methods": [method for method in CORE.values() if method.touches_data],
        "records": {name: _shape(m) for name, m in models.RECORDS.items() if name in _RECORDS},
        "advice": _advice(),
        "statuses": ", ".join(models.ToolCallStatus),
        "protocol_version": PROTOCOL_VERSION,
        "commands": STARTERS[kind].commands,
    }
    return {
        name.removesuffix(".jinja"): environment.get_template(name).render(facts)
        for name in environment.list_templates()
    }


def _advice() -> str:
    needed = first_needed_by(NEWEST)
    bronze = [n for n, m in CORE.items() if m.touches_data and needed.get(n) == Tier.BRONZE]
    sessions = [name for name in CORE if name in JOBS["sessions"].methods]
    return (
        "Begin with clear_all_data, which every scenario needs. "
        f"With {', '.join(sessions)} a store can earn its first profile: --profile sessions. "
        f"Bronze needs {', '.join(bronze)}. It also needs integers beyond 2^53 kept exactly."
    )


def _definition(method: Method) -> str:
    """The method's `async def` line or lines and its docstring, as BaseAdapter has them."""
    source = inspect.getsource(getattr(BaseAdapter, method.name))
    return source[source.index("    async def ") : source.rindex('"""') + 3]


def _type(annotation: Any) -> str:
    if get_origin(annotation) is list:
        return f"[{_type(get_args(annotation)[0])}]"
    if get_origin(annotation) is UnionType:
        return (
            next(_type(option) for option in get_args(annotation) if option is not NoneType) + "?"
        )
    name = (get_origin(annotation) or annotation).__name__
    words = {
        "str": "text",
        "int": "integer",
        "float": "number",
        "bool": "boolean",
        "dict": "object",
        "datetime": "time",
        "Any": "any",
        "ToolCallStatus": "status",
    }
    return str(words.get(name, name))


def _shape(model: type[BaseModel]) -> str:
    left_out = {"embedding", *models.added_fields(model)}
    fields = {name: field for name, field in model.model_fields.items() if name not in left_out}
    return ", ".join(f"{name}: {_type(field.annotation)}" for name, field in fields.items())


def _notes(method: Method) -> list[str]:
    """The lines of a comment that says what a route does, takes and gives."""
    takes = [
        f"{p.name}: {_type(p.annotation)}"
        + ("" if p.default in (p.empty, None) else f" = {str(p.default).lower()}")
        for p in method.signature.parameters.values()
    ]
    special = {Reply.NOTHING: "nothing", Reply.DELETED: '{"deleted": boolean}'}
    gives = special.get(method.reply) or _type(method.returns)
    tier = first_needed_by(NEWEST).get(method.name, str(method.tier))
    return [
        f"{method.summary} {tier.title()} needs it.",
        f"Takes {', '.join(takes) or 'nothing'}.",
        f"Gives {gives}.",
    ]
