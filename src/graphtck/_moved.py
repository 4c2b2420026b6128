"""Keeps the old import path of each module that has moved since a release."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "graphtck.adapters.builtin_engine": "graphtck.adapters.engines.builtin",
    "graphtck.contract.errors": "graphtck.errors",
    "graphtck.cypher.cases": "graphtck.cypher.reading.cases",
    "graphtck.cypher.catalogue": "graphtck.cypher.reading.catalogue",
    "graphtck.cypher.download": "graphtck.cypher.reading.download",
    "graphtck.cypher.effects": "graphtck.cypher.judging.effects",
    "graphtck.cypher.engines.arcadedb": "graphtck.adapters.engines.arcadedb",
    "graphtck.cypher.engines.bolt": "graphtck.cypher.protocols.bolt",
    "graphtck.cypher.engines.bolt_temporals": "graphtck.cypher.protocols.bolt_temporals",
    "graphtck.cypher.engines.graphforge": "graphtck.adapters.engines.graphforge",
    "graphtck.cypher.engines.graphqlite": "graphtck.adapters.engines.graphqlite",
    "graphtck.cypher.engines.line_values": "graphtck.cypher.protocols.line_values",
    "graphtck.cypher.engines.lines": "graphtck.cypher.protocols.lines",
    "graphtck.cypher.engines.ocg": "graphtck.adapters.engines.ocg",
    "graphtck.cypher.engines.shapes": "graphtck.adapters.engines.shapes",
    "graphtck.cypher.engines.temporal_text": "graphtck.cypher.temporal_text",
    "graphtck.cypher.features": "graphtck.cypher.reading.features",
    "graphtck.cypher.isolation": "graphtck.cypher.workers.isolation",
    "graphtck.cypher.judge": "graphtck.cypher.judging.judge",
    "graphtck.cypher.kit": "graphtck.cypher.reading.kit",
    "graphtck.cypher.lanes": "graphtck.cypher.workers.lanes",
    "graphtck.cypher.processes": "graphtck.cypher.workers.processes",
    "graphtck.cypher.replies": "graphtck.cypher.workers.replies",
    "graphtck.cypher.rows": "graphtck.cypher.judging.rows",
    "graphtck.cypher.script": "graphtck.cypher.workers.script",
    "graphtck.cypher.sections": "graphtck.cypher.judging.sections",
    "graphtck.cypher.signals": "graphtck.support.interrupt",
    "graphtck.cypher.steps": "graphtck.cypher.reading.steps",
    "graphtck.cypher.temporal_typing": "graphtck.cypher.judging.temporal_typing",
    "graphtck.cypher.worker": "graphtck.cypher.workers.worker",
    "graphtck.cypher.worker_main": "graphtck.cypher.workers.worker_main",
    "graphtck.results.badge": "graphtck.results.pages.badge",
    "graphtck.results.files": "graphtck.support.files",
    "graphtck.results.html": "graphtck.results.pages.html",
    "graphtck.results.site": "graphtck.results.pages.site",
    "graphtck.results.templating": "graphtck.results.pages.templating",
}
# Packages that are gone, because all of their modules have moved.
_EMPTIED = {"graphtck.cypher.engines"}


class OldPaths:
    """A finder and loader for `sys.meta_path`, which gives one module under both of its names."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name in _EMPTIED:
            return ModuleSpec(name, None, is_package=True)
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MOVED[module.__name__])
