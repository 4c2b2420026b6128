"""Clauses that fit after any other, and the means to string them into a query.

In a template, `@n` is a node, mostly the newest, and `@x` is the newest number. `@m` and `@o`
(nodes), `@r`, `@p`, `@y` and `@z` (numbers) and `@l` are new variables. `@link` and `@list` are the
newest of their kinds, `@node, ` is a node if there is one, and `@sort` is a total order. What
follows `//` sees the scope after the clause.
"""

# A row of a table reads best on one line.
# ruff: noqa: E501

import re
from collections import Counter
from random import Random

from combinations.choices import pick
from combinations.graphs import SMALL
from combinations.trials import Draft

MATCHES = {
    "a label scan": "MATCH (@m«:A;:B;:A:B»)",
    "a join on a value": "MATCH (@m {v: @x})",
    "MATCH with WHERE": "MATCH (@m) WHERE @m.v «<;>;<=;>=» @x",
    "a bound node": "MATCH (@n«:A;:B; {v: 2};:A {v: 3}»)",
    "an outgoing hop": "MATCH (@n)-[@r«:T;:T|U;:U|V»]->(@m)",
    "an incoming hop": "MATCH (@n)<-[«{w: 1};:T {w: 1}»]-(@m) //«; WHERE @test»",
    "an undirected hop": "MATCH (@n)-[«:T;:U»]-(@m«;:A;:B»)",
    "a variable length": "MATCH «;@p = »(@n)-[:T*«1..2;2..3;0..1;2;..2;3..»]->(@m)",
    "two patterns": "MATCH (@n)-[:T]->(@m), «(@m)<--(@o);(@n)-->(@o)»",
    "an optional hop": "OPTIONAL MATCH «;@p = »(@n)«-[@r:T]->;<-[@r:T]-;-[@r:U]-»(@m«;:A;:B»)",
    "OPTIONAL MATCH with WHERE": "OPTIONAL MATCH (@n)«-->;<--»(@m) // WHERE @test",
    "two optional patterns": "OPTIONAL MATCH (@n«;:A;:B»), (@m«:A;:B» {v: «@x;2;3»})",
    "an optional variable length": "OPTIONAL MATCH (@n)<-[«:T;»*«2..3;2;1..2;0..1»]-(@m:A)",
}  # fmt: skip
UNWINDS = {
    "UNWIND": "UNWIND «[@x, 2];[null, @x];[@x, null, 1];[3, 1, 3]» AS @y",
    "UNWIND of some empty lists": "UNWIND [e IN «[1, 2, 2];[2, 1]» WHERE e < @x] AS @y",
    "collect and UNWIND": "WITH «;@node, »collect(«;DISTINCT »@x) AS @l\nUNWIND @list AS @y",
}
PROJECTIONS = {
    "a projection": "WITH @node, @value AS @y",
    "DISTINCT": "WITH DISTINCT «;@node, »@x AS @y",
    "DISTINCT *": "WITH DISTINCT *«;, @x AS @y»",
    "ORDER BY and LIMIT": "WITH «*;@node, @x AS @y» // ORDER BY @sort LIMIT «2;3;4»",
    "ORDER BY and SKIP": "WITH «*;@node, @x AS @y» // ORDER BY @sort SKIP «1;2;3»«; LIMIT 3»",
    "groups of nodes": "WITH @n, «count(*);count(@x);sum(@x)» AS @y",
    "groups of values": "WITH @x AS @z, «count(*);count(@x)» AS @y",
    "a total": "WITH «min(@x);count(*);sum(@x)» AS @z, «count(@x);max(@x);count(DISTINCT @x)» AS @y",
}  # fmt: skip
FILTERS = {
    "WITH and WHERE": "WITH «*;@node, @x AS @y» // WHERE @test",
    "LIMIT and WHERE": "WITH «;DISTINCT »@node, @x AS @y // ORDER BY @sort LIMIT «3;4» WHERE @test",
    "a filter on groups": "WITH @n, count(«*;DISTINCT @x») AS @y // WHERE @x «> 1;= 1;< 2»",
    "a pattern in an expression": (
        "WITH «* // WHERE «;NOT »(@n)-[:T]->(«;:B»)"
        ";* // WHERE «;NOT »EXISTS { (@n)<--(i) WHERE i.v > 1 }"
        ";*, size([(@n)«-->;<--»(i) WHERE i.v > 1 | i.k]) AS @y»"
    ),
}
WRITES = {
    "CREATE of a node": "CREATE (@m:«A;B» {k: 7, v: @x})",
    "CREATE of a relationship": "CREATE (@n)«-[@r:T {w: 1}]->;<-[@r:T {w: 1}]-»(@m:B {k: 8, v: 2})",
    "MERGE of a node": "MERGE (@m:«A;B» {v: @x})«; ON CREATE SET @m.k = 9»",
    "MERGE with actions": "MERGE (@m:«A;B» {v: @x}) ON CREATE SET @m.k = 9 ON MATCH SET @m«.s = 'b';:N»",
    "MERGE of a relationship": "MERGE (@n)«-[:T]->;<-[:T]-;-[:T {w: 1}]->;-[:T]-»(@m:«A;B»)",
    "SET of a property": "SET @n.v = «@n.k - 1;4 - @n.k;2»«;, @n.s = 'b'»",
    "SET of a map": "SET @n «+= {v: 4 - @n.k, s: null};= {k: @n.k, v: 2}»",
    "SET of a label": "SET @n«:A;:B;:A:B»",
    "REMOVE": "REMOVE @n«.v;:A;:B;.v, @n:A»",
    "DELETE": "DELETE @link",
    "DETACH DELETE": "DETACH DELETE @n",
}  # fmt: skip
READS = MATCHES | UNWINDS | PROJECTIONS | FILTERS
STEPS = READS | WRITES

