"""The pytest plugin's entry point.

pytest loads this in every project that has graphtck installed, so it imports nothing heavy and
does nothing until a scenario is collected.
"""

from collections.abc import Generator
from typing import Any

import pytest

SCENARIOS = "graphtck.memory.scenarios"
NOT_IN_PARALLEL = "Scenarios erase their subject, so they cannot run in parallel. Leave out -n."
_RUN = "graphtck-run"
_MARKERS = {
    "bronze": "schema and short-term memory",
    "silver": "long-term and reasoning memory",
    "gold": "cross-memory and multi-agent behaviour",
    "graph": "the subject's Neo4j graph (needs --tck-graph)",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    # Names that other plugins use, such as --timeout and --spec, get a prefix.
    add = parser.getgroup("graphtck", "graphtck memory scenarios").addoption
    add("--bridge-url", metavar="URL", help="judge the bridge server at this address")
    add("--tck-adapter", metavar="NAME", help="judge this adapter: a name, or module:attr")
    add("--tck-spec", choices=("1.0", "1.1"), default="1.1", help="specification version")
    add("--tck-graph", metavar="URI", help="also check the subject's Neo4j at this address")
    add("--tck-timeout", type=float, default=30, metavar="SECONDS", help="limit for each call")
    add("--tck-wipe", action="store_true", help="erase the subject even if it holds other data")


def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> None:
    # Other projects may have a --wipe of their own, so ours exists only where it is plainly meant.
    if "--wipe" in args and any(a.startswith(("--bridge-url", "--tck-", SCENARIOS)) for a in args):
        parser.getgroup("graphtck").addoption("--wipe", action="store_true", dest="tck_wipe")


def pytest_configure(config: pytest.Config) -> None:
    for name, meaning in _MARKERS.items():
        config.addinivalue_line("markers", f"{name}: graphtck scenarios for {meaning}")
    names_subject = config.option.bridge_url or config.option.tck_adapter
    if names_subject and getattr(config.option, "numprocesses", None):
        raise pytest.UsageError(NOT_IN_PARALLEL)
    if names_subject and config.args_source is not pytest.Config.ArgsSource.ARGS:
        config.args = [SCENARIOS]
        config.option.pyargs = True


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_pycollect_makeitem(
    collector: pytest.Module | pytest.Class, name: str, obj: object
) -> Generator[None, Any, Any]:
    found = yield
    if not (
        found
        and isinstance(collector, pytest.Class)
        and getattr(obj, "__module__", "").startswith(SCENARIOS)
    ):
        return found
    manager = collector.config.pluginmanager
    if not manager.has_plugin(_RUN):
        from graphtck.memory.pytest_run import PytestRun

        manager.register(PytestRun(collector.config), _RUN)
    run: Any = manager.get_plugin(_RUN)
    return run.make_item(collector, name, obj) or found
