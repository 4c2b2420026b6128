"""Listing each kind of record, page by page, and removing it."""

from contextlib import suppress
from functools import partial
from uuid import UUID

from graphtck.contract.models import TCKEntity, TCKFact, TCKMessage, TCKPreference
from graphtck.errors import UnknownIdError
from graphtck.service import graph, limits, paging
from graphtck.service.limits import optional
from graphtck.service.methods.base import Part
from graphtck.service.records import Kind


class Erasure(Part):
    async def list_messages(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        newest_first: bool = False,
    ) -> list[TCKMessage]:
        listing = f"messages of {limits.name('session_id', session_id)}"
        newest_first = limits.flag("newest_first", newest_first)
        page = paging.page(listing, limit, cursor, newest_first=newest_first)
        return await self._space.list_messages(session_id, page)

    async def list_entities(
        self, *, type: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> list[TCKEntity]:
        page = paging.page("entities", limit, cursor)
        return await self._space.list_entities(optional(limits.name, "type", type), page)

    async def list_preferences(
        self, *, category: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> list[TCKPreference]:
        page = paging.page("preferences", limit, cursor)
        return await self._space.list_preferences(optional(limits.name, "category", category), page)

    async def list_facts(
        self,
        *,
        subject: str | None = None,
        predicate: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> list[TCKFact]:
        return await self._space.list_facts(
            optional(limits.text, "subject", subject),
            optional(limits.text, "predicate", predicate),
            paging.page("facts", limit, cursor),
        )

    async def delete_entity(self, entity_id: UUID) -> None:
        """For the source of a `merge_entities`, it removes the `SAME_AS` and the alias."""
        id_ = limits.uuid("entity_id", entity_id)
        while not await self._space.delete(Kind.ENTITY, id_):
            if (heir := await self._space.entity(id_)) is None:
                return
            with suppress(UnknownIdError):  # The heir was merged meanwhile, so look again.
                await self._space.change_entity(
                    heir.id, partial(graph.without, source_id=id_), None
                )
                return

    async def delete_preference(self, preference_id: UUID) -> bool:
        return await self._space.delete(
            Kind.PREFERENCE, limits.uuid("preference_id", preference_id)
        )

    async def delete_fact(self, fact_id: UUID) -> bool:
        return await self._space.delete(Kind.FACT, limits.uuid("fact_id", fact_id))

    async def delete_trace(self, trace_id: UUID) -> bool:
        return await self._space.delete(Kind.TRACE, limits.uuid("trace_id", trace_id))
