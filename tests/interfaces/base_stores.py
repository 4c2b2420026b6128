"""Implementations of LangGraph's BaseStore: correct ones, and ones with a fault each."""

import asyncio
import json
import operator
import re
import threading
import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from langgraph.store.base import (
    BaseStore,
    GetOp,
    Item,
    ListNamespacesOp,
    PutOp,
    SearchItem,
    SearchOp,
    get_text_at_path,
)
from langgraph.store.base.batch import AsyncBatchedBaseStore

OPERATORS = {f"${name}": getattr(operator, name) for name in ("eq", "ne", "gt", "lt")}
OPERATORS |= {"$gte": operator.ge, "$lte": operator.le}


class Correct(BaseStore):
    """Rows are JSON text. A query finds the items that share words with it."""

    def __init__(self):
        self.rows, self.lock = {}, threading.RLock()

    def batch(self, ops):
        doers = {GetOp: self.do_get, PutOp: self.do_put, SearchOp: self.do_search}
        with self.lock:
            return [(doers | {ListNamespacesOp: self.do_list})[type(op)](op) for op in ops]

    async def abatch(self, ops):
        await asyncio.sleep(0)
        return self.batch(ops)

    def address(self, op):
        return op.namespace, op.key

    def now(self):
        return datetime.now(UTC)

    def text_of(self, value):
        return json.dumps(value)

    def indexed(self, op, old):
        paths = [] if op.index is False else op.index or ["text"]
        return [text for path in paths for text in get_text_at_path(op.value, path)]

    def do_put(self, op):
        if op.value is None:
            self.rows.pop(self.address(op), None)
            return
        old, now = self.rows.get(self.address(op)), self.now().isoformat()
        self.rows[self.address(op)] = {
            "namespace": op.namespace,
            "key": op.key,
            "value": self.text_of(op.value),
            "created_at": old["created_at"] if old else now,
            "updated_at": now,
            "texts": self.indexed(op, old),
        }

    def fields(self, row):
        times = {name: datetime.fromisoformat(row[name]) for name in ("created_at", "updated_at")}
        value = json.loads(row["value"])
        return {"namespace": tuple(row["namespace"]), "key": row["key"], "value": value, **times}

    def do_get(self, op):
        row = self.rows.get(self.address(op))
        return row and Item(**self.fields(row))

    def is_under(self, namespace, prefix):
        return tuple(namespace[: len(prefix)]) == prefix

    def meets(self, value, name, bound):
        return value is not None and OPERATORS[name](value, bound)

    def passes(self, row, conditions):
        return all(
            self.meets(json.loads(row["value"]).get(field), name, bound)
            for field, wanted in (conditions or {}).items()
            for name, bound in (wanted if isinstance(wanted, dict) else {"$eq": wanted}).items()
        )

    def score(self, query, text):
        asked, held = (set(re.findall(r"\w+", each)) for each in (query, text))
        return len(asked & held) / len(asked | held) if asked & held else None

    def ranked(self, rows, query):
        if not query:
            return [(None, row) for row in rows]
        scores = [[s for text in row["texts"] if (s := self.score(query, text))] for row in rows]
        pairs = [(max(each), row) for each, row in zip(scores, rows, strict=True) if each]
        return sorted(pairs, key=lambda pair: -pair[0])

    def page(self, found, op):
        return found[op.offset : op.offset + op.limit]

    def do_search(self, op):
        rows = [r for r in self.rows.values() if self.is_under(r["namespace"], op.namespace_prefix)]
        found = self.ranked([row for row in rows if self.passes(row, op.filter)], op.query)
        return [SearchItem(**self.fields(row), score=score) for score, row in self.page(found, op)]

    def matches(self, namespace, condition):
        path = condition.path
        part = (
            namespace[: len(path)] if condition.match_type == "prefix" else namespace[-len(path) :]
        )
        return len(part) == len(path) and all(
            p in ("*", n) for p, n in zip(path, part, strict=True)
        )

    def namespaces(self, op):
        return sorted(
            namespace
            for namespace in {tuple(row["namespace"]) for row in self.rows.values()}
            if all(self.matches(namespace, each) for each in op.match_conditions or ())
        )

    def do_list(self, op):
        return self.page(sorted({each[: op.max_depth] for each in self.namespaces(op)}), op)


