"""Runs the memory suite on mechanical mutants of the built-in subject, and lists the survivors.

    python scripts/mutants.py [MODULE]...

A survivor either changes nothing that the specification settles, or shows a gap in the scenarios.
Each mutant runs in a forked process, on the scenarios that reach its line. POSIX only.
"""

import ast
import asyncio
import importlib
import inspect
import os
import re
import signal
import sys
import tempfile
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from graphtck.memory.judge import Judge
from graphtck.memory.registry import Scenario, load_scenarios
from graphtck.service.builtin import create

MODULES = (
    "memory",
    "graph",
    "ranking",
    "sqlite.store",
    "sqlite.workspace",
    "sqlite.entries",
    "sqlite.messages",
    "sqlite.entities",
    "sqlite.traces",
    "sqlite.search",
    "sqlite.matching",
    "sqlite.word_index",
    "sqlite.scopes",
)
OPERATORS: dict[type, type] = {
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Div: ast.FloorDiv,
}
SQL = (
    (r"(?<=WHERE )(\w+) = \?", r"\1 LIKE ?"),
    (r"(?<=WHERE )(\w+ = \?\d?)", r"(\1 OR 1)"),
    (r" AND ", " OR "),
    (r" OR (?!IGNORE|REPLACE)", " AND "),
    (r" DESC", ""),
    (r"LIMIT \?", "LIMIT ? + 1"),
    (r"\+ 1", "- 1"),
)
# A mutant that loops or deadlocks is killed by one of these.
CPU_SECONDS = 20
CALL_SECONDS = 10
WALL_SECONDS = 90
_SETUP = "setup"
_KIT_FAULT = 3


@dataclass(frozen=True)
class Mutant:
    function: FunctionType
    code: CodeType
    lines: range
    label: str


def variations(node: ast.AST) -> Iterator[tuple[str, Any]]:
    """Each field of the node that can change, with a new value for it."""
    match node:
        case ast.Compare(ops=[op]) if type(op) in OPERATORS:
            yield "ops", [OPERATORS[type(op)]()]
        case ast.BoolOp(op=op) | ast.BinOp(op=op) if type(op) in OPERATORS:
            yield "op", OPERATORS[type(op)]()
        case ast.If(test=test) | ast.IfExp(test=test):
            yield from (("test", ast.copy_location(ast.Constant(b), test)) for b in (False, True))
        case ast.Expr(value=ast.Call() | ast.Await()) | ast.keyword(arg=str()):
            yield "value", ast.copy_location(ast.Constant(None), node)
        case ast.Constant(value=bool(flag)):
            yield "value", not flag
        case ast.Constant(value=int(number)):
            yield "value", number + 1
        case ast.Constant(value=str(text)):
            for pattern, replacement in SQL:
                if re.search(pattern, text):
                    yield "value", re.sub(pattern, replacement, text, count=1)


def code_named(code: CodeType, name: str) -> CodeType:
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and f"{name}.".startswith(f"{constant.co_qualname}."):
            return constant if constant.co_qualname == name else code_named(constant, name)
    raise LookupError(name)


def located(statements: list[ast.stmt]) -> Iterator[tuple[ast.AST, range]]:
    """Each node, with the lines of its statement: a constant's own line may never be traced."""

    def walk(node: ast.AST, lines: range) -> Iterator[tuple[ast.AST, range]]:
        if isinstance(node, ast.stmt):
            body = getattr(node, "body", None)
            last = body[0].lineno - 1 if body else node.end_lineno or node.lineno
            lines = range(node.lineno, max(last, node.lineno) + 1)
        yield node, lines
        for child in ast.iter_child_nodes(node):
            yield from walk(child, lines)

    for statement in statements:
        yield from walk(statement, range(0))


def contrast(before: str, after: str) -> str:
    """Both texts, from shortly before they part."""
    pairs = enumerate(zip(before, after, strict=False))
    start = max(0, next((i for i, (a, b) in pairs if a != b), len(after)) - 40)
    return f"{before[start : start + 80]}  ->  {after[start : start + 80]}"


