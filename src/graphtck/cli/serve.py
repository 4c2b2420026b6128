"""`graphtck serve`: the reference memory service over HTTP."""

import logging
import os

from graphtck.bridge.hosting import serve
from graphtck.bridge.server import create_app
from graphtck.cli.listening import address_options
from graphtck.cli.parsing import command, option
from graphtck.cli.store_options import service_options
from graphtck.service import open_service
from graphtck.service.gate import WorkspaceGate, forget_route
from graphtck.service.hosted import unsupported_routes
from graphtck.service.mcp_route import mcp_route
from graphtck.service.rest.server import rest_routes


@command("serve")
@service_options
@address_options(8474)
@option("--quiet", is_flag=True, help="do not log each call")
def run(store: str, embedder: str, allow_wipe: bool, host: str, port: int, quiet: bool) -> int:
    """Run the reference memory service."""
    api_key = os.environ.get("MEMORY_API_KEY") or None
    service = open_service(store, embedder=embedder, allow_wipe=allow_wipe)
    logging.getLogger("graphtck").setLevel(logging.WARNING if quiet else logging.INFO)
    routes = [mcp_route(allow_wipe), forget_route(service), *rest_routes(), *unsupported_routes()]
    gate = WorkspaceGate(service, api_key)
    app = create_app(service, gate=gate, routes=routes, health=service.health)
    serve(app, host, port, api_key=api_key)
    return 0
