"""What Google ADK's session service promises beyond the contract."""

import math
import time
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from graphtck.memory.declarations import declared
from graphtck.memory.failures import CallFailed
from graphtck.memory.kills.tool import WRITES, Kills
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.adk_sessions import (
    OTHER_USER,
    USER,
    Event,
    Place,
    Session,
    State,
    holds,
    is_absent,
    lists,
    named,
    opened,
    place,
    read,
    texts_of,
    turn,
)
from graphtck.memory.scenarios.data import (
    BENT_KEYS,
    BENT_NUMBERS,
    BENT_SHAPES,
    BENT_TEXTS,
    BENT_UNICODE,
    FLAT_METADATA,
    NESTED_METADATA,
    OTHER,
    SPECIAL,
    THIRD,
    phrases,
)
from graphtck.memory.scenarios.halves import View, whole_or_absent
from graphtck.memory.subject import Subject

TEXTS = phrases(24)
_AGENTS = 6
_MOST_ATTEMPTS = 4 * _AGENTS

_VALUES: State = {
    **FLAT_METADATA,
    **BENT_NUMBERS,
    **BENT_SHAPES,
    "nested": NESTED_METADATA,
    "keys": BENT_KEYS,
    "texts": [*BENT_TEXTS, *BENT_UNICODE, SPECIAL],
    "large": 2**53 + 1,
    "fraction": 0.1 + 0.2,
    "looks_like_json": '{"a": 1}',
    **{key: key for key in ("a.b", "a b", "a:b", "ключ", "id", "state", "events", "user_id")},
    **{key: key for key in ("application", "username", "temperature", "my:user:name")},
}
_CALL = {"id": "call-1", "name": "look_up", "args": NESTED_METADATA}
_RESPONSE = {"id": "call-1", "name": "look_up", "response": {"found": None, "rowCount": 0}}
_KINDS: list[Event] = [
    {
        "author": "user",
        "content": {
            "role": "user",
            "parts": [
                {"text": SPECIAL},
                {"inline_data": {"mime_type": "image/png", "data": bytes(range(256))}},
                {"file_data": {"mime_type": "text/plain", "file_uri": "file:///notes.txt"}},
            ],
        },
    },
    {
        "author": "planner",
        "branch": "root.planner",
        "content": {
            "role": "model",
            "parts": [
                {"text": "Look it up.", "thought": True},
                {"function_call": _CALL, "thought_signature": b"\x00\xff\xfe signed"},
            ],
        },
        "long_running_tool_ids": ["call-1"],
        "usage_metadata": {"prompt_token_count": 12, "total_token_count": 30},
        "model_version": "model-1",
        "finish_reason": "STOP",
    },
    {
        "author": "planner",
        "content": {"role": "user", "parts": [{"function_response": _RESPONSE}]},
        "actions": {
            "state_delta": {"step": 2, "user:seen": True, "app:calls": 1},
            "artifact_delta": {"report.pdf": 0},
            "transfer_to_agent": "writer",
            "skip_summarization": True,
            "escalate": False,
        },
    },
    {"author": "writer", "error_code": "MAX_TOKENS", "error_message": SPECIAL, "interrupted": True},
    {"author": "writer", "partial": False, "turn_complete": True, "custom_metadata": BENT_KEYS},
    {"author": "writer", "actions": {"end_of_agent": True}},
]


def _times(count: int, step: float = 0.25) -> list[float]:
    """From the next second on, at fractions that every number format keeps."""
    start = math.ceil(time.time())
    return [start + step * number for number in range(count)]


async def _timed(service: Any, times: Sequence[float]) -> list[str]:
    """A session with an event at each time."""
    session = await opened(service, place(service))
    for text, timestamp in zip(TEXTS, times, strict=False):
        await service.append_event(session.handle, turn(text, timestamp=timestamp))
    return TEXTS[: len(times)]


