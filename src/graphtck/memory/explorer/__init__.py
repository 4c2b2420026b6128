"""Random call sequences, checked against a small model of the specification."""

from graphtck.memory.explorer.model import checked

__all__ = ["checked"]
