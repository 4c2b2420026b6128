"""`graphtck.memory.check`: the memory suite as one call, for a project's own tests."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from graphtck.errors import GraphTCKError

if TYPE_CHECKING:
    from graphtck.results.report import Report


def check(
    adapter: object,
    *,
    store: str | Callable[..., Any] | None = None,
    profiles: Sequence[str] | None = (),
    tier: str | None = None,
    spec: str | None = None,
    only: Sequence[str] | None = (),
    skip: Sequence[str] | None = (),
    timeout_seconds: float = 30,
    wipe: bool = False,
) -> "Report":
    """Judge a store as `graphtck memory` does with the options of these names.

    `adapter` is an interface's name, `module:attr`, or an adapter, its class or its factory.
    `store` builds an implementation of that interface. The run erases an adapter's store.

    Returns the report. Raises `AssertionError`, with the failures, where the command exits with 1,
    and `GraphTCKError` if nothing could be judged.
    """
    __tracebackhide__ = True
    # The suite loads here, so that a test module that imports this function is collected quickly.
    from graphtck.memory.guest import Request, judge_here
    from graphtck.memory.plain_text import shortcomings
    from graphtck.results.summary import exit_code

    profiles, only, skip = (() if names is None else names for names in (profiles, only, skip))
    try:
        request = Request(adapter, store, profiles, tier, spec, only, skip, timeout_seconds, wipe)
        report = judge_here(request)
    except GraphTCKError as error:
        raise error.with_traceback(None) from None  # Its message says all; the kit's frames do not.
    if exit_code(report):
        raise AssertionError(shortcomings(report))
    return report
