"""Keeps each workspace but `default` apart from the shared graph, and from the others.

Statements are written once, for the shared graph. In another workspace each label and edge type
becomes one of ours, and each node pattern with a label also asks for the workspace's number. No
edge joins two workspaces, so what a statement reaches from there is inside too. Only our own
Cypher is rewritten: a caller's text is always a parameter.
"""

import re
from functools import lru_cache
from typing import Any

from graphtck.service.neo4j.database import Row, Transaction
from graphtck.service.neo4j.nodes import LABELS

NUMBER = "graphtck_workspace"

_LABEL = "|".join(LABELS)
_NODE = re.compile(rf"\((\w*):({_LABEL})(?:(\))| \{{)")
_EDGE = re.compile(r"(-\[\w*):(?=[A-Z])")
_SHARED = re.compile(rf"(?<!NOT n:)\b({_LABEL})\b")


def own_label(label: str) -> str:
    return f"Graphtck{label}"


@lru_cache(maxsize=1024)
def confined(cypher: str) -> str:
    """The statement for the workspace whose number is the parameter `graphtck_workspace`."""

    def node(found: re.Match[str]) -> str:
        variable, label, closed = found.groups()
        return f"({variable}:{own_label(label)} {{{NUMBER}: ${NUMBER}{'})' if closed else ', '}"

    own = _EDGE.sub(r"\1:GRAPHTCK_", _NODE.sub(node, cypher))
    if left := _SHARED.search(own):
        raise AssertionError(f"{left[0]} must stand alone in a node pattern: {cypher}")
    return own


class Confined(Transaction):
    """A transaction that can reach only the workspace of that number."""

    is_shared = False

    def __init__(self, whole: Transaction, name: str, number: int) -> None:
        super().__init__(whole.driver_transaction)
        self.workspace = name
        self.number = number

    async def rows(self, cypher: str, **parameters: Any) -> list[Row]:
        return await super().rows(confined(cypher), **parameters, **{NUMBER: self.number})

    async def values(self, cypher: str, **parameters: Any) -> list[Any]:
        return await super().values(confined(cypher), **parameters, **{NUMBER: self.number})

    def lock_key(self, *name: str) -> str:
        return super().lock_key(str(self.number), *name)
