"""The Hypothesis strategy for call sequences: random calls, then reads of all that they wrote."""

from collections import Counter, defaultdict
from typing import Any
from uuid import UUID

from hypothesis import strategies as st

from graphtck.contract.methods import CORE
from graphtck.memory.explorer import values
from graphtck.memory.explorer.steps import MAKERS, IdOf, PlannedCall
from graphtck.memory.explorer.texts import is_plain
from graphtck.memory.guard import OWN_PREFIX

# A sequence keeps to one theme, so that its calls meet. The numbers are weights.
_WEIGHTS = (
    Counter(
        add_message=6,
        delete_message=2,
        clear_session=1,
        get_conversation=1,
        search_messages=1,
        list_sessions=1,
    ),
    Counter(
        add_entity=3,
        add_relationship=5,
        merge_duplicate_entities=1,
        get_related_entities=1,
        get_entity_by_name=1,
        search_entities=1,
    ),
    Counter(add_entity=1, add_preference=2, add_fact=1, search_entities=1, search_preferences=1),
    Counter(
        start_trace=1, add_step=2, record_tool_call=5, get_trace_with_steps=1, get_tool_stats=1
    ),
    Counter(start_trace=3, add_step=1, complete_trace=2, list_traces=1, get_similar_traces=1),
    Counter(name for name, method in CORE.items() if method.touches_data),
)
_THEMES = [list(weights.elements()) for weights in _WEIGHTS]
_KEYS = ("session_id", "category", "tool_name", "name", "subject", "predicate")
_NEVER_EMPTY = ("query", "task", "preference", "obj", "name", "canonical_name", *_KEYS)
_UNKNOWN_ID = UUID("00000000-0000-4000-8000-000000000000")
_BURST = 120
_READS_PER_KIND = 6


class _Builder:
    def __init__(self, draw: st.DrawFn) -> None:
        self._draw = draw
        self._awkward = draw(st.booleans())
        self._keys = st.sampled_from(draw(st.sampled_from(values.KEY_FAMILIES)))
        self._few = draw(st.sampled_from((1, 1, 2)))
        self.steps: list[PlannedCall] = []
        self._by_method: dict[str, list[PlannedCall]] = defaultdict(list)

    def _add(self, method: str, /, **arguments: Any) -> None:
        step = PlannedCall(len(self.steps), method, arguments)
        self.steps.append(step)
        self._by_method[method].append(step)

    def _one_in(self, chances: int) -> bool:
        return self._draw(st.sampled_from(range(chances))) == chances - 1

    def call(self, method: str) -> None:
        arguments = {
            name: self._value(name)
            for name in CORE[method].signature.parameters
            if name in CORE[method].required or not self._one_in(3)
        }
        self._add(method, **arguments)

    def repeat_a_write(self, times: int) -> None:
        writes = [step for step in self.steps if not CORE[step.method].is_read]
        if writes:
            step = self._draw(st.sampled_from(writes))
            for _ in range(times):
                self._add(step.method, **step.arguments)

    def _value(self, name: str) -> Any:
        draw = self._draw
        if name in values.BY_NAME:
            return draw(values.BY_NAME[name])
        if name in MAKERS:
            if not self._by_method[MAKERS[name]]:
                self.call(MAKERS[name])
            return IdOf(draw(st.sampled_from([s.label for s in self._by_method[MAKERS[name]]])))
        if name == "session_id":
            return OWN_PREFIX + draw(self._keys)
        if self._awkward and not self._one_in(2):
            text = draw(values.awkward_texts)
            # What a store does with blank keys and queries, or odd bytes in a query, is its choice.
            return text if name not in _NEVER_EMPTY or any(map(str.isalnum, text)) else "0"
        is_key = name in _KEYS and (name != "name" or self._one_in(3))
        return draw(self._keys if is_key else values.words)

    def _used(self, method: str, name: str) -> list[Any]:
        used = dict.fromkeys(step.arguments.get(name) for step in self._by_method[method])
        return [value for value in used if value is not None][:_READS_PER_KIND]

    def _searches(self, search: str, write: str, text: str, filters: list[dict[str, Any]]) -> None:
        key = next(iter(CORE[search].signature.parameters))
        extra = {"threshold": 0.0} if search == "search_messages" else {}
        for query in self._used(write, text):
            if any(map(str.isalnum, query)):
                self._add(search, **{key: query}, **extra, limit=100, **filters[0])
            if is_plain(query):
                for narrowing in filters:
                    self._add(search, **{key: query}, **extra, limit=self._few, **narrowing)

    def read_everything(self) -> None:
        sessions = [{"session_id": id_} for id_ in self._used("add_message", "session_id")]
        for session in sessions:
            self._add("get_conversation", **session)
            self._add("get_conversation", **session, limit=self._few)
        self._searches("search_messages", "add_message", "content", [{}, *sessions[:2]])
        for name in self._used("add_entity", "name"):
            for spelling in (name, name.swapcase()) if is_plain(name) else (name,):
                self._add("get_entity_by_name", name=spelling)
        self._searches("search_entities", "add_entity", "name", [{}])
        for step in self._by_method["add_entity"] if self._by_method["add_relationship"] else ():
            for _ in range(2):
                depth, type_ = (self._value(name) for name in ("depth", "relationship_type"))
                narrowing = {"relationship_type": type_} if self._one_in(2) else {}
                self._add(
                    "get_related_entities", entity_id=IdOf(step.label), depth=depth, **narrowing
                )
        categories = [{"category": name} for name in self._used("add_preference", "category")]
        self._searches("search_preferences", "add_preference", "preference", [{}, *categories[:2]])
        for step in self._by_method["start_trace"][: 2 * _READS_PER_KIND]:
            self._add("get_trace_with_steps", trace_id=IdOf(step.label))
        for id_ in self._used("start_trace", "session_id"):
            self._add("list_traces", session_id=id_)
        self._searches("get_similar_traces", "start_trace", "task", [{"success_only": False}, {}])
        for name in self._used("record_tool_call", "tool_name"):
            self._add("get_tool_stats", tool_name=name)
        for listing in ("list_sessions", "list_traces", "get_tool_stats"):
            self._add(listing)
        for listing in ("list_sessions", "list_traces"):
            self._add(listing, limit=self._few)
        self._add("get_trace_with_steps", trace_id=_UNKNOWN_ID)
        self._add("delete_message", message_id=_UNKNOWN_ID)

    def build(self, theme: list[str], length: int) -> list[PlannedCall]:
        # Reading half way as well shows an answer that was cached and has gone stale.
        pause = length // 2 if self._one_in(4) else None
        for number in range(length):
            if number == pause:
                self.read_everything()
            self.call(self._draw(st.sampled_from(theme)))
            if self._one_in(10):
                self.repeat_a_write(1)
        if self._one_in(15):
            self.repeat_a_write(_BURST)
        self.read_everything()
        return self.steps


@st.composite
def sequences(draw: st.DrawFn) -> list[PlannedCall]:
    return _Builder(draw).build(draw(st.sampled_from(_THEMES)), draw(st.sampled_from((12, 24))))
