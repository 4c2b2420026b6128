"""What the files of the catalogue are written with."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from graphtck.cypher_audit.planting import Fault, Replacement, Rewrite
from graphtck.cypher_audit.trees import expression, read
from graphtck.engine import syntax as ast
from graphtck.engine.executor.queries import QueryCompiler
from graphtck.engine.executor.runtime import Row, Stage

Real = Callable[..., Any]
"""The function that a replacement stands in for."""

CHAIN = (
    "CREATE (a:A:B {id: 1, k: 1})-[:T {w: 1}]->(b:A {id: 2, k: 1})-[:T {w: 2}]->"
    "(c:A {id: 3, k: 2})-[:T {w: 1}]->(d:B {id: 4, k: 1})-[:T {w: 1}]->(e {id: 5, k: 1}), "
    "(b)-[:U {w: 1}]->(e), ({id: 6})"
)
"""The graph of most witnesses that need one."""

# Templates that spoil a list.
EACH_ONCE = "reduce(_s = [], _x IN $it | CASE WHEN _x IN _s THEN _s ELSE _s + [_x] END)"
NO_NULLS = "[_x IN $it WHERE _x IS NOT NULL]"
NEVER_EMPTY = "CASE $it WHEN [] THEN [null] ELSE $it END"


class Area(list[Fault]):
    def __init__(self, name: str, *needs: str) -> None:
        """A fault that replaces a function needs these constructs, unless it names its own."""
        self.name, self._needs = name, needs

    def add(
        self,
        name: str,
        summary: str,
        witness: str | Sequence[str],
        how: Rewrite | Replacement | Sequence[Rewrite | Replacement],
        **more: Any,
    ) -> None:
        if isinstance(how, Replacement) and not more.get("needs"):
            more["needs"] = self._needs
        self.append(Fault(f"{self.name}/{name}", summary, witness, how, **more))

    def mistakes(self, *rows: tuple[str, str, str, str], graph: str = "", over: str = "") -> None:
        """Each row is a name, a form, what that is taken for, and an expression that shows it.

        The witness returns that expression after the clauses `over`, on the `graph`.
        """
        for name, form, wrong, shown in rows:
            witness = [*filter(None, [graph]), f"{over} RETURN {shown} AS v".strip()]
            self.add(name, f"{form} is taken for {wrong}", witness, Mistake(form, wrong).rewrite)


class Mistake:
    """One form of expression for another. The variables a to d stand for any expression."""

    def __init__(self, form: str, wrong: str) -> None:
        item = read(f"RETURN {form}").by_key[ast.Item][0]
        self._form, self._wrong = item.node.expression, re.sub(r"\b[a-d]\b", r"$\g<0>", wrong)
        root = read(f"RETURN {form}").sites[item.index + 1]
        at = max(root.constructs, default=None) or type(root.node)
        self.rewrite = Rewrite(at, self.change, lambda site: self.parts(site.node) is not None)

    def parts(self, node: ast.Tree) -> dict[str, Any] | None:
        """What each variable stands for, if the node has the form."""
        found: dict[str, Any] = {}
        return found if _fits(self._form, node, found) else None

    def change(self, node: ast.Tree) -> ast.Tree | None:
        parts = self.parts(node)
        return None if parts is None else expression(self._wrong, **parts)


def _fits(form: Any, node: Any, found: dict[str, Any]) -> bool:
    if isinstance(form, ast.Variable):
        return node is not None and bool(found.setdefault(form.name, node) == node)
    if type(form) is not type(node):
        return False
    if isinstance(form, list):
        pairs = zip(form, node, strict=True)
        return len(form) == len(node) and all(_fits(a, b, found) for a, b in pairs)
    if isinstance(form, ast.Tree):
        names = ast.child_fields(form)
        return all(_fits(getattr(form, name), getattr(node, name), found) for name in names)
    return bool(form == node)


def staged(
    kind: type[ast.Clause],
    wrong: Callable[[Stage, Iterable[Row], Row, Any], Iterable[Row]],
    when: Callable[[Any], object] = lambda _: True,
) -> Replacement:
    """For a kind of clause, `wrong(right, rows, start, clause)` makes the rows that follow it."""

    def stages(real: Real, compiler: QueryCompiler, clause: ast.Clause) -> list[Stage]:
        own: list[Stage] = real(compiler, clause)
        if not isinstance(clause, kind) or not when(clause):
            return own

        def right(rows: Iterable[Row], start: Row) -> Iterable[Row]:
            for stage in own:
                rows = stage(rows, start)
            return rows

        return [lambda rows, start: wrong(right, rows, start, clause)]

    return Replacement(QueryCompiler, "stages", stages)


def first_row_only(right: Stage, rows: Iterable[Row], start: Row, _: Any) -> list[Row]:
    """For `staged`: the clause acts on the first row, and the others pass it by."""
    rows = list(rows)
    done = list(right(rows[:1], start))
    return done + [found | row for row in rows[1:] for found in done]
