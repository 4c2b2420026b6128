"""The plugin's markers and options, two of which a project's own conftest.py may have."""

import math
from argparse import ArgumentTypeError

import pytest

from graphtck.memory.registry import load_clauses
from graphtck.memory.versions import NEWEST, SPEC_VERSIONS

SCENARIOS = "graphtck.memory.scenarios"
NOT_IN_PARALLEL = "Scenarios erase their subject, so they cannot run in parallel. Leave out -n."
OWNS_BRIDGE_URL = pytest.StashKey[bool]()


def seconds(given: str) -> float:
    if not 0 < float(given) < math.inf:
        raise ArgumentTypeError(f"{given!r} is not a positive number of seconds")
    return float(given)


def add_options(parser: pytest.Parser) -> None:
    # Names that other plugins use, such as --timeout and --spec, get a prefix.
    add = parser.getgroup("graphtck", "graphtck memory scenarios").addoption
    add("--tck-adapter", metavar="NAME", help="judge this adapter: a name, or module:attr")
    add("--tck-rest-url", metavar="URL", help="judge this hosted service for the profile hosted")
    add("--tck-store", metavar="module:attr", help="what builds your store for that interface")
    add(
        "--tck-profile",
        action="append",
        default=[],
        metavar="NAME",
        help="run this profile, and fail unless it is earned (repeatable)",
    )
    add("--tck-spec", choices=SPEC_VERSIONS, default=NEWEST, help="specification version")
    add("--tck-graph", metavar="URI", help="also check the subject's Neo4j at this address")
    add("--tck-timeout", type=seconds, default=30, metavar="SECONDS", help="limit for each call")
    add("--tck-wipe", action="store_true", help="erase the subject even if it holds other data")


def add_unclaimed_options(config: pytest.Config, parser: pytest.Parser, args: list[str]) -> None:
    """Once the conftest files have added their options, add those that were typed and are left."""
    meant = any(word.startswith(("--bridge-url", "--tck-", SCENARIOS)) for word in args)
    if not (meant or config.known_args_namespace.help):
        return
    typed = [*args, "--bridge-url=URL"] if config.known_args_namespace.help else args
    unclaimed = {word.partition("=")[0] for word in parser.parse_known_and_unknown_args(typed)[1]}
    add = parser.getgroup("graphtck").addoption
    if "--bridge-url" in unclaimed:
        add("--bridge-url", metavar="URL", help="judge the bridge server at this address")
        config.stash[OWNS_BRIDGE_URL] = True
    if "--wipe" in unclaimed:
        add("--wipe", action="store_true", dest="tck_wipe")


def add_markers(config: pytest.Config) -> None:
    # The specification names each clause's tier, and is far cheaper to load than the tiers' table.
    for name in dict.fromkeys(clause.group for clause in load_clauses().values()):
        config.addinivalue_line("markers", f"{name}: graphtck's {name} scenarios")


def bridge_url(config: pytest.Config) -> str | None:
    """The value of --bridge-url, whoever added the option."""
    url: str | None = config.getoption("--bridge-url", None)
    # An `adapter` fixture may ask for the option by either name, typed or not.
    for name in ("--bridge-url", "bridge_url"):
        vars(config.option).setdefault(name, url)
    return url
