"""Tells whether a Cypher case has changed, for the scripts that keep results between runs."""

import hashlib

from graphtck.cypher.reading.cases import CypherCase


def digest(case: CypherCase, *context: str) -> str:
    """Of all that the case does and expects, and of `context`. It outlives a change of the id."""
    expected = [(check.answer, check.effects) for check in case.checks]
    return hashlib.sha256(ascii((*context, case.actions, expected)).encode()).hexdigest()
