"""`graphtck serve`: the reference memory service over HTTP."""

import argparse
import logging
import os

from graphtck.bridge.hosting import serve
from graphtck.bridge.server import create_app
from graphtck.cli.store_options import add_service
from graphtck.service import open_service
from graphtck.service.hosted import unsupported_routes
from graphtck.service.mcp_route import mcp_route


def configure(parser: argparse.ArgumentParser) -> None:
    add_service(parser)
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="any address but loopback needs a key in MEMORY_API_KEY (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=int,
        default=os.environ.get("TCK_BRIDGE_PORT") or "8474",
        help="default: TCK_BRIDGE_PORT, or else 8474",
    )
    parser.add_argument("--quiet", action="store_true", help="do not log each call")


def run(args: argparse.Namespace) -> int:
    api_key = os.environ.get("MEMORY_API_KEY") or None
    service = open_service(args.store, embedder=args.embedder, allow_wipe=args.allow_wipe)
    logging.getLogger("graphtck").setLevel(logging.WARNING if args.quiet else logging.INFO)
    routes = [mcp_route(service, args.allow_wipe), *unsupported_routes()]
    app = create_app(service, api_key=api_key, routes=routes)
    serve(app, args.host, args.port, api_key=api_key)
    return 0
