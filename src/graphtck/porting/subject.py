"""An engine under check: runs queries on it, reads its graph, and puts that graph right."""

from collections.abc import Iterable, Mapping

from graphtck.cypher.adapter import (
    BlindSpot,
    CrashError,
    LimitError,
    QueryError,
    Result,
    Snapshot,
    UnsupportedError,
)
from graphtck.cypher.values import Value
from graphtck.cypher.workers.isolation import IsolatedEngine
from graphtck.cypher.workers.worker import Worker
from graphtck.errors import BadReplyError
from graphtck.porting.graphs import Graph
from graphtck.porting.masks import Lens

Step = tuple[str, Mapping[str, Value]]
Refusal = QueryError | UnsupportedError
Breakdown = LimitError | CrashError
Answer = Result | Refusal | Breakdown
_TROUBLE = (QueryError, UnsupportedError, LimitError, CrashError)


class Subject:
    """Any method raises `UnavailableError` once the engine is lost."""

    def __init__(self, worker: Worker) -> None:
        self._engine = IsolatedEngine(worker)
        self.shared, self.blind_spots = self._engine.shared, self._engine.blind_spots
        self.broken = False
        """Whether it has hung or crashed, so that only `load` can go on with it."""

    def lens(self, tolerance: float = 0) -> Lens:
        as_text = BlindSpot.TEMPORAL_TYPES in self.blind_spots
        return Lens(temporals_as_text=as_text, tolerance=tolerance)

    def seen(self, snapshot: Snapshot) -> Graph:
        """A graph as this engine can tell it."""
        lens = self.lens()
        return Graph(Snapshot(lens(snapshot.nodes), lens(snapshot.relationships)))

    def run(self, query: str, parameters: Mapping[str, Value]) -> Answer:
        try:
            return self._engine.run(query, parameters)
        except _TROUBLE as error:
            self.broken |= isinstance(error, Breakdown)
            return error

    def graph(self) -> Graph | str:
        """The graph, or why it cannot be read."""
        try:
            return self.seen(self._engine.snapshot())
        except (*_TROUBLE, BadReplyError) as error:
            self.broken |= isinstance(error, Breakdown)
            return f"its graph cannot be read: {error}"

    def load(self, steps: Iterable[Step]) -> str:
        """Begin anew with these. Returns the first trouble, after which the rest is not run."""
        try:
            self._engine.reset()
            self.broken = False
            for query, parameters in steps:
                self._engine.run(query, parameters)
        except _TROUBLE as error:
            self.broken |= isinstance(error, Breakdown)
            return str(error) or type(error).__name__
        return ""
