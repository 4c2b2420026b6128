"""The one event loop on which a pytest run sets up its subject and calls it."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

import pytest

T = TypeVar("T")


class SharedLoop:
    def __init__(self) -> None:
        self._own = self._runner = asyncio.Runner()

    def adopt(self, request: pytest.FixtureRequest) -> None:
        """Use pytest-asyncio's session loop if there is one, so its tests can share the adapter."""
        with suppress(pytest.FixtureLookupError):
            self._runner = request.getfixturevalue("_session_scoped_runner")

    def run(self, awaitable: Awaitable[T]) -> T:
        async def wait() -> T:
            return await awaitable

        return self._runner.run(wait())

    def close(self) -> None:
        self._own.close()

    def synchronous(self, fixture: Callable[..., Any]) -> Callable[..., Any]:
        """A fixture function that runs the given one on this loop, if it is async."""

        def returning(*args: Any, **kwargs: Any) -> Any:
            return self.run(fixture(*args, **kwargs))

        def yielding(*args: Any, **kwargs: Any) -> Iterator[Any]:
            generator = fixture(*args, **kwargs)
            yield self.run(anext(generator))
            self.run(anext(generator, None))

        if inspect.isasyncgenfunction(fixture):
            return yielding
        return returning if inspect.iscoroutinefunction(fixture) else fixture
