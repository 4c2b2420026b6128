"""The grouping itself, on cases whose traits and symptoms are given."""

import random

from graphtck.results.grouping import Clues, Sign, Trait, Weights, group

WEIGHTS = Weights(signs=[Sign(1.5, 0.5)], cause=-1, passes=0.5, slack=0.3, crowded_slack=1.5)
NAMES = "abcdefghijklmnop"


def cases(symptom_of, size=600, seed=0):
    """Each holds three of the traits. `symptom_of` gives a failure's words from their names."""
    rng, found = random.Random(seed), []
    for number in range(size):
        names = set(rng.sample(NAMES, 3))
        traits = frozenset(Trait(name, "query", 3) for name in names)
        symptom = tuple(filter(None, [symptom_of(names)]))
        found.append(Clues(str(number), str(number), traits, symptom))
    return found


def stories(given):
    return sorted(sorted(trait.name for trait in each.traits) for each in group(given, WEIGHTS))


def test_two_faults_with_one_message_are_told_apart_by_what_their_cases_hold():
    given = cases(lambda names: "internal error" if names & {"a", "b"} else "")

    assert stories(given) == [["a"], ["b"]]


def test_a_construct_that_never_works_is_one_cause_whatever_its_messages():
    given = cases(lambda names: f"cannot do {sorted(names)}" if "a" in names else "")

    assert stories(given) == [["a"]]


def test_a_fault_that_needs_two_constructs_names_both():
    given = cases(lambda names: "wrong" if names >= {"c", "d"} else "", size=2000)

    [found] = group(given, WEIGHTS)

    assert (sorted(trait.name for trait in found.traits), found.passing) == (["c", "d"], 0)


def test_failures_that_are_declared_apart_never_share_a_cause():
    given = cases(lambda names: "no error" if "a" in names else "")
    given = [each._replace(apart=str(int(each.id) % 2)) for each in given]

    found = group(given, WEIGHTS)

    assert sorted({each.apart for each in one.members}.pop() for one in found) == ["0", "1"]
    assert all(len({each.apart for each in one.members}) == 1 for one in found)


def test_each_failure_is_in_one_group_even_among_thousands_of_messages():
    rng = random.Random(1)
    given = cases(lambda _: str(rng.random()) if rng.random() < 0.7 else "", size=3000)

    members = [each.id for one in group(given, WEIGHTS) for each in one.members]

    assert sorted(members) == sorted(each.id for each in given if each.symptom)


def test_passes_alone_have_no_cause():
    assert group(cases(lambda _: ""), WEIGHTS) == []


def test_a_symptom_that_repeats_in_many_places_leaves_room_for_a_small_fault():
    def place(name, size, words):
        own = frozenset([Trait(name, "file", 3)])
        return [Clues(f"{name}{n}", f"{name}{n}", own, words) for n in range(size)]

    spoilt = [case for name in NAMES for case in place(name, 5, ("wrong letter case",))]
    given = [*spoilt, *place("small", 2, ("crash",)), *place("sound", 3000, ())]

    found = group(given, WEIGHTS)

    assert len(found) <= 10
    assert ["small0", "small1"] in [sorted(case.id for case in each.members) for each in found]
