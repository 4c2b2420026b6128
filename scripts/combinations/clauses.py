"""Each clause after each other, each beside UNION, and each on no rows and on nulls."""

# A row of a table reads best on one line.
# ruff: noqa: E501

from collections.abc import Iterator
from functools import partial
from random import Random

from cypher5_cases import Case, Feature

from combinations.choices import pick
from combinations.steps import PROJECTIONS, READS, STEPS, WRITES, Builder
from combinations.trials import Draft, best, unique

RETURNS = {
    f"RETURN with {name}": "RETURN" + template.removeprefix("WITH")
    for name, template in PROJECTIONS.items()
    if name not in ("a projection", "groups of nodes")
}
# Each of these is a plainer form of another step, and has its pairs through that one.
_PLAINER = ("a label scan", "a projection", "CREATE of a node", "MERGE of a node")
_PAIRED = {name: step for name, step in STEPS.items() if name not in _PLAINER}
_EDGES = {
    "no rows": "MATCH (@m«:Absent; {v: 0}»)",
    "a null node": "OPTIONAL MATCH (@m:Absent)",
}


def file_name(words: str) -> str:
    return "".join(word.capitalize() for word in words.replace("*", "star").split() if word not in ("a", "an"))  # fmt: skip


def _pair(first: str, second: str, random: Random) -> Draft:
    return Builder(random).open(first).subject(first).subject(second).close()


def _after(first: str) -> Iterator[Case]:
    for second, template in (_PAIRED | RETURNS).items():
        draw = partial(_pair, STEPS[first], template)
        yield from best(f"After {first}: {second}", draw, tries=3 if first in WRITES else 6)


def branch(query: Builder, random: Random) -> list[str]:
    """The clauses of a query, ended so that it can stand beside any other such."""
    ending = pick(
        "RETURN «@x AS c;@x AS c;DISTINCT @x AS c;@x AS c ORDER BY c DESC LIMIT 3»", random
    )
    return query.add(ending).clauses


def _union(step: str, word: str, side: int, random: Random) -> Draft:
    query = Builder(random).open(step).subject(step)
    own, other = branch(query, random), branch(Builder(random).open(chance=1), random)
    first, second = (other, own) if side else (own, other)
    shift = side * (len(first) + 1)
    subjects = [[place + shift for place in query.subjects[0]], [len(first)]]
    query.clauses, query.subjects = [*first, word, *second], subjects
    return query.draft()


def _unions() -> Iterator[Case]:
    for name, step in _PAIRED.items():
        for word in ("UNION", "UNION ALL"):
            # What a branch sees of another's writes is open, so a write stands last.
            for side in (1,) if name in WRITES else (0, 1):
                title = f"{'After' if side else 'Before'} {word}: {name}"
                yield from best(title, partial(_union, step, word, side), tries=3)


def _at_edges() -> Iterator[Case]:
    """Here a clause should change little or nothing, so no weakening is asked to matter."""
    for edge, opening in _EDGES.items():
        for name, step in (READS | WRITES | RETURNS).items():
            title = f"On {edge}: {name}"
            random = Random(title)
            for _ in range(10):
                draft = Builder(random).add(opening).add(step).close(title)
                if (draft.is_compact() or draft.is_empty()) and draft.is_determined():
                    yield draft.case()
                    break


FEATURES = {
    **{
        f"clauses/{file_name(first)}": Feature(f"Each clause after {first}", unique(_after(first)))
        for first in _PAIRED
    },
    "clauses/Union": Feature("Each clause on each side of a union", unique(_unions())),
    "clauses/Edges": Feature("Each clause on no rows and on null nodes", unique(_at_edges())),
}
