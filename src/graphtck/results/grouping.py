"""Groups failures by likely cause, from what the failing cases share and the passing ones lack.

A group is scored by how well one story explains it: that the cases with some traits fail, at some
rate, with symptoms that repeat. The score is that story's log probability, in nats. Failures begin
in small groups, and two groups join while one story explains them better than two do.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import count
from math import inf, lgamma, log, sqrt
from operator import and_
from typing import NamedTuple

_MOST_TRAITS = 3
"""Of one story."""
_THRIFT = 0.3
"""How much a trait's cost counts when the next trait of a story is picked."""
_RARE = 0.25
"""A trait is telling if at most this share of the comparable passes have it."""
_SCREEN = 10
"""With more groups than a reader sees at once, doubtful ones are joined too."""
_BATCHES = (8, 24)
_MOST_GROUPS = 100
"""Every pair of so many groups is tried. More are first joined in batches of similar symptoms."""


class Trait(NamedTuple):
    """Something that a case holds or does."""

    name: str
    role: str
    cost: float
    """How unlikely it is, beforehand, to be what a fault depends on. One that costs nothing says
    which cases are comparable at all."""


class Sign(NamedTuple):
    """How much one position of a symptom tells."""

    surprise: float
    """How unlikely it is that two unrelated faults agree in it."""
    variety: float
    """How readily one fault shows differently in it."""


@dataclass(frozen=True)
class Weights:
    signs: Sequence[Sign]
    cause: float
    """The cost of one more cause. Below 0, it keeps small groups apart."""
    passes: float
    """What a passing case counts for against a story. Cases are not independent, so below 1."""
    slack: float
    """What joining may lose for each case, since one fault does not strike at an even rate."""
    crowded_slack: float
    """The same, while there are more groups than fit on a screen."""


class Clues(NamedTuple):
    """What one judged case tells."""

    id: str
    family: str
    """Cases of one family, such as the rows of an outline, are little more evidence than one."""
    traits: frozenset[Trait]
    symptom: tuple[str, ...] = ()
    """Empty for a pass."""
    apart: str = ""
    """Failures that differ in this never share a cause, unless one has none."""


@dataclass(frozen=True)
class Group:
    members: list[Clues]
    traits: list[Trait]
    """What they share and passing cases mostly lack, the most telling first."""
    passing: int
    """The comparable cases that have those traits too, and pass."""
    telling: list[Trait]
    """Each trait that all of them have and most comparable passes lack, the rarest first."""

    def typical(self) -> list[Clues]:
        """The members with the commonest symptom."""
        ((symptom, _),) = Counter(each.symptom for each in self.members).most_common(1)
        return [each for each in self.members if each.symptom == symptom]

    def usual(self, position: int, share: float) -> str:
        """What at least that share of the symptoms has in this position, if anything."""
        ((value, times),) = Counter(m.symptom[position] for m in self.members).most_common(1)
        return value if times >= share * len(self.members) else ""


def group(cases: Sequence[Clues], weights: Weights) -> list[Group]:
    """Each failure is in one group. The result depends on nothing but the arguments."""
    families: dict[Hashable, list[Clues]] = defaultdict(list)
    for case in cases:
        if case.symptom:
            families[case.apart, case.symptom, case.family].append(case)
    if not families:
        return []
    stories = _Stories(cases, weights)
    groups = [stories.seed(members) for members in families.values()]
    for size in _BATCHES:
        if len(groups) > _MOST_GROUPS * size // _BATCHES[-1]:
            groups.sort(key=lambda each: (each.apart, each.members[0].symptom))
            batches = (groups[at : at + size] for at in range(0, len(groups), size))
            groups = [each for batch in batches for each in _joined(batch, stories, 0)]
    groups.sort(key=lambda each: -len(each.members))
    largest = _joined(groups[:_MOST_GROUPS], stories, weights.slack)
    # A fault that spoils some values of a kind has no traits to show, only a symptom that repeats.
    if len({each.symptom for each in largest}) <= _SCREEN:
        largest = _joined(largest, stories, inf, down_to=_SCREEN, only_alike=True)
    largest = _joined(largest, stories, weights.crowded_slack, down_to=_SCREEN)
    return list(map(stories.told, _by_story([*largest, *groups[_MOST_GROUPS:]], stories)))


class _Cluster(NamedTuple):
    members: list[Clues]
    shared: int
    """A bit for each trait that all members have."""
    weight: float
    """How many independent cases they are worth."""
    signs: list[Counter[str]]
    apart: str
    fit: float
    """The score of its best story, without the symptoms."""

    @property
    def symptom(self) -> tuple[str, ...]:
        """The commonest value in each position."""
        return tuple(max(sign, key=sign.__getitem__, default="") for sign in self.signs)


class _Story(NamedTuple):
    traits: tuple[int, ...]
    passes: int
    cost: float


