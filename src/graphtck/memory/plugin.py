"""The pytest plugin's entry point.

pytest loads this in every project that has graphtck installed, so it imports nothing heavy and
does nothing until a scenario is collected.
"""

from collections.abc import Generator
from typing import Any

import pytest

from graphtck.memory import pytest_options as options
from graphtck.memory.pytest_options import SCENARIOS

_RUN = "graphtck-run"


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_options(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None, None, None]:
    if not any(word.startswith(SCENARIOS) for word in args):
        yield
    else:
        from graphtck.support import exits
        from graphtck.support.errors_text import describe

        # A conftest.py imports its adapter, and pytest would let that end the process.
        exits.hold()
        try:
            yield
        except Exception:
            raise
        except BaseException as error:
            raise pytest.UsageError(f"Loading a conftest.py raised {describe(error)}") from None
    options.add_unclaimed_options(early_config, parser, args)


def pytest_configure(config: pytest.Config) -> None:
    options.add_markers(config)
    names_subject = options.OWNS_BRIDGE_URL in config.stash or config.option.tck_adapter
    if config.option.tck_rest_url is not None:
        if names_subject:
            raise pytest.UsageError("--tck-rest-url names the subject, so leave out the other one.")
        config.option.tck_profile = config.option.tck_profile or ["hosted"]
    if config.option.tck_store is not None and not config.option.tck_adapter:
        raise pytest.UsageError("--tck-store needs --tck-adapter INTERFACE.")
    names_run = names_subject or config.option.tck_profile
    parallel = getattr(config.option, "numprocesses", None)
    if parallel and (names_run or any(word.startswith(SCENARIOS) for word in config.args)):
        raise pytest.UsageError(options.NOT_IN_PARALLEL)
    if names_run and config.args_source is not pytest.Config.ArgsSource.ARGS:
        config.args = [SCENARIOS]
        config.option.pyargs = True


def pytest_sessionstart(session: pytest.Session) -> None:
    if session.config.option.tck_profile:
        _run_of(session.config)  # It has to fail a session that collects no scenario, too.


def _run_of(config: pytest.Config) -> Any:
    if not config.pluginmanager.has_plugin(_RUN):
        from graphtck.memory.pytest_run import PytestRun

        config.pluginmanager.register(PytestRun(config), _RUN)
    return config.pluginmanager.get_plugin(_RUN)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_pycollect_makeitem(
    collector: pytest.Module | pytest.Class, name: str, obj: object
) -> Generator[None, Any, Any]:
    found = yield
    if not (
        found
        and isinstance(collector, pytest.Class)
        and str(getattr(obj, "__module__", "")).startswith(SCENARIOS)
    ):
        return found
    return _run_of(collector.config).make_item(collector, name, obj) or found
