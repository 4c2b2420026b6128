"""Constraints, indexes, and the one node that records the format's version and the embedder."""

import re
from collections.abc import Awaitable, Callable

from graphtck.errors import UsageError
from graphtck.service.migrations import announce, pending
from graphtck.service.neo4j.apart import NUMBER, own_label
from graphtck.service.neo4j.database import Database, Row, Transaction
from graphtck.service.neo4j.nodes import EMBEDDED, LABELS
from graphtck.service.neo4j.search import SEARCHED, token_index
from graphtck.service.store import EmbedderId, EmbedderMismatchError, UnfinishedImportError

VERSION = 2
_OLDEST_NEO4J = (5, 26)
_INDEX_BUILD_SECONDS = 3600

# Names without `graphtck_` are those of neo4j-agent-memory, which looks for them by name.
_UNIQUE = {
    "conversation_id": "Conversation.id",
    "message_id": "Message.id",
    "entity_id": "Entity.id",
    "preference_id": "Preference.id",
    "fact_id": "Fact.id",
    "reasoning_trace_id": "ReasoningTrace.id",
    "reasoning_step_id": "ReasoningStep.id",
    "tool_call_id": "ToolCall.id",
    "tool_name": "Tool.name",
    "graphtck_lock_key": "GraphtckLock.key",
}
_RANGE = {
    "conversation_session_idx": "Conversation.session_id",
    "message_timestamp_idx": "Message.timestamp",
    "message_role_idx": "Message.role",
    "entity_type_idx": "Entity.type",
    "entity_name_idx": "Entity.name",
    "entity_canonical_idx": "Entity.canonical_name",
    "entity_name_key_idx": "Entity.name_key",
    "preference_category_idx": "Preference.category",
    "trace_session_idx": "ReasoningTrace.session_id",
    "trace_success_idx": "ReasoningTrace.success",
    "tool_call_status_idx": "ToolCall.status",
    "graphtck_message_indexed_idx": "Message.graphtck_indexed",
    "graphtck_preference_indexed_idx": "Preference.graphtck_indexed",
    "graphtck_trace_indexed_idx": "ReasoningTrace.graphtck_indexed",
}
_TEXT = {"entity_surface_keys_idx": "Entity.surface_keys"}

# The other workspaces' labels have their own, and each starts with the workspace's number.
_OWN_UNIQUE = {
    "graphtck_workspace_name": ("GraphtckWorkspace", "name"),
    "graphtck_key_id": ("GraphtckKey", "id"),
    **{
        f"graphtck_own_{label.lower()}": (
            own_label(label),
            NUMBER,
            "name" if label == "Tool" else "id",
        )
        for label in LABELS
    },
}
_OWN_RANGE = {
    "graphtck_key_workspace_idx": ("GraphtckKey", "workspace"),
    **{f"graphtck_own_{label.lower()}_idx": (own_label(label), NUMBER) for label in LABELS},
    **{
        f"graphtck_own_{label.lower()}_{key}_idx": (own_label(label), NUMBER, key)
        for label, key in [
            ("Conversation", "session_id"),
            ("Entity", "name"),
            ("Preference", "category"),
            ("ReasoningTrace", "session_id"),
        ]
    },
}


async def _add_workspaces(database: Database) -> None:
    """The graph stays as it is, and is `default`."""
    await _create(database, _own_definitions())


STEPS: dict[int, Callable[[Database], Awaitable[None]]] = {2: _add_workspaces}
"""Neo4j cannot change schema and data in one transaction. So each step must be safe to cut short,
to repeat, and to run twice at once, and the version is raised only after it."""


async def prepare(
    database: Database, embedder: EmbedderId | None, *, importing: bool, reading: bool
) -> None:
    """Upgrade, and create what is missing. A refused database is left as it was."""
    await database.transact(_check_release)
    found = await database.transact(_check_stamp, embedder)
    if not importing:
        await database.transact(check_whole)
    if embedder and embedder.dimensions:
        await database.transact(_check_vector_indexes, embedder)
    is_old = found is not None and found["version"] < VERSION
    if reading or (is_old and not await database.is_writable()):
        return
    if found and is_old:
        await _upgrade(database, found["version"])
    await _create(database, _definitions() | _own_definitions())
    if not found or (embedder and "embedder" not in found):
        await database.transact(_claim, embedder)
    if embedder:
        await create_vector_indexes(database, embedder.dimensions)


async def _upgrade(database: Database, version: int) -> None:
    for target, step in pending(STEPS, version):
        await step(database)
        if await database.transact(_raise_version, target):
            announce(database.uri, target - 1, target)


async def _raise_version(tx: Transaction, target: int) -> bool:
    await tx.lock("stamp")
    change = "MATCH (s:GraphtckStore) WHERE s.version < $target SET s.version = $target"
    return bool(await tx.values(f"{change} RETURN true", target=target))


async def check_whole(tx: Transaction) -> None:
    if any(await tx.values("MATCH (s:GraphtckStore) RETURN s.importing")):
        raise UnfinishedImportError


async def mark_importing(tx: Transaction, unfinished: bool) -> None:
    await tx.rows("MATCH (s:GraphtckStore) SET s.importing = $mark", mark=unfinished or None)