class _Stories:
    """Sets of traits, and of the passing cases that have a trait, are the bits of integers."""

    def __init__(self, cases: Sequence[Clues], weights: Weights) -> None:
        self._weights = weights
        self._index(cases)
        self._costs = [trait.cost for trait in self._traits]
        self._free = sum(1 << place for place, cost in enumerate(self._costs) if not cost)
        self._known: dict[int, list[_Story]] = {}

    def _index(self, cases: Sequence[Clues]) -> None:
        self._traits = sorted(frozenset().union(*{c.traits for c in cases if c.symptom}))
        self._place = {trait: place for place, trait in enumerate(self._traits)}
        self._passes = Counter((c.family, c.traits) for c in cases if not c.symptom)
        self._everyone = (1 << len(self._passes)) - 1
        self._holders = [0] * len(self._traits)
        for number, (_, traits) in enumerate(self._passes):
            bit = 1 << number
            for place in map(self._place.get, traits):
                if place is not None:
                    self._holders[place] |= bit

    def seed(self, members: list[Clues]) -> _Cluster:
        kinds = {case.traits for case in members}
        shared = sum(1 << self._place[trait] for trait in frozenset.intersection(*kinds))
        signs = [Counter(filter(None, [value])) for value in members[0].symptom]
        weight = sqrt(len(kinds))
        return _Cluster(
            members, shared, weight, signs, members[0].apart, self._fit(shared, weight)[0]
        )

    def joined(self, a: _Cluster, b: _Cluster) -> _Cluster:
        signs = [ours + theirs for ours, theirs in zip(a.signs, b.signs, strict=True)]
        shared, weight = a.shared & b.shared, a.weight + b.weight
        fit = self._fit(shared, weight)[0]
        return _Cluster(a.members + b.members, shared, weight, signs, a.apart or b.apart, fit)

    def gain(self, a: _Cluster, b: _Cluster) -> float:
        """What one story for both scores above two, for each case of about the smaller."""
        if a.apart and b.apart and a.apart != b.apart:
            return -inf
        weight = a.weight + b.weight
        gain = self._weights.cause + self._fit(a.shared & b.shared, weight)[0] - a.fit - b.fit
        for ours, theirs, sign in zip(a.signs, b.signs, self._weights.signs, strict=True):
            if ours and theirs:
                gain += _agreement(ours, theirs, sign)
        return gain / (2 * a.weight * b.weight / weight)

    def _fit(self, shared: int, failing: float) -> tuple[float, _Story]:
        if shared not in self._known:
            self._known[shared] = list(self._candidates(shared))
        scored = []
        for story in self._known[shared]:
            passing = story.passes * self._weights.passes
            # The chance of so many failures and passes, at a rate that could be any.
            chance = lgamma(failing + 1) + lgamma(passing + 1) - lgamma(failing + passing + 2)
            scored.append((chance - story.cost, story))
        return max(scored)

    def _candidates(self, shared: int) -> Iterator[_Story]:
        """Of more and more traits, each time with the one that rules out most passes."""
        holders, costs = self._holders, self._costs
        left = self._holding(_places(shared & self._free))
        story, places = _Story((), left.bit_count(), 0), list(_places(shared & ~self._free))
        yield story
        while places and left and len(story.traits) < _MOST_TRAITS:
            odds = [log(1 + (left & holders[p]).bit_count()) + costs[p] * _THRIFT for p in places]
            place = places.pop(odds.index(min(odds)))
            left &= holders[place]
            story = _Story((*story.traits, place), left.bit_count(), story.cost + costs[place])
            yield story

    def story(self, cluster: _Cluster) -> _Story:
        return self._fit(cluster.shared, cluster.weight)[1]

    def told(self, cluster: _Cluster) -> Group:
        story = self.story(cluster)
        holding = comparable = self._holding(_places(cluster.shared & self._free))
        holding &= self._holding(story.traits)
        sizes = list(self._passes.values())
        passing = sum(sizes[number] for number in _places(holding))
        rarest = sorted(
            ((comparable & self._holders[place]).bit_count(), self._costs[place], place)
            for place in _places(cluster.shared & ~self._free)
        )
        telling = [self._traits[p] for n, _, p in rarest if n <= _RARE * comparable.bit_count()]
        return Group(cluster.members, [self._traits[p] for p in story.traits], passing, telling)

    def _holding(self, places: Iterable[int]) -> int:
        """The passes that have all of these traits."""
        return reduce(and_, (self._holders[place] for place in places), self._everyone)


def _agreement(ours: Counter[str], theirs: Counter[str], sign: Sign) -> float:
    """How much likelier these values are from one source than from two.

    A source is a Chinese restaurant process: it repeats a value the more, the more it has given it.
    """
    surprise, variety = sign
    one, other = sum(ours.values()) + variety, sum(theirs.values()) + variety
    found = lgamma(one) + lgamma(other) - lgamma(one + other - variety) - lgamma(variety)
    for value in ours.keys() & theirs.keys():
        m, n = ours[value], theirs[value]
        found += lgamma(m + n) - lgamma(m) - lgamma(n) - log(variety) + surprise
    return found


def _places(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def _by_story(groups: list[_Cluster], stories: _Stories) -> list[_Cluster]:
    """Where no case with some traits passes, that is one cause, in however many ways it shows."""
    found: dict[Hashable, _Cluster] = {}
    for number, each in enumerate(groups):
        story = stories.story(each)
        key = (frozenset(story.traits), each.apart) if story.traits and not story.passes else number
        found[key] = stories.joined(found[key], each) if key in found else each
    return list(found.values())


def _joined(
    groups: list[_Cluster],
    stories: _Stories,
    slack: float,
    *,
    down_to: int = 1,
    only_alike: bool = False,
) -> list[_Cluster]:
    """Joins the best pair again and again, while that loses less than the slack."""
    if len(groups) <= down_to:
        return groups
    live: dict[int, _Cluster] = {}
    pairs: list[tuple[float, int, int]] = []
    numbers = count()

    def add(new: _Cluster) -> None:
        number = next(numbers)
        for other, cluster in live.items():
            if only_alike and new.symptom != cluster.symptom:
                continue
            if (loss := -stories.gain(new, cluster)) < slack:
                heapq.heappush(pairs, (loss, other, number))
        live[number] = new

    for each in groups:
        add(each)
    while pairs and len(live) > down_to:
        _, a, b = heapq.heappop(pairs)
        if a in live and b in live:
            add(stories.joined(live.pop(a), live.pop(b)))
    return list(live.values())
