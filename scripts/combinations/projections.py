"""Every set of modifiers that one WITH or RETURN can have."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from cypher5_cases import Case, Feature

from combinations.choices import pick
from combinations.graphs import SMALL
from combinations.trials import Draft, best, unique

# What is projected, the keys that sort it totally, and the columns that it leaves.
_ITEMS = {
    "one column": ("x", ["x"], "x"),
    "two columns": ("x, y", ["x", "y"], "x, y"),
    "an expression": ("«x % 3;x / 2;x + y» AS z", ["«z;-z»"], "z"),
    "a star": ("*", ["x", "y"], "x, y"),
    "a star and more": ("*, x + y AS z", ["z", "x", "y"], "x, y, z"),
    "groups": ("x, «count(*);count(y);sum(y);count(DISTINCT y)» AS z", ["z", "x"], "x, z"),
    "a sort key that is not projected": ("x", ["«y;y % 2;x + y»", "x"], "x"),
}
_SORTS = {"": None, "ORDER BY": "", "ORDER BY DESC": " DESC"}
_PAGES = {
    "": "",
    "SKIP": " SKIP «1;2;3»",
    "LIMIT": " LIMIT «2;3;4»",
    "SKIP and LIMIT": " SKIP «1;2» LIMIT «2;3»",
}


def _source(random: Random) -> str:
    if random.random() < 0.25:
        return pick("MATCH (a)«-->;<--;-[:T]-»(b) WITH a.v AS x, b.v AS y", random)
    values = [[random.choice("1234n"), random.choice("1123n")] for _ in range(7)]
    rows = ", ".join(f"[{x}, {y}]" for x, y in random.sample(values + values[:3], 10))
    return f"UNWIND [{rows.replace('n', 'null')}] AS r WITH r[0] AS x, r[1] AS y"


def _draft(word: str, items: str, sort: str, page: str, where: str, random: Random) -> Draft:
    projected, keys, columns = _ITEMS[items]
    clause = f"{word} {projected}"
    if sort:
        first, *rest = keys
        clause += " ORDER BY " + ", ".join([first + _SORTS[sort], *(f"{k}«; DESC»" for k in rest)])
    clause += _PAGES[page]
    if where:
        clause += f" WHERE {columns[-1]} «> 1;<> 2;< 3;<= 1»"
    # Without a sort, only the number of the rows on a page is fixed.
    ending = "RETURN count(*)" if page and not sort else f"RETURN {columns}"
    after = [] if word.startswith("RETURN") else [ending]
    clauses = [_source(random), pick(clause, random), *after]
    return Draft("", clauses, random.choice(SMALL) if "MATCH" in clauses[0] else None, [[1]])


def _cases(keyword: str, where: str) -> Iterator[Case]:
    for distinct, items, sort, page in product(("", "DISTINCT"), _ITEMS, _SORTS, _PAGES):
        hidden = items == "a sort key that is not projected"
        invalid = hidden and (distinct or not sort)
        is_open = page and not sort and (where or keyword == "RETURN")
        idle = (keyword == "WITH" and sort and not page) or (distinct and items == "groups")
        if not (invalid or is_open or idle):
            word = f"{keyword} {distinct}".strip()
            title = ", ".join(filter(None, [f"{word} of {items}", sort, page, where]))
            yield from best(title, partial(_draft, word, items, sort, page, where), tries=12)


FEATURES = {
    "projections/Return": Feature("The modifiers of RETURN", unique(_cases("RETURN", ""))),
    "projections/With": Feature("The modifiers of WITH", unique(_cases("WITH", ""))),
    "projections/WithWhere": Feature("The same, with WHERE", unique(_cases("WITH", "WHERE"))),
}
