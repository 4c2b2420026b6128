"""Why a store's scenarios did not pass: their groups, each with a title and an example."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum

from graphtck.contract.methods import METHODS
from graphtck.memory.registry import Scenario, load_scenarios
from graphtck.memory.symptoms import Kind
from graphtck.results.causes import settled, smallest
from graphtck.results.grouping import Clues, Group, Sign, Trait, Weights, group
from graphtck.results.report import Case, Cause
from graphtck.results.text import first, listed, shorten

# Tuned with scripts/score_causes.py.
WEIGHTS = Weights(
    signs=[Sign(2, 0.5), Sign(2, 0.1), Sign(1.5, 0.2), Sign(0, 0.2)],
    cause=-5,
    passes=0.15,
    slack=0.3,
    crowded_slack=1.5,
)
METHOD, FIELD, KIND = range(3)
_MOST = 0.7
"""The share of a cause's cases that its title must be true of."""
_LISTED = 5
_QUOTED_CHARACTERS = 120
_WORDS: dict[str, str] = {
    Kind.RAISED: "fails with an error",
    Kind.NO_ANSWER: "gives no answer",
    Kind.MALFORMED: "gives a malformed {}",
    Kind.ACCEPTED: "accepts what it must refuse",
    Kind.SHARED: "shares objects with its caller",
    Kind.MISSING: "leaves out records",
    Kind.EXTRA: "returns records that do not belong",
    Kind.ORDER: "returns records in the wrong order",
    Kind.RANKING: "does not put the best match first",
    Kind.ID: "gives a wrong or repeated id",
    Kind.TIME: "gives a wrong time in its {}",
    Kind.LOST: "gives an empty {}",
    Kind.INVENTED: "gives a {} where none is due",
    Kind.CUT: "gives its {} cut short",
    Kind.SPACES: "changes white space in its {}",
    Kind.CASE: "changes the letter case of its {}",
    Kind.TEXT: "gives other text in its {}",
    Kind.TYPE: "changes the type of a value in its {}",
    Kind.NUMBER: "gives a wrong number in its {}",
    Kind.FLAG: "confuses true and false in its {}",
    Kind.KEYS: "gives other keys in its {}",
    Kind.ITEMS: "gives other items in its {}",
}


class Role(StrEnum):
    CALL = "call"
    AREA = "area"
    TOPIC = "topic"
    MANNER = "manner"


_COSTS = {Role.CALL: 2.0, Role.AREA: 3.0, Role.TOPIC: 3.0, Role.MANNER: 2.0}


def causes_of(cases: Sequence[Case], words: Callable[[str], str] = str) -> list[Cause]:
    """`words` puts a sentence into the terms of the subject's own interface."""
    by_id, scenarios = {case.id: case for case in cases}, {s.id: s for s in load_scenarios()}
    clues = [_clues(c, scenarios[c.id]) for c in cases if c.outcome in ("pass", "fail")]
    found = [*(_cause(each, by_id) for each in group(clues, WEIGHTS)), *_lacks(cases)]
    for cause in found:
        cause.title, cause.evidence = words(cause.title), words(cause.evidence)
    return settled(found)


def _lacks(cases: Sequence[Case]) -> Iterator[Cause]:
    """What stopped an unsupported scenario is known, so nothing has to be inferred."""
    stopped: dict[str, list[Case]] = {}
    for case in cases:
        if case.outcome == "unsupported":
            stopped.setdefault(case.cause, []).append(case)
    for lack, own in stopped.items():
        evidence = "A scenario stops at the first method that it misses." if lack in METHODS else ""
        if own[0].inherent:
            evidence = "No store behind this interface could do otherwise."
        yield Cause(
            title=own[0].message,
            cases=[case.id for case in own],
            example=own[0].id,
            evidence=evidence,
        )


def _clues(case: Case, scenario: Scenario) -> Clues:
    module = scenario.test_id.partition("::")[0]
    names = {
        Role.CALL: scenario.methods,
        Role.AREA: [scenario.area],
        Role.TOPIC: [module],
        Role.MANNER: ["calls overlap"] * scenario.overlaps + ["it is killed"] * scenario.kills,
    }
    traits = frozenset(Trait(n, role, _COSTS[role]) for role in names for n in names[role])
    if case.outcome == "pass":
        return Clues(case.id, case.id, traits)
    method, field, kind = (case.symptom.get(key, "") for key in ("method", "field", "kind"))
    area = METHODS[method].area.value if method in METHODS else ""
    return Clues(case.id, case.id, traits, (method, field, kind or Kind.OTHER, area))


def _cause(found: Group, cases: Mapping[str, Case]) -> Cause:
    example = smallest(cases[each.id] for each in found.typical())
    methods = Counter(filter(None, (each.symptom[METHOD] for each in found.members)))
    title = _what(found, methods, example)
    # A fault of a write shows in the reads that follow it, so a title names both.
    if calls := [t.name for t in found.traits if t.role == Role.CALL and t.name not in methods]:
        title += f", where the scenario calls {listed(calls)}"
    for trait in found.traits:
        if trait.role == Role.MANNER:
            title += f", when {trait.name}"
    if len(found.members) == 1 or not (calls or found.usual(FIELD, _MOST)):
        title += f" ({'as in: ' * (len(found.members) > 1)}{example.title})"
    return Cause(
        title=title,
        cases=[each.id for each in found.members],
        example=example.id,
        evidence=_evidence(found, methods, [cases[each.id] for each in found.members]),
    )


def _what(found: Group, methods: Counter[str], example: Case) -> str:
    """The method that most often shows it, and how."""
    field, kind = found.usual(FIELD, _MOST), found.usual(KIND, _MOST)
    if not methods:
        return "No order of the calls explains their replies" if kind == Kind.RACE else "A failure"
    method = methods.most_common(1)[0][0]
    if kind == Kind.RAISED and example.symptom.get("method") == method:
        return shorten(example.message, _QUOTED_CHARACTERS)
    words = _WORDS.get(kind, "gives a wrong {}").format(f"`{field}`" if field else "reply")
    return f"{method} {words}"


def _evidence(found: Group, methods: Counter[str], cases: Sequence[Case]) -> str:
    if len(cases) == 1:
        return ""
    sentences = []
    if methods:
        through = [f"{method} ({times})" for method, times in methods.most_common()]
        sentences.append(f"It shows in {listed(first(through, _LISTED))}.")
    clauses = [name for name, _ in Counter(case.clause or "" for case in cases).most_common()]
    return " ".join([*sentences, f"It breaks {listed(first(clauses, _LISTED))}."])
