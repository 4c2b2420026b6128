"""The options that name a subject."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict

import click

from graphtck.cli.parsing import PATH, SUBJECT, filled, option, together


class MemorySubject(TypedDict):
    """The values of `memory_subject_options`, as keyword arguments for `open_connection`."""

    bridge_url: str | None
    start: str | None
    adapter: str | None
    store: str | None


def subject_option(flag: str, metavar: str, text: str) -> Callable[[Any], Any]:
    """One of the ways to name a subject. A command takes one of them at most."""
    return option(flag, type=filled, one_of=SUBJECT, metavar=metavar, help=text)


def engine_option(text: str) -> Callable[[Any], Any]:
    return subject_option("--engine", "NAME|module:attr|SCHEME://HOST", text)


store_option: Callable[[Any], Any] = option(
    "--store",
    type=filled,
    metavar="module:attr",
    yields_to=("adapter", "bridge_url", "rest_url", "start"),
    help="what builds your own implementation of the --adapter's interface",
)
memory_subject_options: Callable[[Any], Any] = together(
    subject_option("--bridge-url", "URL", "a bridge server that is running"),
    subject_option("--start", "CMD", "a shell line that starts a bridge server on TCK_BRIDGE_PORT"),
    subject_option("--adapter", "NAME|module:attr", "a Python adapter, or an interface"),
    store_option,
)
setup_options: Callable[[Any], Any] = together(
    option("--setup", type=PATH, metavar="FILE", help="run this Cypher script first"),
    option(
        "--import-dir",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        metavar="DIR",
        help="the only folder that the reference engine's LOAD CSV may read",
    ),
)
