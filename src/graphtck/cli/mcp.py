"""`graphtck mcp`: the reference memory as MCP tools over stdio."""

import asyncio
import signal

from graphtck.bridge.callers import DEFAULT_WORKSPACE, Caller, KeyScope
from graphtck.cli.parsing import command, option
from graphtck.cli.store_options import service_options, workspace_option
from graphtck.service import open_service
from graphtck.support.loading import import_extra


@command("mcp")
@service_options
@workspace_option("the workspace to serve", default=DEFAULT_WORKSPACE)
@option("--read-only", is_flag=True, help="offer only the tools that read")
def run(store: str, embedder: str, allow_wipe: bool, workspace: str, read_only: bool) -> int:
    """Serve the reference memory as MCP tools over stdio."""
    tools = import_extra("graphtck.service.mcp_server", "service")
    service = open_service(store, embedder=embedder, allow_wipe=allow_wipe)
    scopes = frozenset([KeyScope.READ] if read_only else KeyScope)
    caller = Caller(service.workspace(workspace), workspace=workspace, scopes=scopes)

    async def serve() -> None:
        async with service:
            await tools.serve_stdio(tools.create_server(caller, allow_wipe=allow_wipe))

    # A thread that waits for input cannot be cancelled, and what was acknowledged is on disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    asyncio.run(serve())
    return 0
