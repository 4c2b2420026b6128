"""Random reading clauses. Each takes the variables in scope, and leaves those that it passes on.

Rows are cut by SKIP or LIMIT only after a sort on every column, so that ties are alike.
"""

from dataclasses import replace

from graphtck.cypher.explorer import forms, schema
from graphtck.cypher.explorer.expressions import Expressions, Scope, variables
from graphtck.cypher.explorer.pieces import Mark, Part, Piece, fixed, joined, optional

_SORTABLE_BY_ID = ("node", "rel")


class Reads:
    """Writes the reading clauses of one query."""

    def __init__(self, make: Expressions, scope: Scope | None = None) -> None:
        self.make = make
        self.random = make.random
        self.scope: Scope = dict(scope or {})
        self.has_ids = True
        """False after a write, which may leave an element without its unique `id`."""

    def clause(self) -> Piece:
        choices = [self.match] * 4 + [self.optional_match, self.unwind] * 2
        if self.scope:
            choices += [self.with_] * 5 + [self.sorted_list]
        if self.make.extensions and variables(self.scope, "node"):
            choices += [self.subquery, self.subquery, self.shortest_path, self.repetition]
            choices.append(self.random.choice([self.selector, self.inner_predicates, self.page]))
        if self.make.extensions and self.has_ids and self.make.chance(0.2):
            choices.append(self.procedure)
        return self.random.choice(choices)()

    def match(self) -> Piece:
        before = set(self.scope)
        clause = self._match("MATCH ")
        self.make.never_null |= set(self.scope) - before
        return clause

    def optional_match(self) -> Piece:
        return self._match("OPTIONAL MATCH ")

    def _match(self, keyword: str) -> Piece:
        declared: Scope = {}
        patterns = [self._pattern(declared) for _ in range(self.random.choice([1] * 7 + [2]))]
        self.scope |= declared
        return optional(keyword, joined(", ", patterns), self._where(0.35))

    def _pattern(self, declared: Scope) -> Piece:
        def node(reuse: float, named: float) -> Part:
            known = variables(self.scope | declared, "node")
            if known and self.make.chance(reuse):
                return f"({self.random.choice(known)})"
            return self.make.node(declared, named=named)

        parts = [node(0.75, 0.95)]
        for _ in range(self.random.choice([0, 1, 1, 1, 2])):
            parts.append(optional(self.make.relationship(declared), node(0.1, 0.7)))
        if self.make.chance(0.25):
            name = self.make.name("path")
            declared[name] = "path"
            parts.insert(0, optional(f"{name} = "))
        return optional(*parts)

    def _where(self, probability: float) -> Part:
        if not self.make.chance(probability):
            return ""
        return optional("\nWHERE ", self.make.expression("filter", self.scope))

    def shortest_path(self) -> Piece:
        start = self.random.choice(variables(self.scope, "node"))
        end, path, length = (self.make.name(type) for type in ("node", "path", "int"))
        steps = self.random.choice(["-[*]->", "-[*]-", "<-[:R*..3]-", "-[*1..2]-"])
        ends = f"MATCH ({start}), ({end})\nWHERE {start} <> {end}\nWITH DISTINCT {start}, {end}\n"
        pattern = f"(({start}){steps}({end}))"
        self.scope = {start: "node", end: "node"}
        if self.make.chance(0.5):
            self.scope[path] = "path"
            return optional(f"{ends}MATCH {path} = allShortestPaths{pattern}")
        # Which of several shortest paths is found is not defined. Its length is.
        self.scope[length] = "int"
        kept = f"WITH {start}, {end}, length({path}) AS {length}"
        return optional(f"{ends}OPTIONAL MATCH {path} = shortestPath{pattern}\n{kept}")

    def selector(self) -> Piece:
        start = self.random.choice(variables(self.scope, "node"))
        end, path, length = (self.make.name(type) for type in ("node", "path", "int"))
        steps = self.random.choice(["-->+", "<-[:R]-*", "--{1,3}"])
        kind = self.random.choice(
            ["ALL SHORTEST", "SHORTEST 2 GROUPS", "ANY SHORTEST", "SHORTEST 2", "ANY"]
        )
        # Only the selectors that keep ties define their paths, and ANY not even their lengths.
        self.scope = {start: "node", end: "node"}
        kept = f"WITH {start}, {end}"
        if kind in ("ALL SHORTEST", "SHORTEST 2 GROUPS"):
            self.scope[path] = "path"
            kept += f", {path}"
        elif kind != "ANY":
            self.scope[length] = "int"
            kept += f", length({path}) AS {length}"
        return optional(f"MATCH {path} = {kind} ({start}){steps}({end})\n{kept}")

    def inner_predicates(self) -> Piece:
        start = self.random.choice(variables(self.scope, "node"))
        link, end = self.make.name("rel"), self.make.name("node")
        on_link, on_end = (
            optional(" WHERE ", self.make.expression("bool", scope, 1))
            if self.make.chance(0.6)
            else ""
            for scope in ({link: "rel"}, {end: "node"})
        )
        self.scope |= {link: "rel", end: "node"}
        return optional(f"MATCH ({start})-[{link}", on_link, f"]-({end}", on_end, ")")

    def page(self) -> Piece:
        """ORDER BY, OFFSET and LIMIT as clauses of their own."""
        value = self.make.expression("int", self.scope, 1)
        first, second = self.make.name("int"), self.make.name("int")
        self.scope = {first: "int", second: "int"}
        rows = f" AS {first}\nUNWIND [2, 1] AS {second}\nORDER BY {first} DESC, {second}"
        return optional("WITH ", value, rows, optional("\nOFFSET 1"), optional("\nLIMIT 3"))

    def repetition(self) -> Piece:
        start = self.random.choice(variables(self.scope, "node"))
        here, link, end = (self.make.name(type) for type in ("node", "rel", "node"))
        test = self.make.expression("bool", {here: "node", link: "rel"}, 1)
        step = fixed(f"(({here})-[{link}]->()", optional(" WHERE ", test), ")")
        times = self.random.choice(["+", "*", "{1,2}", "{2}", "{0,2}"])
        self.scope |= {here: "nodes", link: "rels", end: "node"}
        return optional(f"MATCH ({start}) ", step, f"{times} ({end})")

    def procedure(self) -> Piece:
        name = self.make.name("str")
        self.scope[name] = "str"
        call = self.random.choice(
            ["db.labels() YIELD label", "db.relationshipTypes() YIELD relationshipType"]
        )
        return optional(f"CALL {call} AS {name}")

    def unwind(self) -> Piece:
        type = self.make.pick_type([*schema.ELEMENT_TYPES, *["literal"] * 4], self.scope)
        if type == "literal":
            element = self.make.pick_type(schema.COMMON_TYPES, self.scope)
            items = [optional(self.make.expression(element, self.scope, 0)) for _ in range(3)]
            source = fixed("[", joined(", ", items), "]")
        else:
            element = schema.ELEMENT_TYPES[type]
            source = self.make.expression(type, self.scope, 1)
        name = self.make.name(element)
        self.scope[name] = element
        return optional("UNWIND ", source, f" AS {name}")

    def sorted_list(self) -> Piece:
        """Collects in a defined order."""
        type = self.random.choice(["int", "str"])
        value = self.make.expression(type, self.scope, 1)
        item, name = self.make.name(type), self.make.name(type)
        self.scope = {name: f"{type}s"}
        order = f"ORDER BY {item}{self.random.choice(['', ' DESC'])}"
        return optional("WITH ", value, f" AS {item}\n{order}\nWITH collect({item}) AS {name}")

    def subquery(self) -> Piece:
        name = self.random.choice(variables(self.scope, "node"))
        inner = Reads(self.make, {name: "node"})
        inner.has_ids = self.has_ids
        body = [inner.match(), inner.projection("RETURN", keep=0, last=False)]
        self.scope |= inner.scope
        opening = self.random.choice(
            ["CALL {{ WITH {}\n", "CALL ({}) {{ ", "OPTIONAL CALL ({}) {{ "]
        )
        return optional(opening.format(name), joined("\n", body), " }")

    def with_(self) -> Piece:
        if self.make.chance(0.1):
            return optional("WITH *", self._where(1))
        return optional(self.projection("WITH", keep=0.6, last=False), self._where(0.25))

    def return_(self) -> Piece:
        if self.scope and self.make.chance(0.04):
            bags = variables(self.scope, *schema.BAGS)
            return fixed("RETURN *", mark=Mark.UNORDERED_LIST if bags else None)
        return self.projection("RETURN", keep=0.25, last=True)

    def projection(self, keyword: str, *, keep: float, last: bool) -> Piece:
        aggregates = bool(self.scope) and self.make.chance(0.3)
        distinct = self.make.chance(0.15)
        sorts = self.make.chance(0.3)
        types = [*schema.COMMON_TYPES, *schema.BAGS]
        if sorts:
            by_id = _SORTABLE_BY_ID if self.has_ids else ()
            types = [type for type in types if type in (*schema.SORTABLE, *by_id)]
        elif distinct or aggregates:
            types = [type for type in types if type not in schema.BAGS]

        columns = {n: t for n, t in self.scope.items() if t in types and self.make.chance(keep)}
        items = {name: fixed(name) for name in columns}
        for _ in range(self.random.randint(0, 1) if aggregates else self.random.randint(1, 3)):
            type = self.make.pick_type(types, self.scope)
            value = self.make.expression(type, self.scope, self.random.randint(1, 2))
            self._add(columns, items, type, value)
        for _ in range(self.random.randint(1, 2) if aggregates else 0):
            self._add(columns, items, *self.aggregate(bags=not (sorts or distinct)))

        # Without grouping, a sort key may use what the projection leaves behind.
        hidden = sorts and not (aggregates or distinct) and self.make.chance(0.4)
        first_key = optional(self.make.expression("int", self.scope, 1)) if hidden else ""
        self.scope = columns
        order = self._order(first_key, last) if sorts else ""
        listed = joined(", ", (column(n, columns[n], item, last) for n, item in items.items()))
        modifier = optional("DISTINCT ") if distinct else ""
        return fixed(f"{keyword} ", modifier, listed, order)

    def aggregate(self, *, bags: bool) -> tuple[str, Piece]:
        type, form = self.random.choice(
            [
                (type, form)
                for type, shapes in forms.AGGREGATES.items()
                for form in shapes
                if bags or type not in schema.BAGS
            ]
        )
        value = self.make.fill(form, type, self.scope, self.random.randint(0, 1))
        # An aggregating function refuses rand() and its like.
        return self.aggregate(bags=bags) if "rand" in str(value) else (type, value)

    def _add(self, columns: Scope, items: dict[str, Piece], type: str, value: Piece) -> None:
        name = self.make.name(type)
        columns[name] = type
        items[name] = fixed(value, f" AS {name}")

    def _order(self, first_key: Part, last: bool) -> Piece:
        keys = [first_key]
        for name in self.random.sample(list(self.scope), len(self.scope)):
            key = f"{name}.id" if self.scope[name] in _SORTABLE_BY_ID else name
            direction = optional(self.random.choice(["", "", " DESC", " ASC"]))
            keys.append(Piece((key, direction), needs=(name,)))
        skip = f"\nSKIP {self.random.choice([0, 1, 1, 2])}" if self.make.chance(0.2) else ""
        limit = f"\nLIMIT {self.random.choice([0, 1, 1, 2, 3, 5])}" if self.make.chance(0.5) else ""
        parts = ("\nORDER BY ", joined(", ", keys), optional(skip), optional(limit))
        return optional(*parts, mark=Mark.ORDERED_ROWS if last else None)


def column(name: str, type: str, item: Piece, last: bool) -> Piece:
    """An item of a projection, which goes together with its sort key and its twin in a UNION."""
    mark = Mark.UNORDERED_LIST if last and type in schema.BAGS else None
    return replace(item, optional=True, name=name, needs=(name,), shown=last, mark=mark)
