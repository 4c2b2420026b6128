"""A store file in use: what is made, upgraded or refused at first, and checked at every call."""

import time
from pathlib import Path

from graphtck.errors import UnavailableError
from graphtck.service.migrations import UpgradedError, announce
from graphtck.service.sqlite import migrations, schema
from graphtck.service.sqlite.database import Connection, Database, Result, Work
from graphtck.service.sqlite.files import Files
from graphtck.service.sqlite.indexes import Indexes
from graphtck.service.store import EmbedderId, EmbedderMismatchError, UnfinishedImportError

# Another process may be upgrading a large store.
UPGRADE_WAIT_SECONDS = 600.0


class OpenFile:
    """Call `prepare` first, in a thread."""

    def __init__(
        self, path: Path, embedder: EmbedderId | None, *, durable: bool, importing: bool
    ) -> None:
        self.database = Database(path, durable=durable)
        self.indexes = Indexes(embedder.dimensions if embedder else 0)
        self._path = path
        self._embedder = embedder
        self._importing = importing
        self._version = schema.VERSION

    def prepare(self, *, reading: bool) -> None:
        database = self.database
        try:
            self.indexes.prepare()
            database.prepare(self._version_of, will_write=bool(self._embedder))
            version, lacks_embedder = database.run("BEGIN", self._vet)
            is_old = 0 < version < schema.VERSION
            if is_old and (reading or not Files(self._path).are_writable()):
                self._version = version
                database.read_through(migrations.VIEWS[version])
            elif is_old:
                self._upgrade()
            elif not version or lacks_embedder:
                database.run("BEGIN IMMEDIATE", self._establish)
            database.run("BEGIN", self.check_whole)
        except BaseException:
            database.close()
            raise

    def _version_of(self, db: Connection) -> int:
        return schema.version_of(db, self._path)

    def _vet(self, db: Connection) -> tuple[int, bool]:
        """The format, and whether our embedder has yet to be recorded. Raises for another's."""
        version = self._version_of(db)
        if version and not self._importing and migrations.is_importing(db, version):
            raise UnfinishedImportError
        recorded = schema.recorded_embedder(db) if version else None
        if self._embedder and recorded and recorded != self._embedder:
            raise EmbedderMismatchError(recorded, self._embedder)
        return version, bool(self._embedder and not recorded)

    def _establish(self, db: Connection) -> int:
        """Returns the format that it found under the lock, where another may have been first."""
        version, lacks_embedder = self._vet(db)
        migrations.upgrade(db, version)
        if self._embedder and lacks_embedder:
            schema.record_embedder(db, self._embedder)
        return version

    def _upgrade(self) -> None:
        give_up_at = time.monotonic() + UPGRADE_WAIT_SECONDS
        try:
            was = self.database.run("BEGIN IMMEDIATE", self._establish, give_up_at)
        except UnfinishedImportError:
            raise
        except UnavailableError as error:
            megabytes = 1 + 5 * self._path.stat().st_size // 2_000_000
            raise UnavailableError(
                f"{error} It was not upgraded to format {schema.VERSION}, and is as it was. "
                f"An upgrade needs its write lock, and about {megabytes:,} MB free on its disk."
            ) from None
        if was < schema.VERSION:
            announce(self._path, was, schema.VERSION)
            self.database.empty_log()

    async def read(self, work: Work[Result], workspace: str = "") -> Result:
        def checked(db: Connection) -> Result:
            self.check_whole(db)
            return work(db)

        return await self.database.read(checked, workspace=workspace)

    async def write(self, work: Work[Result]) -> Result:
        if self._version < schema.VERSION:
            raise UnavailableError(f"The store {self._path} is read-only.")

        def checked(db: Connection) -> Result:
            self.check_usable(db)
            return work(db)

        return await self.database.write(checked)

    def check_whole(self, db: Connection) -> None:
        ((version, is_importing),) = db.execute("SELECT format, importing FROM state")
        if version != schema.VERSION:
            raise UpgradedError
        if is_importing and not self._importing:
            raise UnfinishedImportError

    def check_usable(self, db: Connection) -> None:
        """Before a vector is written or compared."""
        self.check_whole(db)
        recorded = schema.recorded_embedder(db)
        if self._embedder and recorded not in (self._embedder, None):
            raise UnavailableError(
                f"The store has been re-embedded with {recorded}. Restart with that embedder."
            )
