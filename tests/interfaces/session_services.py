"""Implementations of ADK's session service: correct ones, and ones with a fault each."""

import asyncio
import json
import pickle
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from uuid import uuid4

from google.adk.errors import StaleSessionError
from google.adk.errors.already_exists_error import AlreadyExistsError
from google.adk.errors.session_not_found_error import SessionNotFoundError
from google.adk.events import Event
from google.adk.sessions import BaseSessionService, Session
from google.adk.sessions.base_session_service import ListSessionsResponse


class Correct(BaseSessionService):
    """Keeps JSON text. It accepts appends through any object, and lacks `get_user_state`."""

    def __init__(self):
        self.rows, self.states = {}, defaultdict(dict)

    def key(self, *place):
        return place

    def owner(self, place, name):
        """Whose state the key is."""
        return {"app": place[:1], "user": place[:2], "temp": None}.get(
            name.partition(":")[0] if ":" in name else "", place
        )

    def apply(self, place, delta):
        for name, value in delta.items():
            if owner := self.owner(place, name):
                self.states[owner][name] = json.dumps(value)

    def view(self, row, events=()):
        place = row["place"]
        owners = dict.fromkeys(self.owner(place, name) for name in ("app:", "user:", ""))
        state = {name: json.loads(text) for o in owners for name, text in self.states[o].items()}
        ids = dict(zip(("app_name", "user_id", "id"), place, strict=True))
        return Session(**ids, state=state, events=list(events), last_update_time=row["time"])

    def on_taken(self):
        raise AlreadyExistsError

    def saved(self):
        pass

    async def create_session(self, *, app_name, user_id, state=None, session_id=None):
        await asyncio.sleep(0)
        place = (app_name, user_id, session_id or str(uuid4()))
        if self.key(*place) in self.rows:
            self.on_taken()
        row = self.rows[self.key(*place)] = {"place": place, "events": [], "time": time.time()}
        self.apply(place, state or {})
        self.saved()
        return self.view(row)

    def events(self, row):
        return [Event.model_validate_json(text) for text in row["events"]]

    def chosen(self, events, config):
        events = [event for event in events if event.timestamp >= (config.after_timestamp or 0)]
        count = len(events) if config.num_recent_events is None else config.num_recent_events
        return events[max(0, len(events) - count) :]

    async def get_session(self, *, app_name, user_id, session_id, config=None):
        await asyncio.sleep(0)
        if not (row := self.rows.get(self.key(app_name, user_id, session_id))):
            return None
        return self.view(row, self.chosen(self.events(row), config) if config else self.events(row))

    def listed(self, app_name, user_id):
        rows = [row for row in self.rows.values() if row["place"][0] == app_name]
        rows = [row for row in rows if user_id in (None, row["place"][1])]
        return sorted(rows, key=lambda row: row["time"])

    async def list_sessions(self, *, app_name, user_id=None):
        return ListSessionsResponse(sessions=[*map(self.view, self.listed(app_name, user_id))])

    async def delete_session(self, *, app_name, user_id, session_id):
        await asyncio.sleep(0)
        self.rows.pop(self.key(app_name, user_id, session_id), None)
        self.states.pop((app_name, user_id, session_id), None)
        self.saved()

    def text_of(self, event):
        return event.model_dump_json()

    def store(self, row, session, event):
        row["events"].append(self.text_of(event))
        self.apply(row["place"], event.actions.state_delta)

    def row_of(self, session):
        if not (row := self.rows.get(self.key(session.app_name, session.user_id, session.id))):
            raise SessionNotFoundError
        return row

    async def append_event(self, session, event):
        await asyncio.sleep(0)
        if event.partial:
            return event
        row = self.row_of(session)
        await super().append_event(session, event)
        self.store(row, session, event)
        session.last_update_time = row["time"] = time.time()
        self.saved()
        return event


class Strict(Correct):
    """It refuses stale objects and unknown sessions, and answers a taken id in its own way."""

    def on_taken(self):
        raise KeyError("duplicate key")

    def row_of(self, session):
        if (row := super().row_of(session))["time"] != session.last_update_time:
            raise StaleSessionError
        return row

    async def delete_session(self, **place):
        if not await self.get_session(**place):
            raise SessionNotFoundError
        await super().delete_session(**place)

    async def get_user_state(self, *, app_name, user_id):
        state = self.states[app_name, user_id]
        return {name.removeprefix("user:"): json.loads(text) for name, text in state.items()}


@asynccontextmanager
async def managed():
    yield Correct()


class TrimsIds(Correct):
    def key(self, *place):
        return tuple(map(str.strip, place))


class IgnoresTheUser(Correct):
    def key(self, app_name, user_id, session_id):
        return app_name, session_id


class JoinsWithColons(Correct):
    def key(self, *place):
        return ":".join(place)


class ListsBySharedPrefix(Correct):
    def listed(self, app_name, user_id):
        rows = super().listed(app_name, None)
        return [row for row in rows if row["place"][1].startswith(user_id or "")]


