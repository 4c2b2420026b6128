"""Faults of an adapter around the reference engine: it rewrites queries or results, or raises."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from graphtck.cypher.adapter import Phase, QueryError, Result, UnsupportedError
from graphtck.cypher.values import Node, Path, Relationship, Temporal, Value
from graphtck.cypher_audit.faulty import FaultyEngine
from graphtck.cypher_audit.planting import Fault

Answer = Result | QueryError


def _same(anything: Any) -> Any:
    return anything


@dataclass(frozen=True)
class Wrapper:
    id: str
    query: Callable[[str], str] = _same
    answer: Callable[[Answer], Answer] = _same


class WrappedEngine(FaultyEngine):
    def __init__(self, faults: Sequence[Fault | Wrapper]) -> None:
        super().__init__([each for each in faults if isinstance(each, Fault)], 20)
        self._wrappers = [each for each in faults if isinstance(each, Wrapper)]

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        for wrapper in self._wrappers:
            query = wrapper.query(query)
        try:
            answer: Answer = super().run(query, parameters)
        except QueryError as error:
            answer = error
        for wrapper in self._wrappers:
            answer = wrapper.answer(answer)
        if isinstance(answer, QueryError):
            raise answer
        return answer


def _rewrites(name: str, pattern: str, new: str) -> Wrapper:
    return Wrapper(f"rewrite-{name}/query", query=lambda text: re.sub(pattern, new, text))


def _raises(name: str, pattern: str, error: Callable[[], Exception]) -> Wrapper:
    def refuse(text: str) -> str:
        if re.search(pattern, text):
            raise error()
        return text

    return Wrapper(f"raise-{name}/query", query=refuse)


def _results(name: str, alter: Callable[[Result], Result]) -> Wrapper:
    return Wrapper(f"alter-{name}/result", answer=lambda a: alter(a) if type(a) is Result else a)


def _rows(name: str, alter: Callable[[Any], Any]) -> Wrapper:
    return _results(name, lambda result: replace(result, rows=alter(result.rows)))


def _cells(name: str, kind: type, alter: Callable[[Any], Value]) -> Wrapper:
    return _rows(
        name, lambda rows: [[alter(v) if type(v) is kind else v for v in row] for row in rows]
    )


def _errors(name: str, kind: str, alter: Callable[[QueryError], Answer]) -> Wrapper:
    def altered(answer: Answer) -> Answer:
        return alter(answer) if isinstance(answer, QueryError) and answer.type == kind else answer

    return Wrapper(f"alter-{name}/error", answer=altered)


def _vague() -> QueryError:
    """Several faults give this one message."""
    return QueryError("internal error", "SyntaxError", Phase.COMPILE_TIME)


WRAPPERS = [
    _rewrites("desc", r"\bDESC(ENDING)?\b", ""),
    _rewrites("distinct", r"\bDISTINCT ", ""),
    _rewrites("optional", r"\bOPTIONAL MATCH", "MATCH"),
    _rewrites("union", r"\bUNION ALL", "UNION"),
    _rewrites("detach", r"\bDETACH DELETE", "DELETE"),
    _rewrites("xor", r"\bXOR\b", "OR"),
    _rewrites("at-least", r">=", ">"),
    _rewrites("starts", r"\bSTARTS WITH", "CONTAINS"),
    _rewrites("max", r"\bmax\(", "min("),
    _rewrites("skip", r"\bSKIP \d+", ""),
    _rewrites("not-null", r"\bIS NOT NULL", "IS NULL"),
    _rewrites("merge", r"\bMERGE\b", "CREATE"),
    _rewrites("undirected", r"\)--\(", ")-->("),
    _rewrites("to-integer", r"\btoInteger\(", "toFloat("),
    _rewrites("labels", r"\blabels\(", "keys("),
    _rewrites("modulo", r" % ", " / "),
    _rewrites("single", r"\bsingle\(", "any("),
    _rewrites("limit", r"\bLIMIT (\d+)", r"LIMIT \1 + 1"),
    _rewrites("count", r"\bcount\(\*\)", "(count(*) + 1)"),
    _rewrites("days", r"\bduration\.inDays", "duration.inMonths"),
    _raises("unwind", r"\bUNWIND\b", lambda: UnsupportedError("UNWIND")),
    _raises("call", r"\bYIELD\b", lambda: UnsupportedError("not implemented")),
    _raises("truncate", r"\.truncate\(", lambda: UnsupportedError("not implemented")),
    _raises("case", r"\bCASE\b", _vague),
    _raises("remove", r"\bREMOVE\b", _vague),
    _raises("length", r"\[\w*(:\w+)?\*", _vague),
    _raises("parameter", r"\$\w", _vague),
    _raises("collect", r"\bcollect\(", _vague),
    _raises("delete", r"\bDELETE\b", _vague),
    _raises("size", r"\bsize\(", lambda: RuntimeError("index out of range")),
    _raises("range", r"\brange\(", lambda: RuntimeError("index out of range")),
    _raises("contains", r"\bCONTAINS\b", lambda: QueryError("no such operator", "TypeError")),
    _rows("last-row", lambda rows: rows[:-1] if len(rows) > 2 else rows),
    _rows("order", lambda rows: rows[::-1]),
    _rows("duplicates", lambda rows: list({repr(row): row for row in rows}.values())),
    _rows("null-rows", lambda rows: [row for row in rows if any(v is not None for v in row)]),
    _cells("floats", float, lambda v: int(v) if v.is_integer() else round(v, 1)),
    _cells("nulls", type(None), lambda _: ""),
    _cells("lists", list, lambda v: v[::-1]),
    _cells("booleans", bool, int),
    _cells("integers", int, abs),
    _cells("strings", str, str.lower),
    _cells("maps", dict, lambda v: {k: each for k, each in v.items() if each is not None}),
    _cells("nodes", Node, lambda v: replace(v, labels=sorted(v.labels)[:1])),
    _cells("relationships", Relationship, lambda v: replace(v, properties={})),
    _cells("paths", Path, lambda v: replace(v, forward=[True] * len(v.forward))),
    _cells("temporals", Temporal, lambda v: Temporal(v.text.partition("[")[0])),
    _results("columns", lambda r: replace(r, columns=[c.lower() for c in r.columns or ()])),
    _errors("type-errors", "TypeError", lambda _: Result()),
    _errors("argument-errors", "ArgumentError", lambda e: QueryError(str(e), "TypeError", e.phase)),
]
