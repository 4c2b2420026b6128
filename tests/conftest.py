"""Settings that hold for every test."""

import os

import pytest
from hypothesis import settings

pytest_plugins = ["tests.support.neo4j"]

# No test may download the Cypher kit from its real address.
os.environ["GRAPHTCK_CYPHER_KIT_URL"] = "file:///no-download-in-tests"
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("DOTNET_CLI_TELEMETRY_OPTOUT", "1")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


SLOW_FIXTURES = {"neo4j", "browser"}
# Parallel workers take files in order, and should not end with one of these running alone.
SLOWEST = (
    "neo4j/test_conformance.py",
    "neo4j/test_reference_adapter.py",
    "clients/test_platinum.py",
    "memory/test_audit.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if SLOW_FIXTURES.intersection(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.slow)
    if hasattr(config, "workerinput"):
        items.sort(key=lambda item: not item.path.as_posix().endswith(SLOWEST))


def pytest_collection_finish(session):
    if session.config.option.markexpr in ("bronze", "silver", "gold") and not session.items:
        raise pytest.UsageError("The scenarios need a subject: pass --bridge-url URL.")
