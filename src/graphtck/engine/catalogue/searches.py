"""Procedures of vector and full-text indexes. Each search reads all that its index covers."""

from __future__ import annotations

import heapq
from operator import itemgetter
from typing import Any

from graphtck.engine.catalogue.analyzers import ANALYZERS
from graphtck.engine.catalogue.table import Rows, procedure
from graphtck.engine.executor.runtime import Runtime
from graphtck.engine.executor.updates import set_properties
from graphtck.engine.functions.vectors import SIMILARITIES, single, to_vector
from graphtck.engine.limits import metered
from graphtck.engine.procedures import failed
from graphtck.engine.records import Record
from graphtck.engine.schema import Index


def _covered(runtime: Runtime, name: str, kind: str, entity: str) -> tuple[Index, list[Record]]:
    index = runtime.store.schema.get(name)
    if index is None or index.kind != kind:
        raise failed(f"There is no such {kind.lower()} schema index: {name}")
    if index.entity != entity:
        raise failed(f"The index {name} is on {index.entity.lower()}s, not {entity.lower()}s")
    table = runtime.store.table(entity)
    records = {each.id: each for label in index.labels for each in table.with_label(label)}
    return index, [records[id] for id in sorted(records)]


def _enter(entity: str) -> None:
    noun = entity.title()
    outputs = f"({noun.lower()} :: {entity}, score :: FLOAT)"

    @procedure(
        f"db.index.vector.query{noun}s(indexName :: STRING, numberOfNearestNeighbours :: INTEGER, "
        f"query :: ANY) :: {outputs}"
    )
    def nearest(runtime: Runtime, name: str, wanted: int, given: Any) -> Rows:
        """The most similar vectors in an index, found exactly."""
        index, records = _covered(runtime, name, "VECTOR", entity)
        similarity = index.config["vector.similarity_function"]
        query = to_vector(given, similarity)
        if query is None or wanted < 1:
            raise failed(f"A search needs a positive count and a vector valid for {similarity}")
        size = index.config.get("vector.dimensions", len(query))
        if len(query) != size:
            message = f"Index query vector has {len(query)} dimensions, but indexed vectors have"
            raise failed(f"{message} {size}.")
        scores = []
        for record in metered(records):
            vector = to_vector(record.properties.get(index.keys[0]), similarity)
            if vector and len(vector) == size:
                scores.append((record, SIMILARITIES[similarity](query, vector)))
        return heapq.nlargest(wanted, scores, key=itemgetter(1))

    @procedure(
        f"db.create.set{noun}VectorProperty({noun.lower()} :: {entity}, key :: STRING, "
        "vector :: ANY)",
        "WRITE",
    )
    def set_vector(runtime: Runtime, record: Record, key: str, given: Any) -> None:
        """Sets a property to a vector, rounded to 32-bit floats."""
        _set_vector(runtime, record, key, given)

    @procedure(
        f"db.index.fulltext.query{noun}s(indexName :: STRING, queryString :: STRING, "
        f"options = {{}} :: MAP) :: {outputs}"
    )
    def find_text(runtime: Runtime, name: str, text: str, options: dict[str, Any]) -> Rows:
        """What matches a query in Lucene's syntax, best first."""
        from graphtck.engine.catalogue import fulltext, lucene

        index, records = _covered(runtime, name, "FULLTEXT", entity)
        stored = index.config["fulltext.analyzer"]
        skip, limit, asked = _search_options(options, stored)
        corpus = {key: fulltext.Field(records, key, ANALYZERS[stored]) for key in index.keys}
        scores = fulltext.search(lucene.parse(text), corpus, ANALYZERS[asked])
        ranked = sorted(scores.items(), key=lambda pair: (-single(pair[1]), pair[0].id))
        return [(record, single(score)) for record, score in ranked[skip:][:limit]]


for _entity in ("NODE", "RELATIONSHIP"):
    _enter(_entity)


def _search_options(options: dict[str, Any], analyzer: str) -> tuple[int, int | None, str]:
    if options.keys() - {"skip", "limit", "analyzer"}:
        raise failed(f"The options are skip, limit and analyzer, not {list(options)}")
    for name in options.keys() & {"skip", "limit"}:
        if type(options[name]) is not int or options[name] < 0:
            raise failed(f"{name} must be an integer of zero or more")
    if options.get("analyzer", analyzer) not in list(ANALYZERS):
        raise failed(f"The analyzer must be one of {', '.join(ANALYZERS)}")
    return options.get("skip", 0), options.get("limit"), options.get("analyzer", analyzer)


def _set_vector(runtime: Runtime, record: Record, key: str, given: Any) -> None:
    vector, store = to_vector(given), runtime.store
    if vector is None or not key:
        raise failed("Setting a vector needs a key, and a list of finite numbers")
    set_properties(store, record, {key: list(vector)})
    # Neo4j does not count what a procedure writes.
    store.counts["properties_set"] -= 1


@procedure(
    "db.create.setVectorProperty(node :: NODE, key :: STRING, vector :: ANY) :: (node :: NODE)",
    "WRITE",
)
def set_and_yield(runtime: Runtime, node: Record, key: str, given: Any) -> Rows:
    """An older form of db.create.setNodeVectorProperty."""
    _set_vector(runtime, node, key, given)
    return [(node,)]


@procedure(
    "db.index.fulltext.listAvailableAnalyzers() :: (analyzer :: STRING, description :: STRING, "
    "stopwords :: LIST<STRING>)"
)
def analyzers(runtime: Runtime) -> Rows:
    """The analyzers that a full-text index can use."""
    return [(name, each.description, sorted(each.stop_words)) for name, each in ANALYZERS.items()]
