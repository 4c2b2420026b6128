"""What a memory store must offer: its methods, its records and its errors.

The methods and records load on first use, so that reading a tier's name does not import pydantic.
"""

import importlib
from typing import TYPE_CHECKING

from graphtck.errors import (
    BadReplyError,
    ForbiddenError,
    GraphTCKError,
    InvalidInputError,
    UnavailableError,
    UnknownIdError,
    UsageError,
)

if TYPE_CHECKING:
    from graphtck.contract.adapter import BaseAdapter
    from graphtck.contract.embedder import MockEmbedder
    from graphtck.contract.models import (
        MessageRole,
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
    )
    from graphtck.contract.store_traits import StoreTraits

__all__ = [
    "BadReplyError",
    "BaseAdapter",
    "ForbiddenError",
    "GraphTCKError",
    "InvalidInputError",
    "MessageRole",
    "MockEmbedder",
    "StoreTraits",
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


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'graphtck.contract' has no attribute {name!r}")
    homes = {"BaseAdapter": "adapter", "MockEmbedder": "embedder", "StoreTraits": "store_traits"}
    home = homes.get(name, "models")
    return getattr(importlib.import_module(f"graphtck.contract.{home}"), name)
