"""The store under test, as a scenario sees it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any

from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import Method
from graphtck.contract.shapes import ShapeError, conform, copy_json
from graphtck.contract.store_traits import StoreTraits
from graphtck.errors import BadReplyError, UnavailableError
from graphtck.memory.coining import Coiner
from graphtck.memory.failures import CallFailed, Crashed, NoAnswer, ScenarioFailure, Unsupported
from graphtck.memory.inside_traits import InsideTraits
from graphtck.memory.patience import Patience
from graphtck.memory.symptoms import Kind
from graphtck.memory.versions import NEWEST
from graphtck.support.errors_text import describe, text_of
from graphtck.support.exits import CATCHING
from graphtck.support.interrupt import interrupted, is_interruption
from graphtck.support.runner import stop_if_interrupted

_LIMIT: ContextVar[tuple[asyncio.Timeout, float] | None] = ContextVar("time limit", default=None)


def renew_time_limit() -> None:
    """For an adapter whose one call takes many of its store's: each gets the whole time."""
    if current := _LIMIT.get():
        limit, seconds = current
        with suppress(RuntimeError):  # It has run out already.
            limit.reschedule(asyncio.get_running_loop().time() + seconds)


@dataclass
class RecordedCall:
    """One call that a scenario made. `result` stays None until it has succeeded."""

    method: Method
    arguments: dict[str, Any]
    result: Any = None


class Subject(ForwardingAdapter):
    """Wraps an adapter: records each call, limits its time, and checks the shape of its result.

    Arguments and results are copied, so an adapter cannot pass by handing back the caller's object.
    Under traits, a scenario sees no placeholder, and `calls` holds what the store got and gave.
    """

    def __init__(
        self,
        adapter: object,
        timeout_seconds: float = 30,
        choices: dict[str, str] | None = None,
        *,
        spec: str = NEWEST,
        traits: StoreTraits | None = None,
    ) -> None:
        self.spec = spec
        self.traits = traits or StoreTraits()
        self._inside = InsideTraits(self.traits, self._send) if self.traits.declared() else None
        self._adapter = adapter
        self._timeout_seconds = timeout_seconds
        self.calls: list[RecordedCall] = []
        self.called: set[str] = set()
        """The contract's methods that were called, also before a `start_over`."""
        self.choices = {} if choices is None else choices
        self.topics: set[str] = set()
        """Of the choices that were noted through this object."""
        self.crash: Crashed | None = None
        self.last_asked = ""
        """The name of the latest call, of the contract or of the subject's own interface."""
        self.coiner, self.patience = Coiner(), Patience()
        self.is_shared = False
        """Whether the store holds others' records too, which `clear_all_data` leaves."""
        self.on_reply: Callable[[RecordedCall, dict[str, Any], Any], None] = lambda *_: None
        """Gets each answered call, with the very objects that the adapter was given and gave."""
        self.on_start_over: Callable[[], None] = lambda: None
        # One that is made after an interruption is there to clean up.
        self._stoppable = not interrupted()

    def note_choice(self, topic: str, choice: str) -> None:
        """Record what the subject does where the specification leaves it free."""
        self.choices[topic] = choice
        self.topics.add(topic)

    def doubt(self, trait: str) -> None:
        """From here on, call the store and show its replies as if it had not declared the trait."""
        if self._inside:
            whole = getattr(StoreTraits(), trait)
            self._inside.traits = replace(self._inside.traits, **{trait: whole})

    async def start_over(self) -> None:
        """Empty the store, and leave the calls so far out of a failure's reproduction."""
        await self.clear_all_data()
        del self.calls[:-1]
        self.on_start_over()

    async def forward(self, method: Method, arguments: dict[str, Any]) -> Any:
        return await (self._inside.forward if self._inside else self._send)(method, arguments)

    async def _send(self, method: Method, arguments: dict[str, Any]) -> Any:
        if self._stoppable:
            await stop_if_interrupted()
        call = RecordedCall(method, arguments)
        self.calls.append(call)
        self.called.add(method.name)

        async def ask() -> Any:
            sent = copy_json(arguments)
            reply = await method.call(self._adapter, sent)
            self.on_reply(call, sent, reply)
            return conform(method.returns, reply)

        call.result = await self.attempt(method.name, ask)
        return call.result

    async def attempt(self, name: str, ask: Callable[[], Awaitable[Any]]) -> Any:
        """Run the subject's code within the time limit. What it raises becomes a failure."""
        task = asyncio.current_task()
        assert task
        self.last_asked = name
        cancellations = task.cancelling()
        limit = asyncio.timeout(self._timeout_seconds)
        catching, limiting = CATCHING.set(True), _LIMIT.set((limit, self._timeout_seconds))
        try:
            async with limit:
                return await ask()
        except Exception as error:
            raise self._failure(name, error, limit.expired()) from error
        except BaseException as error:
            asked = isinstance(error, asyncio.CancelledError) and task.cancelling() > cancellations
            if asked or is_interruption(error):
                raise
            self.crash = Crashed(f"{name} raised {describe(error)}", method=name)
            raise self.crash from error
        finally:
            CATCHING.reset(catching)
            _LIMIT.reset(limiting)

    def _failure(self, name: str, error: Exception, late: bool) -> Exception:
        if isinstance(error, NotImplementedError):
            return Unsupported(name)
        if isinstance(error, BadReplyError):
            message = f"{name} broke the contract: {text_of(error)}"
            field = error.field if isinstance(error, ShapeError) else ""
            return ScenarioFailure(message, kind=Kind.MALFORMED, method=name, field=field)
        if isinstance(error, UnavailableError):
            return NoAnswer(text_of(error), method=name)
        if late:
            return NoAnswer(
                f"{name} did not finish within {self._timeout_seconds:g} s.", method=name
            )
        return CallFailed(f"{name} failed: {describe(error)}", method=name)
