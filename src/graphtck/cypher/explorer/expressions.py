"""Random expressions of a given type, and random patterns, over the variables in scope."""

import re
from collections.abc import Sequence
from random import Random

from graphtck.cypher.explorer import forms, schema
from graphtck.cypher.explorer.pieces import Part, Piece, fixed, optional

Scope = dict[str, str]
"""The type of each variable."""

_SLOT = re.compile(r"([#@][A-Za-z]+)")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_ACCESSORS = {
    "node": ("startNode", "rel"),
    "nodes": ("nodes", "path"),
    "rels": ("relationships", "path"),
}
_NAME_PREFIXES = {"node": "n", "rel": "r", "path": "p"}
_LIST_FOR_BAG = {"intbag": "ints", "strbag": "strs"}


class Expressions:
    """Writes the expressions and patterns of one query."""

    def __init__(self, random: Random, *, extensions: bool) -> None:
        self.random = random
        self.extensions = extensions
        self.never_null: set[str] = set()
        """Node variables that a MATCH bound. A pattern on a null node is not portable."""
        self.reads_graph = True
        """False inside a write, which may or may not see its own earlier rows."""
        self._names = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def name(self, type: str) -> str:
        self._names += 1
        return f"{_NAME_PREFIXES.get(type, 'v')}{self._names}"

    def pick_type(self, types: Sequence[str], scope: Scope) -> str:
        return self.random.choice([type for type in types if self._possible(type, scope)])

    def expression(self, type: str, scope: Scope, depth: int = 2) -> Piece:
        if type != "filter" and (depth <= 0 or self.chance(0.15)):
            return self._leaf(type, scope)
        tables = [forms.STANDARD, forms.EXTENSIONS] if self.extensions else [forms.STANDARD]
        generic = type == "path" or (type not in ("filter", *schema.BAGS) and self.chance(0.12))
        usable = [
            form
            for table in tables
            for form in table.get("T" if generic else type, ())
            if all(self._possible(slot[1:], scope) for slot in _slots(form))
        ]
        if not usable:
            return self._leaf(type, scope)
        form = self.random.choice(usable)
        if form == "#bool":
            return self.expression("bool", scope, depth)
        same = type if generic else self.pick_type(schema.COMMON_TYPES, scope)
        return self.fill(form, type, scope, depth - 1, same)

    def fill(self, form: str, type: str, scope: Scope, depth: int, same: str = "") -> Piece:
        """`form` with its slots filled. `same` is the type of its `#T` slots."""
        if self.extensions:
            # One clause may not hold both spellings.
            form = form.replace(":#label:#label", ":#label&#label")
        shared = {"T": same, "S": self.random.choice(schema.SORTABLE)}
        declared: Scope = {}
        parts: list[Part] = []
        for token in _SLOT.split(form):
            slot = shared.get(token[1:], token[1:])
            if token.startswith("@"):
                name = self.name(slot)
                declared[name] = slot
                parts.append(name)
            elif token in ("#pattern", "#test"):
                parts.append(self._hanging(scope, declared if token == "#pattern" else None))
            elif token.startswith("#"):
                parts.append(self._slot(slot, scope, depth))
            else:
                parts.append(token)
                if " WHERE " in token or " | " in token:
                    scope = scope | declared
        return Piece(tuple(parts), type="bool" if type == "filter" else type, loose=_loose(form))

    def _slot(self, slot: str, scope: Scope, depth: int) -> Part:
        if slot in schema.CONSTANTS:
            return self.random.choice(schema.CONSTANTS[slot])
        if slot == "variable":
            return self.random.choice(variables(scope, "node", "rel", "map"))
        if slot.endswith("value"):
            # Truncation and composition raise an error on null, so they get a literal.
            type = slot.removesuffix("value")
            type = self.random.choice(schema.UNIONS.get(type, (type,)))
            return self.random.choice(schema.LITERALS[type])
        return self.expression(
            self.pick_type(schema.UNIONS.get(slot, (slot,)), scope), scope, depth
        )

    def _possible(self, slot: str, scope: Scope) -> bool:
        if slot in ("pattern", "test"):
            return self.reads_graph and bool(self._anchors(scope))
        if slot == "variable":
            return bool(variables(scope, "node", "rel", "map"))
        if slot in schema.UNIONS:
            return any(self._possible(type, scope) for type in schema.UNIONS[slot])
        if slot not in schema.GRAPH_TYPES or slot in scope.values():
            return True
        return slot in _ACCESSORS and _ACCESSORS[slot][1] in scope.values()

    def _leaf(self, type: str, scope: Scope) -> Piece:
        # The newest variable counts most: it is the one that a comprehension is about.
        names = variables(scope, type)
        names += names[-1:] * 2
        keys = [key for key, held in schema.PROPERTIES.items() if held == type]
        names += [f"{name}.{key}" for name in variables(scope, "node", "rel")[-2:] for key in keys]
        if names and (type in schema.GRAPH_TYPES or self.chance(0.7)):
            text = self.random.choice(names)
        elif type in _ACCESSORS:
            function, source = _ACCESSORS[type]
            text = f"{function}({self.random.choice(variables(scope, source))})"
        else:
            text = self._constant(_LIST_FOR_BAG.get(type, type))
        return Piece((text,), type=type, loose=text.startswith("-"))

    def _constant(self, type: str) -> str:
        index = self.random.randrange(len(schema.LITERALS[type]))
        if type in schema.PLAIN_VALUES and self.chance(0.1):
            return f"${type}{index}"
        if type in ("int", "float", "str", "bool", "mixed") and self.chance(0.04):
            return "null"
        return schema.LITERALS[type][index]

    def _anchors(self, scope: Scope) -> list[str]:
        return [n for n in variables(scope, "node") if self.extensions or n in self.never_null]

    def _hanging(self, scope: Scope, declared: Scope | None) -> Piece:
        """One or two hops from a node in scope."""
        anchors = self._anchors(scope)
        parts: list[Part] = [f"({self.random.choice(anchors)})", self.relationship(declared)]
        if self.chance(0.2):
            parts += [self.node(declared), self.relationship(None)]
        closes = self.chance(0.15)
        parts.append(f"({self.random.choice(anchors)})" if closes else self.node(declared))
        return fixed(*parts)

    def node(self, declared: Scope | None, *, named: float = 0.75) -> Piece:
        """A node pattern. Its variable, if it gets one, is added to `declared`."""
        parts: list[Part] = ["(", self._declare("node", declared, named)]
        if self.chance(0.3):
            shapes = [":#label"] * 8 + [":#label:#label"]
            if self.extensions:
                shapes += [":#label|#label", ":!#label", ":#label&!#label"]
            parts.append(optional(str(self.fill(self.random.choice(shapes), "", {}, 0))))
        return fixed(*parts, self._property_filter(0.07), ")")

    def relationship(self, declared: Scope | None) -> Piece:
        left, right = self.random.choice([("-", "->"), ("-", "->"), ("<-", "-"), ("-", "-")])
        length = ""
        if self.chance(0.2):
            unbounded = [] if left == right else ["*", "*0..", "*2.."]
            length = self.random.choice(["*0..1", "*1..2", "*2", "*..2", "*0", "*1..3", *unbounded])
        name = self._declare("rels" if length else "rel", declared, 0.5)
        types = self.random.choice(["", "", "", ":R", ":S", ":R|S"])
        # With a variable, the length decides its type.
        steps = length if name else optional(length)
        inside = fixed(name, optional(types), steps, self._property_filter(0.05))
        return fixed(left, "[", inside, "]", right)

    def _declare(self, type: str, declared: Scope | None, probability: float) -> str:
        if declared is None or not self.chance(probability):
            return ""
        name = self.name(type)
        declared[name] = type
        return name

    def _property_filter(self, probability: float) -> Part:
        if not self.chance(probability):
            return ""
        key = self.random.choice(["i", "b", "b", "m"])
        return optional(f" {{{key}: ", self._leaf(schema.PROPERTIES[key], {}), "}")


def variables(scope: Scope, *types: str) -> list[str]:
    return [name for name, type in scope.items() if type in types]


def _slots(form: str) -> list[str]:
    return [slot for slot in _SLOT.findall(form) if slot.startswith("#")]


def _loose(form: str) -> bool:
    """Whether an operator stands outside all brackets."""
    count = 1
    while count:
        form, count = _BRACKETED.subn("", form)
    return " " in form.strip() or form.startswith("-")
