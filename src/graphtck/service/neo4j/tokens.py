"""Keyword terms as tokens of a full-text index.

The service finds the terms, so that both stores agree on what a word is. Lucene sees only short
tokens of letters, digits and underscores, and so no caller's text is ever query syntax.
"""

import hashlib
from typing import Any

from graphtck.service.ranking import SearchQuery
from graphtck.service.records import Entity, Message, Preference, Record, Trace
from graphtck.service.words import COMMON, terms

# For an entity, whose texts can change: whether its tokens were made from the present ones.
ENTITY_TOKENS_FRESH = (
    "n.graphtck_tokens_of = [n.name, coalesce(n.canonical_name, ''), coalesce(n.description, '')]"
)
_LONGEST_PLAIN_TOKEN = 40
# Lucene takes 1,024 clauses in one query.
_TERMS_PER_QUERY = 1000


def token_properties(record: Record) -> dict[str, Any]:
    """The properties that keyword search needs, or none for a kind that is never searched."""
    if not isinstance(record, Message | Entity | Preference | Trace):
        return {}
    tokens = [*sorted(map(token, terms(record.keywords))), _digest("text", record.wording)]
    stored: dict[str, Any] = {"graphtck_indexed": True}
    if isinstance(record, Message):
        tokens.append(_digest("scope", record.session_id))
    elif isinstance(record, Preference):
        tokens.append(_digest("scope", record.category))
    elif isinstance(record, Entity):
        texts = (record.name, record.canonical_name, record.description)
        stored["graphtck_tokens_of"] = [text or "" for text in texts]
    return stored | {"graphtck_tokens": " ".join(tokens)}


def lucene_queries(query: SearchQuery, scope: str | None) -> list[str]:
    """Queries that together find each record of a session or category that shares a term."""
    clauses = [f"{exact_token(query)}^1000"]
    clauses += [token(term) + ("^0.1" if term in COMMON else "") for term in sorted(query.terms)]
    within = "" if scope is None else f"+{_digest('scope', scope)} "
    return [
        f"{within}+({' '.join(clauses[start : start + _TERMS_PER_QUERY])})"
        for start in range(0, len(clauses), _TERMS_PER_QUERY)
    ]


def exact_token(query: SearchQuery) -> str:
    """What a record holds if its wording is the query."""
    return _digest("text", query.text)


def token(term: str) -> str:
    plain = term.isascii() and term.isalnum() and term == term.lower()
    return term if plain and len(term) <= _LONGEST_PLAIN_TOKEN else _digest("term", term)


def _digest(purpose: str, text: str) -> str:
    data = text.encode(errors="surrogatepass")
    return "_" + hashlib.blake2b(data, digest_size=8, person=purpose.encode()).hexdigest()
