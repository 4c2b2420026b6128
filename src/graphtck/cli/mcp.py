"""`graphtck mcp`: the reference memory as MCP tools over stdio."""

import argparse
import asyncio
import signal

from graphtck.cli.store_options import add_service
from graphtck.service import open_service
from graphtck.support.loading import import_extra


def configure(parser: argparse.ArgumentParser) -> None:
    add_service(parser)


def run(args: argparse.Namespace) -> int:
    tools = import_extra("graphtck.service.mcp_server", "service")
    service = open_service(args.store, embedder=args.embedder, allow_wipe=args.allow_wipe)

    async def serve() -> None:
        async with service:
            await tools.serve_stdio(tools.create_server(service, allow_wipe=args.allow_wipe))

    # A thread that waits for input cannot be cancelled, and what was acknowledged is on disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    asyncio.run(serve())
    return 0
