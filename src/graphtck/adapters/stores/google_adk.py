"""The session service of Google's Agent Development Kit, as a subject."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import Any, ClassVar

from graphtck.contract.models import TCKConversation, TCKMessage
from graphtck.contract.store_traits import StoreTraits
from graphtck.errors import BadReplyError
from graphtck.memory.interfaces.adapter import NO_ID, NO_TIME, InterfaceAdapter
from graphtck.memory.interfaces.replies import of_type
from graphtck.memory.interfaces.written import Key
from graphtck.memory.scenarios.adk_sessions import Event, Place, Session
from graphtck.support.loading import import_extra, refusing

__all__ = ["GoogleADKAdapter"]

_USER = "tck-user"
_MOST_ATTEMPTS = 100


class Service:
    """The service's calls. A reply is plain data, and `Session.handle` stands for the object."""

    def __init__(self, adapter: InterfaceAdapter, service: Any) -> None:
        self._adapter, self._transcript, self._service = adapter, adapter.transcript, service
        imported = self._transcript.imported
        self._session_type = imported("google.adk.sessions:Session")
        self._event_type = imported("google.adk.events:Event")
        self._config_type = imported("google.adk.sessions.base_session_service:GetSessionConfig")
        self._exists = imported("google.adk.errors.already_exists_error:AlreadyExistsError")
        self._missing = imported("google.adk.errors.session_not_found_error:SessionNotFoundError")
        base = imported("google.adk.sessions:BaseSessionService")

        def overrides(name: str) -> bool:
            return getattr(type(service), name, None) not in (None, getattr(base, name))

        self._buffers = overrides("flush") or overrides("flush_session")
        self._has_user_state = overrides("get_user_state")
        self._objects: list[Any] = []

    @property
    def scope(self) -> str:
        return self._adapter.scope

    async def _call(self, method: str, /, *args: Any, **kwargs: Any) -> Any:
        return await self._transcript.call(self._service, method, *args, **kwargs)

    async def create_session(
        self, place: Place, state: dict[str, Any] | None = None, *, may_be_taken: bool = False
    ) -> Session | None:
        """An empty id leaves it to the service. None stands for an `AlreadyExistsError`."""
        with suppress(*[self._exists] if may_be_taken else []):
            return await self.created(place, state)
        return None

    async def created(self, place: Place, state: dict[str, Any] | None = None) -> Session:
        given: dict[str, Any] = {name: text for name, text in place._asdict().items() if text}
        if state is not None:
            given["state"] = deepcopy(state)
        written = self._adapter.written
        with written.writing(*[tuple(place)] if place.session_id else []):
            reply = await self._call("create_session", **given)
        session = self._hold(reply)
        if not place.session_id:
            written.add((*place[:2], self._transcript.take(reply, "{}.id", reply.id)))
        return session

    async def get_session(self, place: Place, **config: Any) -> Session | None:
        given: dict[str, Any] = place._asdict()
        if config:
            given["config"] = self._transcript.build(self._config_type, **config)
        reply = await self._call("get_session", **given)
        return None if reply is None else self._hold(reply)

    async def list_sessions(self, **scope: str) -> list[Session]:
        reply = await self._call("list_sessions", **scope)
        if not isinstance(sessions := getattr(reply, "sessions", None), list):
            raise BadReplyError(f"it gave a {type(reply).__name__}, not a ListSessionsResponse")
        return [self._hold(session) for session in sessions]

    async def delete_session(self, place: Place) -> None:
        """The interface leaves open whether an unknown session is an error."""
        with suppress(self._missing):
            await self._call("delete_session", **place._asdict())

    async def get_user_state(self, app_name: str, user_id: str) -> Any:
        if not self._has_user_state:
            raise NotImplementedError
        return deepcopy(await self._call("get_user_state", app_name=app_name, user_id=user_id))

    async def append_event(self, handle: int, fields: dict[str, Any]) -> tuple[Event, Event]:
        """The event as it was made from the fields, and as the service returned it."""
        event = self._event(fields)
        made = self._plain(event)
        reply = await self._call("append_event", session=self._objects[handle], event=event)
        await self._flush(handle)
        return made, self._plain(reply)

    async def append_events(self, handle: int, each: list[dict[str, Any]]) -> list[Event]:
        if not hasattr(self._service, "append_events"):
            raise NotImplementedError
        events = [self._event(fields) for fields in each]
        reply = await self._call("append_events", session=self._objects[handle], events=events)
        await self._flush(handle)
        return [self._plain(event) for event in of_type(list, reply)]

    async def look_at(self, handle: int) -> Session:
        """The caller's own object, as it is now."""
        session = self._objects[handle]
        await self._transcript.call(session, "model_dump", exclude_none=True)
        return self._view(session, handle)

    async def scribble(self, handle: int) -> None:
        """Empty the events and the state of the caller's own object."""
        session = self._objects[handle]
        for field in ("events", "state"):
            part = self._transcript.take(session, f"{{}}.{field}", getattr(session, field))
            await self._transcript.call(part, "clear")

    def let_go(self) -> None:
        self._objects.clear()

    async def _flush(self, handle: int) -> None:
        if self._buffers:
            await self._call("flush_session", **_place(self._objects[handle])._asdict())

    def _event(self, fields: dict[str, Any]) -> Any:
        return self._transcript.build(self._event_type, **deepcopy(fields))

    def _hold(self, session: object) -> Session:
        self._objects.append(of_type(self._session_type, session))
        return self._view(session, len(self._objects) - 1)

    def _view(self, session: Any, handle: int) -> Session:
        events = [self._plain(event) for event in session.events]
        state = deepcopy(dict(session.state))
        return Session(handle, _place(session), state, events, session.last_update_time)

    def _plain(self, event: Any) -> Event:
        plain: Event = of_type(self._event_type, event).model_dump(exclude_none=True)
        return plain


