"""Picks cases by id or glob, for `--only` and `--skip`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fnmatch import translate

from graphtck.errors import UsageError
from graphtck.support.loading import nearest


def select(ids: Iterable[str], only: Sequence[str] | None, skip: Sequence[str] = ()) -> list[str]:
    """The ids that `only` names, or else all, without those that `skip` names; in their order.

    A pattern is an id, a glob, or the start of ids up to a `/` or `:`.
    Raises `UsageError`, with the nearest id, for one that names nothing.
    """
    known = list(ids)
    chosen = (named(known, only) if only else set(known)) - named(known, skip)
    return [case_id for case_id in known if case_id in chosen]


def named(ids: Sequence[str], patterns: Iterable[str]) -> set[str]:
    """The ids that any pattern names. Raises `UsageError` for a pattern that names none."""
    chosen: set[str] = set()
    for pattern in patterns:
        found = _named(ids, pattern)
        if not found:
            raise UsageError(f"No case matches {pattern!r}.{suggest(pattern, ids)}")
        chosen.update(found)
    return chosen


def matching(ids: Sequence[str], patterns: Iterable[str]) -> set[str]:
    """As `named`, but a pattern may name nothing."""
    return {case_id for pattern in patterns for case_id in _named(ids, pattern)}


class Patterns:
    """Names sets of these ids by as few patterns as whole outlines, files and directories allow."""

    def __init__(self, ids: Iterable[str]) -> None:
        self._sizes = Counter(start for case_id in ids for start in _starts(case_id))

    def naming(self, chosen: Sequence[str]) -> list[str]:
        sizes = Counter(start for case_id in chosen for start in _starts(case_id))
        whole = {start for start, size in sizes.items() if 1 < size == self._sizes[start]}
        found = (next((s for s in _starts(each) if s in whole), each) for each in chosen)
        return list(dict.fromkeys(found))


def _starts(case_id: str) -> list[str]:
    return [case_id[: mark.start()] for mark in re.finditer("[/:]", case_id)]


def suggest(word: str, ids: Sequence[str]) -> str:
    """A sentence that offers the id, or the start of ids, that is nearest to `word`."""
    starts = {start for case_id in ids for start in _starts(case_id)}
    known = [*ids, *sorted(starts)]
    folded = word.casefold()
    same = (name for name in known if f"/{name.casefold()}".endswith(f"/{folded}"))
    exact = next(same, None)
    return f" Did you mean {exact}?" if exact else nearest(word[:200], known)


def _named(ids: Sequence[str], pattern: str) -> list[str]:
    if pattern in ids:
        return [pattern]
    glob = re.compile(translate(pattern))
    stem = pattern.rstrip("/:")
    starts = (f"{stem}/", f"{stem}:")
    return [case_id for case_id in ids if case_id.startswith(starts) or glob.match(case_id)]