async def _neighbours(service: Any) -> tuple[Place, Place, Place]:
    """New sessions: of the same user, of another user, and of the same user in another app."""
    places = (place(service, OTHER), place(service, user=OTHER_USER), place(service, app="-2"))
    for each in places:
        await opened(service, each)
    return places


async def _appended_anyhow(service: Any, session: Session, fields: Event) -> None:
    """Append, and read the session again whenever the service finds the object stale."""
    for _ in range(_MOST_ATTEMPTS):
        try:
            await service.append_event(session.handle, fields)
        except CallFailed as refusal:
            if not isinstance(refusal.__cause__, ValueError):
                raise
            session = await read(service, session.place)
        else:
            return
    await service.append_event(session.handle, fields)


class TestSessions:
    async def test_create(self, memory: Subject, service: Any) -> None:
        """SPEC-13.1: A new session has its ids, its state and no events."""
        at = place(service)
        await is_absent(service, at)

        made = await opened(service, at, state={"step": 1})
        bare = await opened(service, place(service, OTHER))

        expect.equal(
            [named(service, made.place), made.state, made.events, bare.state],
            [named(service, at), {"step": 1}, [], {}],
            "create_session must return the ids and the state that it was given, and no events",
        )
        await holds(service, at, [], {"step": 1})
        await holds(service, bare.place, [], {})
        await is_absent(service, place(service, THIRD))

    async def test_generated_ids(self, memory: Subject, service: Any) -> None:
        """SPEC-13.1: Sessions that are given no id each get a new one."""
        made = [await opened(service, place(service, ""), [text]) for text in TEXTS[:3]]
        await service.delete_session(made[0].place)
        made.append(await opened(service, place(service, ""), [TEXTS[3]]))

        ids = {session.place.session_id for session in made} - {""}
        expect.equal(len(ids), len(made), "create_session must generate a new id each time (ids)")
        for session, text in zip(made[1:], TEXTS[1:], strict=False):
            await holds(service, session.place, [text])

    async def test_taken_id(self, memory: Subject, service: Any) -> None:
        """SPEC-13.2: Creating a session again loses nothing of the first."""
        at = place(service)
        await opened(service, at, TEXTS[:2], {"step": 1})

        await expect.unless_refused(service.create_session(at))

        await holds(service, at, TEXTS[:2], {"step": 1})
        await lists(service, [at], at.app_name, user_id=USER)

    async def test_taken_id_is_refused(self, memory: Subject, service: Any) -> None:
        """SPEC-13.20: A taken id raises `AlreadyExistsError`, and its state is not applied."""
        at = place(service)
        await opened(service, at)

        state = {"step": 2, "user:seen": 2, "app:calls": 2}
        again = await service.create_session(at, state, may_be_taken=True)

        expect.that(
            again is None,
            "create_session should refuse an id that is taken",
            expected="AlreadyExistsError",
            observed="a session",
        )
        await holds(service, at, [], {})

    @declared(counts_for=["sessions"])
    async def test_apps_and_users(self, memory: Subject, service: Any) -> None:
        """SPEC-13.3: One id names different sessions for different users and apps."""
        endings = ("", "-2", "-a-b", "-a_b", "-A-B", "-a%", "-a:b", "-a/b")
        places = [place(service, user=USER + ending) for ending in endings]
        places += [place(service, app=ending) for ending in endings[1:]]
        for mark in "-_:/":
            places += [place(service, "c", f"a{mark}b"), place(service, f"b{mark}c", "a")]
            places += [place(service, "c", "b", f"{mark}x"), place(service, "c", f"x{mark}b")]
        texts: dict[Place, str] = {}
        for at, text in zip(places, phrases(len(places)), strict=True):
            await expect.unless_refused(is_absent(service, at))
            making = opened(service, at, [text], {"text": text})
            # A service can restrict names to letters, digits and the hyphen.
            is_plain = "".join(at).replace("-", "").isalnum()
            if await (making if is_plain else expect.unless_refused(making)):
                texts[at] = text

        await service.delete_session(places[0])

        del texts[places[0]]
        await is_absent(service, places[0])
        for at, text in texts.items():
            await holds(service, at, [text], {"text": text})
            own = [other for other in texts if other[:2] == at[:2]]
            await lists(service, own, at.app_name, user_id=at.user_id)

    async def test_listing(self, memory: Subject, service: Any) -> None:
        """SPEC-13.4: All the sessions of a user, or of an app, are listed once each."""
        app = service.scope
        _, of_other_user, _ = await _neighbours(service)
        await lists(service, [], app, user_id="tck-nobody")
        await lists(service, [], f"{app}-unknown")
        own = [place(service, OTHER), *(place(service, f"tck-{n}") for n in range(104))]
        for number, at in enumerate(own[1:]):
            await opened(service, at, TEXTS[:2] if number == 0 else [])

        await lists(service, own, app, user_id=USER)
        await lists(service, [of_other_user], app, user_id=OTHER_USER)
        await lists(service, [*own, of_other_user], app)

    async def test_order_of_listing(self, memory: Subject, service: Any) -> None:
        """SPEC-13.5: The session that was last appended to is listed last."""
        made = [await opened(service, place(service, f"tck-{letter}")) for letter in "cadbe"]
        active = [made[number] for number in (3, 0, 4, 2, 1)]
        since = time.time()
        for session, timestamp in zip(active, _times(len(active), 1), strict=True):
            await service.append_event(session.handle, turn(TEXTS[0], timestamp=timestamp))
        order = [session.place for session in active]

        for user in ({"user_id": USER}, {}):
            listed = await lists(service, order, service.scope, **user)
            times = [session.last_update_time for session in listed]
            # A service that reads its own clock can give two sessions the same time.
            expect.that(
                all(
                    a.last_update_time == b.last_update_time
                    or order.index(a.place) < order.index(b.place)
                    for a, b in pairwise(listed)
                )
                and times == sorted(times),
                "list_sessions must order sessions by their last update, oldest first",
                expected=[at.session_id for at in order],
                observed=[session.place.session_id for session in listed],
            )
            expect.that(
                all(abs(each - since) <= expect.CLOCK_SKEW.seconds for each in times),
                "`last_update_time` must be the time of the last append, in Unix seconds",
                expected=f"about {since:.0f}",
                observed=times,
            )

    @declared(counts_for=["sessions"])
    async def test_delete(self, memory: Subject, service: Any) -> None:
        """SPEC-13.6: A deleted session is gone, and one made under its id starts empty."""
        at, spared = place(service), place(service, OTHER)
        session = await opened(service, at, TEXTS[:2], {"first": 1})
        await service.append_event(session.handle, turn(TEXTS[2], {"later": 2}))
        await opened(service, spared, TEXTS[:2], {"first": 1})

        await service.delete_session(at)

        await is_absent(service, at)
        await lists(service, [spared], at.app_name, user_id=USER)
        await holds(service, spared, TEXTS[:2], {"first": 1})
        await opened(service, at, TEXTS[3:4])
        await holds(service, at, TEXTS[3:4], {})

    async def test_append_after_delete(self, memory: Subject, service: Any) -> None:
        """SPEC-13.21: An append to a deleted session brings nothing back."""
        at = place(service)
        session = await opened(service, at, TEXTS[:1])
        await service.delete_session(at)

        await expect.unless_refused(service.append_event(session.handle, turn(TEXTS[1])))

        await is_absent(service, at)
        await opened(service, at)
        await holds(service, at, [])

    async def test_replies_are_copies(self, memory: Subject, service: Any) -> None:
        """SPEC-13.22: Changing a session object changes nothing in the service."""
        at = place(service)
        made = await opened(service, at, TEXTS[:2], {"step": 1})

        for session in (made, await read(service, at)):
            await service.scribble(session.handle)
            await holds(service, at, TEXTS[:2], {"step": 1})


