"""A whole check: opens the engines behind the wipe guard, and replays the queries on each."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from graphtck.cypher.connect import EngineInfo, EngineSource
from graphtck.cypher.workers.isolation import claimed, launched
from graphtck.cypher.workers.worker import Limits, Worker
from graphtck.errors import UnavailableError, UsageError
from graphtck.porting.reference.inputs import Transaction
from graphtck.porting.reference.remote import ReferenceRun, open_reference
from graphtck.porting.replay import Replay
from graphtck.porting.report import Engine, Outcome, Query, Report, Verdict, hide_secrets
from graphtck.porting.subject import Subject
from graphtck.results.secrets import redact_command


@dataclass(frozen=True)
class Check:
    transactions: Sequence[Transaction]
    setup: Sequence[Transaction]
    limits: Limits
    import_dir: Path | None = None

    @property
    def queries(self) -> list[Query]:
        statements = (each for t in self.transactions for each in t.statements)
        queries = [Query(each.file, each.line, each.text) for each in statements]
        for query in queries:
            hide_secrets(query)
        return queries

    def run(self, names: Sequence[str], *, wipe: bool, tick: Callable[[], None]) -> Report:
        """Raises `UsageError` or `UnavailableError` only before the first query."""
        report = Report(self.queries)
        with ExitStack() as stack:
            workers = {
                name: stack.enter_context(launched(EngineSource(name), self.limits, wipe=wipe))
                for name in names
            }
            reference = stack.enter_context(
                open_reference(self.limits.timeout_seconds, self.import_dir)
            )
            infos = {}
            for name, worker in workers.items():
                with _naming(name):
                    infos[name] = worker.start()
            for name, worker in workers.items():
                with _naming(name):
                    stack.enter_context(claimed(worker, wipe=wipe))
            for name, worker in workers.items():
                report.engines.append(self._replay(name, infos[name], worker, reference, tick))
        return report

    def _replay(
        self,
        name: str,
        info: EngineInfo,
        worker: Worker,
        reference: ReferenceRun,
        tick: Callable[[], None],
    ) -> Engine:
        engine = Engine(name, info.name, info.version)

        def record(verdict: Verdict) -> None:
            engine.results.append(verdict)
            tick()

        try:
            replay = Replay(Subject(worker), reference, record)
            engine.notes += replay.set_up(self.setup)
            for transaction in self.transactions:
                replay.play(transaction)
            engine.notes += replay.finish()
        except UnavailableError as error:
            engine.lost = str(error)
            for _ in self.queries[len(engine.results) :]:
                record(Verdict(Outcome.NOT_COMPARED, "the check had stopped"))
        hide_secrets(engine)
        return engine


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except (UsageError, UnavailableError) as error:
        raise type(error)(redact_command(f"--engine {name}: {error}")) from None
