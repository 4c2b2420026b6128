"""The options that name a memory subject."""

import argparse


def add_memory_subject(group: argparse._ActionsContainer) -> None:
    group.add_argument("--bridge-url", metavar="URL", help="a bridge server that is running")
    group.add_argument(
        "--start", metavar="CMD", help="a shell line that starts a bridge server on TCK_BRIDGE_PORT"
    )
    group.add_argument("--adapter", metavar="NAME|module:attr", help="a Python adapter")


def memory_subject(args: argparse.Namespace) -> dict[str, str | None]:
    """Those options, as keyword arguments for `open_connection`."""
    return {"bridge_url": args.bridge_url, "start": args.start, "adapter": args.adapter}
