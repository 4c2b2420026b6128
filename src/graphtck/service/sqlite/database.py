"""Runs transactions on a SQLite file without holding up the event loop.

Most calls take less time than a trip to a thread and back. So each is first tried on the loop,
with a deadline. One that runs past it, or meets a lock, is rolled back and run again in a thread.
"""

import asyncio
import logging
import math
import sqlite3
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from graphtck.errors import UnavailableError, UsageError
from graphtck.service.sqlite import health
from graphtck.service.sqlite.files import Files, has_wal_race

Result = TypeVar("Result")

NO_WORKSPACE = -1
LOCK_WAIT_SECONDS = 20.0
ERASE_WAIT_SECONDS = 1.0
_ERASE_RETRY_SECONDS = 0.25
_LOOP_SECONDS = 0.005
_THREADS_PER_LANE = 32
_THREADS_PER_WORKSPACE = 8
_CONTENDED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

log = logging.getLogger("graphtck.service")


class TooSlow(Exception):
    """The work belongs in a thread."""


class Connection(sqlite3.Connection):
    """A connection that knows when its work must leave the event loop."""

    workspace = NO_WORKSPACE
    """The number of the workspace that the transaction is in. No row has `NO_WORKSPACE`."""
    workspace_name = ""
    is_old_format = False
    """Whether it reads a file that was not upgraded, through views."""
    deadline = math.inf
    erased = False
    """Set by a write that removed or replaced something, of which no file may keep a copy."""
    frozen_at: tuple[int, int] | None = None

    @property
    def on_loop(self) -> bool:
        return self.deadline != math.inf

    def is_late(self) -> bool:
        return time.perf_counter() > self.deadline

    def check_time(self) -> None:
        """For long work outside SQLite, which cannot interrupt it."""
        if self.is_late():
            raise TooSlow


Work = Callable[[Connection], Result]


