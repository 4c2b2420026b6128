import pytest

from graphtck.memory.tiers import earned
from graphtck.results.report import Case


def results(**changes):
    """B0-1, S0-1 and G0-9 at 1.0; B2, S2, ten Gold MUSTs M0-9 and ten SHOULDs H0-9 at 1.1."""
    rows = [(f"{t[0].upper()}{n}", t, "1.0", "MUST") for t in ("bronze", "silver") for n in (0, 1)]
    rows += [(f"G{n}", "gold", "1.0", "MUST") for n in range(10)]
    rows += [("B2", "bronze", "1.1", "MUST"), ("S2", "silver", "1.1", "MUST")]
    rows += [(f"M{n}", "gold", "1.1", "MUST") for n in range(10)]
    rows += [(f"H{n}", "gold", "1.1", "SHOULD") for n in range(10)]
    rows += [("N0", None, "1.1", "MUST")]
    cases = []
    for id_, tier, since, level in rows:
        outcome, _, cause = changes.get(id_, "pass").partition(" ")
        cases.append(
            Case(id=id_, tier=tier, since=since, level=level, outcome=outcome, cause=cause)
        )
    return cases


def each(prefix, count, outcome):
    return {f"{prefix}{n}": outcome for n in range(count)}


@pytest.mark.parametrize(
    ("changes", "at_1_0", "at_1_1"),
    [
        ({}, "gold", "gold"),
        ({"N0": "fail"}, "gold", "gold"),
        ({"B0": "fail"}, None, None),
        ({"B0": "not_run"}, None, None),
        ({"B0": "unsupported add_fact"}, None, None),
        ({"B2": "fail"}, "gold", None),
        ({"S0": "fail"}, "bronze", "bronze"),
        ({"S2": "not_run"}, "gold", "bronze"),
        ({"S0": "unsupported start_trace"}, "bronze", "bronze"),
        ({"S0": "unsupported add_relationship"}, "gold", "gold"),
        (each("G", 2, "fail"), "gold", "silver"),
        (each("G", 3, "fail"), "silver", "silver"),
        (each("G", 2, "unsupported get_similar_traces"), "gold", "gold"),
        (each("G", 3, "unsupported get_similar_traces"), "silver", "silver"),
        (each("G", 3, "not_run"), "silver", "silver"),
        ({"M0": "fail"}, "gold", "silver"),
        ({"M0": "not_run"}, "gold", "silver"),
        (each("H", 6, "fail"), "gold", "gold"),
        (each("H", 7, "fail"), "gold", "silver"),
    ],
)
def test_earned(changes, at_1_0, at_1_1):
    cases = results(**changes)
    assert (earned(cases, "1.0"), earned(cases, "1.1")) == (at_1_0, at_1_1)


def test_no_cases_earn_nothing():
    assert earned([], "1.0") is None
