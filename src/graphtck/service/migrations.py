"""Upgrades of a store's format. Each store has a table of steps, by the format that they reach."""

import logging
from collections.abc import Mapping
from typing import TypeVar

from graphtck.errors import UnavailableError

Step = TypeVar("Step")

log = logging.getLogger("graphtck.service")


def pending(steps: Mapping[int, Step], version: int) -> list[tuple[int, Step]]:
    """What a store of that format has yet to go through, in order."""
    return [(target, steps[target]) for target in sorted(steps) if target > version]


def announce(store: object, was: int, now: int) -> None:
    log.warning("Upgraded %s from format %d to %d. Older releases will refuse it.", store, was, now)


class UpgradedError(UnavailableError):
    """The format changed under a running process."""

    def __init__(self) -> None:
        super().__init__(
            "Another process has upgraded the store's format. Restart, with the same graphtck."
        )
