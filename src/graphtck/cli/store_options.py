"""The options that name a store, its embedder and a workspace."""

from collections.abc import Callable
from typing import Any

import click

from graphtck.bridge.callers import workspace_name
from graphtck.cli.parsing import option, together
from graphtck.errors import InvalidInputError
from graphtck.service.embedders import DEFAULT

store_option: Callable[[Any], Any] = option(
    "--store",
    default="memory.db",
    metavar="FILE|neo4j://HOST",
    help="a SQLite file, or a Neo4j that takes NEO4J_USERNAME and NEO4J_PASSWORD",
)
embedder_option: Callable[[Any], Any] = option(
    "--embedder",
    default=DEFAULT,
    metavar="NAME",
    help="minilm, keyword (needs no model), an ONNX model's folder or hub name, or module:attr",
)
service_options: Callable[[Any], Any] = together(
    store_option,
    embedder_option,
    option("--allow-wipe", is_flag=True, help="let callers erase everything (clear_all_data)"),
)


def workspace_option(help: str, **attributes: Any) -> Callable[[Any], Any]:
    return option("--workspace", type=_workspace, metavar="NAME", help=help, **attributes)


def _workspace(given: object) -> str:
    try:
        return workspace_name("workspace", given)
    except InvalidInputError as error:
        raise click.BadParameter(f"it {error.problem}") from None
