"""A failing sequence as a pytest file."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from graphtck.contract.methods import METHODS
from graphtck.memory.explorer.steps import IdOf, PlannedCall

_TEMPLATE = """\
import asyncio
{imports}
from graphtck.memory.explorer import checked


async def calls():
    async with checked({subject}) as memory:
{body}


def test_{name}():
    asyncio.run(calls())
"""


def ready_test(steps: list[PlannedCall], subject: Mapping[str, str | None]) -> str:
    """`subject` holds the options that name it."""
    body = "\n".join(" " * 8 + line for line in as_python(steps, "await memory."))
    return _TEMPLATE.format(
        imports="from uuid import UUID\n" * ("UUID(" in body)
        + "\nfrom graphtck import ToolCallStatus" * ("ToolCallStatus." in body),
        subject=", ".join(
            f"{key}={value!r}" for key, value in subject.items() if value is not None
        ),
        body=body,
        name=steps[-1].method,
    )


def as_python(steps: list[PlannedCall], prefix: str = "") -> list[str]:
    """One statement for each step. A reply whose id is needed goes into a variable."""
    wanted = {
        value for step in steps for value in step.arguments.values() if isinstance(value, IdOf)
    }
    names: dict[IdOf, str] = {}
    lines = []
    for step in steps:
        method = METHODS[step.method]
        arguments = [
            ("" if name in method.required else f"{name}=") + _code(step.arguments[name], names)
            for name in method.signature.parameters
            if name in step.arguments
        ]
        line = f"{prefix}{step.method}({', '.join(arguments)})"
        if IdOf(step.label) in wanted:
            names[IdOf(step.label)] = f"{step.method.partition('_')[2]}{len(names) + 1}"
            line = f"{names[IdOf(step.label)]} = {line}"
        lines.append(line)
    return lines


def _code(value: Any, names: Mapping[IdOf, str]) -> str:
    if isinstance(value, IdOf):
        return f"{names[value]}.id"
    return f"{type(value).__name__}.{value.name}" if isinstance(value, Enum) else ascii(value)
