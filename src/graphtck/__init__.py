"""A Technology Compatibility Kit for agent-memory stores and Cypher engines.

The names here are the memory contract. They load on first use, because pytest imports this
package in every project that has it installed.
"""

import importlib
import sys
from typing import TYPE_CHECKING

from graphtck._moved import OldPaths

if TYPE_CHECKING:
    from graphtck.bridge import BridgeError, HTTPBridgeAdapter
    from graphtck.contract import (
        BadReplyError,
        BaseAdapter,
        ForbiddenError,
        GraphTCKError,
        InvalidInputError,
        MessageRole,
        MockEmbedder,
        TCKAgentStep,
        TCKAgentStepExplanation,
        TCKBulkMessageInput,
        TCKConversation,
        TCKConversationContext,
        TCKConversationTrace,
        TCKCypherResult,
        TCKEntity,
        TCKEntityDetail,
        TCKEntityFeedbackResult,
        TCKEntityGraph,
        TCKEntityGraphEdge,
        TCKEntityGraphNode,
        TCKEntityHistory,
        TCKEntityLink,
        TCKEntityMention,
        TCKEntityMergeResult,
        TCKEntityProvenance,
        TCKFact,
        TCKMessage,
        TCKObservation,
        TCKPreference,
        TCKReasoningStep,
        TCKReasoningTrace,
        TCKReflection,
        TCKRelationship,
        TCKSessionInfo,
        TCKToolCall,
        TCKToolStats,
        ToolCallStatus,
        UnavailableError,
        UnknownIdError,
        UsageError,
    )

    __version__: str

__all__ = [
    "BadReplyError",
    "BaseAdapter",
    "BridgeError",
    "ForbiddenError",
    "GraphTCKError",
    "HTTPBridgeAdapter",
    "InvalidInputError",
    "MessageRole",
    "MockEmbedder",
    "TCKAgentStep",
    "TCKAgentStepExplanation",
    "TCKBulkMessageInput",
    "TCKConversation",
    "TCKConversationContext",
    "TCKConversationTrace",
    "TCKCypherResult",
    "TCKEntity",
    "TCKEntityDetail",
    "TCKEntityFeedbackResult",
    "TCKEntityGraph",
    "TCKEntityGraphEdge",
    "TCKEntityGraphNode",
    "TCKEntityHistory",
    "TCKEntityLink",
    "TCKEntityMention",
    "TCKEntityMergeResult",
    "TCKEntityProvenance",
    "TCKFact",
    "TCKMessage",
    "TCKObservation",
    "TCKPreference",
    "TCKReasoningStep",
    "TCKReasoningTrace",
    "TCKReflection",
    "TCKRelationship",
    "TCKSessionInfo",
    "TCKToolCall",
    "TCKToolStats",
    "ToolCallStatus",
    "UnavailableError",
    "UnknownIdError",
    "UsageError",
]

sys.meta_path.append(OldPaths())


def __getattr__(name: str) -> object:
    if name == "__version__":
        return importlib.import_module("graphtck.support.version").VERSION
    if name not in __all__:
        raise AttributeError(f"module 'graphtck' has no attribute {name!r}")
    home = "bridge" if name in ("BridgeError", "HTTPBridgeAdapter") else "contract"
    return getattr(importlib.import_module(f"graphtck.{home}"), name)
