"""Keeps an engine's graph the same as the reference's, so that one bad write costs one query."""

from collections.abc import Hashable, Iterator, Mapping

from graphtck.cypher.values import Node, Path, Relationship, Value
from graphtck.porting.graphs import Graph
from graphtck.porting.masks import Key
from graphtck.porting.reference.remote import ReferenceRun
from graphtck.porting.reference.session import Reference
from graphtck.porting.samples import Facts, Sample
from graphtck.porting.subject import Step, Subject
from graphtck.results.text import one_line

_ANY_KEY = {"function keys", "function properties", "map projection .*"}


class Alignment:
    def __init__(self, subject: Subject, reference: ReferenceRun) -> None:
        self._subject, self._reference = subject, reference
        self.graph: Graph | str = ""
        """The engine's graph while it is the reference's, and otherwise why it is not."""
        self.schema: list[Step] = []
        """The schema commands that both have run."""
        self.dropped: dict[str, str] = {}
        """The property keys that the engine could not be given, each with since when."""
        self._holders: dict[tuple[str, Hashable], str] = {}

    def dropped_from(self, facts: Facts, main: Sample) -> str:
        """A dropped key without which the query may have given another answer, if there is one."""
        for key in self.dropped:
            if key in facts.keys_read or _ANY_KEY.intersection(facts.constructs):
                return key
        returned = _elements(main.rows) if self._holders else ()
        return next((self._holders[each] for each in returned if each in self._holders), "")

    def own(self) -> Graph:
        return self._subject.seen(self._reference(Reference.snapshot))

    def restore(
        self,
        since: str,
        known: Graph | str | None = None,
        likeness: Key | None = None,
        *,
        anew: bool = False,
    ) -> bool:
        """Make the two graphs the same. Returns whether the reference's had to be copied.

        Under a `likeness`, the reference first takes the open values that the engine stored.
        """
        subject, own = self._subject, self.own()
        graph = "" if subject.broken or anew else known or subject.graph()
        if isinstance(graph, Graph) and likeness and not own.has_elements_of(graph):
            self._reference(Reference.adopt, own.values_of(graph, likeness))
            own = self.own()
        if isinstance(graph, Graph) and own.same_as(graph):
            self.graph = graph
            return False
        graph = self._copy()
        for keys in self._suspects(own, graph):
            self._reference(Reference.begin_undoable)
            holders = self._reference(Reference.drop_properties, keys)
            if keys:
                graph = self._copy()
            worked = isinstance(graph, Graph) and self.own().same_as(graph)
            self._reference(Reference.end_undoable, not worked)
            if worked:
                self.graph, self.dropped = graph, dict.fromkeys(keys, since) | self.dropped
                self._holders |= holders
                return True
        if subject.broken:
            subject.load(())
        if not self.graph or isinstance(self.graph, Graph):
            why = one_line(graph) if isinstance(graph, str) else "a copy came out differently"
            self.graph = f"the engine's graph is not the reference's since {since} ({why})"
        return False

    def _copy(self) -> Graph | str:
        data: list[Step] = [(text, {}) for text in self._reference(Reference.creation)]
        return self._subject.load([*self.schema, *data]) or self._subject.graph()

    def _suspects(self, own: Graph, copy: Graph | str) -> Iterator[list[str]]:
        """The sets of property keys to try a copy without, the empty one first."""
        yield []
        if isinstance(copy, Graph):
            yield from filter(None, [own.keys_unlike(copy)])
        else:
            yield from self._reference(Reference.awkward_keys)


def _elements(value: Value) -> Iterator[tuple[str, Hashable]]:
    if isinstance(value, Node | Relationship):
        yield "NODE" if isinstance(value, Node) else "RELATIONSHIP", value.id
    elif isinstance(value, Path):
        yield from _elements([*value.nodes, *value.relationships])
    elif isinstance(value, list | Mapping):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _elements(item)
