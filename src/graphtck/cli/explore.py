"""`graphtck explore`: random queries for a Cypher engine, or random calls for a memory store."""

import argparse

from graphtck.cli import explore_cypher, explore_memory
from graphtck.cli.options import seconds
from graphtck.cli.subjects import add_memory_subject


def configure(parser: argparse.ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("--engine", metavar="NAME|module:attr|bolt://HOST", help="a Cypher engine")
    add_memory_subject(subject)
    parser.add_argument("--seed", type=int, default=0, help="the same seed repeats a search")
    parser.add_argument("--seconds", type=seconds, help="time budget of the search")
    parser.add_argument(
        "--timeout", type=seconds, default=30, metavar="SECONDS", help="limit of one call or query"
    )
    parser.add_argument(
        "--wipe", action="store_true", help="erase the subject even if it holds other data"
    )
    explore_cypher.configure(parser)
    explore_memory.configure(parser)


def run(args: argparse.Namespace) -> int:
    return explore_memory.run(args) if args.engine is None else explore_cypher.run(args)
