"""Faults of functions: one taken for its neighbour, an argument ignored, null handled wrongly."""

from __future__ import annotations

from functools import partial

from graphtck.cypher_audit.faults.area import Area
from graphtck.cypher_audit.planting import Rewrite, Site, expression
from graphtck.engine import syntax as ast
from graphtck.engine.functions import FUNCTIONS
from graphtck.engine.types import BOOLEAN, FLOAT, INTEGER, LIST, NUMBER, STRING

FUNCTION, NULL = Area("function"), Area("null")

for _names, _argument in (
    ("toUpper toLower, toLower toUpper, upper lower, lower upper", "'aB'"),
    ("trim ltrim, ltrim trim, rtrim trim, btrim rtrim", "' a '"),
    ("head last, last head, tail reverse", "[1, 2, 3]"),
    ("ceil round, floor round, round floor, round ceil", "[1.4, 1.6]"),
    ("sin cos, cos sin, tan sin, cot tan, asin acos, acos asin, atan tan, haversin sin", "0.5"),
    ("log log10, log10 log, exp sqrt, sqrt log, degrees radians, radians degrees, sign abs", "2.0"),
    ("toInteger toFloat, toFloat toInteger, toIntegerOrNull toFloatOrNull", "'1.5'"),
    ("toFloatOrNull toIntegerOrNull, toStringOrNull toFloatOrNull", "'1.5'"),
    ("toIntegerList toFloatList, toFloatList toIntegerList, toStringList toFloatList", "['1.5']"),
    ("toBooleanList toIntegerList", "[true]"),
    ("date localdatetime, localdatetime datetime", "'2020-01-02'"),
    ("localtime time", "'12:00'"),
):
    for _name, _other in map(str.split, _names.split(", ")):
        _shown = f"{_name}({_argument})"
        if "round" in (_name, _other):
            _shown = f"[x IN {_argument} | {_name}(x)]"
        FUNCTION.mistakes((f"{_name}-is-{_other}".lower(), f"{_name}(a)", f"{_other}(a)", _shown))