class SyncOnly(Correct):
    async def abatch(self, ops):
        raise NotImplementedError


class Batching(AsyncBatchedBaseStore):
    """Overlapping calls become one batch, and sync calls wait for the loop."""

    def __init__(self):
        super().__init__()
        self.inner = Correct()

    async def abatch(self, ops):
        return await asyncio.to_thread(self.inner.batch, ops)


class AsyncOnly(Correct):
    """Its vectors mean nothing, as those of a fake embedder do."""

    def batch(self, ops):
        raise NotImplementedError("Use the async methods.")

    async def abatch(self, ops):
        return super().batch(ops)

    def score(self, query, text):
        return 1.0 if query == text else 0.9 * Random(ascii(query + text)).random()


@asynccontextmanager
async def managed():
    store = Batching()
    yield store
    store._task.cancel()


class IgnoresQueries(Correct):
    def ranked(self, rows, query):
        return [(1.0, row) for row in rows]


class RefusesQueries(Correct):
    def ranked(self, rows, query):
        if query:
            raise ValueError("There is no index.")
        return super().ranked(rows, query)


class IndexIsUnused(IgnoresQueries):
    index_config = {"dims": 8}  # noqa: RUF012


class RanksTheWorstFirst(Correct):
    def ranked(self, rows, query):
        return super().ranked(rows, query)[::-1]


class ReadsBySharedPrefix(Correct):
    def is_under(self, namespace, prefix):
        return ".".join(namespace).startswith(".".join(prefix))


class ReadsByLike(Correct):
    def is_under(self, namespace, prefix):
        pattern = "".join(re.escape(label + ".") for label in prefix)
        return re.match(pattern.replace("_", ".").replace("%", ".*"), ".".join(namespace) + ".")


class ReadsWithoutCase(Correct):
    def is_under(self, namespace, prefix):
        return super().is_under([*map(str.lower, namespace)], (*map(str.lower, prefix),))


class LeaksWhenSync(ReadsBySharedPrefix):
    async def abatch(self, ops):
        correct = Correct()
        correct.rows = self.rows
        return correct.batch(ops)


class TrimsLabels(Correct):
    def address(self, op):
        return tuple(map(str.strip, op.namespace)), op.key


class JoinsWithSlashes(Correct):
    def address(self, op):
        return "/".join((*op.namespace, op.key))


class DropsSystem(Correct):
    def do_put(self, op):
        if (op.value or {}).get("role") != "system":
            super().do_put(op)


class DropsItsOwnWords(Correct):
    def text_of(self, value):
        return json.dumps({name: value[name] for name in value if name not in ("id", "key")})


class RoundsIntegers(Correct):
    def text_of(self, value):
        return json.dumps(json.loads(json.dumps(value), parse_int=float))


class DeletesForAnEmptyValue(Correct):
    def do_put(self, op):
        super().do_put(op._replace(value=op.value or None))


class MergesOnOverwrite(Correct):
    def do_put(self, op):
        if op.value is not None and (old := self.do_get(op)):
            op = op._replace(value=old.value | op.value)
        super().do_put(op)


class DeletesEverywhere(Correct):
    def do_put(self, op):
        if op.value is None:
            self.rows = {at: row for at, row in self.rows.items() if row["key"] != op.key}
        super().do_put(op)


class NeverDeletes(Correct):
    def do_put(self, op):
        if op.value is not None:
            super().do_put(op)


class KeepsTheOldVector(Correct):
    def indexed(self, op, old):
        return old["texts"] if old else super().indexed(op, old)


class AddsToTheOldVectors(Correct):
    def indexed(self, op, old):
        return super().indexed(op, old) + (old["texts"] if old else [])


class AlwaysIndexes(Correct):
    def indexed(self, op, old):
        return super().indexed(op._replace(index=op.index or None), old)


class ComparesAsText(Correct):
    def meets(self, value, name, bound):
        return super().meets(str(value), name, str(bound))


