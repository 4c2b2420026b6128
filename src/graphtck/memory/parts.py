"""The sets of scenarios that are scored apart from the tiers."""

from dataclasses import dataclass

GRAPH, TRAITS, DURABLE = "graph", "traits", "durable"
ERASURE, REST, WORKSPACES = "erasure", "rest", "workspaces"


@dataclass(frozen=True)
class Part:
    """If the run has a tool for the part, each of its scenarios takes that after the subject."""

    letter: str
    """Of its scenarios' ids."""
    title: str
    is_interface: bool = False
    """Whether it holds what a framework's interface promises beyond the contract."""


PARTS = {
    GRAPH: Part("N", "Graph checks"),
    TRAITS: Part("T", "Traits"),
    DURABLE: Part("D", "Kills"),
    ERASURE: Part("E", "Erasure"),
    REST: Part("R", "The REST API"),
    WORKSPACES: Part("W", "Workspaces"),
    "openai-agents": Part("OA", "OpenAI Agents sessions", is_interface=True),
    "langgraph": Part("LG", "LangGraph's BaseStore", is_interface=True),
    "google-adk": Part("AD", "Google ADK's session service", is_interface=True),
    "mem0": Part("ME", "mem0", is_interface=True),
    "graphiti": Part("GR", "Graphiti", is_interface=True),
    "mcp-memory": Part("MC", "MCP memory servers", is_interface=True),
}
INTERFACES = tuple(name for name, part in PARTS.items() if part.is_interface)
