"""A seeded series of pairs, which tries less and less often what an engine always refuses."""

from collections import Counter
from random import Random

from graphtck.cypher.explorer.pairs.generator import Generator
from graphtck.cypher.explorer.pairs.graphs import Graph, random_graph
from graphtck.cypher.explorer.pairs.meaning import makes, writes
from graphtck.cypher.explorer.pairs.pair import REFUSALS, Ending, Pair
from graphtck.cypher.explorer.pairs.rewrites import REWRITES, Rewrite
from graphtck.cypher.explorer.pairs.tree import Key, find

PAIRS_PER_GRAPH = 20
_LARGE_EVERY = 4
_SHARE_OF_COSTLY = 0.3
_SHARE_OF_CHANGES = 0.4
_ATTEMPTS = 200


class Source:
    """The series depends on the seed, and on which pairs the engine has refused."""

    def __init__(self, seed: int) -> None:
        self.compared: Counter[Rewrite] = Counter()
        self.refused: Counter[Rewrite] = Counter()
        self._seed = seed
        self._pairs = self._graphs = self._left = 0
        self._graph, self._large = Graph((), ()), False

    def note(self, pair: Pair, ending: Ending) -> None:
        if ending is Ending.NO_GRAPH:
            self._left = 0
        else:
            (self.refused if ending in REFUSALS else self.compared)[pair.rewrite] += 1

    def next(self) -> Pair:
        if not self._left:
            self._graphs += 1
            self._large, self._left = self._graphs % _LARGE_EVERY == 0, PAIRS_PER_GRAPH
            random = Random(f"graph of pairs {self._seed} {self._graphs}")
            self._graph = random_graph(random, large=self._large)
        self._pairs += 1
        self._left -= 1
        random = Random(f"pair {self._seed} {self._pairs}")
        while True:
            (rewrite,) = random.choices(REWRITES, [self._weight(each) for each in REWRITES])
            if pair := draw(random, self._graph, rewrite):
                # After such a pair the graph is made anew, which is slow if it is large.
                costly = self._large and (pair.twin.schema or writes(pair.query))
                if not costly or random.random() < _SHARE_OF_COSTLY:
                    return pair

    def _weight(self, rewrite: Rewrite) -> float:
        if rewrite.small_graphs_only and self._large:
            return 0
        # Never nothing: an engine that refuses much may yet accept it of a simpler query.
        refusals = 0 if self.compared[rewrite] else self.refused[rewrite]
        return rewrite.weight / (1 + refusals**3 / 8)


def draw(random: Random, graph: Graph, rewrite: Rewrite) -> Pair | None:
    """A pair of that rewrite, unless no query for it turns up."""
    generator, shape = Generator(random, graph), random.choice(rewrite.shapes)
    for _ in range(_ATTEMPTS):
        query = generator.query(shape)
        if twins := list(rewrite.twins(query)):
            twin = random.choice(twins)
            changes = twin.schema and random.random() < _SHARE_OF_CHANGES
            change = generator.query(Generator.change) if changes else ()
            # Elements without an `id` would tie in a sort that counts on it.
            by_id = any(str(key.value).endswith(".id") for key in find(query, Key))
            spoils = by_id and any(map(makes, change))
            return Pair(graph, query, rewrite, twin, () if spoils else change)
    return None