OPENINGS = [
    "MATCH (@m«;:A;:B»)",
    "MATCH (@m)«-->;<--;-[:T]->;-[:T]-»()",
    "MATCH (@o)«-->;<--;-[:T]->»(@m)",
    "MATCH ()«-->;<--»(@m«:A;:B»)",
    "UNWIND «[2, 1, 3, 2];[3, null, 1, 3, 2];[2, 1, 1];[4, 2, 4, 1]» AS @y",
]
_SIMPLE = {"test": ["@x «> 1;<> 2;<= 2;< 3;>= 2»"], "value": ["@x«; + 1; % 2»"]}
_NAMES = {"node": "abcdfghjmno", "link": "rqt", "path": "p", "number": "xyzuvw", "list": "l"}
_NEW = {"m": "node", "o": "node", "r": "link", "p": "path", "y": "number", "z": "number", "l": "list"}  # fmt: skip
_COLUMN = {"node": "{}.k", "link": "{}.w", "path": "length({})", "number": "{}", "list": "size({})"}
_UPDATE = ("CREATE", "MERGE", "SET", "REMOVE", "DELETE", "DETACH")


class Builder:
    """A query in the making. `fillers` holds what `@test` and `@value` may stand for."""

    def __init__(self, random: Random, fillers: dict[str, list[str]] = _SIMPLE) -> None:
        self.random, self.fillers = random, fillers
        self.graph = random.choice(SMALL)
        self.clauses: list[str] = []
        self.subjects: list[range] = []
        self.scope: dict[str, str] = {}
        self._used: Counter[str] = Counter()

    def open(self, first: str = "", chance: float = 0.8) -> "Builder":
        """Perhaps begin with some rows that the step `first` can use."""
        if self.random.random() < chance:
            self.add(self.random.choice(OPENINGS[:-1] if re.search(r"@n\b", first) else OPENINGS))
        return self

    def subject(self, template: str) -> "Builder":
        self.add(template)
        self.subjects.append(range(len(self.clauses) - 1 - template.count("\n"), len(self.clauses)))
        return self

    def add(self, template: str) -> "Builder":
        for clause in template.split("\n"):
            clause = re.sub(
                r"@(test|value)", lambda m: self._filler(m[1]), pick(clause, self.random)
            )
            self._provide(clause)
            self._append(clause)
        return self

    def close(self, title: str = "") -> Draft:
        """End with all that is in scope or, if that is too long to read, with a digest of it."""
        if self.clauses[-1].startswith("RETURN"):
            return self.draft(title)
        columns = self._columns()
        if self._newest("node") and any(clause.startswith(_UPDATE) for clause in self.clauses):
            columns.append(f"{self._newest('node')}.v")
        sums = ["count(*)", *(f"sum({column})" for column in columns)]
        for items in (columns or sums, [*columns[:1], sums[0], *sums[2:]], sums):
            draft = self.draft(title, f"RETURN {', '.join(items)}")
            if not draft.is_long():
                break
        return draft

    def draft(self, title: str = "", *ending: str) -> Draft:
        uses_a_graph = any(re.search(r"MATCH|MERGE", clause) for clause in self.clauses)
        graph = self.graph if uses_a_graph else None
        return Draft(title, [*self.clauses, *ending], graph, self.subjects)

    def _filler(self, kind: str) -> str:
        return pick(self.random.choice(self.fillers[kind]), self.random)

    def _newest(self, *kinds: str) -> str:
        return next((name for name in reversed(self.scope) if self.scope[name] in kinds), "")

    def _columns(self) -> list[str]:
        return [_COLUMN[kind].format(name) for name, kind in self.scope.items() if kind in _COLUMN]

    def _provide(self, clause: str) -> None:
        """Add the clauses that this one cannot do without."""
        is_match = clause.startswith(("MATCH", "OPTIONAL"))
        needs = clause.partition("//")[0] if is_match else clause
        if "@link" in needs and not self._newest("link"):
            self.add("MATCH (@n)«-[@r]->;<-[@r:T]-»()")
        if re.search(r"@n\b", needs) and not (is_match or self._newest("node")):
            self.add("MATCH (@m {v: @x})" if self._newest("number") else OPENINGS[0])
        if re.search(r"@x|\*(?![\d.)])", needs) and not self._newest("node", "number"):
            self.add(self.random.choice(OPENINGS))
        if re.match(r"RETURN (DISTINCT )?\*", clause) and "gone" in self.scope.values():
            # What a deleted element looks like in a result is open.
            self.scope = {name: kind for name, kind in self.scope.items() if kind != "gone"}
            self.clauses.append(f"WITH {', '.join(self.scope) or '0 AS zero'}")
        after_a_write = self.clauses and self.clauses[-1].startswith(_UPDATE)
        if after_a_write and (is_match or clause.startswith("UNWIND")):
            self.clauses.append(f"WITH {self.random.choice(['*', ', '.join(self.scope)])}")

    def _append(self, clause: str) -> None:
        head, _, tail = clause.partition(" //")
        head = self._filled(head)
        if head.startswith(("WITH", "RETURN")) and not re.match(r"\w+ (DISTINCT )?\*", head):
            kept = re.findall(r"(?:WITH|RETURN|DISTINCT|,|AS) (\w+)(?=,|$)", head)
            self.scope = {name: self.scope[name] for name in kept if name in self.scope}
        if "DELETE" in head:
            # What is deleted cannot be read, and any other element might be it or lie on it.
            gone = ("node", "link", "path") if "DETACH" in head else ("link", "path")
            self.scope = {n: "gone" if kind in gone else kind for n, kind in self.scope.items()}
        self.clauses.append(head + self._filled(tail))

    def _filled(self, text: str) -> str:
        node, newest = self._newest("node"), self._newest("node", "number")
        number = f"{node}.v" if node and newest == node else newest
        if node and self.random.random() < 0.25:
            node = self.random.choice([name for name in self.scope if self.scope[name] == "node"])
        words = {"x": number, "n": node}
        words |= {"link": self._newest("link"), "list": self._newest("list")}
        keys = reversed(self._columns())
        words["sort"] = ", ".join(key + self.random.choice(["", " DESC"]) for key in keys)

        def word(match: re.Match[str]) -> str:
            if not words.get(match[1]):
                words[match[1]] = self._declare(_NEW.get(match[1], "node"))
            return words[match[1]]

        return re.sub(r"@(\w+)", word, text.replace("@node, ", node and f"{node}, "))

    def _declare(self, kind: str) -> str:
        turn, place = divmod(self._used[kind], len(_NAMES[kind]))
        self._used[kind] += 1
        name = f"{_NAMES[kind][place]}{turn + 1 if turn else ''}"
        self.scope[name] = kind
        return name