class TestEvents:
    async def test_own_object(self, memory: Subject, service: Any) -> None:
        """SPEC-13.7: An append shows in the object that it was given, once."""
        session = await opened(service, place(service), state={"step": 0})
        for step, text in enumerate(TEXTS[:3], 1):
            delta = {"step": step, "user:seen": step, "app:calls": step}

            _, event = await service.append_event(session.handle, turn(text, delta))

            expect.equal(texts_of([event]), [text], "append_event must return the event")
            own = await service.look_at(session.handle)
            message = "append_event must update the session object that it was given"
            expect.equal(texts_of(own.events), TEXTS[:step], f"{message}: its events")
            expect.equal(own.state, delta, f"{message}: its state")

    @declared(counts_for=["sessions"])
    async def test_kinds(self, memory: Subject, service: Any) -> None:
        """SPEC-13.8: Tool calls, bytes, actions, errors and events without content come back."""
        session = await opened(service, place(service))
        written = []
        for number, fields in enumerate(_KINDS):
            fields = {"invocation_id": f"run-{number // 2}", **fields}
            made, _ = await service.append_event(session.handle, fields)
            written.append({name: made[name] for name in (*fields, "timestamp")})

        events = (await read(service, session.place)).events

        expect.equal(len(events), len(written), "get_session must give every event (events)")
        for event, wanted in zip(events, written, strict=True):
            timestamp = wanted.pop("timestamp")
            expect.that(
                abs(event["timestamp"] - timestamp) <= 0.001,
                "get_session must give an event's `timestamp`, to the millisecond",
                expected=timestamp,
                observed=event["timestamp"],
            )
            found = {name: event.get(name) for name in wanted}
            expect.equal(found, wanted, "get_session must give an event as it was appended")
        ids = [event["id"] for event in events]
        expect.equal(len(set(ids) - {""}), len(ids), "Each event must have an id of its own (ids)")
        again = [event["id"] for event in (await read(service, session.place)).events]
        expect.equal(again, ids, "get_session must give each event the same id every time")

    @declared(counts_for=["sessions"])
    async def test_equal_times(self, memory: Subject, service: Any) -> None:
        """SPEC-13.9: Events with one timestamp keep the order of their appending."""
        first, second = _times(2)
        texts = await _timed(service, [first] * 12 + [second] * 12)

        await holds(service, place(service), texts)
        await holds(service, place(service), texts[-8:], num_recent_events=8)

    async def test_clock_that_steps_back(self, memory: Subject, service: Any) -> None:
        """SPEC-13.23: An event with an earlier timestamp still goes to the end."""
        times = _times(4)
        texts = await _timed(service, [times[0], times[2], times[1], times[3]])

        await holds(service, place(service), texts)

    async def test_partial(self, memory: Subject, service: Any) -> None:
        """SPEC-13.10: A partial event leaves neither an event nor its state."""
        at = place(service)
        session = await opened(service, at, TEXTS[:1])

        delta = {"step": 1, "user:seen": 1, "app:calls": 1}
        await service.append_event(session.handle, turn(TEXTS[1], delta, partial=True))
        await service.append_event(session.handle, turn(TEXTS[2], partial=False))

        kept = [TEXTS[0], TEXTS[2]]
        await holds(service, at, kept, {})
        own = await service.look_at(session.handle)
        message = "A partial event must not change the session object"
        expect.equal([texts_of(own.events), own.state], [kept, {}], message)

    @declared(counts_for=["sessions"])
    async def test_recent_events(self, memory: Subject, service: Any) -> None:
        """SPEC-13.11: `num_recent_events` keeps the newest events, and the whole state."""
        at = place(service)
        session = await opened(service, at)
        await service.append_event(session.handle, turn(TEXTS[0], {"early": 1}))
        for text in TEXTS[1:12]:
            await service.append_event(session.handle, turn(text))
        await opened(service, place(service, OTHER), TEXTS[12:14])

        for count in (1, 0, 2, 11, 12, 13, 100):
            newest = TEXTS[max(0, 12 - count) : 12]
            await holds(service, at, newest, {"early": 1}, num_recent_events=count)
        await holds(service, at, TEXTS[:12], num_recent_events=None)

    async def test_after_timestamp(self, memory: Subject, service: Any) -> None:
        """SPEC-13.12: `after_timestamp` keeps the events at that time or later."""
        at, times = place(service), _times(6)
        texts = await _timed(service, times)

        bounds = {0: 0, times[0]: 0, times[2]: 2, times[2] + 0.125: 3, times[5]: 5, times[5] + 1: 6}
        for bound, first in bounds.items():
            await holds(service, at, texts[first:], after_timestamp=bound)
        await holds(service, at, texts[4:], after_timestamp=times[1], num_recent_events=2)
        await holds(service, at, texts[3:], after_timestamp=times[3], num_recent_events=5)

    @declared(counts_for=["sessions"])
    async def test_append_to_a_part(self, memory: Subject, service: Any) -> None:
        """SPEC-13.13: Appending through an object with only recent events keeps the others."""
        at = place(service)
        await opened(service, at, TEXTS[:4])

        for count, recent in ((4, 1), (5, 0)):
            part = await read(service, at, num_recent_events=recent)
            await service.append_event(part.handle, turn(TEXTS[count]))
            await holds(service, at, TEXTS[: count + 1])

    async def test_several_at_once(self, memory: Subject, service: Any) -> None:
        """SPEC-13.14: `append_events` has the effect of appending each event in turn."""
        at = place(service)
        session = await opened(service, at, TEXTS[:1])
        each = [
            turn(TEXTS[1], {"step": 1, "first": 1, "user:seen": 1, "temp:draft": 1}),
            turn(TEXTS[9], {"step": 9}, partial=True),
            turn(TEXTS[2], {"step": 2, "user:seen": 2}),
            turn(TEXTS[3]),
        ]
        for fields, timestamp in zip(each, _times(len(each)), strict=True):
            fields["timestamp"] = timestamp

        events = await service.append_events(session.handle, each)

        expect.equal(texts_of(events), texts_of(each), "append_events must return each event")
        state = {"step": 2, "first": 1, "user:seen": 2}
        await holds(service, at, TEXTS[:4], state)
        own = await service.look_at(session.handle)
        expect.equal(
            [texts_of(own.events), own.state],
            [TEXTS[:4], {**state, "temp:draft": 1}],
            "append_events must update the session object that it was given",
        )