class _Turn:
    """One attempt at a write to a session."""

    overlapped = False


class GoogleADKAdapter(InterfaceAdapter):
    """`store` takes nothing, and gives a session service. The default is the one in memory.

    Like a runner, it appends through the session object that it holds. A call that overlaps
    another reads an object of its own, and reads again when the service finds that stale.
    """

    interface = package = "google-adk"
    speaks: ClassVar = {
        "add_message": "append_event",
        "get_conversation": "get_session",
        "clear_session": "delete_session",
        "clear_all_data": "delete_session",
    }
    # The caller makes an event's id and time, and a session has no time of creation.
    tck_traits = StoreTraits(message_ids=False, timestamps=False)
    native: Service

    async def open(self) -> None:
        import_extra("google.adk.sessions", self.interface)
        default = "google.adk.sessions:InMemorySessionService"
        factory = self.transcript.imported(default) if self.store is None else self.factory()
        with refusing("--store cannot make the session service"):
            service = await self.transcript.open("service", factory)
        self.require(
            service,
            "create_session",
            "get_session",
            "list_sessions",
            "delete_session",
            "append_event",
        )
        if hasattr(service, "close"):
            self.transcript.close_with(service, "close")
        self.name = f"{type(service).__name__} ({self.interface})"
        self.native = Service(self, service)
        self._held: dict[str, int] = {}
        self._turns: dict[str, list[_Turn]] = {}

    async def erase(self) -> None:
        self._held.clear()
        self.native.let_go()
        await super().erase()

    async def remove(self, key: Key) -> None:
        await self.native.delete_session(Place(*key))

    async def holds(self, key: Key) -> bool:
        return await self.native.get_session(Place(*key)) is not None

    async def add_message(
        self, session_id: str, role: str, content: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKMessage:
        parts = {"role": "user" if role == "user" else "model", "parts": [{"text": content}]}
        fields: dict[str, Any] = {"invocation_id": "tck", "author": role, "content": parts}
        if metadata is not None:
            fields["custom_metadata"] = metadata
        attempts = 0
        while True:
            attempts += 1
            with self._turn(session_id) as (turn, held):
                try:
                    handle = await self._opened(session_id, turn) if held is None else held
                    _, event = await self.native.append_event(handle, fields)
                # Both StaleSessionError and SessionNotFoundError are of this kind.
                except ValueError:
                    if attempts == _MOST_ATTEMPTS or (held is None and not turn.overlapped):
                        raise
                    continue
                if not turn.overlapped:
                    self._held[session_id] = handle
                return _message(event)

    async def get_conversation(
        self, session_id: str, *, limit: int | None = None
    ) -> TCKConversation:
        config = {} if limit is None else {"num_recent_events": limit}
        session = await self.native.get_session(self._place(session_id), **config)
        messages = [_message(event) for event in session.events] if session else []
        return TCKConversation(
            id=NO_ID, session_id=session_id, messages=messages, created_at=NO_TIME
        )

    async def clear_session(self, session_id: str) -> None:
        with self._turn(session_id):
            await self.native.delete_session(self._place(session_id))

    def _place(self, session_id: str) -> Place:
        return Place(self.scope, _USER, session_id)

    @contextmanager
    def _turn(self, session_id: str) -> Iterator[tuple[_Turn, int | None]]:
        """Takes the object that is held for the session, if there is one."""
        turns = self._turns.setdefault(session_id, [])
        turns.append(turn := _Turn())
        for each in turns:
            each.overlapped |= len(turns) > 1
        try:
            yield turn, self._held.pop(session_id, None)
        finally:
            turns.remove(turn)

    async def _opened(self, session_id: str, turn: _Turn) -> int:
        place = self._place(session_id)
        if session := await self.native.get_session(place):
            return session.handle
        try:
            return (await self.native.created(place)).handle
        except Exception as error:
            # The interface does not say how a taken id is refused.
            if turn.overlapped:
                raise ValueError(f"create_session raised {error!r}") from error
            raise


def _place(session: Any) -> Place:
    return Place(session.app_name, session.user_id, session.id)


def _message(event: Event) -> TCKMessage:
    match event:
        case {"author": str(author), "content": {"parts": [{"text": str(text)}]}}:
            metadata = event.get("custom_metadata", {})
            return TCKMessage(
                id=NO_ID, role=author, content=text, timestamp=NO_TIME, metadata=metadata
            )
    raise BadReplyError(f"it gave an event with the content {event.get('content')!r:.200}")