async def create_vector_indexes(database: Database, dimensions: int) -> None:
    if dimensions:
        options = f"`vector.dimensions`: {dimensions:d}, `vector.similarity_function`: 'cosine'"
        definitions = {
            shape.vector_index: f"CREATE VECTOR INDEX {shape.vector_index} IF NOT EXISTS "
            f"FOR (n:{shape.label}) ON n.{shape.vector} OPTIONS {{indexConfig: {{{options}}}}}"
            for shape in EMBEDDED
        }
        await _create(database, definitions)


async def drop_vector_indexes(tx: Transaction) -> None:
    for shape in EMBEDDED:
        await tx.rows(f"DROP INDEX {shape.vector_index} IF EXISTS")


async def stamp(tx: Transaction, embedder: EmbedderId | None) -> None:
    """Record the embedder, whichever was there before."""
    await tx.rows(
        "MERGE (s:GraphtckStore) ON CREATE SET s.version = $version SET s += $embedder",
        version=VERSION,
        embedder={"embedder": embedder.name, "dimensions": embedder.dimensions} if embedder else {},
    )


async def _claim(tx: Transaction, embedder: EmbedderId | None) -> None:
    await tx.lock("stamp")
    await _check_stamp(tx, embedder)
    await stamp(tx, embedder)


async def _check_stamp(tx: Transaction, embedder: EmbedderId | None) -> Row | None:
    """The database's stamp, if it has one. Raises if that does not fit."""
    stamps: list[Row] = await tx.values("MATCH (s:GraphtckStore) RETURN properties(s)")
    for found in stamps:
        if found.get("version") not in range(1, VERSION + 1):
            raise UsageError(
                f"The Neo4j store has schema version {found.get('version')}, and this graphtck "
                f"reads up to {VERSION}. Use a newer graphtck."
            )
        if embedder and "embedder" in found:
            recorded = EmbedderId(found["embedder"], found["dimensions"])
            if embedder != recorded:
                raise EmbedderMismatchError(recorded, embedder)
    return stamps[0] if stamps else None


async def _check_vector_indexes(tx: Transaction, embedder: EmbedderId) -> None:
    """neo4j-agent-memory records no embedder, but its indexes give away the dimensions."""
    for dimensions in await tx.values(
        "SHOW VECTOR INDEXES YIELD name, options WHERE name IN $names "
        "RETURN options.indexConfig['vector.dimensions']",
        names=[shape.vector_index for shape in EMBEDDED],
    ):
        if dimensions not in (None, embedder.dimensions):
            raise EmbedderMismatchError(EmbedderId("of another program", dimensions), embedder)


async def _check_release(tx: Transaction) -> None:
    (release,) = await tx.values(
        "CALL dbms.components() YIELD name, versions WHERE name = 'Neo4j Kernel' RETURN versions[0]"
    )
    if tuple(map(int, re.findall(r"\d+", release)[:2])) < _OLDEST_NEO4J:
        raise UsageError(f"The store needs Neo4j 5.26 or newer, and this server is {release}.")


def _definitions() -> dict[str, str]:
    """The shared graph's constraints and indexes, but the vector ones: a statement by name."""
    forms = [
        (_UNIQUE, "CREATE CONSTRAINT {} IF NOT EXISTS FOR (n:{}) REQUIRE n.{} IS UNIQUE"),
        (_RANGE, "CREATE INDEX {} IF NOT EXISTS FOR (n:{}) ON n.{}"),
        (_TEXT, "CREATE TEXT INDEX {} IF NOT EXISTS FOR (n:{}) ON n.{}"),
        (
            {token_index(shape): f"{shape.label}.graphtck_tokens" for shape in SEARCHED},
            "CREATE FULLTEXT INDEX {} IF NOT EXISTS FOR (n:{}) ON EACH [n.{}] OPTIONS "
            "{{indexConfig: {{`fulltext.analyzer`: 'whitespace', "
            "`fulltext.eventually_consistent`: false}}}}",
        ),
    ]
    return {
        name: form.format(name, *target.split("."))
        for targets, form in forms
        for name, target in targets.items()
    }


def _own_definitions() -> dict[str, str]:
    forms = [
        (_OWN_UNIQUE, "CREATE CONSTRAINT {} IF NOT EXISTS FOR (n:{}) REQUIRE ({}) IS UNIQUE"),
        (_OWN_RANGE, "CREATE INDEX {} IF NOT EXISTS FOR (n:{}) ON ({})"),
    ]
    return {
        name: form.format(name, label, ", ".join(f"n.{key}" for key in keys))
        for targets, form in forms
        for name, (label, *keys) in targets.items()
    }


async def _create(database: Database, definitions: dict[str, str]) -> None:
    await database.transact(_create_missing, definitions)
    for name, state in (await database.transact(_index_states)).items():
        if name in definitions and state != "ONLINE":
            wait = "CALL db.awaitIndex($name, $seconds)"
            await database.rows(wait, name=name, seconds=_INDEX_BUILD_SECONDS)


async def _create_missing(tx: Transaction, definitions: dict[str, str]) -> None:
    present = await _index_states(tx)
    for name, statement in definitions.items():
        if name not in present:
            await tx.rows(statement)


async def _index_states(tx: Transaction) -> dict[str, str]:
    """By name. A unique constraint shows as the index of the same name, once it is complete."""
    rows = await tx.rows("SHOW INDEXES YIELD name, state, owningConstraint AS owner")
    unique = _UNIQUE.keys() | _OWN_UNIQUE.keys()
    return {row["name"]: row["state"] for row in rows if row["owner"] or row["name"] not in unique}
