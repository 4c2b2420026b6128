"""Statements that are parsed once, and rewrites of copies of their trees."""

from __future__ import annotations

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from graphtck.engine import CypherError
from graphtck.engine import syntax as ast
from graphtck.engine.constructs import CONSTRUCTS, occurrences
from graphtck.engine.limits import unmetered
from graphtck.engine.parser import parse

Key = str | type[ast.Tree]
"""The name of a construct, or a class of the tree."""
Change = Callable[[Any], ast.Tree | Sequence[ast.Tree] | None]
Edit = tuple[int, Change]
"""A change, and the index of the site to make it at."""

_STATEMENTS_KEPT = 50_000


@dataclass(frozen=True, eq=False)
class Rewrite:
    """Calls `change(node)` for each node that `at` names and `when` accepts, inner ones first.

    `at` is a construct such as `"DISTINCT"`, a class such as `ast.Match`, or a tuple of them.
    `change` alters the node and returns None, or returns what takes its place: a node or, where it
    stands in a list as a clause does, any number of them. `when` looks at a `Site` in the tree as
    it was parsed, and must leave it alone.

    A statement that the correct engine refuses before it runs is refused as usual. One that the
    rewrite makes invalid runs unchanged, unless `may_refuse`.
    """

    at: Key | tuple[Key, ...]
    change: Change
    when: Callable[[Site], object] | None = None
    may_refuse: bool = False

    @property
    def keys(self) -> tuple[Key, ...]:
        return self.at if isinstance(self.at, tuple) else (self.at,)


class Site:
    """A node, and where it stands."""

    __slots__ = ("constructs", "holds", "index", "node", "parent")

    def __init__(self, node: Any, parent: Site | None, index: int, constructs: set[str]) -> None:
        self.node, self.parent, self.index = node, parent, index
        self.constructs = constructs
        """What the node itself is: a RETURN clause may be `RETURN`, `DISTINCT` and `LIMIT`."""
        self.holds = constructs
        """Those, and the constructs of all that is under it."""

    def outward(self) -> Iterator[Site]:
        """This site, then its parent, and so on up to the whole statement."""
        site: Site | None = self
        while site:
            yield site
            site = site.parent

    def inside(self, *constructs: str) -> bool:
        """Whether a node above this one is any of these."""
        return any(s is not self and s.constructs.intersection(constructs) for s in self.outward())

    @property
    def clause(self) -> Site:
        """The nearest clause around the node, or else the site itself.

        The pattern of a MERGE, or of an expression, is in an `ast.Match` of its own.
        """
        return next((s for s in self.outward() if isinstance(s.node, ast.Clause)), self)

    @property
    def earlier(self) -> list[ast.Clause]:
        """The clauses before its clause, in the same query, subquery or FOREACH."""
        return self._around()[0]

    @property
    def later(self) -> list[ast.Clause]:
        return self._around()[1]

    def _around(self) -> tuple[list[ast.Clause], list[ast.Clause]]:
        for site in self.outward():
            if site.parent and isinstance(site.parent.node, ast.Query | ast.Foreach):
                row, index = _position(site.parent.node, site.node) or ([], 0)
                if row:
                    return row[:index], row[index + 1 :]
        return [], []


class Statement:
    """Get one from `read`."""

    def __init__(self, text: str) -> None:
        self.sites: list[Site] = []
        """In the order of the text; none if the statement does not parse."""
        self.by_key: dict[Key, list[Site]] = {}
        self.analysed: Any = None
        """Kept for the engine that runs it."""
        with unmetered():
            try:
                tree = parse(text)
            except (CypherError, RecursionError):
                return
            names = defaultdict(set)
            for construct, node in occurrences(tree, text):
                names[id(node)].add(construct.name)
            self._add(tree, None, names)

    def _add(self, node: ast.Tree, parent: Site | None, names: dict[int, set[str]]) -> Site:
        site = Site(node, parent, len(self.sites), names.get(id(node), _NOTHING))
        self.sites.append(site)
        keys: list[Key] = [type(node), *site.constructs]
        for key in keys:
            self.by_key.setdefault(key, []).append(site)
        for child in ast.children(node):
            if not (below := self._add(child, site, names).holds) <= site.holds:
                site.holds = site.holds | below
        return site

    @cached_property
    def may_write(self) -> bool:
        return any(isinstance(site.node, ast.Update | ast.ProcedureCall) for site in self.sites)

    def holds(self, keys: Iterable[Key]) -> bool:
        return all(key in self.by_key for key in keys)

    def edits(self, rewrites: Iterable[Rewrite]) -> tuple[Edit, ...]:
        named = [(r, site) for r in rewrites for key in r.keys for site in self.by_key.get(key, ())]
        if not named:
            return ()
        with unmetered():
            found = {(s.index, r.change): None for r, s in named if not r.when or r.when(s)}
        return tuple(sorted(found, key=lambda edit: -edit[0]))

    def tree(self, edits: Iterable[Edit] = ()) -> ast.Query:
        """A copy of the parsed tree, with these edits. Call it under a meter."""
        nodes = pickle.loads(self._pickled)
        root: ast.Query = nodes[0]
        for index, change in edits:
            new, parent = change(nodes[index]), self.sites[index].parent
            if new is not None and parent:
                _put(nodes[parent.index], nodes[index], new)
            elif isinstance(new, ast.Query):
                root = new
        return root

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps([site.node for site in self.sites])


_NOTHING: set[str] = set()
read = lru_cache(_STATEMENTS_KEPT)(Statement)


def require_known(keys: Iterable[Key]) -> None:
    for key in keys:
        if isinstance(key, str) and key not in CONSTRUCTS and not key.startswith("procedure "):
            raise ValueError(f"{key!r} is not in graphtck.engine.constructs.CONSTRUCTS")
        if key in (ast.Tree, ast.Expression, ast.Clause, ast.Update):
            raise ValueError(f"{key} stands for several classes; name each")


def expression(template: str, **parts: ast.Tree | None) -> Any:
    """The tree of an expression, with a copy of each part in place of the parameter of its name.

    expression("coalesce($test, true)", test=node.where)
    """
    return clauses(f"RETURN {template}", **parts)[0].items[0].expression


def clauses(template: str, **parts: ast.Tree | None) -> list[Any]:
    """As `expression`, for clauses: `clauses("WITH * LIMIT $n", n=node.limit)`."""
    with unmetered():
        query = pickle.loads(_template(template))
        for node in list(ast.walk(query)):
            for child in ast.children(node):
                if isinstance(child, ast.Parameter) and child.name in parts:
                    _put(node, child, pickle.loads(pickle.dumps(parts[child.name])))
    return list(query.branches[0])


@cache
def _template(text: str) -> bytes:
    query = parse(text)
    for node in ast.walk(query):
        node.position = 0
    return pickle.dumps(query)


def _position(parent: ast.Tree, child: ast.Tree) -> tuple[list[Any], int] | None:
    """The list of the parent's that holds the child, and where."""
    rows = [value for value in vars(parent).values() if type(value) is list]
    for row in rows:
        for index, item in enumerate(row):
            if item is child:
                return row, index
            if type(item) is list:
                rows.append(item)
    return None


def _put(parent: ast.Tree, old: ast.Tree, new: Any) -> None:
    if found := _position(parent, old):
        row, index = found
        row[index : index + 1] = new if isinstance(new, Sequence) else [new]
    for name, value in vars(parent).items():
        if value is old:
            setattr(parent, name, new)
