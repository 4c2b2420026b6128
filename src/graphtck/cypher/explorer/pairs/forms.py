"""The expressions and writes of simple queries, each with other ways to say the same.

A slot in lower case takes an expression of that type, and one in upper case a literal. `#T` and
`#L` stand for each of several types in turn. A `test` may hold a pattern, so it only filters.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum

from graphtck.cypher.explorer.pairs.graphs import LABELS, TYPES
from graphtck.cypher.explorer.pairs.tree import Form


class Way(StrEnum):
    """The rewrites that the tables declare."""

    SWAP = "swap the operands"
    NEGATE = "negate the opposite"
    DEFINE = "write an operator or function as its definition"
    COMPREHEND = "test a pattern by its comprehension"
    UNFOLD = "unfold an aggregate"
    RESTATE = "write the same change another way"
    REGEX = "search a string with =~"
    REDUCE = "compute with reduce"
    EXISTS = "test a pattern with EXISTS { }"
    COUNT = "count a pattern with COUNT { }"
    COLLECT = "list a pattern with COLLECT { }"
    LABEL_LOGIC = "test labels with a label expression"
    MAP_PROJECTION = "build a map by projection"


SWAP, NEGATE, DEFINE, COMPREHEND, UNFOLD, RESTATE, REGEX, REDUCE, *_ = Way

CONSTANTS = {
    "label": LABELS,
    "reltype": TYPES,
    "step": ("-->", "<--", "--", "-[:R]->", "<-[:S]-", "-[:R]-"),
    "far": ("", "", ":A", ":B", " {i: 1}"),
    "letter": ("a", "b", "ab"),
    "small": ("0", "1", "2", "3"),
}
"""Slots that take one of a few texts."""


def _each(
    types: Iterable[str], result: str, text: str, twins: Mapping[str, str] | None = None
) -> list[Form]:
    return [
        Form(
            result.replace("T", type),
            text.replace("#T", f"#{type}").replace("#L", f"#{type.upper()}"),
            twins or {},
        )
        for type in types
    ]


_COMPARED = ("int", "int", "str", "float", "mixed")
# Each operator, its mirror image, and its opposite.
_COMPARISONS = (
    *(("=", "=", "<>"), ("=", "=", "<>"), ("<>", "<>", "=")),
    *(("<", ">", ">="), ("<=", ">=", ">"), (">", "<", "<="), (">=", "<=", "<")),
)


def _comparisons(types: Iterable[str], left: str, right: str) -> list[Form]:
    return [
        form
        for sign, mirror, opposite in _COMPARISONS
        for form in _each(
            types,
            "bool",
            f"{left} {sign} {right}",
            {SWAP: f"#1 {mirror} #0", NEGATE: f"NOT (#0 {opposite} #1)"},
        )
    ]


SEEKS = [
    *_comparisons(_COMPARED, "#T", "#L"),
    *_comparisons(_COMPARED, "#L", "#T"),
    *_comparisons(["int"], "#T", "#FLOAT"),
    *_comparisons(["float"], "#INT", "#T"),
    *_each(["bool", "ints"], "bool", "#T = #L", {SWAP: "#1 = #0"}),
    *_each(_COMPARED, "bool", "#L < #T <= #L", {DEFINE: "#0 < #1 AND #1 <= #2"}),
    *_each(_COMPARED * 2, "bool", "#T IN [#L, #L]", {DEFINE: "#0 = #1 OR #0 = #2"}),
    *_each(_COMPARED, "bool", "#T IN [#L, null]", {DEFINE: "#0 = #1 OR null"}),
    *_each(["int"], "bool", "#T IN []", {DEFINE: "false"}),
    *_each(["int"], "bool", "#T <> null", {SWAP: "null <> #0"}),
    *_each(_COMPARED, "bool", "#T IS NULL", {NEGATE: "NOT (#0 IS NOT NULL)"}),
    *_each(_COMPARED, "bool", "#T IS NOT NULL", {NEGATE: "NOT (#0 IS NULL)"}),
    *[
        Form("bool", "#str STARTS WITH #STR", {DEFINE: "left(#0, size(#1)) = #1"}),
        Form("bool", "#str ENDS WITH #STR", {DEFINE: "reverse(#0) STARTS WITH reverse(#1)"}),
        Form("bool", "#str STARTS WITH '#letter'", {REGEX: "#0 =~ '#1.*'"}),
        Form("bool", "#str ENDS WITH '#letter'", {REGEX: "#0 =~ '.*#1'"}),
        Form(
            "bool",
            "#str CONTAINS '#letter'",
            {DEFINE: "replace(#0, '#1', '') <> #0", REGEX: "#0 =~ '.*#1.*'"},
        ),
        Form("bool", "#STR STARTS WITH #str", {DEFINE: "reverse(#0) ENDS WITH reverse(#1)"}),
    ]
    * 2,
]
"""The tests that an index might serve."""

LOGIC = [
    form
    for type in ("bool", "test")
    for form in [
        *_each([type], "T", "#T AND #T", {SWAP: "#1 AND #0", NEGATE: "NOT (NOT #0 OR NOT #1)"}),
        *_each([type], "T", "#T OR #T", {SWAP: "#1 OR #0", NEGATE: "NOT (NOT #0 AND NOT #1)"}),
        *_each([type], "T", "NOT #T", {NEGATE: "NOT (NOT (NOT #0))"}),
    ]
]

_NEAR = "(#0)#1(#2)"
_FOUND = f"MATCH {_NEAR}"
_VALUES = "MATCH (#0)#1(y#2) RETURN y.i"
_PATTERNS = [
    Form(
        "test",
        "(#anchor)#step(#far)",
        {
            COMPREHEND: f"size([{_NEAR} | 1]) > 0",
            Way.EXISTS: f"EXISTS {{ {_FOUND} }}",
            Way.COUNT: f"COUNT {{ {_FOUND} }} > 0",
        },
    ),
    Form(
        "test",
        "(#anchor)#step(#anchor)",
        {COMPREHEND: f"size([{_NEAR} | 1]) > 0", Way.EXISTS: f"EXISTS {{ {_NEAR} }}"},
    ),
    Form(
        "bool",
        "size([(#anchor)#step(y#far) WHERE y.i > #INT | 1]) > 0",
        {Way.EXISTS: "EXISTS { MATCH (#0)#1(y#2) WHERE y.i > #3 RETURN y }"},
    ),
    Form(
        "int",
        "size([(#anchor)#step(#far) | 1])",
        {Way.COUNT: f"COUNT {{ {_NEAR} }}", Way.COLLECT: f"size(COLLECT {{ {_FOUND} RETURN 1 }})"},
    ),
    Form("bag", "[(#anchor)#step(y#far) | y.i]", {Way.COLLECT: f"COLLECT {{ {_VALUES} }}"}),
]

EXPRESSIONS = [
    *_PATTERNS,
    *_comparisons(["int"], "#T", "#T"),
    *_each(["node", "rel"], "bool", "#T <> #T", {NEGATE: "NOT (#0 = #1)", SWAP: "#1 <> #0"}),
    *_each(["node", "rel"], "bool", "#T IS NULL", {NEGATE: "NOT (#0 IS NOT NULL)"}),
    Form("bool", "#node = #node", {SWAP: "#1 = #0"}),
    Form("bool", "#node:#label", {DEFINE: "'#1' IN labels(#0)", Way.LABEL_LOGIC: "NOT #0:!#1"}),
    Form("bool", "#node.b", {DEFINE: "#0.b = true"}),
    Form("bool", "#node:A:B", {DEFINE: "#0:A AND #0:B", Way.LABEL_LOGIC: "#0:A&B"}),
    Form("bool", "size(labels(#node)) > 0", {Way.LABEL_LOGIC: "#0:%"}),
    Form("bool", "#bool XOR #bool", {DEFINE: "#0 <> #1"}),
    Form("bool", "#INT IN #ints", {DEFINE: "any(x IN #1 WHERE x = #0)"}),
    Form("bool", "#INT IN #bag", {DEFINE: "any(x IN #1 WHERE x = #0)"}),
    Form("bool", "all(x IN #ints WHERE x > #INT)", {NEGATE: "none(x IN #0 WHERE x <= #1)"}),
    Form("bool", "any(x IN #ints WHERE x > #INT)", {NEGATE: "NOT all(x IN #0 WHERE x <= #1)"}),
    Form("int", "#int + #int", {SWAP: "#1 + #0"}),
    Form("int", "#int - #int", {DEFINE: "#0 + -1 * #1"}),
    Form("int", "#int * 2", {DEFINE: "#0 + #0"}),
    Form("int", "#int % 2", {DEFINE: "#0 - #0 / 2 * 2"}),
    Form("int", "abs(#int)", {DEFINE: "CASE WHEN #0 < 0 THEN 0 - #0 ELSE #0 END"}),
    Form("int", "size(#str)"),
    Form("int", "size(#bag)", {REDUCE: "reduce(t = 0, x IN #0 | t + 1)"}),
    Form("int", "size(#ints)", {REDUCE: "reduce(t = 0, x IN #0 | t + 1)"}),
    Form("int", "head(#ints)", {DEFINE: "#0[0]"}),
    Form("int", "last(#ints)", {DEFINE: "#0[-1]"}),
    Form("int", "length(#path)", {DEFINE: "size(nodes(#0)) - 1"}),
    Form("int", "startNode(#rel).id"),
    Form("int", "#node['i']", {DEFINE: "properties(#0).i", Way.MAP_PROJECTION: "(#0 {.*}).i"}),
    *_each(
        ["int", "str"],
        "T",
        "coalesce(#T, #T)",
        {DEFINE: "CASE WHEN #0 IS NULL THEN #1 ELSE #0 END"},
    ),
    *_each(
        ["int", "str"],
        "T",
        "CASE #int WHEN #INT THEN #T ELSE #L END",
        {DEFINE: "CASE WHEN #0 = #1 THEN #2 ELSE #3 END"},
    ),
    Form("int", "CASE WHEN #bool THEN #int END", {DEFINE: "CASE #0 WHEN true THEN #1 END"}),
    Form("str", "#str + #str"),
    Form("str", "toUpper(#str)"),
    Form("str", "type(#rel)"),
    Form("ints", "[#int, #int]", {DEFINE: "[#0] + [#1]"}),
    Form("ints", "[#INT, #INT, #INT, null]", {DEFINE: "[#0, #1] + [#2, null]"}),
    Form("ints", "[1, 2, 2, #INT]", {DEFINE: "reverse([#0, 2, 2, 1])"}),
    Form("ints", "range(1, #small)", {DEFINE: "[1, 2, 3][..#0]"}),
    Form(
        "ints",
        "[x IN #ints WHERE x > #INT | x + 1]",
        {
            DEFINE: "[x IN [x IN #0 WHERE x > #1] | x + 1]",
            REDUCE: "reduce(t = [], x IN #0 | CASE WHEN x > #1 THEN t + [x + 1] ELSE t END)",
        },
    ),
    Form("ints", "[x IN nodes(#path) | x.id]"),
    Form("map", "{i: #anchor.i, k: #int}", {Way.MAP_PROJECTION: "#0 {.i, k: #1}"}),
]

_EXTREME = "reduce(t = null, x IN collect(#0) | CASE WHEN t {} x THEN t ELSE x END)"
COUNT_ROWS = Form("int", "count(*)", {UNFOLD: "size(collect(1))"}, aggregates=True)
COUNTS = [
    replace(form, aggregates=True)
    for form in [
        *[COUNT_ROWS] * 6,
        *_each(["int", "node", "node", "rel"], "int", "count(#T)", {UNFOLD: "size(collect(#0))"}),
    ]
]
AGGREGATES = COUNTS + [
    replace(form, aggregates=True)
    for form in [
        *_each(
            ["int", "str", "node"],
            "int",
            "count(DISTINCT #T)",
            {UNFOLD: "size(collect(DISTINCT #0))"},
        ),
        Form(
            "int",
            "sum(#int)",
            {UNFOLD: "sum(#0 + 1) - count(#0)", REDUCE: "reduce(t = 0, x IN collect(#0) | t + x)"},
        ),
        Form(
            "int",
            "sum(DISTINCT #int)",
            {REDUCE: "reduce(t = 0, x IN collect(DISTINCT #0) | t + x)"},
        ),
        Form("int", "min(#int)", {UNFOLD: "0 - max(0 - #0)"}),
        Form("int", "max(#int)", {UNFOLD: "0 - min(0 - #0)"}),
        *_each(["str", "float"], "T", "min(#T)", {REDUCE: _EXTREME.format("<")}),
        *_each(["str", "float"], "T", "max(#T)", {REDUCE: _EXTREME.format(">")}),
        # The last digits of an average are open. No mean lies near the edge that this rounds at.
        Form(
            "int",
            "toInteger(avg(#int) * 100 + 0.12347)",
            {UNFOLD: "toInteger(sum(#0) * 100.0 / max(0 * #0 + 1) / count(#0) + 0.12347)"},
        ),
        *[
            Form(
                "bag",
                "collect(#int)",
                {UNFOLD: "[x IN collect([#0]) WHERE x[0] IS NOT NULL | x[0]]"},
            )
        ]
        * 2,
        Form("bag", "collect(DISTINCT #int)"),
    ]
]

WRITES = [
    *_each(["node", "node", "rel"], "set", "SET #T.i = #INT", {RESTATE: "SET #0 += {i: #1}"}),
    *_each(["node", "rel"], "set", "REMOVE #T.i", {RESTATE: "SET #0.i = null"}),
    Form("set", "SET #node.s = #STR", {RESTATE: "SET #0 += {s: #1}"}),
    Form("set", "SET #node += {i: #INT, s: null}", {RESTATE: "SET #0.i = #1 REMOVE #0.s"}),
    Form("set", "SET #node:#label"),
    Form("set", "SET #node:A:B", {RESTATE: "SET #0:B SET #0:A"}),
    Form("set", "REMOVE #node:#label"),
    Form("make", "CREATE (w:#label {i: #INT})", {RESTATE: "CREATE (w:#0) SET w.i = #1"}),
    Form("make", "CREATE (w:#label {i: #node.id})", {RESTATE: "CREATE (w:#0) SET w.i = #1.id"}),
    Form(
        "make",
        "CREATE (#anchor)-[:#reltype]->(w:#label)",
        {RESTATE: "CREATE (w:#2) CREATE (w)<-[:#1]-(#0)"},
    ),
    Form(
        "link",
        "CREATE (#anchor)-[:#reltype {i: #INT}]->(#anchor)",
        {RESTATE: "CREATE (#3)<-[:#1 {i: #2}]-(#0)"},
    ),
    Form("make", "MERGE (w:#label {i: #INT})"),
    Form("make", "MERGE (w:#label {i: coalesce(#node.j, 0)})"),
    Form(
        "make",
        "MERGE (w:#label {i: #INT}) SET w.s = #STR",
        {RESTATE: "MERGE (w:#0 {i: #1}) ON CREATE SET w.s = #2 ON MATCH SET w.s = #2"},
    ),
    Form("make", "MERGE (#anchor)-[:#reltype]->(w:C)", {RESTATE: "MERGE (w:C)<-[:#1]-(#0)"}),
    Form("link", "MERGE (#anchor)-[:#reltype]->(#anchor)", {RESTATE: "MERGE (#2)<-[:#1]-(#0)"}),
    Form("delete", "DELETE #rel", {RESTATE: "DETACH DELETE #0"}),
    *[Form("delete", "DETACH DELETE #node")] * 2,
]
"""No row's change depends on another's. The type says whether it makes the node `w`, or deletes."""
