"""The `graphtck` command. Each subcommand is the function `run` in the module of its name."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

import click

from graphtck.errors import GraphTCKError
from graphtck.support import streams
from graphtck.support.exits import settle

COMMANDS = {
    "memory": "Judge an agent-memory store.",
    "cypher": "Judge a Cypher engine against the openCypher TCK.",
    "engine": "Serve the reference Cypher engine to Neo4j's drivers.",
    "check": "Tell whether your Cypher queries port to other engines.",
    "init": "Write a starting point for an adapter or a conformance server.",
    "explain": "Show a clause, scenario, profile or Cypher case.",
    "diff": "Compare two reports.",
    "site": "Build a scoreboard and badges from reports.",
    "explore": "Search for faults with random calls or queries.",
    "interop": "Write through each bridge and read through every other.",
    "audit": "Measure which faults a suite catches.",
    "bridge": "Serve a Python adapter over the HTTP bridge.",
    "serve": "Run the reference memory service.",
    "mcp": "Serve the reference memory as MCP tools over stdio.",
    "store": "Export, import or re-embed a store, or forget a workspace.",
    "keys": "Create, list or revoke the keys of a store's workspaces.",
}


class _Commands(click.Group):
    """Imports only the command that is chosen, which keeps start-up quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from graphtck.support.loading import nearest

            ctx.fail(f"There is no command {cmd_name!r}.{nearest(cmd_name, COMMANDS)}")
        command: click.Command = importlib.import_module(f"graphtck.cli.{cmd_name}").run
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(
    cls=_Commands,
    no_args_is_help=False,
    context_settings={
        "help_option_names": ["-h", "--help"],
        "show_default": True,
        "max_content_width": 100,
    },
)
@click.version_option(package_name="graphtck", message="graphtck %(version)s")
def _graphtck() -> None:
    """Tell whether a graph system behaves as specified."""


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit code. Help, the version and unparsable words raise it as `SystemExit`."""
    if argv is not None:
        return _reporting_errors(list(argv))
    gc.set_threshold(50_000)  # Start-up makes many objects and no garbage.
    streams.keep()
    code = _reporting_errors(sys.argv[1:])
    settle(code)
    gc.freeze()  # Spares a last pass over every object.
    return code


def _reporting_errors(words: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A subject's text may be in any script.
    try:
        code = _run(words)
        sys.stdout.flush()
    except GraphTCKError as error:
        from graphtck.results.text import message

        print(f"graphtck: {message(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("graphtck: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return code


def _run(words: list[str]) -> int:
    # click's own `main` would turn both Ctrl-C and a closed pipe into exit code 1.
    try:
        with _graphtck.make_context("graphtck", list(words)) as ctx:
            if not words:
                click.echo(ctx.get_help(), err=True)
                ctx.exit(2)
            return int(_graphtck.invoke(ctx))
    except click.ClickException as error:
        error.show()
        raise SystemExit(2) from None
    except click.exceptions.Exit as end:
        raise SystemExit(end.exit_code) from None