class SkipsFalseConditions(Correct):
    def meets(self, value, name, bound):
        return not bound or super().meets(value, name, bound)


class FiltersAfterTheLimit(Correct):
    def do_search(self, op):
        hits = super().do_search(op._replace(filter=None))
        return [hit for hit in hits if self.passes({"value": json.dumps(hit.value)}, op.filter)]


class RanksTwiceTheLimit(Correct):
    def page(self, found, op):
        return super().page(found[: 2 * op.limit] if getattr(op, "query", None) else found, op)


class ScansAThousand(Correct):
    def ranked(self, rows, query):
        return super().ranked(rows[:1000], query)


class ListsAtDepthTwice(Correct):
    def do_list(self, op):
        return self.page([each[: op.max_depth] for each in self.namespaces(op)], op)


class MatchesPartOfASuffix(Correct):
    def matches(self, namespace, condition):
        ends = condition.match_type == "suffix" and namespace[-1].endswith(condition.path[-1])
        return (ends and len(condition.path) == 1) or super().matches(namespace, condition)


class GroupsResults(Correct):
    def batch(self, ops):
        return super().batch(sorted(ops, key=lambda op: type(op).__name__))


class StampsLocalTime(Correct):
    def now(self):
        return datetime.fromtimestamp(time.time() + 3600, UTC).replace(tzinfo=None)


class SavedAsOneValue(Correct):
    async def abatch(self, ops):
        mine = Correct()
        mine.rows = dict(self.rows)
        results = mine.batch(ops)
        if any(isinstance(op, PutOp) for op in ops):
            await asyncio.sleep(0.001)
            self.rows = mine.rows
        return results


class UnsafeInThreads(Correct):
    def batch(self, ops):
        mine = Correct()
        mine.rows = dict(self.rows)
        results = mine.batch(ops)
        if any(isinstance(op, PutOp) for op in ops):
            time.sleep(0.002)
            self.rows = mine.rows
        return results

    async def abatch(self, ops):
        return super().batch(ops)


class DeletesBeforeItPuts(IgnoresQueries):
    async def abatch(self, ops):
        if puts := [op._replace(value=None) for op in ops if isinstance(op, PutOp)]:
            self.batch(puts)
            await asyncio.sleep(0.001)
        return self.batch(ops)


class EmbedsAfterItPuts(Correct):
    """Some texts take longer to embed than others."""

    async def abatch(self, ops):
        results = self.batch(ops)
        for op in ops:
            if isinstance(op, PutOp) and op.value and (texts := self.indexed(op, None)):
                for _ in range(Random(ascii(texts)).randrange(20)):
                    await asyncio.sleep(0)
                self.rows.get(self.address(op), {})["texts"] = texts
        return results


class OnAFile(IgnoresQueries):
    """It has no index. The file is replaced whole after each write."""

    path = Path("store.json")

    def __init__(self):
        super().__init__()
        rows = json.loads(self.path.read_text()) if self.path.exists() else []
        self.rows = {(tuple(row["namespace"]), row["key"]): row for row in rows}

    def do_put(self, op):
        super().do_put(op)
        self.save(op)

    def save(self, op):
        self.path.with_suffix(".new").write_text(json.dumps([*self.rows.values()]))
        self.path.with_suffix(".new").replace(self.path)


class ForgetsToSaveDeletions(OnAFile):
    def save(self, op):
        if op.value is not None:
            super().save(op)


class BrokenWhenAsync(Correct):
    async def abatch(self, ops):
        return await self.batch(ops)


class EntersAsNone(ReadsByLike):
    def __enter__(self):
        pass

    def __exit__(self, *_):
        pass


class CannotDelete(Correct):
    def do_put(self, op):
        if op.value is None:
            raise PermissionError("no right to delete")
        super().do_put(op)


class DeletesOnlyWhatItHas(Correct):
    def do_put(self, op):
        if op.value is None and self.address(op) not in self.rows:
            raise KeyError(op.key)
        super().do_put(op)


@asynccontextmanager
async def yields_nothing():
    yield


class Unreadable(Correct):
    def batch(self, ops):
        raise LookupError("no such table: store")


def broken():
    raise ConnectionError("no such database")