class TestState:
    async def test_deltas(self, memory: Subject, service: Any) -> None:
        """SPEC-13.15: A delta replaces the whole value of each of its keys, and no other."""
        deltas: list[State] = [
            {"cart": ["pen"], "profile": {"name": "Ann", "city": "Oslo"}, "step": 1},
            {"cart": ["ink"], "profile": {"name": "Bo"}},
            {"step": True, "profile": {"name": None}},
            {"step": "one", "cart": [], "note": ""},
            {},
        ]
        for number, prefix in enumerate(("", "user:", "app:")):
            at, state = place(service, app=f"-{number}"), {f"{prefix}kept": 0}
            session = await opened(service, at, state=state)
            for text, delta in zip(TEXTS, deltas, strict=False):
                delta = {prefix + key: value for key, value in delta.items()}

                await service.append_event(session.handle, turn(text, delta))

                await holds(service, at, state=(state := state | delta))

    async def test_values(self, memory: Subject, service: Any) -> None:
        """SPEC-13.15: State of every JSON kind is kept, in each scope and past later deltas."""
        for number, prefix in enumerate(("", "user:", "app:")):
            state = {prefix + key: value for key, value in _VALUES.items()}
            given, later = (place(service, app=f"-{number}-{way}") for way in "ab")
            sessions = [await opened(service, given, state=state), await opened(service, later)]
            await service.append_event(sessions[1].handle, turn(TEXTS[0], state))

            for session in sessions:
                await holds(service, session.place, state=state)
                await service.append_event(session.handle, turn(TEXTS[1], {f"{prefix}more": 1}))
                await holds(service, session.place, state={**state, f"{prefix}more": 1})

    async def test_scopes(self, memory: Subject, service: Any) -> None:
        """SPEC-13.16: `user:` state reaches the user's sessions, and `app:` state the app's."""
        at = place(service)
        same_user, same_app, other_app = await _neighbours(service)

        async def all_show(value: int) -> None:
            of_app: State = {"app:name": value}
            of_user = {**of_app, "user:name": -value}
            await holds(service, same_user, state=of_user)
            await holds(service, same_app, state=of_app)
            await holds(service, other_app, state={})

        session = await opened(service, at, state={"name": 0, "user:name": -1, "app:name": 1})
        await all_show(1)
        await service.append_event(session.handle, turn(TEXTS[0], {"user:name": -2, "app:name": 2}))
        await all_show(2)

        shared = {"user:name": -3, "app:name": 3}
        sibling = await read(service, same_user)
        await service.append_event(sibling.handle, turn(TEXTS[1], shared))
        await holds(service, at, state={"name": 0, **shared})
        later = await opened(service, place(service, THIRD))
        expect.equal(later.state, shared, "create_session must return the user's and app's state")

    async def test_shared_state_outlives_sessions(self, memory: Subject, service: Any) -> None:
        """SPEC-13.16: Deleting a user's only session leaves the user's and the app's state."""
        shared = {"user:theme": "dark", "app:version": 2}
        first = await opened(service, place(service), state={"step": 1, **shared})

        await service.delete_session(first.place)

        second = await opened(service, place(service, OTHER), state={"user:city": "Oslo"})
        await holds(service, second.place, state={**shared, "user:city": "Oslo"})

    async def test_user_state(self, memory: Subject, service: Any) -> None:
        """SPEC-13.17: `get_user_state` gives that user's keys, without their prefix."""
        state = {"step": 1, "user:theme": "dark", "app:version": 2}
        session = await opened(service, place(service), state=state)
        await service.append_event(session.handle, turn(TEXTS[0], {"user:user:id": 7}))

        for at, wanted in (
            (session.place, {"theme": "dark", "user:id": 7}),
            (place(service, user=OTHER_USER), {}),
            (place(service, app="-2"), {}),
        ):
            found = await service.get_user_state(*at[:2])
            expect.equal(found, wanted, "get_user_state must give that user's state in that app")

    async def test_temp(self, memory: Subject, service: Any) -> None:
        """SPEC-13.18: `temp:` state shows in the caller's object, and is never stored."""
        at = place(service)
        session = await opened(service, at)

        await service.append_event(session.handle, turn(TEXTS[0], {"temp:draft": 1, "step": 1}))
        await service.append_event(session.handle, turn(TEXTS[1], {"temp:token": 2}))
        await service.append_event(session.handle, turn(TEXTS[2], {"step": 3}))

        expect.equal(
            (await service.look_at(session.handle)).state,
            {"temp:draft": 1, "temp:token": 2, "step": 3},
            "append_event must put `temp:` state in the session object that it was given",
        )
        stored = await holds(service, at, TEXTS[:3], {"step": 3})
        expect.equal(
            [event["actions"].get("state_delta", {}) for event in stored.events],
            [{"step": 1}, {}, {"step": 3}],
            "get_session must give each event's `state_delta` without its `temp:` keys",
        )

    async def test_initial_temp(self, memory: Subject, service: Any) -> None:
        """SPEC-13.24: `temp:` keys in a new session's state are not stored."""
        await opened(service, place(service), state={"temp:draft": 1, "step": 1})

        await holds(service, place(service), state={"step": 1})


