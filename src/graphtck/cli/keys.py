"""`graphtck keys`: create, list and revoke the keys of a store's workspaces."""

import sys
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import TypeVar
from uuid import UUID

import click

from graphtck.bridge.callers import KeyScope
from graphtck.cli.parsing import Command, option
from graphtck.cli.store_options import store_option, workspace_option
from graphtck.errors import UsageError
from graphtck.service import keys
from graphtck.service.opening import store_at
from graphtck.service.sqlite import SQLiteStore
from graphtck.service.store import Store, opened
from graphtck.support.interrupt import run_interruptibly
from graphtck.support.loading import nearest

Result = TypeVar("Result")


def _scopes(given: object) -> list[KeyScope]:
    words = [word.strip().lower() for word in str(given).split(",")]
    for word in words:
        if word not in list(KeyScope):
            hint = nearest(word, KeyScope)
            raise click.BadParameter(f"{word!r} is not {' or '.join(KeyScope)}.{hint}")
    return list(map(KeyScope, words))


@click.group("keys", no_args_is_help=False)
def run() -> None:
    """Create, list or revoke the keys of a store's workspaces."""


@run.command("create", cls=Command)
@store_option
@workspace_option("the one workspace that the key reaches, made if absent", required=True)
@option("--scopes", type=_scopes, default="read,write", metavar="LIST", help="read, write or both")
@option("--label", metavar="TEXT", help="a note to know the key by")
def _create(store: str, workspace: str, scopes: list[KeyScope], label: str | None) -> int:
    """Print a new key, once. From then on, every call to the store's services needs a key."""
    target = store_at(store)
    is_new = isinstance(target, SQLiteStore) and not target.path.exists()
    secret, key = keys.new_key(workspace, scopes, label)
    _with(target, lambda: target.add_key(key))
    print(secret)
    where = f"the new store {store}" if is_new else store
    print(f"Created the key {key.id} in {where}. It cannot be shown again.", file=sys.stderr)
    return 0


@run.command("list", cls=Command)
@store_option
@workspace_option("list only this workspace's keys")
def _list(store: str, workspace: str | None) -> int:
    """Print each key's id, workspace, scopes, creation, state and label, between tabs."""
    source = store_at(store, must_exist=True)
    for key in _with(source, source.keys, reading=True):
        if workspace in (None, key.workspace):
            created = key.created_at.isoformat(timespec="seconds")
            state = "revoked" if key.revoked_at else "valid"
            label = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in key.label or "")
            print(key.id, key.workspace, ",".join(key.scopes), created, state, label, sep="\t")
    return 0


@run.command("revoke", cls=Command)
@store_option
@click.argument("which", metavar="ID|KEY")
def _revoke(store: str, which: str) -> int:
    """End a key, by the id that `keys list` shows or by the key itself."""
    target = store_at(store, must_exist=True)
    try:
        key_id = keys.id_of(which.strip()) or UUID(which.strip())
    except ValueError:
        raise UsageError("That is neither a key nor an id that `keys list` shows.") from None
    if not _with(target, lambda: target.revoke_key(key_id, datetime.now(UTC))):
        raise UsageError(f"{store} has no key with the id {key_id}.")
    print(f"Revoked the key {key_id}.", file=sys.stderr)
    return 0


def _with(store: Store, work: Callable[[], Awaitable[Result]], *, reading: bool = False) -> Result:
    async def while_open() -> Result:
        async with opened(store, reading=reading):
            return await work()

    return run_interruptibly(while_open())
