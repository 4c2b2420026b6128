"""A simple query as a tree, which can be rewritten and shrunk, and its text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from functools import cache
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

SLOT = re.compile(r"#([A-Za-z]+|\d)")
_NESTED = re.compile(r"'[^']*'|\([^()']*\)|\[[^\[\]']*\]|\{[^{}']*\}")


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """An expression or a write, with slots such as `#int`. `forms.py` has the tables."""

    type: str
    text: str
    twins: Mapping[str, str] = field(default_factory=dict)
    """Texts that mean the same, by the name of their rewrite. `#0` is the first slot."""
    aggregates: bool = False


@dataclass(frozen=True, slots=True)
class Variable:
    name: str
    type: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Literal:
    text: str
    type: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Property:
    owner: Variable
    key: str
    type: str

    def __str__(self) -> str:
        return f"{self.owner}.{self.key}"


@dataclass(frozen=True, slots=True)
class Term:
    """A form with its slots filled."""

    form: Form
    operands: tuple["Expression", ...]

    @property
    def type(self) -> str:
        return self.form.type

    def __str__(self) -> str:
        operands = iter(self.operands)

        def fill(slot: re.Match[str]) -> str:
            value = self.operands[int(slot[1])] if slot[1].isdigit() else next(operands)
            before, after = slot.string[: slot.start()], slot.string[slot.end() :]
            alone = before.endswith(("(", ", ", "DISTINCT ")) and after.startswith((")", ","))
            return str(value) if alone else operand(value)

        return SLOT.sub(fill, self.form.text)


Expression: TypeAlias = Variable | Literal | Property | Term


def term(text: str, *operands: Expression, type: str = "test") -> Term:
    return Term(Form(type, text), operands)


def operand(value: Expression) -> str:
    """Its text, in parentheses if an operator beside it could take it apart."""
    return f"({value})" if isinstance(value, Term) and _is_loose(value.form.text) else str(value)


@cache
def _is_loose(text: str) -> bool:
    while (flat := _NESTED.sub("", text)) != text:
        text = flat
    return " " in text or ":" in text


@dataclass(frozen=True, slots=True)
class Entry:
    key: str
    value: Expression


@dataclass(frozen=True, slots=True)
class Node:
    name: str = ""
    labels: tuple[str, ...] = ()
    entries: tuple[Entry, ...] = ()
    inner: str = ""
    """What a rewrite adds before the closing bracket."""

    def __str__(self) -> str:
        labels = "".join(f":{label}" for label in self.labels)
        return f"({_with_entries(self.name + labels, self.entries)}{self.inner})"


@dataclass(frozen=True, slots=True)
class Link:
    """A relationship of a pattern."""

    name: str = ""
    types: tuple[str, ...] = ()
    entries: tuple[Entry, ...] = ()
    direction: int = 1
    """1 to the right, -1 to the left, 0 either way."""
    lengths: tuple[int, int | None] | None = None
    around: tuple[str, str] = ("", "")
    """What a rewrite puts before and after it."""

    def __str__(self) -> str:
        head = self.name + (f":{'|'.join(self.types)}" if self.types else "")
        if self.lengths:
            low, high = self.lengths
            head += f"*{low}" if low == high else f"*{low}..{high or ''}".removesuffix("1..")
        body = _with_entries(head, self.entries)
        line = f"-[{body}]-" if body else "--"
        return ("<" * (self.direction < 0) + line + ">" * (self.direction > 0)).join(self.around)


def _with_entries(head: str, entries: tuple[Entry, ...]) -> str:
    listed = ", ".join(f"{entry.key}: {entry.value}" for entry in entries)
    return f"{head} {{{listed}}}".lstrip() if entries else head


@dataclass(frozen=True, slots=True)
class Pattern:
    nodes: tuple[Node, ...]
    links: tuple[Link, ...] = ()
    name: str = ""

    def __str__(self) -> str:
        hops = (f"{link}{node}" for link, node in zip(self.links, self.nodes[1:], strict=True))
        return f"{self.name} = " * bool(self.name) + f"{self.nodes[0]}{''.join(hops)}"


@dataclass(frozen=True, slots=True)
class Match:
    patterns: tuple[Pattern, ...]
    where: Expression | None = None
    optional: bool = False

    def __str__(self) -> str:
        patterns = ", ".join(map(str, self.patterns))
        return f"{'OPTIONAL ' * self.optional}MATCH {patterns}{_where(self.where)}"


@dataclass(frozen=True, slots=True)
class Unwind:
    """Of a list of integers."""

    source: Expression
    name: str

    def __str__(self) -> str:
        return f"UNWIND {self.source} AS {self.name}"


@dataclass(frozen=True, slots=True)
class Item:
    value: Expression
    name: str

    def __str__(self) -> str:
        return self.name if str(self.value) == self.name else f"{self.value} AS {self.name}"

    @property
    def aggregates(self) -> bool:
        return isinstance(self.value, Term) and self.value.form.aggregates


@dataclass(frozen=True, slots=True)
class Key:
    value: Expression
    descending: bool = False

    def __str__(self) -> str:
        return f"{self.value}{' DESC' * self.descending}"


@dataclass(frozen=True, slots=True)
class Projection:
    """RETURN at the end of a query, and WITH elsewhere."""

    items: tuple[Item, ...] = ()
    star: bool = False
    distinct: bool = False
    order: tuple[Key, ...] = ()
    skip: int | None = None
    limit: int | None = None
    where: Expression | None = None

    @property
    def aggregates(self) -> bool:
        return any(item.aggregates for item in self.items)

    @property
    def cuts(self) -> bool:
        return self.skip is not None or self.limit is not None

    def __str__(self) -> str:
        return f"WITH {self.body}"

    @property
    def body(self) -> str:
        text = "DISTINCT " * self.distinct + ", ".join([*"*" * self.star, *map(str, self.items)])
        text += f" ORDER BY {', '.join(map(str, self.order))}" * bool(self.order)
        text += f" SKIP {self.skip}" * (self.skip is not None)
        text += f" LIMIT {self.limit}" * (self.limit is not None)
        return text + _where(self.where)


def _where(test: Expression | None) -> str:
    return f" WHERE {test}" if test else ""


@dataclass(frozen=True, slots=True)
class Write:
    """An updating clause. If it makes a node, that is called `MADE`."""

    action: Term

    def __str__(self) -> str:
        return str(self.action)


MADE = "w"

Clause: TypeAlias = Match | Unwind | Projection | Write
Query: TypeAlias = tuple[Clause, ...]


def text(clauses: Iterable[Clause | str], separator: str = "\n") -> str:
    *others, last = (clause for clause in clauses if clause)
    ending = f"RETURN {last.body}" if isinstance(last, Projection) else last
    return separator.join(map(str, [*others, ending]))


def find(tree: object, kind: type[T]) -> Iterator[T]:
    """Each part of that class, the outer ones first."""
    if isinstance(tree, kind):
        yield tree
    for _, child in _children(tree):
        yield from find(child, kind)


def edits(tree: T, change: Callable[[Any], Iterable[Any]]) -> Iterator[T]:
    """Copies of `tree`, in each of which one part is replaced by one of its `change`s."""
    yield from change(tree)
    for place, child in _children(tree):
        for new in edits(child, change):
            if isinstance(tree, tuple):
                yield spliced(tree, place, new)  # type: ignore[misc]
            else:
                yield replace(tree, **{place: new})  # type: ignore[type-var]


def swapped(tree: T, old: object, new: object) -> T:
    return next(edits(tree, lambda part: [new] if part is old else []))


def spliced(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """`items`, with `new` in place of the one at `index`."""
    return (*items[:index], *new, *items[index + 1 :])


def _children(tree: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(tree, tuple):
        return enumerate(tree)
    if isinstance(tree, str | int | Form | None) or not is_dataclass(tree):
        return ()
    return [(name, getattr(tree, name)) for name in tree.__dataclass_fields__]
