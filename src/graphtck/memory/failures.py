"""The ways in which a scenario can end without passing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from graphtck.errors import GraphTCKError
from graphtck.memory.symptoms import Kind
from graphtck.results.evidence import side_by_side
from graphtck.support.errors_text import describe

UNSET: Any = object()


class Verbatim(str):
    """An expected or observed value that is already laid out for the reader."""

    def __repr__(self) -> str:
        return str(self)


class ScenarioFailure(AssertionError):
    """The subject broke a clause.

    `at` is the part of a reply that is wrong, or the record whose `field` is. It tells which call
    is to blame, unless `method` does; with neither, the last call is.
    """

    usual_kind = Kind.OTHER

    def __init__(
        self,
        message: str,
        *,
        expected: Any = UNSET,
        observed: Any = UNSET,
        kind: Kind | None = None,
        at: object = None,
        field: str = "",
        method: str = "",
    ) -> None:
        super().__init__(message)
        self.kind, self.at, self.field, self.method = kind or self.usual_kind, at, field, method
        self.message = message
        self.expected = expected
        self.observed = observed
        if expected is not UNSET:
            self.add_note("\n".join(side_by_side(f"{expected!r:.400}", f"{observed!r:.400}")))

    def reword(self, message: str) -> None:
        self.message, self.args = message, (message,)


class NoOrder(ScenarioFailure):
    """No order explains some overlapping calls. Their round is the scenario's last `calls`."""

    usual_kind = Kind.RACE

    def __init__(self, message: str, *, expected: str, observed: str, calls: int) -> None:
        super().__init__(message, expected=Verbatim(expected), observed=Verbatim(observed))
        self.calls = calls


class CallFailed(ScenarioFailure):
    """The subject raised, or sent an error reply. Catch it where a refusal is legal."""

    usual_kind = Kind.RAISED


class NoAnswer(ScenarioFailure):
    """The subject hung or dropped the connection, which is never a legal refusal."""

    usual_kind = Kind.NO_ANSWER


class Crashed(ScenarioFailure):
    """The subject raised what is no error, such as `SystemExit`. That is never a legal refusal."""

    usual_kind = Kind.RAISED


class Unsupported(Exception):
    """The subject lacks a method that the scenario needs."""

    def __init__(self, method: str) -> None:
        super().__init__(f"{method} is not supported")
        self.method = method


class OutsideTraits(Unsupported):
    """The scenario needs what the subject declares that it does not have."""

    def __init__(self, trait: str, words: str) -> None:
        super().__init__(trait)
        self.args = (f"The store declares: {words}",)


class NotGiven(Unsupported):
    """The scenario needs what the run was not given. No method is lacking."""

    def __init__(self, why: str) -> None:
        super().__init__("")
        self.args = (why,)


class Unkillable(NotGiven):
    """The scenario kills its subject, and the kit cannot kill this one."""


def kit_fault(error: Exception) -> str:
    return f"This is a fault of graphtck, not of the subject. Please report it: {describe(error)}"


@contextmanager
def blaming_the_kit() -> Iterator[None]:
    """An unplanned exception is the kit's own, since `Subject` lets none of a subject's through."""
    try:
        yield
    except GraphTCKError:
        raise
    except Exception as error:
        raise GraphTCKError(kit_fault(error)) from error
