"""Whoever adds a method to the contract is told here what is still to write."""

import re

import pytest

from graphtck import BaseAdapter, contract
from graphtck.contract.methods import CORE, METHODS, methods_of
from graphtck.contract.models import RECORDS
from graphtck.contract.traits import Area, Effect, Reply, Tier, declare
from graphtck.memory.registry import load_scenarios
from graphtck.service import MemoryService
from scripts.generate import generated
from tests.support.tools import ROOT

# Where each client's calls of an area are, what declares a public one, and how it is spelled.
CLIENTS = {
    "typescript": ("src/{kebab}.ts", "src/client.ts", r"^  (async )?{camel}\("),
    "go": ("{flat}.go", "client.go", r"^func \(\w+ \*\w+\) {pascal}\("),
    "csharp": (
        "src/GraphTck.Memory/{pascal}Memory.cs",
        "src/GraphTck.Memory/MemoryClient.cs",
        r"^    public .* {pascal}Async\(",
    ),
    "rlang": ("R/{kebab}.R", "R/client.R", r"^    {snake} = function\("),
}


def spellings(name):
    pascal = name.title().replace("_", "")
    return {
        "snake": name,
        "kebab": name.replace("_", "-"),
        "flat": name.replace("_", ""),
        "pascal": pascal,
        "camel": name[0] + pascal[1:],
    }


def missing_calls(method):
    for language, (of_area, of_client, declaration) in CLIENTS.items():
        file = of_client if method.is_lifecycle else of_area.format(**spellings(method.area.value))
        path = ROOT / "clients" / language / file
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        declared = re.search(declaration.format(**spellings(method.name)), text, re.MULTILINE)
        if not declared or f'"{method.name}"' not in text:
            yield f"its public call in clients/{language}/{file}"


def forgotten(method):
    called = {name for scenario in load_scenarios() for name in scenario.methods}
    if not method.is_lifecycle and method.name not in called:
        yield "a scenario that calls it"
    if not re.search(rf"\b{method.name}\b", (ROOT / "SPEC.md").read_text(encoding="utf-8")):
        yield "its clauses in SPEC.md"
    if getattr(MemoryService, method.name, None) is getattr(BaseAdapter, method.name, None):
        yield "its body in MemoryService"
    yield from missing_calls(method)


def test_each_method_is_specified_judged_served_and_in_every_client():
    lacks = [f"{name} lacks {what}" for name, m in CORE.items() for what in forgotten(m)]
    assert not lacks, "\n".join(lacks)


def test_what_is_generated_is_current():
    stale = [
        str(path.relative_to(ROOT))
        for path, text in generated().items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    ]
    assert not stale, f"Run python scripts/generate.py, to renew {', '.join(stale)}"


def test_each_record_is_exported():
    assert RECORDS.keys() - set(contract.__all__) == set()


def test_each_reply_form_can_carry_its_result():
    carries = {Reply.NOTHING: [None], Reply.GREETING: [None], Reply.DELETED: [bool]}
    for method in METHODS.values():
        assert method.returns in carries.get(method.reply, [method.returns]), method.name
        assert method.reply is not Reply.RESULT or method.returns is not None, method.name


def test_a_method_that_is_only_declared_lacks_all_the_rest():
    class Wider:
        @declare(Tier.GOLD, Area.REASONING, Effect.READS, Reply.RESULT, mcp=False)
        async def add_up_unheard_of(self) -> bool:
            """Its name and its result would mislead a guess."""

    (method,) = methods_of(Wider).values()
    assert (method.may_repeat, method.reply, method.mcp) == (True, Reply.RESULT, False)
    assert len(list(forgotten(method))) == 3 + len(CLIENTS)


def test_a_method_without_traits_is_refused():
    class Wider:
        async def get_more(self) -> None: ...

    with pytest.raises(TypeError, match="get_more needs @declare"):
        methods_of(Wider)
