"""Why an engine's cases did not pass: their groups, each with a title and its smallest example."""

from collections import Counter
from collections.abc import Mapping, Sequence

from graphtck.cypher.causes.symptoms import DETAIL, KIND, MESSAGE, STAGE, symptom_of
from graphtck.cypher.causes.traits import Role, Traits
from graphtck.cypher.judging.judge import Outcome, Verdict
from graphtck.cypher.reading.cases import CypherCase
from graphtck.results.causes import settled
from graphtck.results.grouping import Clues, Group, Sign, Trait, Weights, group
from graphtck.results.report import Cause
from graphtck.results.text import count, listed, shorten

Results = Mapping[str, tuple[CypherCase, Verdict]]

# Tuned with scripts/score_causes.py.
WEIGHTS = Weights(
    signs=[Sign(1, 0.3), Sign(1, 1), Sign(1.5, 1.5), Sign(4, 0.5)],
    cause=-3,
    passes=0.5,
    slack=0.3,
    crowded_slack=1.5,
)
_MOST = 0.7
"""The share of a cause's cases that its title must be true of."""
_QUOTED_CHARACTERS = 80


def causes_of(judged: Sequence[tuple[CypherCase, Verdict]]) -> list[Cause]:
    """`judged` has the passes too, in an order that is the same on every run."""
    if all(verdict.outcome is Outcome.PASS for _, verdict in judged):
        return []
    traits = Traits(case for case, _ in judged)
    clues = [_clues(case, verdict, traits) for case, verdict in judged]
    results = {case.id: (case, verdict) for case, verdict in judged}
    return settled(_cause(each, results) for each in group(clues, WEIGHTS))


def _clues(case: CypherCase, verdict: Verdict, traits: Traits) -> Clues:
    scenario = ":".join(case.id.split(":")[:2])
    if verdict.outcome is Outcome.PASS:
        return Clues(case.id, scenario, traits.of(case))
    symptom = symptom_of(verdict)
    in_setup = verdict.refusal and not verdict.check
    own = traits.of_setup(case) if in_setup else traits.of(case)
    # Each check that an engine leaves out is a piece of work of its own.
    unmade_check = verdict.outcome is Outcome.WRONG_ERROR and not verdict.refusal
    return Clues(case.id, scenario, own, symptom, symptom.detail if unmade_check else "")


def _cause(found: Group, results: Results) -> Cause:
    example = min(found.typical(), key=lambda each: sum(map(len, results[each.id][0].queries)))
    case, verdict = results[example.id]
    what = next(filter(None, (found.usual(at, _MOST) for at in (DETAIL, KIND, STAGE))), "Failures")
    title = " ".join(filter(None, (what, _where(_named(found))))).removesuffix(",")
    if found.usual(MESSAGE, _MOST):
        title += f": {shorten(str(verdict.refusal or verdict.reason), _QUOTED_CHARACTERS)}"
    return Cause(
        title=title,
        cases=[each.id for each in found.members],
        example=example.id,
        evidence=_evidence(found, case),
    )


def _named(found: Group) -> list[Trait]:
    """The traits for a title. A file of the kit may explain best, but a construct says more."""
    traits = [each for each in found.traits if each.role != Role.ERROR]
    if found.members[0].apart or any(each.role in _CONSTRUCTS for each in traits):
        return traits
    return [*[each for each in found.telling if each.role in _CONSTRUCTS][:1], *traits]


_CONSTRUCTS = (Role.QUERY, Role.ANYWHERE)


def _where(traits: Sequence[Trait]) -> str:
    def names(*roles: Role) -> str:
        return listed(list(dict.fromkeys(each.name for each in traits if each.role in roles)))

    parts = {
        "with {}": names(*_CONSTRUCTS),
        "in {}": names(Role.PLACE),
        "where the answer has {}": names(Role.ANSWER),
        "that expect {}": names(Role.ERROR),
    }
    return " ".join(words.format(found) for words, found in parts.items() if found)


def _evidence(found: Group, example: CypherCase) -> str:
    size, sentences = len(found.members), []
    if where := _where(found.traits):
        sentences.append(f"Of the cases {where}, {size:,} fail so and {found.passing:,} pass.")
    if len({each.family for each in found.members}) == 1:
        sentences.append(f"The scenario is: {example.title.removesuffix('.')}.")
    if len(details := Counter(each.symptom[DETAIL] for each in found.members)) > 1:
        usual = details.most_common(3)
        shown = [f"{words.removesuffix(',')} ({number:,})" for words, number in usual]
        rest = f", and {count(len(details) - 3, 'other way')}" if len(details) > 3 else ""
        sentences.append(f"It shows as: {'; '.join(shown)}{rest}.")
    return " ".join(sentences)
