"""`graphtck bridge`: any Python adapter as a bridge server."""

import argparse
import os

from graphtck.bridge.hosting import serve
from graphtck.bridge.server import create_app
from graphtck.memory.connect import load_adapter


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--adapter", required=True, metavar="NAME|module:attr", help="the adapter to serve"
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="any address but loopback needs MEMORY_API_KEY"
    )
    parser.add_argument(
        "--port",
        type=int,
        default=os.environ.get("TCK_BRIDGE_PORT", "3001"),
        help="default: TCK_BRIDGE_PORT, or 3001",
    )


def run(args: argparse.Namespace) -> int:
    key = os.environ.get("MEMORY_API_KEY")
    serve(create_app(load_adapter(args.adapter), api_key=key), args.host, args.port, api_key=key)
    return 0