_P = "point({x: 0, y: 0})"
_DAYS = "date('2020-01-01'), date('2020-03-05')"
FUNCTION.mistakes(
    ("left-is-right", "left(a, b)", "right(a, b)", "left('ab', 1)"),
    ("right-is-left", "right(a, b)", "left(a, b)", "right('ab', 1)"),
    ("left-one-more", "left(a, b)", "left(a, b + 1)", "left('ab', 1)"),
    (
        "right-zero-is-all",
        "right(a, b)",
        "CASE b WHEN 0 THEN a ELSE right(a, b) END",
        "right('a', 0)",
    ),
    ("substring-one-later", "substring(a, b)", "substring(a, b + 1)", "substring('abc', 1)"),
    ("substring-ignores-size", "substring(a, b, c)", "substring(a, b)", "substring('abc', 0, 1)"),
    (
        "substring-takes-an-end",
        "substring(a, b, c)",
        "substring(left(a, c), b)",
        "substring('abc', 1, 2)",
    ),
    ("replace-deletes", "replace(a, b, c)", "replace(a, b, left(c, 0))", "replace('a', 'a', 'b')"),
    (
        "replace-first-only",
        "replace(a, b, c)",
        "CASE WHEN b <> '' AND a CONTAINS b THEN split(a, b)[0] + c + "
        "substring(a, size(split(a, b)[0] + b)) ELSE replace(a, b, c) END",
        "replace('aa', 'a', 'b')",
    ),
    (
        "split-drops-empty",
        "split(a, b)",
        "[_x IN split(a, b) WHERE _x <> '']",
        "split('a,,b', ',')",
    ),
    ("split-first-delimiter", "split(a, [b, c])", "split(a, b)", "split('a,b;c', [',', ';'])"),
    ("trim-only-spaces", "trim(a)", "btrim(a, ' ')", "trim('\\ta')"),
    ("btrim-ignores-characters", "btrim(a, b)", "btrim(a)", "btrim('xax', 'x')"),
    ("ltrim-ignores-characters", "ltrim(a, b)", "ltrim(a)", "ltrim('xax', 'x')"),
    ("rtrim-ignores-characters", "rtrim(a, b)", "rtrim(a)", "rtrim('xax', 'x')"),
    ("ltrim-both-ends", "ltrim(a, b)", "btrim(a, b)", "ltrim('xax', 'x')"),
    ("btrim-first-character", "btrim(a, b)", "btrim(a, left(b, 1))", "btrim('xya', 'xy')"),
    ("normalize-ignored", "normalize(a)", "a", "size(normalize('e\\u0301'))"),
    ("normalize-ignores-form", "normalize(a, b)", "normalize(a)", "size(normalize('é', NFD))"),
    ("char-length-trims", "char_length(a)", "size(trim(a))", "char_length(' a')"),
    ("character-length-one-more", "character_length(a)", "size(a) + 1", "character_length('a')"),
    ("reverse-ignored", "reverse(a)", "a", "reverse([1, 2])"),
    ("size-of-nothing", "size(a)", "nullIf(size(a), 0)", "size([])"),
    ("head-passes-null", "head(a)", "head([_x IN a WHERE _x IS NOT NULL])", "head([null, 1])"),
    ("last-passes-null", "last(a)", "last([_x IN a WHERE _x IS NOT NULL])", "last([1, null])"),
    ("tail-of-nothing", "tail(a)", "nullIf(tail(a), [])", "tail([1])"),
    ("range-drops-its-end", "range(a, b)", "range(a, b - 1)", "range(1, 2)"),
    ("range-ignores-step", "range(a, b, c)", "range(a, b, sign(c))", "range(1, 3, 2)"),
    (
        "range-counts-down",
        "range(a, b)",
        "range(a, b, CASE WHEN a > b THEN -1 ELSE 1 END)",
        "range(2, 1)",
    ),
    ("isempty-only-lists", "isEmpty(a)", "a = []", "isEmpty('')"),
    ("isempty-not-maps", "isEmpty(a)", "a IN [[], '']", "isEmpty({})"),
    ("nullif-ignored", "nullIf(a, b)", "a", "nullIf(1, 1)"),
    ("nullif-gives-second", "nullIf(a, b)", "nullIf(b, a)", "nullIf(1, 2)"),
    ("nullif-meets-null", "nullIf(a, b)", "CASE WHEN a <> b THEN a END", "nullIf(1, null)"),
    ("abs-ignored", "abs(a)", "a", "abs(-1)"),
    ("abs-is-float", "abs(a)", "abs(a) * 1.0", "abs(-1)"),
    ("sign-of-zero", "sign(a)", "CASE a WHEN 0 THEN 1 ELSE sign(a) END", "sign(0)"),
    ("floor-truncates", "floor(a)", "toFloat(toInteger(a))", "floor(-1.5)"),
    ("ceil-adds-one", "ceil(a)", "floor(a) + 1", "ceil(1.0)"),
    ("round-to-even", "round(a)", "round(a, 0, 'HALF_EVEN')", "round(2.5)"),
    ("round-away-from-zero", "round(a)", "round(a, 0, 'HALF_UP')", "round(-2.5)"),
    ("round-ignores-precision", "round(a, b)", "round(a)", "round(1.25, 1)"),
    ("round-ignores-mode", "round(a, b, c)", "round(a, b)", "round(1.29, 1, 'DOWN')"),
    *(
        (
            f"round-{mode}-is-{other}".lower().replace("_", "-"),
            f"round(a, b, '{mode}')",
            f"round(a, b, '{other}')",
            f"[x IN [-2.5, -1.5, 1.2, 1.5] | round(x, 0, '{mode}')]",
        )
        for mode, other in (
            ("UP", "CEILING"),
            ("DOWN", "FLOOR"),
            ("CEILING", "UP"),
            ("FLOOR", "DOWN"),
            ("HALF_UP", "HALF_EVEN"),
            ("HALF_DOWN", "HALF_EVEN"),
            ("HALF_EVEN", "HALF_UP"),
        )
    ),
    ("atan2-backward", "atan2(a, b)", "atan2(b, a)", "atan2(1, 2)"),
    ("pi-is-short", "pi()", "3.14159", "pi()"),
    ("e-is-short", "e()", "2.71828", "e()"),
    ("isnan-of-infinity", "isNaN(a)", "isNaN(a - a)", "isNaN(1.0 / 0.0)"),
    (
        "tointeger-rounds",
        "toInteger(a)",
        "toInteger(coalesce(round(toFloatOrNull(a)), a))",
        "toInteger(1.9)",
    ),
    (
        "tointeger-of-words",
        "toInteger(a)",
        "CASE WHEN a IS NOT NULL THEN coalesce(toInteger(a), 0) END",
        "toInteger('a')",
    ),
    (
        "tofloat-of-words",
        "toFloat(a)",
        "CASE WHEN a IS NOT NULL THEN coalesce(toFloat(a), 0.0) END",
        "toFloat('a')",
    ),
    (
        "toboolean-of-words",
        "toBoolean(a)",
        "CASE WHEN a IS NOT NULL THEN coalesce(toBoolean(a), false) END",
        "toBoolean('a')",
    ),
    (
        "toboolean-of-integers",
        "toBooleanOrNull(a)",
        "toBoolean(toStringOrNull(a))",
        "toBooleanOrNull(1)",
    ),
    (
        "tostring-drops-point",
        "toString(a)",
        "toString(CASE WHEN a = floor(toFloatOrNull(a)) THEN toInteger(a) ELSE a END)",
        "toString(1.0)",
    ),
    *(
        (
            f"to{kind}list-drops-null".lower(),
            f"to{kind}List(a)",
            f"[_x IN to{kind}List(a) WHERE _x IS NOT NULL]",
            f"to{kind}List([null])",
        )
        for kind in ("Boolean", "Float", "Integer", "String")
    ),
    (
        "valuetype-never-not-null",
        "valueType(a)",
        "replace(valueType(a), ' NOT NULL', '')",
        "valueType(1)",
    ),
    ("valuetype-of-null", "valueType(a)", "nullIf(valueType(a), 'NULL')", "valueType(null)"),
    (
        "distance-squared",
        "point.distance(a, b)",
        "point.distance(a, b) ^ 2",
        f"point.distance({_P}, point({{x: 3, y: 4}}))",
    ),
    (
        "distance-is-flat",
        "point.distance(a, b)",
        "CASE WHEN a.srid = b.srid THEN sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) END",
        "point.distance(point({x: 0, y: 0, z: 0}), point({x: 0, y: 0, z: 1}))",
    ),
    (
        "box-leaves-out-its-edge",
        "point.withinBBox(a, b, c)",
        "point.withinBBox(a, b, c) AND a.x <> b.x AND a.x <> c.x AND a.y <> b.y AND a.y <> c.y",
        f"point.withinBBox({_P}, {_P}, {_P})",
    ),
    (
        "cosine-is-euclidean",
        "vector.similarity.cosine(a, b)",
        "vector.similarity.euclidean(a, b)",
        "vector.similarity.cosine([1, 0], [2, 0])",
    ),
    (
        "cosine-from-minus-one",
        "vector.similarity.cosine(a, b)",
        "2 * vector.similarity.cosine(a, b) - 1",
        "vector.similarity.cosine([1, 0], [0, 1])",
    ),
    (
        "euclidean-is-a-distance",
        "vector.similarity.euclidean(a, b)",
        "1 / vector.similarity.euclidean(a, b) - 1",
        "vector.similarity.euclidean([1], [3])",
    ),
    (
        "between-backward",
        "duration.between(a, b)",
        "duration.between(b, a)",
        f"duration.between({_DAYS})",
    ),
    (
        "indays-is-between",
        "duration.inDays(a, b)",
        "duration.between(a, b)",
        f"duration.inDays({_DAYS})",
    ),
    (
        "inmonths-is-between",
        "duration.inMonths(a, b)",
        "duration.between(a, b)",
        f"duration.inMonths({_DAYS})",
    ),
    (
        "inseconds-is-indays",
        "duration.inSeconds(a, b)",
        "duration.inDays(a, b)",
        f"duration.inSeconds({_DAYS})",
    ),
    (
        "truncate-ignores-unit",
        "date.truncate(a, b, c)",
        "date.truncate('day', b, c)",
        "date.truncate('year', date('2020-03-05'), {})",
    ),
    (
        "truncate-ignores-fields",
        "date.truncate(a, b, c)",
        "date.truncate(a, b)",
        "date.truncate('year', date('2020-03-05'), {day: 2})",
    ),
    (
        "fromepoch-ignores-nanoseconds",
        "datetime.fromepoch(a, b)",
        "datetime.fromepoch(a, 0)",
        "datetime.fromepoch(1, 2)",
    ),
)
FUNCTION.mistakes(
    ("startnode-is-endnode", "startNode(a)", "endNode(a)", "startNode(r)"),
    ("endnode-is-startnode", "endNode(a)", "startNode(a)", "endNode(r)"),
    ("nodes-backward", "nodes(a)", "reverse(nodes(a))", "nodes(p)"),
    ("nodes-drops-last", "nodes(a)", "nodes(a)[..-1]", "nodes(p)"),
    ("relationships-backward", "relationships(a)", "reverse(relationships(a))", "relationships(p)"),
    ("length-counts-nodes", "length(a)", "size(nodes(a))", "length(p)"),
    ("labels-first-only", "labels(a)", "labels(a)[..1]", "size(labels(n))"),
    ("labels-of-none", "labels(a)", "nullIf(labels(a), [])", "labels(last(nodes(p)))"),
    ("keys-first-only", "keys(a)", "keys(a)[..1]", "size(keys(n))"),
    ("keys-drops-null", "keys(a)", "[_x IN keys(a) WHERE a[_x] IS NOT NULL]", "keys({k: null})"),
    ("properties-of-none", "properties(a)", "nullIf(properties(a), {})", "properties(r)"),
    ("type-in-lower-case", "type(a)", "toLower(type(a))", "type(r)"),
    ("id-is-constant", "id(a)", "0 * id(a)", "id(n) = id(endNode(r))"),
    (
        "elementid-is-constant",
        "elementId(a)",
        "left(elementId(a), 0)",
        "elementId(n) = elementId(endNode(r))",
    ),
    graph="CREATE (:A:B {k: 1, j: 2})-[:T]->(:C)-[:U]->()",
    over="MATCH p = (n:A)-[r]->()-->()",
)

