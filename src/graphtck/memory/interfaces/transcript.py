"""Makes an adapter's calls to a framework, and keeps each as the line of Python that it is."""

import asyncio
import inspect
import pkgutil
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, AbstractContextManager, AsyncExitStack
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

from graphtck.memory.interfaces.sources import Source, Sources, imported
from graphtck.memory.subject import renew_time_limit

T = TypeVar("T")
_LITERAL = (str, int, float, type(None))


@dataclass
class Line:
    """One call."""

    name: str
    call: Source
    reply: Source
    """The variable that holds the reply, if a later call uses it."""
    caller: object
    began: int
    ended: int | None = None
    answered: bool = False
    """Whether it returned anything but None."""
    raised: bool = False


class Transcript:
    """All that reaches the framework goes through here, so a script repeats what really ran.

    Literals, dates and importable classes spell themselves. Any other argument must have come from
    one of these methods.
    """

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.sources = Sources()
        self.exits = AsyncExitStack()
        """Releases what `open` made."""
        self._own_exits: dict[int, AsyncExitStack] = {}
        self._passing: list[Source] = []
        self._clock: Iterator[int] = count()

    def restart(self) -> None:
        """Forget the calls so far, their replies and what was built for them."""
        self.sources.forget(self._passing)
        self.lines, self._passing = [], []

    def imported(self, reference: str) -> Any:
        """What `module:attr` names, which a script imports from there."""
        return self.sources.note(pkgutil.resolve_name(reference), imported(*reference.split(":")))

    def copied(self, definition: T, *imports: str) -> T:
        """A function or a class of the kit's, which a script holds a copy of."""
        found: Any = definition
        header = [*imports, inspect.getsource(found)]
        return self.sources.note(definition, Source(found.__name__, header=header))

    def spelled(self, value: T, template: str, *parts: object, header: tuple[str, ...] = ()) -> T:
        """A value that a script gets from this expression, with `{}` for each part."""
        source = self.sources.join(template, parts)
        source.header = header
        return self.sources.note(value, source)

    def build(self, function: Callable[..., T], /, *args: object, **kwargs: object) -> T:
        """An argument for the calls of this scenario, such as an event."""
        source = self.sources.call(self.sources.of(function), args, kwargs)
        return self._note_for_now(function(*args, **kwargs), source)

    def take(self, reply: Any, template: str, value: T) -> T:
        """A part of a reply that later calls use, such as an id: `take(r, "{}['id']", r["id"])`."""
        return self._note_for_now(value, self.sources.join(template, [reply]))

    async def open(
        self, name: str, function: Callable[..., Any], /, *args: object, **kwargs: object
    ) -> Any:
        """A store, which a script makes when it first needs it, in a variable called `name`.

        `function` may be async, or give a context manager, which `exits` will leave. If entering
        that gives None, it is the store itself.
        """
        call = self.sources.call(self.sources.of(function), args, kwargs)
        made, text = function(*args, **kwargs), call.text
        if inspect.isawaitable(made):
            made, text = await made, f"await {text}"
        variable = self.sources.variable(name)
        own = await self.exits.enter_async_context(AsyncExitStack())
        entered, entering = made, "{}"
        if isinstance(made, AbstractAsyncContextManager):
            entered = await own.enter_async_context(made)
            entering = "await stack.enter_async_context({})"
        elif isinstance(made, AbstractContextManager):
            entered, entering = own.enter_context(made), "stack.enter_context({})"
        if entered is None:
            statement = f"{variable} = {text}; {entering.format(variable)}"
        else:
            made, statement = entered, f"{variable} = {entering.format(text)}"
        self._own_exits[id(made)] = own
        return self.sources.note(made, Source(variable, [call], statement=statement))

    def close_with(self, store: object, method: str) -> None:
        """Have a method of what `open` made called at the end, here and in a script."""
        close, source = getattr(store, method), self.sources.of(store)
        if inspect.iscoroutinefunction(close):
            self._own_exits[id(store)].push_async_callback(close)
            source.closing = f"stack.push_async_callback({source.text}.{method})"
        else:
            self._own_exits[id(store)].callback(close)
            source.closing = f"stack.callback({source.text}.{method})"

    async def release(self, store: object) -> None:
        """Close now what `open` made, and let go of it. A script keeps it to the end."""
        self.sources.drop(store)
        await self._own_exits.pop(id(store)).aclose()

    async def call(self, target: object, method: str, /, *args: object, **kwargs: object) -> Any:
        """`target.method(...)`, awaited if need be."""
        call = self.sources.call(self.sources.join(f"{{}}.{method}", [target]), args, kwargs)

        async def run() -> Any:
            reply = getattr(target, method)(*args, **kwargs)
            if not inspect.isawaitable(reply):
                return reply
            call.text = f"await {call.text}"
            return await reply

        return await self._record(method, call, run)

    async def call_in_thread(
        self, target: object, method: str, /, *args: object, **kwargs: object
    ) -> Any:
        """A blocking method, so that its calls can overlap and a hang can be given up."""
        function = self.sources.join(f"{{}}.{method}", [target])
        marker = self._note_for_now(object(), function)
        call = self.sources.call(Source("await asyncio.to_thread"), [marker, *args], kwargs)
        return await self._record(
            method, call, lambda: asyncio.to_thread(getattr(target, method), *args, **kwargs)
        )

    async def _record(self, name: str, call: Source, run: Callable[[], Awaitable[Any]]) -> Any:
        reply = Source(f"replies[{len(self.lines) + 1}]")
        line = Line(name, call, reply, asyncio.current_task(), next(self._clock))
        self.lines.append(line)
        try:
            value = await run()
        except Exception:
            line.raised = True
            raise
        finally:
            line.ended = next(self._clock)
        renew_time_limit()
        line.answered = value is not None
        if isinstance(value, _LITERAL) or self.sources.knows(value):
            return value
        return self._note_for_now(value, reply)

    def _note_for_now(self, value: T, source: Source) -> T:
        self._passing.append(source)
        return self.sources.note(value, source)
