"""The `graphtck` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from graphtck.contract.errors import GraphTCKError
from graphtck.support.version import VERSION

COMMANDS = {
    "memory": "judge an agent-memory store",
    "cypher": "judge a Cypher engine against the openCypher TCK",
    "init": "write a starting point for an adapter or a conformance server",
    "explain": "show a clause, scenario or Cypher case",
    "diff": "compare two reports",
    "site": "build a scoreboard and badges from reports",
    "explore": "search for faults with random calls or queries",
    "interop": "write through each bridge and read through every other",
    "audit": "measure which faults the memory suite catches",
    "bridge": "serve a Python adapter over the HTTP bridge",
    "serve": "run the reference memory service",
    "mcp": "serve the reference memory as MCP tools over stdio",
    "store": "export, import or re-embed a store",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="graphtck", description="Tell whether a graph system behaves as specified."
    )
    parser.add_argument("--version", action="version", version=f"graphtck {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, which keeps start-up quick.
        if words[:1] == [name]:
            module = importlib.import_module(f"graphtck.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    try:
        code: int = args.run(args)
    except GraphTCKError as error:
        print(f"graphtck: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("graphtck: interrupted", file=sys.stderr)
        return 130
    return code
