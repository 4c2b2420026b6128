"""Each test works in an empty folder of its own."""

import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("FORCE_COLOR", "NO_COLOR", "MEMORY_API_KEY", "NEO4J_PASSWORD"):
        monkeypatch.delenv(variable, raising=False)
    return tmp_path