@declared(overlaps=True)
class TestOverlaps:
    @declared(counts_for=["sessions"])
    async def test_stale_object(self, memory: Subject, service: Any) -> None:
        """SPEC-13.19: An append through an object that another has overtaken undoes nothing."""
        at = place(service)
        await opened(service, at, TEXTS[:1], {"step": 0})
        slow, quick = await read(service, at), await read(service, at)
        first, second = _times(2, 1)
        await service.append_event(quick.handle, turn(TEXTS[1], {"step": 1}, timestamp=first))

        fields = turn(TEXTS[2], {"late": 2}, timestamp=second)
        if await expect.unless_refused(service.append_event(slow.handle, fields)):
            memory.note_choice("An append through a stale session object", "accepted")
            await holds(service, at, TEXTS[:3], {"step": 1, "late": 2})
        else:
            memory.note_choice("An append through a stale session object", "refused")
            await holds(service, at, TEXTS[:2], {"step": 1})

    async def test_deltas_to_one_session(self, memory: Subject, service: Any) -> None:
        """SPEC-13.19: Overlapping appends keep every event, and the state that they add up to."""
        texts = TEXTS[:_AGENTS]
        for number in range(4):
            at = place(service, f"tck-race-{number}")
            await opened(service, at)
            own = {text: await read(service, at) for text in texts}

            await expect.together(
                _appended_anyhow(service, session, turn(text, {text: True, "last": text}))
                for text, session in own.items()
            )

            session = await read(service, at)
            message = "Overlapping calls of append_event must each store their event once"
            expect.equal(sorted(texts_of(session.events)), sorted(texts), message)
            last = session.state.pop("last", None)
            expect.that(
                last in texts,
                "A key that overlapping calls of append_event set must hold one of their values",
                expected={"one of": texts},
                observed=last,
            )
            message = "Overlapping calls of append_event must each apply their `state_delta`"
            expect.equal(session.state, dict.fromkeys(texts, True), message)

    async def test_shared_state(self, memory: Subject, service: Any) -> None:
        """SPEC-13.19: Sessions that overlap keep each other's `user:` and `app:` keys."""
        for number in range(3):
            places = [place(service, f"tck-{n}", app=f"-{number}") for n in range(_AGENTS)]
            states = [{f"user:{at.session_id}": 1, f"app:{at.session_id}": 1} for at in places]
            deltas = [{f"{key}-more": 2 for key in state} for state in states]

            made = await expect.together(map(service.create_session, places, states))
            await expect.together(
                _appended_anyhow(service, session, turn(TEXTS[0], delta))
                for session, delta in zip(made, deltas, strict=True)
            )

            shared = {key: value for each in (*states, *deltas) for key, value in each.items()}
            await holds(service, places[0], TEXTS[:1], shared)


