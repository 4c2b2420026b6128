"""Fits a scenario's data to its subject: to the store's traits, and to the version of the spec."""

from collections.abc import Iterable
from typing import Any

from graphtck.memory.subject import Subject
from graphtck.memory.versions import WITH_PROFILES, within


def isolates_faults(memory: Subject) -> bool:
    """From spec 1.2, a scenario keeps plain what it is not about, so that one fault fails few."""
    return within(WITH_PROFILES, memory.spec)


def allowed_ids(memory: Subject, session_ids: Iterable[str]) -> list[str]:
    """Those that lie in the store's alphabet."""
    return [session_id for session_id in session_ids if memory.traits.allows_id(session_id)]


def role_or_usual(memory: Subject, role: str = "user") -> str:
    """The role if the store has it, and otherwise the first that it has."""
    return role if role in memory.traits.roles else memory.traits.roles[0]


def reach(memory: Subject, depth: int) -> int:
    """For a traversal that must find the same at this depth as at 1."""
    return depth if memory.traits.traversal else 1


def allowed(memory: Subject, *, role: str = "user", metadata: Any = None) -> dict[str, Any]:
    """Arguments of `say` that make a check sharper, as far as the store has them."""
    kept = metadata if memory.traits.metadata else None
    return {"role": role_or_usual(memory, role), "metadata": kept}


def incidental(memory: Subject, **arguments: Any) -> dict[str, Any]:
    """Arguments that the scenario is not about. Only specs before 1.2 pass them."""
    return {} if isolates_faults(memory) else arguments
