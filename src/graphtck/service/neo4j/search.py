"""Gathers the candidates of a search, by vector and by keyword, inside its filter.

Only `default` uses the vector and full-text indexes. They know no filter, and what they return
depends on all that they hold, so any other workspace compares its own records one by one.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic
from uuid import UUID

from graphtck.service.neo4j.database import Row, Transact, Transaction
from graphtck.service.neo4j.nodes import ENTITY, MESSAGE, PREFERENCE, TRACE, Shape
from graphtck.service.neo4j.tokens import (
    ENTITY_TOKENS_FRESH,
    exact_token,
    lucene_queries,
    token,
    token_properties,
)
from graphtck.service.ranking import NEAR_TURNS, Candidate, Ranking, SearchQuery, weigh
from graphtck.service.records import Entity, Message, Preference, R, Record, Trace, type_key
from graphtck.service.words import terms

SEARCHED: tuple[Shape[Any], ...] = (MESSAGE, ENTITY, PREFERENCE, TRACE)

# Up to this many records are compared one by one, which is exact and about as quick as the index.
_EXACT_UP_TO = 1000
_SMALLEST_POOL = 50
# The index is approximate and knows no filter, so it is asked for more than is needed.
_OVERSAMPLING = 4
_LARGEST_INDEX_QUERY = 10_000
_TOKEN_BATCH = 500
_LONGEST_ON_LOOP = 50_000


@dataclass(frozen=True)
class Selection(Generic[R]):
    """The records inside a filter.

    `pattern` finds them, and `condition` tests a node that an index gave. Both may use `$scope`,
    which is `name`: a session, a type or a category.
    """

    shape: Shape[R]
    pattern: str
    condition: str = "true"
    name: str | None = None


def messages(session_id: str | None) -> Selection[Message]:
    if session_id is None:
        return Selection(MESSAGE, "(n:Message)")
    pattern = "(:Conversation {session_id: $scope})-[:HAS_MESSAGE]->(n)"
    return Selection(MESSAGE, pattern, f"{MESSAGE.computed['session_id']} = $scope", session_id)


def entities(entity_type: str | None) -> Selection[Entity]:
    if entity_type is None:
        return Selection(ENTITY, "(n:Entity)")
    return Selection(ENTITY, "(n:Entity {type: $scope})", "n.type = $scope", type_key(entity_type))


def preferences(category: str | None) -> Selection[Preference]:
    if category is None:
        return Selection(PREFERENCE, "(n:Preference)")
    return Selection(
        PREFERENCE, "(n:Preference {category: $scope})", "n.category = $scope", category
    )


def traces(success_only: bool) -> Selection[Trace]:
    if not success_only:
        return Selection(TRACE, "(n:ReasoningTrace)")
    return Selection(TRACE, "(n:ReasoningTrace {success: true})", "n.success = true")


def token_index(shape: Shape[Any]) -> str:
    return f"graphtck_{shape.model.kind}_tokens_idx"


async def search(
    transact: Transact, scope: Selection[R], query: SearchQuery, *, is_shared: bool
) -> list[R]:
    """The best matches, best first."""
    while is_shared and await transact(_add_missing_tokens, scope):
        pass
    found = await transact(_gather, scope, query)
    candidates = await _candidates(query, found)
    ranking = (
        await asyncio.to_thread(Ranking, query, candidates)
        if query.is_large
        else Ranking(query, candidates)
    )
    if scope.shape is MESSAGE and (leaders := ranking.leaders()):
        for leader, near in (await transact(_near, scope, leaders, query)).items():
            ranking.lift(leader, await _candidates(query, near))
            found += near
    records = {record.id: record for record, _ in found}
    return [records[id_] for id_ in ranking.best()]


async def _candidates(
    query: SearchQuery, found: Sequence[tuple[Record, float]]
) -> list[Candidate[UUID]]:
    def split() -> list[Candidate[UUID]]:
        return [
            Candidate(record.id, own & query.terms, len(own), cosine, record.wording == query.text)
            for record, cosine in found
            for own in [terms(record.keywords)]
        ]

    is_long = query.is_large or sum(len(record.keywords) for record, _ in found) > _LONGEST_ON_LOOP
    return await asyncio.to_thread(split) if is_long else split()


async def _near(
    tx: Transaction, scope: Selection[R], leaders: list[UUID], query: SearchQuery
) -> dict[UUID, list[tuple[R, float]]]:
    """The messages near each of these in its chain, newest first, with their cosines."""
    shape = scope.shape
    near: dict[UUID, list[tuple[R, float]]] = {leader: [] for leader in leaders}
    for row in await tx.rows(
        f"UNWIND $ids AS id MATCH (:Message {{id: id}})-[:NEXT_MESSAGE*1..{NEAR_TURNS}]-(n) "
        f"WHERE {scope.condition} AND {shape.visible} "
        f"RETURN id, {_candidate(shape)} ORDER BY n.timestamp DESC",
        scope=scope.name,
        ids=list(map(str, leaders)),
        vector=None if query.vector is None else query.vector.tolist(),
    ):
        near[UUID(row["id"])].append(_with_cosine(shape, row))
    return near


def _with_cosine(shape: Shape[R], row: Row) -> tuple[R, float]:
    similarity = row["similarity"]
    return shape.read(row["record"]), 0.0 if similarity is None else 2 * similarity - 1


async def _add_missing_tokens(tx: Transaction, scope: Selection[Any]) -> bool:
    """Give tokens to a batch of nodes that another program wrote. Says whether more may wait."""
    shape = scope.shape
    if shape is ENTITY:
        lacking = f"NOT coalesce({ENTITY_TOKENS_FRESH}, false)"
    elif scope.name is None and await _all_have_tokens(tx, shape):
        return False
    else:
        lacking = "n.graphtck_indexed IS NULL"
    match = f"MATCH {scope.pattern} WHERE {lacking} AND {shape.visible} WITH n LIMIT {_TOKEN_BATCH}"
    records = await shape.fetch(tx, match, scope=scope.name)
    if not records:
        return False
    updated = await tx.values(
        f"UNWIND $rows AS row MATCH (n:{shape.label} {{id: row.id}}) SET n += row RETURN n.id",
        rows=[{"id": str(record.id), **token_properties(record)} for record in records],
    )
    return bool(updated) and len(records) == _TOKEN_BATCH


async def _all_have_tokens(tx: Transaction, shape: Shape[Any]) -> bool:
    """No index finds a missing property, but two counts tell without reading any node."""
    nodes = f"MATCH (n:{shape.label})"
    (same,) = await tx.values(
        f"{nodes} WHERE n.graphtck_indexed = true WITH count(n) AS indexed "
        f"CALL () {{ {nodes} RETURN count(n) AS total }} RETURN indexed = total"
    )
    return bool(same)


async def _gather(
    tx: Transaction, scope: Selection[R], query: SearchQuery
) -> list[tuple[R, float]]:
    """Each candidate once, with its cosine, newest first so that ties favour the recent."""
    shape = scope.shape
    given: Row = {
        "scope": scope.name,
        "pool": max(query.pool, _SMALLEST_POOL),
        "vector": None if query.vector is None else query.vector.tolist(),
    }
    rows = [] if query.vector is None else await _nearest(tx, scope, given)
    if tx.is_shared:
        # An entity has no token for its type.
        for words in lucene_queries(query, None if shape is ENTITY else scope.name):
            rows += await tx.rows(
                f"CALL db.index.fulltext.queryNodes('{token_index(shape)}', $words) "
                f"YIELD node AS n WHERE {scope.condition} AND {shape.visible} "
                f"WITH n LIMIT $pool RETURN {_candidate(shape)}",
                words=words,
                **given,
            )
    else:
        rows += await tx.rows(
            f"UNWIND $ids AS id MATCH (n:{shape.label} {{id: id}}) RETURN {_candidate(shape)}",
            ids=await _sharing_most(tx, scope, query, given),
            **given,
        )
    found = [
        _with_cosine(shape, row) for row in {row["record"]["id"]: row for row in rows}.values()
    ]
    return sorted(found, key=lambda pair: getattr(pair[0], shape.written), reverse=True)


async def _sharing_most(
    tx: Transaction, scope: Selection[Any], query: SearchQuery, given: Row
) -> list[str]:
    """The ids of a pool: an equal text first, then the rarest terms, then the short and the new."""
    tokens, exact = {token(term): term for term in query.terms}, exact_token(query)
    groups = await tx.rows(
        f"MATCH {scope.pattern} "
        "WITH n, [t IN split(n.graphtck_tokens, ' ') WHERE t IN $tokens] AS shared "
        "ORDER BY CASE WHEN shared <> [] THEN size(n.graphtck_tokens) END, "
        f"n.{scope.shape.written} DESC "
        "RETURN shared, count(*) AS records, collect(n.id)[..$pool] AS ids",
        tokens=[*tokens, exact],
        **given,
    )
    counts: Counter[str] = Counter()
    for group in groups:
        counts.update({tokens[t]: group["records"] for t in group["shared"] or () if t != exact})
    by_term = weigh(query, counts, sum(group["records"] for group in groups))
    weights = {exact: 2.0} | {t: by_term[term] for t, term in tokens.items()}
    sharing = [group for group in groups if group["shared"]]
    sharing.sort(key=lambda group: -sum(weights[t] for t in group["shared"]))
    return [id_ for group in sharing for id_ in group["ids"]][: given["pool"]]


async def _nearest(tx: Transaction, scope: Selection[Any], given: Row) -> list[Row]:
    """By the index where that fills the pool from inside the filter, and otherwise exactly."""
    shape = scope.shape
    best = (
        f"WITH n, {_similarity(shape)} AS similarity WHERE similarity IS NOT NULL "
        f"WITH n, similarity ORDER BY similarity DESC, n.{shape.written} DESC LIMIT $pool "
        f"RETURN {shape.projection} AS record, similarity"
    )
    wanted = _OVERSAMPLING * given["pool"]
    counting = f"MATCH {scope.pattern} WITH n LIMIT {_EXACT_UP_TO + 1} RETURN count(n)"
    by_index = tx.is_shared and (await tx.values(counting, scope=scope.name))[0] > _EXACT_UP_TO
    while by_index and wanted <= _LARGEST_INDEX_QUERY:
        rows = await tx.rows(
            f"CALL db.index.vector.queryNodes('{shape.vector_index}', $wanted, $vector) "
            f"YIELD node AS n WHERE {scope.condition} AND {shape.visible} {best}",
            wanted=wanted,
            **given,
        )
        if len(rows) == given["pool"]:
            return rows
        wanted *= 10
    return await tx.rows(f"MATCH {scope.pattern} WHERE {shape.visible} {best}", **given)


def _candidate(shape: Shape[Any]) -> str:
    return f"{shape.projection} AS record, {_similarity(shape)} AS similarity"


def _similarity(shape: Shape[Any]) -> str:
    """Cypher for (1 + cosine) / 2, or null where the node has no vector that can be compared."""
    stored = f"n.{shape.vector}"
    return (
        f"CASE WHEN size({stored}) = size($vector) AND any(x IN {stored} WHERE x <> 0) "
        f"THEN vector.similarity.cosine({stored}, $vector) END"
    )
