"""The options that name a store and its embedder."""

import argparse

from graphtck.service.embedders import DEFAULT


def add_store(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--store",
        default="memory.db",
        metavar="FILE|neo4j://HOST",
        help="a SQLite file, or a Neo4j that takes NEO4J_USERNAME and NEO4J_PASSWORD "
        "(default: %(default)s)",
    )


def add_embedder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--embedder",
        default=DEFAULT,
        metavar="NAME",
        help="minilm, keyword (needs no model), an ONNX model's folder or hub name, "
        "or module:attr (default: %(default)s)",
    )


def add_service(parser: argparse.ArgumentParser) -> None:
    add_store(parser)
    add_embedder(parser)
    parser.add_argument(
        "--allow-wipe", action="store_true", help="let callers erase everything (clear_all_data)"
    )
