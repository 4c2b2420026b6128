"""Random simple queries: a few clauses, in plain openCypher, whose filters keep some rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from graphtck.cypher.explorer.pairs import forms
from graphtck.cypher.explorer.pairs.graphs import LABELS, LINK_KEYS, TYPES, VALUES, Graph
from graphtck.cypher.explorer.pairs.meaning import (
    ELEMENTS,
    SCALARS,
    Scope,
    fits,
    is_well_defined,
    passed,
    scope_after,
)
from graphtck.cypher.explorer.pairs.tree import (
    SLOT,
    Clause,
    Entry,
    Expression,
    Form,
    Item,
    Key,
    Link,
    Literal,
    Match,
    Node,
    Pattern,
    Projection,
    Property,
    Query,
    Term,
    Unwind,
    Variable,
    Write,
)

_VARIABLES_ONLY = ("node", "anchor", "rel", "path", "bag")
_LIMITS = (0, 20, *(1, 2, 2, 3, 3, 5) * 3)
_LENGTHS = ((1, 2), (1, 2), (0, 1), (0, 2), (1, 3), (2, 3), (2, 2), (1, None), (0, None))


class Generator:
    """Writes queries for one graph."""

    def __init__(self, random: Random, graph: Graph) -> None:
        self._random = random
        self._graph = graph
        self._begin()

    def query(self, shape: Callable[["Generator"], None]) -> Query:
        """A well defined query that is not too much work. `shape` is a public method below."""
        while True:
            self._begin()
            shape(self)
            if self._graph.can_bear(self._query) and is_well_defined(self._query):
                return self._query

    def read(self) -> None:
        """Nearly half are of the plainest shapes, for which engines have shortcuts."""
        draw = self._random.random()
        if draw < 0.45:
            self._add(self._unwind() if draw < 0.08 else Match((self._pattern({}, False),)))
            self._add(self._one_column())
        else:
            self._opening()
            self._add(self._one_column() if draw < 0.6 else self._projection(last=True))

    def write(self) -> None:
        self._opening()
        self._updates()

    def lookup(self) -> None:
        """Finds elements by a property, perhaps after it has changed some."""
        if self._chance(0.2):
            self.change()
            self._add(Projection((Item(Term(forms.COUNT_ROWS, ()), self._name("v")),)))
        elif self._chance(0.2):
            self._add(self._unwind())
        self._add(self._seek())
        if self._chance(0.15):
            self._updates()
        else:
            self._add(self._projection(last=True))

    def change(self) -> None:
        """Changes some of what a lookup finds."""
        self._add(self._seek() if self._chance(0.5) else self._match())
        self._add(self._write())

    def _begin(self) -> None:
        self._query: Query = ()
        self._scope: Scope = {}
        self._names = 0
        self._focus: Property | None = None

    def _add(self, clause: Clause) -> None:
        self._query += (clause,)
        self._scope = scope_after(self._query)

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _name(self, prefix: str) -> str:
        self._names += 1
        return f"{prefix}{self._names}"

    def _opening(self) -> None:
        if self._chance(0.15):
            self._meet_nulls()
            return
        self._add(
            self._unwind() if self._chance(0.12) else self._match(optional=self._chance(0.05))
        )
        for _ in range(self._random.choice([0, 0, 1, 1, 1, 1, 2])):
            self._add(self._reading())

    def _meet_nulls(self) -> None:
        """A pattern starts at a node that an OPTIONAL MATCH has left null, in some rows or all."""
        maybe = Node(self._name("n"), ("Absent",) * self._chance(0.4))
        if maybe.labels:
            self._add(Match((Pattern((maybe,)),), optional=True))
        else:
            start = Node(self._name("n"))
            self._add(Match((Pattern((start,)),)))
            self._add(Match((Pattern((start, maybe), (Link(types=("S",)),)),), optional=True))
        links = (self._link({}),) * self._chance(0.4)
        patterns = [Pattern((Node(maybe.name), *(Node(self._name("n")) for _ in links)), links)]
        patterns += [Pattern((Node(self._name("n")),))] * self._chance(0.5)
        self._add(Match(tuple(patterns), optional=self._chance(0.7)))

    def _reading(self) -> Clause:
        draw = self._random.random()
        if draw < 0.55:
            return self._match(optional=draw < 0.3)
        return self._unwind() if draw < 0.67 else self._projection(last=False)

    def _updates(self) -> None:
        self._add(self._write())
        if self._chance(0.2):
            self._add(self._write())
        if self._chance(0.3):
            self._add(self._projection(last=False))
            self._add(self._match(optional=self._chance(0.3)))
        elif self._chance(0.15):
            return
        self._add(self._projection(last=True))

    def _write(self) -> Write:
        return Write(self._fill(self._usable(forms.WRITES), 0))

    def _unwind(self) -> Unwind:
        type = "bag" if self._variables("bag") else "ints"
        return Unwind(self._expression(type, 1, nested=0.7), self._name("v"))

    def _match(self, *, optional: bool = False) -> Match:
        before = self._scope
        count = 2 if self._chance(0.2) else 1
        clause = Match(tuple(self._pattern(before, optional) for _ in range(count)), None, optional)
        self._scope = scope_after((*self._query, clause))
        return replace(
            clause, where=self._test() if self._leaves("int") and self._chance(0.35) else None
        )

    def _pattern(self, before: Scope, optional: bool) -> Pattern:
        nodes = [self._node(before, reuse=0.75, absent=optional)]
        links: list[Link] = []
        for _ in range(self._random.choice([0, 0, 1, 1, 1, 1, 2])):
            self._scope = self._scope | {node.name: "node" for node in nodes if node.name}
            links.append(self._link(before))
            nodes.append(self._node(before, reuse=0.1, absent=False))
        self._scope = self._scope | {node.name: "node" for node in nodes if node.name}
        name = self._name("p") if links and self._chance(0.1) else ""
        return Pattern(tuple(nodes), tuple(links), name)

    def _node(self, before: Scope, *, reuse: float, absent: bool) -> Node:
        if (known := self._variables("node")) and self._chance(reuse):
            labels = (self._random.choice(LABELS),) if self._chance(0.1) else ()
            return Node(self._random.choice(known).name, labels)
        choices: list[tuple[str, ...]] = [*[()] * 20, *[("A",)] * 7, *[("B",)] * 3, LABELS]
        choices += [("Absent",)] * (8 if absent else self._chance(0.3))
        name = self._name("n") if self._chance(0.8) else ""
        return Node(name, self._random.choice(choices), self._entries(before))

    def _link(self, before: Scope) -> Link:
        direction = self._random.choice([1, 1, -1, 0])
        types = self._random.choice([(), (), (), ("R",), ("R",), ("S",), TYPES])
        lengths = self._random.choice(_LENGTHS) if self._chance(0.2) else None
        name = self._name("r") if not lengths and self._chance(0.5) else ""
        if name and (known := self._variables("rel")) and self._chance(0.15):
            name = self._random.choice(known).name
        return Link(name, types, self._entries(before), direction, lengths)

    def _entries(self, before: Scope) -> tuple[Entry, ...]:
        earlier = [Variable(name, type) for name, type in before.items() if type == "int"]
        if earlier and self._chance(0.3):
            return (Entry("i", self._random.choice(earlier)),)
        return (
            (Entry("i", Literal(self._random.choice("12"), "int")),) if self._chance(0.04) else ()
        )

    def _seek(self) -> Match:
        """Its tests are of one property, of a node with a label or a relationship with a type."""
        before, on_link = self._scope, self._chance(0.2)
        owner = Variable(self._name("r"), "rel") if on_link else Variable(self._name("n"), "node")
        keys = LINK_KEYS if on_link else self._graph.keys
        key = self._random.choice(["i", "i", "s", "s", *keys])
        self._focus = focus = Property(owner, key, keys.get(key, "int"))
        entries: tuple[Entry, ...] = ()
        if self._chance(0.15):
            entries = self._entries(before) or (Entry(key, self._literal(focus.type)),)
        if on_link:
            link = Link(owner.name, ("R",), entries, self._random.choice([1, -1, 0]))
            pattern = Pattern((Node(self._name("n")), Node()), (link,))
        else:
            pattern = Pattern((Node(owner.name, (self._random.choice(LABELS),), entries),))
        clause = Match((pattern,), optional=self._chance(0.1))
        self._scope = scope_after((*self._query, clause))
        seeks = [form for form in forms.SEEKS if focus.type in _slots(form)]
        first, second = (self._fill(self._usable(seeks), 0) for _ in range(2))
        if self._chance(0.3):
            self._focus = None
            second = self._fill(self._usable(forms.SEEKS), 0)
        logic = self._random.choice(forms.LOGIC[:3])
        tests = Term(logic, (first, second)[: len(_slots(logic))]) if self._chance(0.35) else first
        return clause if entries and self._chance(0.7) else replace(clause, where=tests)

    def _one_column(self) -> Projection:
        draw = self._random.random()
        if draw < 0.35 or not self._scope:
            total = self._usable(forms.COUNTS if draw < 0.2 else forms.AGGREGATES)
            return Projection((Item(self._fill(total, 0), self._name("v")),))
        value = self._random.choice(
            self._leaves("int") + self._leaves("str") or [self._literal("int")]
        )
        name = value.name if isinstance(value, Variable) else self._name("v")
        items = () if draw > 0.88 else (Item(value, name),)
        clause = Projection(items, star=not items, distinct=self._chance(0.5))
        return self._sorted(clause) if self._chance(0.6) else clause

    def _projection(self, *, last: bool) -> Projection:
        usable = {name: type for name, type in self._scope.items() if type != "gone"}
        aggregates = self._chance(0.3) or not usable
        sorts = self._chance(0.15 if aggregates else 0.3)
        star = not aggregates and self._chance(0.12)
        items = [] if star else [i for i in passed(usable) if self._chance(0.2 if last else 0.7)]
        if aggregates:
            items = items[: self._random.randint(0, 1)]
        types = ["int"] * 6 + ["str", "str", "bool", "float"] + ["ints", "bag", "map"] * (not sorts)
        fewest = 0 if aggregates or star or items else 1
        values = [
            self._expression(self._random.choice([t for t in types if self._has(t)]), 1)
            for _ in range(self._random.randint(fewest, 1 if aggregates or star else 2))
        ]
        for _ in range(self._random.choice([1, 1, 2]) if aggregates else 0):
            values.append(self._fill(self._usable(forms.AGGREGATES), 1))
        items += [Item(value, self._name("v")) for value in values]
        clause = Projection(
            tuple(items), star, self._chance(0.5 if star else 0.05 if aggregates else 0.25)
        )
        if sorts:
            clause = self._sorted(clause)
        if not last and self._chance(0.3):
            self._scope = scope_after((*self._query, clause))
            clause = replace(clause, where=self._test())
        return clause

    def _sorted(self, clause: Projection) -> Projection:
        shown = {i.name: i.value for i in clause.items if isinstance(i.value, Property)}
        values: list[Expression] = []
        for name, type in scope_after((*self._query, clause)).items():
            if type in ELEMENTS:
                values.append(Property(Variable(name, type), "id", "int"))
            elif type in SCALARS:
                values.append(
                    shown[name] if name in shown and self._chance(0.4) else Variable(name, type)
                )
        self._random.shuffle(values)
        if not (clause.distinct or clause.aggregates) and self._chance(0.3):
            values.insert(0, self._expression("int", 0))
        return replace(
            clause,
            order=tuple(Key(value, self._chance(0.4)) for value in values),
            skip=self._random.choice([0, 1, 1, 2]) if self._chance(0.2) else None,
            limit=self._random.choice(_LIMITS) if self._chance(0.6) else None,
        )

    def _test(self) -> Expression:
        return self._expression("test", 2)

    def _expression(self, type: str, depth: int, nested: float = 0.25) -> Expression:
        if self._focus and type == self._focus.type == "bool":
            return self._focus
        if type in ("bool", "test"):
            if depth > 1 and self._chance(0.3):
                return self._fill(self._usable([f for f in forms.LOGIC if f.type == type]), depth)
            table = forms.SEEKS if self._chance(0.55) else _of_type("bool", *[type] * 3)
            return self._fill(self._usable(table), min(depth, 1))
        leaves = self._leaves(type)
        if type in VALUES:
            computed = depth > 0 and bool(_of_type(type)) and self._chance(nested)
        else:
            computed = not leaves
        if computed:
            return self._fill(self._usable(_of_type(type)), 0)
        if self._focus in leaves and self._chance(0.9):
            return self._focus
        return self._random.choice(leaves) if leaves else self._literal(type)

    def _leaves(self, type: str) -> list[Expression]:
        return [
            *self._variables(type) * 3,
            *(
                Property(owner, key, type)
                for kind, keys in (("node", self._graph.keys), ("rel", LINK_KEYS))
                for owner in self._variables(kind)
                for key, held in keys.items()
                if held == type
            ),
        ]

    def _variables(self, type: str) -> list[Variable]:
        return [Variable(name, type) for name, held in self._scope.items() if fits(held, type)]

    def _literal(self, type: str) -> Literal:
        return Literal(self._random.choice(VALUES[type]), type)

    def _has(self, slot: str) -> bool:
        """Whether the slot can be filled, and with more than a literal unless it is an integer."""
        if slot in ("bag", "map"):
            return bool(self._variables("anchor") or self._variables(slot))
        if slot in (*_VARIABLES_ONLY, "str", "float", "mixed"):
            return bool(self._leaves(slot))
        return True

    def _usable(self, table: Sequence[Form]) -> Form:
        """One whose slots can be filled. Each table has one."""
        while not all(map(self._has, _slots(form := self._random.choice(table)))):
            pass
        return form

    def _fill(self, form: Form, depth: int) -> Term:
        return Term(form, tuple(self._operand(slot, depth) for slot in _slots(form)))

    def _operand(self, slot: str, depth: int) -> Expression:
        if slot in forms.CONSTANTS:
            return Literal(self._random.choice(forms.CONSTANTS[slot]), slot)
        if slot.isupper():
            return self._literal(slot.lower())
        if slot in ("bool", "test"):
            return self._expression(slot, depth - 1)
        return self._expression(slot, depth, nested=0.15)


@cache
def _slots(form: Form) -> list[str]:
    return SLOT.findall(form.text)


@cache
def _of_type(*types: str) -> list[Form]:
    return [form for type in types for form in forms.EXPRESSIONS if form.type == type]
