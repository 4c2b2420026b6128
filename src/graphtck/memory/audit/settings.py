"""The stores on which a profile is audited: only one job's methods, with and without traits."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Any

from graphtck.contract.methods import CORE
from graphtck.contract.store_traits import StoreTraits
from graphtck.memory.audit.limited import Limited
from graphtck.memory.audit.needs import Without
from graphtck.memory.claims import CONCURRENT, JOBS, ON_REQUEST, RULES

_CONTRACT_S_JOBS = tuple(job for job, rule in JOBS.items() if rule.methods)
AUDITED = (*_CONTRACT_S_JOBS, CONCURRENT, *ON_REQUEST)

# For each trait: how it is declared here, and the methods that it bears on.
_TRAITS: dict[str, tuple[Any, set[str]]] = {
    "message_ids": (False, {"add_message"}),
    "entity_ids": (False, {"add_entity"}),
    "timestamps": (False, {"add_message", "add_entity", "start_trace"}),
    "metadata": (False, {"add_message", "add_relationship"}),
    "roles": (("user", "assistant"), {"add_message"}),
    "id_alphabet": ("[A-Za-z0-9_-]", {"add_message", "start_trace"}),
    "threshold": (False, {"search_messages"}),
    "traversal": (False, {"get_related_entities"}),
    "shared_names": (False, {"add_entity"}),
}


@dataclass(frozen=True)
class Setting:
    """What a store has. The default is the whole contract."""

    profile: str = ""
    job: str = ""
    lacking: frozenset[str] = frozenset()
    traits: StoreTraits = field(default_factory=StoreTraits)

    @cached_property
    def declared(self) -> dict[str, Any]:
        return self.traits.declared()

    @property
    def methods(self) -> frozenset[str]:
        return frozenset(CORE) - self.lacking

    @property
    def has_all_traits(self) -> bool:
        return len(self.declared) > 1

    @property
    def name(self) -> str:
        """Such as `search+clear_session/timestamps`."""
        if not self.job:
            return "whole"
        store = "+".join([self.job, *sorted(RULES[self.job].also - self.lacking)])
        return "/".join([store, *(["all"] if self.has_all_traits else self.declared)])

    def narrows(self, other: "Setting") -> bool:
        """Whether this store is the other, or the other with something taken away."""
        has_its_traits = other.declared.items() <= self.declared.items()
        return self.job == other.job and other.lacking <= self.lacking and has_its_traits

    def around(self, store: object) -> object:
        limited = Limited(store, self.traits) if self.declared else store
        return Without(limited, self.lacking) if self.lacking else limited


WHOLE = Setting()


def settings_of(profile: str) -> list[Setting]:
    """Each comes after those that it narrows."""
    if profile in ON_REQUEST:
        return [Setting(profile), Setting(profile, profile, RULES[profile].also)]
    jobs = _CONTRACT_S_JOBS if profile == CONCURRENT else [profile]
    # Races count through every method, also those of no job.
    whole = [Setting(profile)] if profile == CONCURRENT else []
    return whole + [
        Setting(profile, job, lacking, traits)
        for job in jobs
        for traits in _traits_on(JOBS[job].methods)
        for lacking in _lacks_of(job)
        # Without ids, nothing can name the message to delete.
        if traits.message_ids or "delete_message" in lacking
    ]


def _lacks_of(job: str) -> Iterator[frozenset[str]]:
    rule = JOBS[job]
    others = frozenset(n for n, method in CORE.items() if not method.is_lifecycle) - rule.methods
    for count in range(len(rule.also), -1, -1):
        yield from (others.difference(also) for also in combinations(sorted(rule.also), count))


def _traits_on(methods: frozenset[str]) -> list[StoreTraits]:
    bearing = {name: value for name, (value, on) in _TRAITS.items() if on & methods}
    each = [StoreTraits(**{name: value}) for name, value in bearing.items()]
    return [StoreTraits(), *each, StoreTraits(**bearing)]
