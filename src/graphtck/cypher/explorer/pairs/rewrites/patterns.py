"""Other ways to match the same. What these add is called `x` and a number."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps
from itertools import count, product
from typing import Any

from graphtck.cypher.explorer.pairs.meaning import is_row_by_row, new_names, scope_after, spelled
from graphtck.cypher.explorer.pairs.rewrites.twins import Twin, Twins, clauses_of, instead, union
from graphtck.cypher.explorer.pairs.tree import (
    Link,
    Literal,
    Match,
    Node,
    Pattern,
    Query,
    Variable,
    edits,
    find,
    operand,
    spliced,
    swapped,
    term,
    text,
)


def _each_part(kind: type) -> Callable[[Callable[[Any], Iterator[Any]]], Twins]:
    """Makes a rewrite of a function that gives the equivalents of one part."""

    def rewrite(equivalents: Callable[[Any], Iterator[Any]]) -> Twins:
        @wraps(equivalents)
        def twins(query: Query) -> Iterator[Twin]:
            for new in edits(query, lambda p: equivalents(p) if isinstance(p, kind) else ()):
                yield Twin(text(new))

        return twins

    return rewrite


@_each_part(Pattern)
def reverse(pattern: Pattern) -> Iterator[Pattern]:
    if pattern.links and not pattern.name:
        links = tuple(replace(link, direction=-link.direction) for link in pattern.links[::-1])
        yield Pattern(pattern.nodes[::-1], links)


@_each_part(Match)
def reorder(match: Match) -> Iterator[Match]:
    if match.patterns[1:]:
        yield replace(match, patterns=match.patterns[::-1])


@_each_part(Pattern)
def count_hops(pattern: Pattern) -> Iterator[Pattern]:
    for index, link in enumerate(pattern.links):
        if link.lengths == (2, 2):
            nodes = spliced(pattern.nodes, index, pattern.nodes[index], Node())
            hop = replace(link, lengths=None)
            yield Pattern(nodes, spliced(pattern.links, index, hop, hop), pattern.name)
        elif not link.lengths and not link.name:
            links = spliced(pattern.links, index, replace(link, lengths=(1, 1)))
            yield replace(pattern, links=links)


@_each_part(Match)
def quantify(match: Match) -> Iterator[Match]:
    # One clause may not hold both spellings.
    ranged = [link for link in find(match, Link) if link.lengths]
    if len(ranged) == 1 and (lengths := ranged[0].lengths):
        times = f"{{{lengths[0]},{lengths[1] or ''}}}"
        for around in (("", times), (" (()", f"()){times} ")):
            yield swapped(match, ranged[0], replace(ranged[0], lengths=None, around=around))


@_each_part(Match)
def label_logic(match: Match) -> Iterator[Match]:
    for node in find(match, Node):
        if labels := "&".join(node.labels):
            for same in (f"{labels}&%", f"!(!({labels}))", f"({labels})|Absent"):
                new = swapped(match, node, replace(node, labels=(same,)))
                if ":A:B" not in str(new):
                    yield new


def _named(match: Match) -> Match:
    """With a name for each node, and for each relationship of length one."""
    names = (f"x{number}" for number in count(1))
    patterns = (
        Pattern(
            tuple(replace(node, name=node.name or next(names)) for node in pattern.nodes),
            tuple(
                r if r.lengths or r.name else replace(r, name=next(names)) for r in pattern.links
            ),
            pattern.name,
        )
        for pattern in match.patterns
    )
    return replace(match, patterns=tuple(patterns))


def _named_matches(query: Query) -> Iterator[tuple[Query, int, Match]]:
    full = spelled(query)
    return ((full, index, _named(match)) for index, match in clauses_of(full, Match))


def _also(match: Match, *tests: str) -> Match:
    every = [*tests, *([operand(match.where)] if match.where else [])]
    return replace(match, where=Literal(" AND ".join(every), "test") if every else None)


def name_elements(query: Query) -> Iterator[Twin]:
    for full, index, match in _named_matches(query):
        if match != full[index]:
            yield instead(full, index, match)
        first = match.patterns[0]
        if first.links and not first.name:
            yield instead(full, index, swapped(match, first, replace(first, name="x0")))


def _cuts(match: Match) -> Iterator[tuple[Pattern, ...]]:
    """Its patterns, with one of them cut in two at a node."""
    for index, pattern in enumerate(match.patterns):
        for at in range(len(pattern.links) * (not pattern.name)):
            left = Pattern(pattern.nodes[: at + 1], pattern.links[:at])
            nodes = (Node(pattern.nodes[at].name), *pattern.nodes[at + 1 :])
            yield spliced(match.patterns, index, left, Pattern(nodes, pattern.links[at:]))


def split_pattern(query: Query) -> Iterator[Twin]:
    for full, index, match in _named_matches(query):
        for patterns in _cuts(match):
            yield instead(full, index, replace(match, patterns=patterns))


def split_clause(query: Query) -> Iterator[Twin]:
    for full, index, match in _named_matches(query):
        for first, *rest in () if match.optional else (match.patterns, *_cuts(match)):
            # Only within one clause do relationships differ without being told to.
            rivals = list(product(first.links, find(tuple(rest), Link)))
            if rest and all(one.name and other.name for one, other in rivals):
                tests = (f"{one.name} <> {other.name}" for one, other in rivals)
                second = _also(replace(match, patterns=tuple(rest)), *tests)
                yield instead(full, index, Match((first,)), second)


def expand_range(query: Query) -> Iterator[Twin]:
    for index, match in clauses_of(query, Match):
        for link in find(match, Link) if _distributes(query, index, match) else ():
            low, high = link.lengths or (1, 1)
            if low != high:
                ranges: list[tuple[int, int | None]] = [(n, n) for n in range(low, (high or 1) + 1)]
                ranges += [] if high else [(2, None)]
                parts = ([swapped(match, link, replace(link, lengths=each))] for each in ranges)
                yield union(query, index, parts)


def both_directions(query: Query) -> Iterator[Twin]:
    for full, index, match in _named_matches(query):
        for pattern in match.patterns if _distributes(full, index, match) else ():
            for left, link, right in zip(
                pattern.nodes, pattern.links, pattern.nodes[1:], strict=False
            ):
                if not link.direction and not link.lengths:
                    out, back = (swapped(match, link, replace(link, direction=d)) for d in (1, -1))
                    # A loop matches once.
                    yield union(full, index, [[out], [_also(back, f"{left.name} <> {right.name}")]])


def _distributes(query: Query, index: int, match: Match) -> bool:
    return not match.optional and is_row_by_row(query, index)


def labels_to_where(query: Query) -> Iterator[Twin]:
    for full, index, match in _named_matches(query):
        for node in find(match, Node):
            if tests := [f"{node.name}:{label}" for label in node.labels]:
                bare = swapped(match, node, replace(node, labels=()))
                yield instead(full, index, _also(bare, *tests))
        for link in find(match, Link):
            if link.name and link.types:
                bare = swapped(match, link, replace(link, types=()))
                yield instead(full, index, _also(bare, f"type({link.name}) IN {list(link.types)}"))


def properties_to_where(query: Query) -> Iterator[Twin]:
    for full, index, match in _named_matches(query):
        elements: list[Node | Link] = [*find(match, Node), *find(match, Link)]
        for element in elements:
            if element.name and element.entries:
                bare = swapped(match, element, replace(element, entries=()))
                tests = (f"{element.name}.{e.key} = {operand(e.value)}" for e in element.entries)
                yield instead(full, index, _also(bare, *tests))


def where_into_pattern(query: Query) -> Iterator[Twin]:
    for full, index, match in _named_matches(query):
        if match.where and all(v.type != "path" for v in find(match.where, Variable)):
            node = match.patterns[-1].nodes[-1]
            inside = swapped(match, node, replace(node, inner=f" WHERE {match.where}"))
            yield instead(full, index, replace(inside, where=None))


def join_by_equality(query: Query) -> Iterator[Twin]:
    full = spelled(query)
    for index, match in clauses_of(full, Match):
        bound = set(scope_after(full[:index]))
        elements: list[Node | Link] = [*find(match, Node), *find(match, Link)]
        for element in elements:
            if element.name in bound:
                apart = swapped(match, element, replace(element, name="x1"))
                yield instead(full, index, _also(apart, f"x1 = {element.name}"))
            bound.update(filter(None, [element.name]))


def toggle_optional(query: Query) -> Iterator[Twin]:
    for full, index, match in _named_matches(query):
        for name in new_names(spliced(full, index, match), index)[:1]:
            if not match.optional:
                found = f"WITH * WHERE {name} IS NOT NULL"
                yield instead(full, index, replace(match, optional=True), found)
            elif is_row_by_row(full, index):
                lost = f"WITH * WHERE {name} IS NULL"
                yield union(full, index, [[replace(match, optional=False)], [match, lost]])


def shortest(one: str, every: str) -> Twins:
    """The shortest paths along the first relationship of a query, against all of its paths."""

    def twins(query: Query) -> Iterator[Twin]:
        for pattern in [p for p in find(query[0], Pattern) if p.links][:1]:
            link = pattern.links[0]
            lengths = link.lengths if link.lengths and link.lengths[0] == 1 else (1, 3)
            a, b = (
                replace(node, name=name) for node, name in zip(pattern.nodes, "ab", strict=False)
            )
            steps = Link("", link.types, (), link.direction, lengths)
            ends = Match((Pattern((a,)), Pattern((b,))), term("a.id < 6 AND a <> b"))
            path, pair = f"(a){steps}(b)", "RETURN a.id AS start, b.id AS stop"
            paths = f"{ends}\nMATCH p = {path}"
            yield Twin(
                f"{ends}\nMATCH p = {one.format(path)}\n{pair}, length(p) AS least",
                f"{paths}\n{pair}, min(length(p)) AS least",
                keeps_order=False,
            )
            yield Twin(
                f"{ends}\nMATCH p = {every.format(path)}\n{pair}, count(*) AS ties",
                f"{paths}\nWITH a, b, min(length(p)) AS least, collect(length(p)) AS each\n"
                f"{pair}, size([x IN each WHERE x = least]) AS ties",
                keeps_order=False,
            )

    return twins