class Database:
    """One file. `work` may be run more than once, so it must change nothing but the database."""

    def __init__(self, path: Path, *, durable: bool) -> None:
        self._path = path
        self._files = Files(path)
        self._durable = durable
        self._idle: list[Connection] = []
        self._lanes: dict[Hashable, ThreadPoolExecutor] = defaultdict(
            lambda: ThreadPoolExecutor(_THREADS_PER_LANE, "graphtck-read")
        )
        self._shares: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
        self._views = ""
        self._writer = ThreadPoolExecutor(1, "graphtck-write")
        # A checkpoint never runs beside a write of this process: see `has_wal_race`.
        self._writing = threading.Lock()
        self._queued_writes = 0
        self._commit_seconds = 0.0
        self._erase_later: threading.Timer | None = None
        self._is_closed = False
        self._lacked_room = False
        self._met_corruption = False

    def prepare(self, holds_store: Work[object], *, will_write: bool) -> None:
        """Make the file if need be. `holds_store` vets it before anything in it is changed."""
        try:
            self._files.create()
            if self._files.log.exists() and self._files.are_writable():
                self._join_or_recover(holds_store, will_write)
            with self.connection() as db:
                self.patiently(lambda: holds_store(db))
                if self._files.are_writable():
                    self.patiently(lambda: db.execute("PRAGMA journal_mode = WAL").fetchall())
        except OSError as error:
            raise UsageError(f"Cannot open the store {self._path}: {error.strerror}.") from None
        except UnavailableError as error:
            raise UsageError(str(error)) from None

    def _join_or_recover(self, holds_store: Work[object], will_write: bool) -> None:
        """The last to close a store empties its log into it. If the log stays, we are not alone."""
        with self._our_errors(), closing(self._connect()) as db:
            self.patiently(lambda: holds_store(db))
        if will_write and self._files.log.exists() and has_wal_race(sqlite3.sqlite_version_info):
            log.warning(
                "%s is already open elsewhere. SQLite %s can, rarely, corrupt a file that several "
                "processes write. Share one `graphtck serve`, or use SQLite 3.51.3 or newer.",
                self._path,
                sqlite3.sqlite_version,
            )

    def read_through(self, views: str) -> None:
        """Have every connection run that script first. Only before the first call."""
        self._views = views
        while self._idle:
            self._idle.pop().close()

    async def read(self, work: Work[Result], lane: Hashable = None, workspace: str = "") -> Result:
        """Reads that may wait for each other get a `lane`, so that they take no others' threads.

        One workspace takes only a share of a lane.
        """
        try:
            return self._on_loop("BEGIN", work)
        except TooSlow:
            whose = (asyncio.get_running_loop(), lane, workspace)
        async with self._shares.setdefault(whose, asyncio.Semaphore(_THREADS_PER_WORKSPACE)):
            return await asyncio.wrap_future(self._lanes[lane].submit(self.run, "BEGIN", work))

    async def write(self, work: Work[Result]) -> Result:
        def noting_erasure(db: Connection) -> tuple[Result, bool]:
            db.erased = False
            return work(db), db.erased

        result, erased = await self._write(noting_erasure)
        if erased:
            await self.erase_copies()
        return result

    async def _write(self, work: Work[Result]) -> Result:
        # A commit cannot be interrupted, so on a slow disk every write goes to the thread.
        is_quick = not self._queued_writes and self._commit_seconds < _LOOP_SECONDS
        if is_quick and self._writing.acquire(blocking=False):
            try:
                return self._on_loop("BEGIN IMMEDIATE", work)
            except TooSlow:
                pass
            finally:
                self._writing.release()
        give_up_at = time.monotonic() + LOCK_WAIT_SECONDS
        return await self._in_turn(lambda: self.run("BEGIN IMMEDIATE", work, give_up_at))

    async def _in_turn(self, job: Callable[[], Result]) -> Result:
        def alone() -> Result:
            with self._writing:
                return job()

        self._queued_writes += 1
        try:
            return await asyncio.wrap_future(self._writer.submit(alone))
        finally:
            self._queued_writes -= 1

    async def compact(self) -> None:
        """Write every page anew. SQLite leaves scraps of the rows that it moves between pages."""

        def vacuum() -> None:
            with self.connection() as db:
                self.patiently(lambda: db.execute("VACUUM"))

        await self._in_turn(vacuum)
        if not await self.erase_copies(LOCK_WAIT_SECONDS):
            raise UnavailableError(f"Another process is still reading {self._path}. Try again.")

    async def erase_copies(self, wait_seconds: float | None = None) -> bool:
        """Overwrite the old pages and empty the log. False if that must wait for older reads."""
        give_up_at = time.monotonic() + (wait_seconds or ERASE_WAIT_SECONDS)
        while not self._is_closed and not await self._in_turn(self.empty_log):
            if time.monotonic() > give_up_at:
                with suppress(RuntimeError):  # Closed meanwhile.
                    await self._in_turn(self._empty_log_later)
                return False
            await asyncio.sleep(0.005)
        return True

    def empty_log(self) -> bool:
        # The write has been committed, so a failure here must not fail its call.
        with suppress(UnavailableError), self.connection() as db:
            return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
        return False

    def _empty_log_later(self) -> None:
        def again() -> None:
            with self._writing:
                self._erase_later = None
                if not self._is_closed and not self.empty_log():
                    self._empty_log_later()

        if self._erase_later is None:
            self._erase_later = threading.Timer(_ERASE_RETRY_SECONDS, again)
            self._erase_later.daemon = True
            self._erase_later.start()

    async def is_writable(self) -> bool:
        """Raises `UnavailableError` if the file is corrupt, or its disk is full."""
        return await asyncio.wrap_future(self._lanes[health].submit(self._examine))

    def _examine(self) -> bool:
        if self._met_corruption:
            raise UnavailableError(f"The store {self._path} is corrupt. Restore it, and restart.")
        with self._our_errors(), closing(self._connect()) as db:
            self.patiently(lambda: health.check_pages(db))
            if not self._files.are_writable():
                return False
            if self._lacked_room or self._files.free_bytes() < health.ROOM_BYTES:
                self.patiently(lambda: health.check_room(db), time.monotonic() + 1)
                self._lacked_room = False
        return True

    def run(self, begin: str, work: Work[Result], give_up_at: float | None = None) -> Result:
        """One transaction in the calling thread, waiting for other processes' locks."""
        with self.connection() as db:
            return self.patiently(lambda: self._transact(db, begin, work), give_up_at)

    def close(self) -> None:
        self._is_closed = True
        self._writer.shutdown()
        for lane in list(self._lanes.values()):
            lane.shutdown()
        with self._writing:
            if self._erase_later:
                self._erase_later.cancel()
                self.empty_log()
            while self._idle:
                self._idle.pop().close()

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """Borrow a connection. Whatever it leaves uncommitted is rolled back."""
        with self._our_errors():
            try:
                db = self._idle.pop()
            except IndexError:
                db = self._connect()
            try:
                yield db
                if db.frozen_at and db.frozen_at != self._files.state():
                    raise UnavailableError(f"{self._path} changed while it was read. Try again.")
            finally:
                db.rollback()
                db.workspace = NO_WORKSPACE
                if db.frozen_at:  # It would never notice a later write.
                    db.close()
                else:
                    self._idle.append(db)

    @contextmanager
    def _our_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            if _code(error) in _NO_ROOM:
                self._lacked_room = True
            if _code(error) in _CORRUPT:
                self._met_corruption = True
            raise UnavailableError(f"Cannot use the store {self._path}: {error}.") from None

    def patiently(self, attempt: Callable[[], Result], give_up_at: float | None = None) -> Result:
        # SQLite's own waiting backs off to 100 ms, which lets a busy writer starve the others.
        give_up_at = give_up_at or time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                return attempt()
            except sqlite3.OperationalError as error:
                if _code(error) not in _CONTENDED or time.monotonic() > give_up_at:
                    raise
            time.sleep(0.001)

    def _on_loop(self, begin: str, work: Work[Result]) -> Result:
        if not self._idle:
            raise TooSlow
        with self.connection() as db:
            db.deadline = time.perf_counter() + _LOOP_SECONDS
            try:
                return self._transact(db, begin, work)
            except sqlite3.OperationalError as error:
                if _code(error) in (*_CONTENDED, sqlite3.SQLITE_INTERRUPT):
                    raise TooSlow from None
                raise

    def _transact(self, db: Connection, begin: str, work: Work[Result]) -> Result:
        try:
            db.execute(begin)
            if db.on_loop:
                db.set_progress_handler(db.is_late, 200)
            result = work(db)
            db.set_progress_handler(None, 0)
            started = time.perf_counter()
            db.execute("COMMIT")
        except BaseException:
            db.set_progress_handler(None, 0)
            db.rollback()
            raise
        finally:
            db.deadline = math.inf
        if begin != "BEGIN":
            self._commit_seconds += (time.perf_counter() - started - self._commit_seconds) / 16
        return result

    def _connect(self) -> Connection:
        frozen = self._files.are_frozen()
        db = sqlite3.connect(
            self._files.address(frozen),
            uri=True,
            timeout=0,
            isolation_level=None,
            check_same_thread=False,
            factory=Connection,
        )
        db.is_old_format = bool(self._views)
        settings = (
            f"PRAGMA synchronous = {'FULL' if self._durable else 'OFF'}; PRAGMA fullfsync = ON; "
            "PRAGMA secure_delete = ON; PRAGMA cache_size = -16384; "
            f"PRAGMA journal_size_limit = 16777216; {self._views}"
        )
        try:
            if frozen:
                db.frozen_at = self._files.state()
                db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Needs no shared memory.
            self.patiently(lambda: db.executescript(settings))
        except BaseException:
            db.close()
            raise
        return db


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
