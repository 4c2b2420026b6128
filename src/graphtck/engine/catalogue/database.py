"""Procedures that say what the database is and holds, and those that wait on it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import Any

from graphtck.engine.boundary import to_python
from graphtck.engine.catalogue.listings import USER, show_settings
from graphtck.engine.catalogue.table import Rows, procedure
from graphtck.engine.errors import CypherError
from graphtck.engine.executor.runtime import Runtime
from graphtck.engine.limits import metered
from graphtck.engine.procedures import failed
from graphtck.engine.schema import DATABASE
from graphtck.engine.tables import Table
from graphtck.engine.temporal.instants import DateTime

_NEO4J_VERSION = "5.26.0"


def _column(values: Iterable[str]) -> Rows:
    return [(value,) for value in dict.fromkeys(values)]


def labels_in(table: Table[Any]) -> list[str]:
    """In the order of the oldest record that has each."""

    def first_use(label: str) -> tuple[int, int]:
        oldest = next(iter(table.by_label[label]))
        return oldest.id, oldest.labels.index(label)

    return sorted(table.by_label, key=first_use)


def _in_use(runtime: Runtime, entity: str) -> Rows:
    indexes = [index for index in runtime.store.schema.values() if index.entity == entity]
    declared = [label for index in indexes for label in index.labels]
    return _column([*labels_in(runtime.store.table(entity)), *declared])


@procedure("db.labels() :: (label :: STRING)")
def labels(runtime: Runtime) -> Rows:
    """The labels that a node, an index or a constraint has."""
    return _in_use(runtime, "NODE")


@procedure("db.relationshipTypes() :: (relationshipType :: STRING)")
def relationship_types(runtime: Runtime) -> Rows:
    """The types that a relationship, an index or a constraint has."""
    return _in_use(runtime, "RELATIONSHIP")


@procedure("db.propertyKeys() :: (propertyKey :: STRING)")
def property_keys(runtime: Runtime) -> Rows:
    """The property keys in use."""
    records = metered(chain(runtime.store.nodes.all, runtime.store.relationships.all))
    return _column(key for record in records for key in record.properties)


@procedure("db.createLabel(newLabel :: STRING)", "WRITE")
@procedure("db.createProperty(newProperty :: STRING)", "WRITE")
@procedure("db.createRelationshipType(newRelationshipType :: STRING)", "WRITE")
def create_token(runtime: Runtime, name: str) -> None:
    """Checks the name. The engine needs no name to be made before it is used."""
    if not name:
        raise failed("A name cannot be empty")


@procedure("db.awaitIndex(indexName :: STRING, timeOutSeconds = 300 :: INTEGER)")
@procedure("db.resampleIndex(indexName :: STRING)")
def await_index(runtime: Runtime, name: str, *_: Any) -> None:
    """Checks that the index exists. It is complete from the moment that it is made."""
    if name not in runtime.store.schema:
        raise CypherError("SchemaError", "IndexNotFound", f"No such index '{name}'")


@procedure("db.awaitIndexes(timeOutSeconds = 300 :: INTEGER)")
@procedure("db.index.fulltext.awaitEventuallyConsistentIndexRefresh()")
@procedure("db.prepareForReplanning(timeOutSeconds = 300 :: INTEGER)")
@procedure("db.resampleOutdatedIndexes()")
def await_indexes(runtime: Runtime, *_: Any) -> None:
    """Returns at once, since indexes and plans are never out of date."""


@procedure("db.clearQueryCaches() :: (value :: STRING)", "DBMS")
def clear_query_caches(runtime: Runtime) -> Rows:
    """Drops the plans of recent queries."""
    count = len(runtime.plans)
    runtime.plans.clear()
    return [(f"Query caches successfully cleared of {count} queries.",)]


@procedure("db.ping() :: (success :: BOOLEAN)")
def ping(runtime: Runtime) -> Rows:
    """True."""
    return [(True,)]


@procedure("db.info() :: (id :: STRING, name :: STRING, creationDate :: STRING)")
def info(runtime: Runtime, name: str = DATABASE) -> Rows:
    """The database's id, its name and when it was made."""
    created = DateTime.from_epoch(runtime.created // 10**6 * 10**6, 0)
    return [(f"{runtime.created:064X}", name, str(created))]


@procedure("dbms.info() :: (id :: STRING, name :: STRING, creationDate :: STRING)", "DBMS")
def system_info(runtime: Runtime) -> Rows:
    """As db.info, under the name of the system database."""
    return info(runtime, "system")


@procedure(
    "dbms.components() :: (name :: STRING, versions :: LIST<STRING>, edition :: STRING)", "DBMS"
)
def components(runtime: Runtime) -> Rows:
    """The release of Neo4j that the engine follows, since frameworks choose their queries by it."""
    return [("Neo4j Kernel", [_NEO4J_VERSION], "community")]


@procedure(
    'dbms.listConfig(searchString = "" :: STRING) :: (name :: STRING, description :: STRING, '
    "value :: STRING, dynamic :: BOOLEAN, defaultValue :: STRING, startupValue :: STRING, "
    "explicitlySet :: BOOLEAN, validValues :: STRING)",
    "DBMS",
)
def list_config(runtime: Runtime, text: str) -> Rows:
    """An older way to write SHOW SETTINGS."""
    columns = "name description value isDynamic defaultValue startupValue isExplicitlySet"
    for row in show_settings(runtime, []):
        if text.lower() in row["name"]:
            yield *(row[column] for column in columns.split()), None


@procedure(
    "dbms.showCurrentUser() :: (username :: STRING, roles :: LIST<STRING>, flags :: LIST<STRING>)",
    "DBMS",
)
def current_user(runtime: Runtime) -> Rows:
    """The one user."""
    return [(USER, None, [])]


@procedure("tx.getMetaData() :: (metadata :: MAP)", "DBMS")
def get_metadata(runtime: Runtime) -> Rows:
    """What this transaction was begun with, or last given."""
    return [(runtime.metadata_of(runtime.transaction),)]


@procedure("tx.setMetaData(data :: MAP)", "DBMS")
def set_metadata(runtime: Runtime, data: dict[str, Any]) -> None:
    """Gives this transaction a map for SHOW TRANSACTIONS to list."""
    runtime.transaction.metadata = to_python(data)