@declared(kills=True)
class TestKills:
    async def test_acknowledged(self, memory: Subject, service: Any, kills: Kills) -> None:
        """SPEC-13.25: A new session and a delta each survive a kill, in every scope."""
        at, state = place(service), {"step": 1, "user:seen": 1, "app:calls": 1}

        await kills.after(partial(service.create_session, at, state))

        session = await holds(service, at, [], state)
        await lists(service, [at], at.app_name, user_id=USER)
        delta = {"step": 2, "user:theme": "dark", "app:calls": 2}

        await kills.after(partial(service.append_event, session.handle, turn(TEXTS[0], delta)))

        await holds(service, at, TEXTS[:1], state | delta)

    async def test_under_way(self, memory: Subject, service: Any, kills: Kills) -> None:
        """SPEC-13.25: An append that is cut off leaves its event and all its delta, or neither."""
        at, keys = place(service), ("step", "user:step", "app:step")
        session = await opened(service, at, state=dict.fromkeys(keys, 0))
        appends = [
            partial(service.append_event, session.handle, turn(text, dict.fromkeys(keys, step)))
            for step, text in enumerate(TEXTS[:WRITES], 1)
        ]

        async def stored() -> object:
            found = await read(service, at)
            return {"events": texts_of(found.events), "state": found.state}

        def after(count: int) -> object:
            return {"events": TEXTS[:count], "state": dict.fromkeys(keys, count)}

        done = await kills.during(appends, 0.6)

        await whole_or_absent([View("get_session", stored, after)], done, WRITES)