_INSTEAD_OF_NULL = {STRING: "''", INTEGER: "0", FLOAT: "0.0", NUMBER: "0", BOOLEAN: "false"}
_SAMPLES = {STRING: "'a'", INTEGER: "1", NUMBER: "1", LIST: "[1]", STRING | LIST: "'a'"}


def _null_gives(instead: str, place: int, call: ast.Call) -> ast.Tree:
    template = f"CASE WHEN $argument IS NULL THEN {instead} ELSE $it END"
    made: ast.Tree = expression(template, argument=call.arguments[place], it=call)
    return made


def _has_argument(place: int, site: Site) -> bool:
    return len(site.node.arguments) > place


for _function in FUNCTIONS.values():
    _instead = (
        "[]" if _function.returns.kinds == LIST.kinds else _INSTEAD_OF_NULL.get(_function.returns)
    )
    _needed = _function.parameters[: len(_function.parameters) - _function.optional]
    # APOC is no part of the language.
    if not _instead or _function.sees_null or _function.name.startswith("apoc."):
        continue
    for _place in range(len(_needed)):
        _arguments = [_SAMPLES.get(kind, "null") for kind in _needed]
        _arguments[_place] = "null"
        _suffix = f"-{_place + 1}" if _needed[1:] else ""
        NULL.add(
            _function.name.lower().replace(".", "-").replace("_", "-") + _suffix,
            f"{_function.name} gives {_instead} when argument {_place + 1} is null",
            f"RETURN {_function.name}({', '.join(_arguments)}) AS v",
            Rewrite(
                f"function {_function.name}",
                partial(_null_gives, _instead, _place),
                partial(_has_argument, _place),
            ),
        )
