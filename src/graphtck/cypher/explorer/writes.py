"""Random updating clauses whose effect does not depend on the order of rows.

An element is updated by one row only, from values that no other row changes.
"""

from graphtck.cypher.explorer import schema
from graphtck.cypher.explorer.expressions import Scope, variables
from graphtck.cypher.explorer.pieces import Mark, Part, Piece, fixed, joined, optional
from graphtck.cypher.explorer.reads import Reads

# A list with null in it cannot be stored, so only literal lists are.
_COMPUTED_KEYS = ("i", "j", "f", "s", "b")


class Writes:
    """Writes the updating clauses of one query, in the scope that `reads` keeps."""

    def __init__(self, reads: Reads) -> None:
        self.reads = reads
        self.make = reads.make
        self.random = reads.random

    def clause(self) -> Piece:
        choices = [self._create, self._merge_node]
        if variables(self.reads.scope, "node", "rel"):
            choices += [self._set, self._set, self._remove, self._delete]
        if self._nodes():
            choices += [self._create, self._merge_relationship]
        if self.make.extensions:
            choices.append(self._foreach)
        if self.make.extensions and self._nodes():
            choices.append(self._subquery)
        self.make.reads_graph = False
        parts = self.random.choice(choices)()
        self.make.reads_graph = True
        self.reads.has_ids = False
        return optional(*parts, mark=Mark.WRITES)

    def _nodes(self) -> list[str]:
        return [n for n in variables(self.reads.scope, "node") if n in self.make.never_null]

    def _new(self, type: str) -> str:
        name = self.make.name(type)
        self.reads.scope[name] = type
        self.make.never_null.add(name)
        return name

    def _extended(self, probability: float) -> bool:
        return self.make.extensions and self.make.chance(probability)

    def _label(self) -> str:
        label = self.random.choice([*schema.LABELS, "New"])
        return f":$('{label}')" if self._extended(0.1) else f":{label}"

    def _type(self) -> str:
        return ":" + self.random.choice(schema.RELATIONSHIP_TYPES)

    def _value(self, key: str, scope: Scope) -> Part:
        type = schema.PROPERTIES[key]
        if key in _COMPUTED_KEYS:
            return self.make.expression(type, scope, 1)
        return self.random.choice(schema.LITERALS[type])

    def _properties(self, scope: Scope) -> Piece:
        keys = self.random.sample(list(schema.PROPERTIES), self.random.randint(0, 2))
        entries = [optional(f"{key}: ", self._value(key, scope)) for key in keys]
        return fixed("{", joined(", ", entries), "}")

    def _create(self) -> list[Part]:
        scope, known = dict(self.reads.scope), self._nodes()

        def details(tag: str) -> Piece:
            return fixed(tag, optional(" ", self._properties(scope)))

        node = fixed(f"({self._new('node')}", optional(self._label()), details(""), ")")
        if self.make.chance(0.3):
            return ["CREATE ", node]
        left, right = self.random.choice([("-[", "]->"), ("<-[", "]-")])
        link = fixed(left, self._new("rel"), details(self._type()), right)
        other = f"({self.random.choice(known)})" if known else "()"
        return ["CREATE ", node, optional(link, other)]

    def _set(self) -> list[Part]:
        name = self.random.choice(variables(self.reads.scope, "node", "rel"))
        type = self.reads.scope[name]
        scope = {name: type}
        if self.make.chance(0.3):
            total = self.make.name("int")
            value = self.make.expression("int", self.reads.scope, 1)
            once = fixed(f"WITH {name}, sum(", value, f") AS {total}")
            scope[total] = "int"
        else:
            once = fixed(f"WITH DISTINCT {name}")
        self.reads.scope = scope
        key = self.random.choice(list(schema.PROPERTIES))
        target = f"{name}['{key}']" if self._extended(0.15) else f"{name}.{key}"
        items = [
            optional(f"{target} = ", self._value(key, scope))
            if self.make.chance(0.6)
            else optional(f"{name} {self.random.choice(['=', '+='])} ", self._properties(scope))
        ]
        if type == "node" and self.make.chance(0.4):
            items.append(optional(name + self._label()))
        return [once, "\nSET ", joined(", ", items)]

    def _remove(self) -> list[Part]:
        name = self.random.choice(variables(self.reads.scope, "node", "rel"))
        items = [optional(f"{name}.{self.random.choice(list(schema.PROPERTIES))}")]
        if self.reads.scope[name] == "node" and self.make.chance(0.6):
            items.append(optional(name + self._label()))
        return ["REMOVE ", joined(", ", items)]

    def _delete(self) -> list[Part]:
        name = self.random.choice(variables(self.reads.scope, "node", "rel", "path"))
        keyword = "DELETE" if self.reads.scope[name] == "rel" else "DETACH DELETE"
        if keyword == "DELETE" and self._extended(0.3):
            keyword = "NODETACH DELETE"
        # What a deleted element shows is not defined, so none stays in scope.
        self.reads.scope = {}
        return [f"{keyword} {name}\nWITH count(*) AS {self._new('int')}"]

    def _merge_node(self) -> list[Part]:
        key = self.random.choice(["i", "s"])
        type = schema.PROPERTIES[key]
        value = self.make.expression(type, self.reads.scope, 1)
        self.reads.scope = {}
        wanted = self._new(type)
        node = self._new("node")
        return [
            *("WITH DISTINCT coalesce(", value, f", {schema.LITERALS[type][0]}) AS {wanted}\n"),
            *(f"MERGE ({node}", optional(self._label()), f" {{{key}: {wanted}}})"),
            *self._merge_actions(node),
        ]

    def _merge_relationship(self) -> list[Part]:
        start, end = self.random.choice(self._nodes()), self.random.choice(self._nodes())
        self.reads.scope = {start: "node", end: "node"}
        once = f"WITH DISTINCT {', '.join(self.reads.scope)}\n"
        link = self._new("rel")
        wanted = optional(self.random.choice(["", "", " {b: true}", " {i: 1}"]))
        if self.make.chance(0.25) and start == end:
            end = self._new("node") + self._label()
        pattern = fixed(f"({start})-[{link}{self._type()}", wanted, f"]->({end})")
        return [once, "MERGE ", pattern, *self._merge_actions(link)]

    def _merge_actions(self, name: str) -> list[Part]:
        scope = {name: self.reads.scope[name]}
        return [
            optional(f"\nON {event} SET {name}.j = ", self._value("j", scope))
            for event in ("CREATE", "MATCH")
            if self.make.chance(0.5)
        ]

    def _subquery(self) -> list[Part]:
        name = self.random.choice(self._nodes())
        link = f"({name})-[{self._type()}]->({self._label()} "
        return [f"WITH *\nCALL ({name}) {{ CREATE {link}", self._properties({name: "node"}), ") }"]

    def _foreach(self) -> list[Part]:
        name = self.make.name("int")
        source = self.make.expression("ints", self.reads.scope, 1)
        properties = self._properties(self.reads.scope | {name: "int"})
        return [f"FOREACH ({name} IN ", source, f" | CREATE ({self._label()} ", properties, "))"]
