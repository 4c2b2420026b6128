"""Puts the statements to one engine and to the reference, and gives each its verdict."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from graphtck.cypher.adapter import Result, UnsupportedError
from graphtck.errors import UnavailableError
from graphtck.porting.alignment import Alignment
from graphtck.porting.answers import Comparison
from graphtck.porting.graphs import Graph
from graphtck.porting.reference.inputs import Statement, Transaction
from graphtck.porting.reference.probes import Prober
from graphtck.porting.reference.remote import ReferenceRun
from graphtck.porting.reference.session import Reference
from graphtck.porting.report import Outcome, Verdict
from graphtck.porting.samples import Facts, Rows, Sample, Variation
from graphtck.porting.subject import Answer, Refusal, Subject
from graphtck.porting.verdicts import at_a_glance, in_columns_of, qualified
from graphtck.results.text import listed, one_line

_SCHEMA_ERRORS = ("ConstraintValidationFailed", "SchemaError")
_NEEDS_SCHEMA = {"CALL procedure", "USING hint", "DROP INDEX", "DROP CONSTRAINT"}
_CHOOSES = {"LIMIT", "SKIP", "OFFSET", "aggregate collect"}

Record = Callable[[Verdict], None]


@dataclass
class _Refused:
    verdict: Verdict
    constructs: Sequence[str]
    excuse: str
    """What else may be the cause."""


class Replay:
    """Any method raises `UnavailableError` once an engine is lost."""

    def __init__(self, subject: Subject, reference: ReferenceRun, record: Record) -> None:
        self._subject, self._reference, self._record = subject, reference, record
        self._alignment = Alignment(subject, reference)
        self._refused_schema: list[str] = []
        self._refusals: list[_Refused] = []

    def set_up(self, setup: Sequence[Transaction]) -> Iterator[str]:
        """Yields what the user should know."""
        if trouble := self._subject.load(()):
            raise UnavailableError(f"The engine cannot begin an empty graph: {trouble}")
        for statement, facts in self._reference.set_up(setup):
            if facts.writes and not self._subject.broken and not self._is_kept_back(facts):
                answer = self._subject.run(facts.text, facts.parameters)
                self._note_schema(statement, facts, answer)
                if not isinstance(answer, Result):
                    yield f"It did not run {statement.place}, of the setup: {answer}"
        if self._alignment.restore("the setup"):
            yield "The setup left another graph than on the reference, so that was copied to it."

    def play(self, transaction: Transaction) -> None:
        """An adapter commits each statement, so a rollback is made by copying the graph back."""
        alignment = self._alignment
        schema, graph = list(alignment.schema), alignment.graph
        self._reference(Reference.begin_undoable)
        failed = [self._check(statement, transaction) for statement in transaction.statements]
        # A lone statement that failed has undone itself, but for batches that it committed.
        undo = transaction.explicit if any(failed) else not transaction.committed
        self._reference(Reference.end_undoable, undo)
        if undo and (alignment.graph is not graph or alignment.schema != schema):
            anew, alignment.schema = alignment.schema != schema, schema
            alignment.restore(f"the rollback after {transaction.statements[-1].place}", anew=anew)

    def finish(self) -> Iterator[str]:
        """Find what each refusal is owed to, which uses up the engine's graph. Yields notes."""
        for key, since in self._alignment.dropped.items():
            yield f"It cannot hold the property `{key}`, so both go on without it after {since}."
        prober = Prober(self._subject)
        for each in self._refusals:
            verdict = each.verdict
            if lacking := prober.lacking(each.constructs):
                verdict.outcome, verdict.reason = Outcome.REFUSED, listed(lacking)
                verdict.constructs, verdict.notes, verdict.unchecked = lacking, [], []
            elif verdict.outcome is Outcome.REFUSED and each.excuse:
                verdict.outcome, verdict.reason = Outcome.NOT_COMPARED, each.excuse
            elif verdict.outcome is Outcome.REFUSED:
                verdict.reason = verdict.reason or "no construct alone explains it"
                verdict.notes.append(f"The query holds {listed(each.constructs)}.")

    def _check(self, statement: Statement, transaction: Transaction) -> bool:
        """Records the verdict. Returns whether the statement failed on the reference."""
        facts = self._reference(Reference.describe, statement.text, statement.parameters)

        def record(verdict: Verdict, *, failed: bool) -> None:
            if failed and transaction.explicit and transaction.committed:
                verdict.notes.append("So its whole transaction is undone.")
            elif facts.writes and not (failed or transaction.committed):
                verdict.unchecked.append("the engine's own rollback")
            self._record(verdict)

        if reason := statement.withheld or _missing(facts):
            record(Verdict(Outcome.NOT_COMPARED, reason), failed=True)
            return True
        if facts.refusal:
            record(self._beyond_reference(statement, facts), failed=True)
            if not self._is_kept_back(facts):
                self._alignment.restore(statement.place)
            return True
        began, subject = time.time_ns(), self._subject
        answer = None if self._is_kept_back(facts) else subject.run(facts.text, facts.parameters)
        main = self._sample(statement, self._reference.own_way())
        after = subject.graph() if facts.writes and not subject.broken else self._alignment.graph
        obstacle = self._obstacle(facts, main, answer, after, explicit=transaction.explicit)
        verdict, comparison = at_a_glance(facts, main, answer, obstacle), None
        if verdict is None:
            comparison = self._compare(statement, facts, main, answer, after, began)
            verdict = qualified(comparison, answer, subject.blind_spots)
        if facts.writes and not main.unable:
            way = comparison.chosen if comparison else main.variation
            self._reference(Reference.keep, statement.text, statement.parameters, way)
            if isinstance(after, Graph) and self._joins_others(after, facts, verdict):
                verdict = Verdict(Outcome.DIFFERS, "its relationships join other nodes")
        self._annotate(verdict, facts, main, answer)
        record(verdict, failed=bool(main.error))
        if not main.error:
            self._note_schema(statement, facts, answer)
        agreed = comparison if verdict.outcome is Outcome.AGREES else None
        if agreed and agreed.exact and isinstance(after, Graph) and not after.has_twins:
            self._alignment.graph = after
        elif facts.writes or subject.broken:
            # A schema command that only the engine took must go again.
            anew = facts.schema and bool(main.error) and isinstance(answer, Result)
            likeness = agreed.likeness if agreed else None
            self._alignment.restore(statement.place, after, likeness, anew=anew)
        return bool(main.error)

    def _sample(self, statement: Statement, way: Variation) -> Sample:
        return self._reference(Reference.sample, statement.text, statement.parameters, way)

    def _is_kept_back(self, facts: Facts) -> bool:
        """The wipe guard has looked at one database of a server, and nothing may reach another."""
        return self._subject.shared and bool(facts.refusal or "USE" in facts.constructs)

    def _note_schema(self, statement: Statement, facts: Facts, answer: Answer | None) -> None:
        if facts.schema and isinstance(answer, Result):
            self._alignment.schema.append((facts.text, facts.parameters))
        elif facts.schema:
            self._refused_schema.append(statement.place)

    @property
    def _lacks_schema(self) -> str:
        places = listed(self._refused_schema)
        return places and f"the engine did not take the schema of {places}"

    def _beyond_reference(self, statement: Statement, facts: Facts) -> Verdict:
        verdict = Verdict(Outcome.NOT_COMPARED, f"the reference refuses it: {facts.refusal}")
        if self._is_kept_back(facts):
            verdict.notes.append("It was not sent, as it might reach beyond the server's graph.")
            return verdict
        answer = self._subject.run(facts.text, facts.parameters)
        if isinstance(answer, Result):
            verdict.notes.append("The engine runs it.")
            return verdict
        if isinstance(answer, Refusal) and statement.failed:
            verdict = Verdict(Outcome.AGREES, notes=["Both refuse it, as in the recording."])
        elif isinstance(answer, Refusal):
            verdict.reason = f"both refuse it: {facts.refusal}"
        verdict.message = str(answer)
        return verdict

    def _obstacle(
        self,
        facts: Facts,
        main: Sample,
        answer: Answer | None,
        after: Graph | str,
        *,
        explicit: bool,
    ) -> str:
        """Why the engine's answer, whatever it is, says nothing about this query."""
        alignment = self._alignment
        if main.unable:
            return f"the reference cannot run it: {main.error}"
        if explicit and main.error_type == "ConstraintVerificationFailed":
            return "it needs the rest of its transaction, and an adapter commits each statement"
        if self._lacks_schema and isinstance(answer, Result) and main.error_type in _SCHEMA_ERRORS:
            return self._lacks_schema
        if isinstance(alignment.graph, str) and facts.reads_graph:
            return alignment.graph
        if isinstance(after, str) and facts.writes:
            return one_line(after)
        if key := alignment.dropped_from(facts, main):
            since = alignment.dropped[key]
            return f"it may read {key}, which the engine could not be given after {since}"
        return ""

    def _compare(
        self,
        statement: Statement,
        facts: Facts,
        main: Sample,
        answer: Answer | None,
        after: Graph | str,
        began: int,
    ) -> Comparison:
        rows = in_columns_of(main, facts, answer) if isinstance(answer, Result) else None
        changes: Rows = ()
        if facts.writes and isinstance(after, Graph) and isinstance(self._alignment.graph, Graph):
            changes = after.changes_since(self._alignment.graph)
        return Comparison(
            facts,
            main,
            lambda way: self._sample(statement, way),
            rows or (),
            changes,
            self._subject.lens(facts.tolerance),
            began,
            self._reference.seconds,
        )

    def _joins_others(self, graph: Graph, facts: Facts, verdict: Verdict) -> bool:
        """Changes that read the same can still be made to the wrong one of two equal nodes."""
        chooses = facts.unsteady or _CHOOSES.intersection(facts.constructs)
        if verdict.outcome is not Outcome.AGREES or chooses or not graph.has_twins:
            return False
        own = self._alignment.own()
        return own.has_elements_of(graph) and not own.same_as(graph)

    def _annotate(
        self, verdict: Verdict, facts: Facts, main: Sample, answer: Answer | None
    ) -> None:
        if isinstance(answer, Refusal):
            verdict.message = str(answer)
        if facts.inlined:
            names = listed([f"${name}" for name in facts.inlined])
            verdict.notes.append(f"The engine got {names} written into the query.")
        # An error that is not plainly the reference's may be the lack of a construct.
        if isinstance(answer, Refusal) and not (main.error and _is_same_error(main, answer)):
            excuse = self._lacks_schema if _NEEDS_SCHEMA.intersection(facts.constructs) else ""
            self._refusals.append(_Refused(verdict, facts.constructs, excuse))


def _is_same_error(main: Sample, answer: Refusal) -> bool:
    return not isinstance(answer, UnsupportedError) and answer.type == main.error_type


def _missing(facts: Facts) -> str:
    names = listed([f"${name}" for name in facts.missing])
    return names and f"no value for {names}: set one with `:param {facts.missing[0]} => ...`"