def mutants_of(module: ModuleType) -> Iterator[Mutant]:
    path = inspect.getfile(module)
    tree = ast.parse(inspect.getsource(module))
    owners: list[tuple[object, Any]] = [
        (module, tree),
        *((getattr(module, c.name), c) for c in tree.body if isinstance(c, ast.ClassDef)),
    ]
    for owner, parent in owners:
        for definition in parent.body:
            function = vars(owner).get(getattr(definition, "name", ""))
            if not isinstance(function, FunctionType):
                continue
            for node, lines in located(definition.body):
                for field, value in variations(node):
                    before, original = ast.unparse(node).splitlines()[0], getattr(node, field)
                    setattr(node, field, value)
                    after = ast.unparse(node).splitlines()[0]
                    code = code_named(compile(tree, path, "exec"), function.__qualname__)
                    setattr(node, field, original)
                    if code.co_freevars == function.__code__.co_freevars and before != after:
                        label = f"{module.__name__}:{lines.start}: {contrast(before, after)}"
                        yield Mutant(function, code, lines, label)


async def coverage(
    scenarios: list[Scenario], paths: set[str]
) -> tuple[dict[tuple[str, int], set[str]], Counter[str]]:
    """The scenarios that reach each line, and how many lines each scenario runs."""
    reached: dict[tuple[str, int], set[str]] = defaultdict(set)
    cost: Counter[str] = Counter()
    current = _SETUP

    def trace(frame: FrameType, _event: str, _argument: object) -> Any:
        if frame.f_code.co_filename not in paths:
            return None
        reached[frame.f_code.co_filename, frame.f_lineno].add(current)
        cost[current] += 1
        return trace

    threading.settrace(trace)
    sys.settrace(trace)
    async with create() as store:
        for scenario in scenarios:
            current = scenario.id
            await Judge(store).run(scenario)
    sys.settrace(None)
    threading.settrace(None)
    return reached, cost


async def judge_and_exit(scenarios: list[Scenario]) -> None:
    """Exits without a teardown, which would wait for a mutant's deadlocked threads."""
    store = create()
    await store.setup()
    for scenario in scenarios:
        judge = Judge(store, timeout_seconds=CALL_SECONDS)
        outcome = (await judge.run(scenario)).outcome
        if judge.faults:
            print(*judge.faults, sep="\n", file=sys.stderr, flush=True)
            os._exit(_KIT_FAULT)
        if outcome != "pass":
            os._exit(1)
    os._exit(0)


def survives(mutant: Mutant, scenarios: list[Scenario]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        if child := os.fork():
            code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            if code == _KIT_FAULT:
                raise SystemExit(f"A scenario crashed on {mutant.label}")
            return code == 0
        try:
            tempfile.tempdir = folder
            signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
            signal.alarm(WALL_SECONDS)
            mutant.function.__code__ = mutant.code
            asyncio.run(judge_and_exit(scenarios))
        finally:
            os._exit(1)


def main(names: list[str]) -> None:
    modules = [importlib.import_module(f"graphtck.service.{name}") for name in names or MODULES]
    scenarios = [scenario for scenario in load_scenarios() if scenario.needs_only_a_store]
    reached, cost = asyncio.run(coverage(scenarios, set(map(inspect.getfile, modules))))
    scenarios.sort(key=lambda scenario: cost[scenario.id])
    tally: Counter[str] = Counter()
    for mutant in (mutant for module in modules for mutant in mutants_of(module)):
        ids = set().union(*(reached[mutant.code.co_filename, line] for line in mutant.lines))
        relevant = [scenario for scenario in scenarios if ids & {scenario.id, _SETUP}]
        fate = (
            "not reached"
            if not relevant
            else "survived"
            if survives(mutant, relevant)
            else "killed"
        )
        tally[fate] += 1
        if fate != "killed":
            print(f"{fate}: {mutant.label}", flush=True)
    print(
        f"{tally.total()} mutants: " + ", ".join(f"{n} {fate}" for fate, n in tally.most_common())
    )


if __name__ == "__main__":
    main(sys.argv[1:])