class ListsNewestFirst(Correct):
    def listed(self, app_name, user_id):
        return super().listed(app_name, user_id)[::-1]


class ListsAHundred(Correct):
    def listed(self, app_name, user_id):
        return super().listed(app_name, user_id)[:100]


class OverwritesATakenId(Correct):
    def on_taken(self):
        pass


class KeepsStateOnDelete(Correct):
    async def delete_session(self, *, app_name, user_id, session_id):
        self.rows.pop((app_name, user_id, session_id), None)


class CannotDelete(Correct):
    async def delete_session(self, **place):
        raise PermissionError("no right to delete")


class DropsSystem(Correct):
    def store(self, row, session, event):
        if event.author != "system":
            super().store(row, session, event)


class DropsItsOwnWords(Correct):
    def text_of(self, event):
        kept = {k: v for k, v in (event.custom_metadata or {}).items() if k not in ("id", "role")}
        return event.model_copy(update={"custom_metadata": kept or None}).model_dump_json()


class DropsTheBranch(Correct):
    def text_of(self, event):
        return event.model_dump_json(exclude={"branch"})


class SwapsEqualTimes(Correct):
    def events(self, row):
        return sorted(super().events(row), key=lambda event: (event.timestamp, event.id))


class KeepsTheOldest(Correct):
    def chosen(self, events, config):
        return super().chosen(events[::-1], config)[::-1]


class TakesZeroForAll(Correct):
    def chosen(self, events, config):
        config.num_recent_events = config.num_recent_events or None
        return super().chosen(events, config)


class LeavesOutTheBound(Correct):
    def chosen(self, events, config):
        return super().chosen([e for e in events if e.timestamp != config.after_timestamp], config)


class StoresPartials(Correct):
    async def append_event(self, session, event):
        if event.partial:
            self.store(self.row_of(session), session, event)
        return await super().append_event(session, event)


class StoresTemp(Correct):
    def store(self, row, session, event):
        super().store(row, session, event)
        temp = {k: json.dumps(v) for k, v in session.state.items() if k.startswith("temp:")}
        self.states[row["place"]] |= temp


class SharesUserStateAcrossApps(Correct):
    def owner(self, place, name):
        return ("", place[1]) if name.startswith("user:") else super().owner(place, name)


class KeepsAppStateToItself(Correct):
    def owner(self, place, name):
        return place if name.startswith("app:") else super().owner(place, name)


class MergesDeeply(Correct):
    def apply(self, place, delta):
        for name, value in delta.items():
            old = json.loads(self.states[self.owner(place, name)].get(name, "null"))
            both = isinstance(old, dict) and isinstance(value, dict)
            super().apply(place, {name: old | value if both else value})


class LeavesTheObjectAlone(Correct):
    async def append_event(self, session, event):
        return await super().append_event(session.model_copy(deep=True), event)


class SavedAsOneValue(Correct):
    async def append_event(self, session, event):
        before = list(self.row_of(session)["events"])
        await asyncio.sleep(0.001)
        if not event.partial:
            self.row_of(session)["events"] = before
        return await super().append_event(session, event)


class SavesTheCallersEvents(Correct):
    def store(self, row, session, event):
        row["events"] = [self.text_of(each) for each in session.events[:-1]]
        super().store(row, session, event)


class SavesTheCallersState(Correct):
    def store(self, row, session, event):
        super().store(row, session, event)
        self.apply(row["place"], session.state)


class RewritesUserState(Correct):
    async def append_event(self, session, event):
        before = dict(self.states[session.app_name, session.user_id])
        await super().append_event(session, event)
        own = {k: json.dumps(v) for k, v in event.actions.state_delta.items() if k[:5] == "user:"}
        self.states[session.app_name, session.user_id] = before | ({} if event.partial else own)
        return event


class SlowToDelete(Correct):
    async def delete_session(self, **place):
        await asyncio.sleep(0.015)
        await super().delete_session(**place)


class OnAFile(Correct):
    """The file is replaced whole after each write."""

    path = Path("sessions.pickle")

    def __init__(self):
        super().__init__()
        if self.path.exists():
            self.rows, self.states = pickle.loads(self.path.read_bytes())

    def saved(self):
        self.path.with_suffix(".new").write_bytes(pickle.dumps((self.rows, self.states)))
        self.path.with_suffix(".new").replace(self.path)


class Buffering(Correct):
    """An appended event is stored when it is flushed."""

    def __init__(self):
        super().__init__()
        self.queue = []

    def store(self, *arguments):
        self.queue.append(arguments)

    async def flush(self):
        while self.queue:
            super().store(*self.queue.pop(0))


class KeepsSharedStateInMemory(OnAFile):
    def __init__(self):
        super().__init__()
        for owner in [owner for owner in self.states if len(owner) < 3]:
            del self.states[owner]


def broken():
    raise ConnectionError("no such database")
