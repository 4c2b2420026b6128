"""The reference engine with faults of the Cypher audit, or of a wrapper, on the openCypher TCK."""

import gc
from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from graphtck.cypher.actions import Transcript
from graphtck.cypher.adapter import UnsupportedError
from graphtck.cypher.causes import causes_of
from graphtck.cypher.judging.judge import Outcome, Verdict, judge
from graphtck.cypher.reading.cases import CypherCase
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.workers.script import perform
from graphtck.cypher_audit import independent
from graphtck.cypher_audit.bench import Part, Survey
from graphtck.cypher_audit.catchers import load_catchers
from graphtck.cypher_audit.faults import FAULTS
from graphtck.cypher_audit.planting import Fault
from graphtck.results.report import Cause
from graphtck.support.errors_text import describe
from planted.shelf import Shelf
from planted.wrappers import WRAPPERS, WrappedEngine, Wrapper

Run = dict[str, Transcript | str]
"""For each case that did not pass, what the engine did, or how it crashed."""


class Engines:
    at_once = 4

    def __init__(self, shelf: Shelf) -> None:
        gc.set_threshold(1_000_000)
        self._shelf = shelf
        catalogue = load_catalogue([], shipped=[], main=True)
        self.cases = {case.id: case for case in catalogue.load(catalogue.listings)}
        catchers = load_catchers()
        self._planted = [f for f in FAULTS if "kit" in catchers.get(f.id, ())]
        self._planted += independent.FAULTS
        self._faults: dict[str, Fault | Wrapper] = {f.id: f for f in (*self._planted, *WRAPPERS)}
        self.alone = cache(self._alone)

    def kinds(self) -> dict[str, list[str]]:
        """The ids of the faults, by how they are planted."""
        return {"engine": [f.id for f in self._planted], "wrapper": [w.id for w in WRAPPERS]}

    def _alone(self, name: str) -> set[str]:
        """The cases that the fault fails alone."""
        return set(self._shelf.get(name, lambda: self._run([name], self._touched(name))))

    def together(self, names: Sequence[str]) -> Run:
        """Only the cases that one of the faults fails alone are run again."""
        ids = sorted(set().union(*map(self.alone, names)))
        return self._shelf.get("+".join(names), lambda: self._run(names, ids))

    def causes(self, names: Sequence[str]) -> list[Cause]:
        run = self.together(names)
        passed = Verdict(Outcome.PASS)
        return causes_of(
            [(c, _verdict(c, run[c.id]) if c.id in run else passed) for c in self.cases.values()]
        )

    def _run(self, names: Sequence[str], ids: Iterable[str]) -> Run:
        engine, run = WrappedEngine([self._faults[name] for name in names]), Run()
        for case in map(self.cases.__getitem__, ids):
            try:
                done: Transcript | str = perform(engine, case.actions)
            except Exception as error:
                done = describe(error)
            if _verdict(case, done).outcome is not Outcome.PASS:
                run[case.id] = done
        return run

    def _touched(self, name: str) -> list[str]:
        fault = self._faults[name]
        if isinstance(fault, Fault):
            return [failure.case for failure in self._kit.failures(fault)]
        return [case.id for case in self.cases.values() if self._changes(fault, case)]

    def _changes(self, wrapper: Wrapper, case: CypherCase) -> bool:
        answers = [each.answer for each in self._correct[case.id].observations]
        try:
            return any(wrapper.query(text) != text for text in case.queries) or any(
                repr(wrapper.answer(each)) != repr(each)
                for each in answers
                if not isinstance(each, UnsupportedError)
            )
        except Exception:
            return True

    @cached_property
    def _kit(self) -> Part:
        return Part(self.cases.values(), Survey(self._planted))

    @cached_property
    def _correct(self) -> dict[str, Transcript]:
        engine = WrappedEngine([])
        return self._shelf.get(
            "correct", lambda: {c.id: perform(engine, c.actions) for c in self.cases.values()}
        )


def _verdict(case: CypherCase, done: Transcript | str) -> Verdict:
    return Verdict(Outcome.PANIC, done) if isinstance(done, str) else judge(case, done, ())
