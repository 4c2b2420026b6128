"""`graphtck memory`: judge an agent-memory store."""

import argparse

from graphtck.cli.finish import finish
from graphtck.cli.options import add_run_options, prepare
from graphtck.cli.progress import progress
from graphtck.cli.subjects import add_memory_subject, memory_subject
from graphtck.contract.identity import identify
from graphtck.memory.connect import open_connection
from graphtck.memory.run import choose, run_suite
from graphtck.memory.tiers import TIERS, VERSIONS, rank
from graphtck.results.report import Report
from graphtck.results.text import count, one_line
from graphtck.support.interrupt import run_interruptibly


def configure(parser: argparse.ArgumentParser) -> None:
    add_memory_subject(parser.add_mutually_exclusive_group())
    parser.add_argument("--tier", choices=TIERS, help="run this tier and those below it")
    parser.add_argument(
        "--spec", choices=VERSIONS, default=VERSIONS[-1], help="default: %(default)s"
    )
    parser.add_argument(
        "--only", action="append", metavar="ID_OR_GLOB", help="run these scenarios or clauses"
    )
    parser.add_argument("--graph", metavar="URI", help="also check the subject's Neo4j graph")
    add_run_options(parser, timeout=30)


def run(args: argparse.Namespace) -> int:
    prepare(args)
    report = run_interruptibly(_judge(args))
    return finish(report, args, earned=rank(report.tier) >= rank(args.tier) if args.tier else None)


async def _judge(args: argparse.Namespace) -> Report:
    chosen = choose(args.spec, args.tier, args.only, graph=bool(args.graph))
    subject = memory_subject(args)
    async with open_connection(**subject, timeout_seconds=args.timeout) as connection:
        name = one_line(identify(connection.adapter)[0])
        if all(value is None for value in subject.values()):
            name = f"the built-in subject ({name}), as no other was named"
        print(f"Judging {name}: {count(len(chosen), 'scenario')} of spec {args.spec}.", flush=True)
        with progress(len(chosen)) as bar:
            return await run_suite(
                connection,
                chosen,
                spec=args.spec,
                wipe=args.wipe,
                timeout_seconds=args.timeout,
                graph_uri=args.graph,
                on_case=bar.advance,
            )
