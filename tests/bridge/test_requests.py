"""What our server refuses in a request: keys that name a scope, and bodies past a limit."""

import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphtck import InvalidInputError
from graphtck.bridge import requests, scoping
from graphtck.contract.methods import METHODS

SCOPED = """
    conversation_id conversationId ConversationID conversation-id conversation sessionId SESSION_ID
    Session_Id sessionid session session_ids thread_id user_id userId USERID user username
    end_user_id workspace workspace_id workspaceId X-Workspace-Id tenant offset Offset before after
    cursor page page_size pageToken per_page next_page_token skip before_id starting_after since
    for_user current_session sessionUid user_email user_identifier workspace_slug conversation_ref
    created_after createdAtBefore before_date after_message startIndex currentPage page_limit
    search_after older_than
"""
OTHERS = """
    type input output other user_agent session_timeout homepage request_id agent lim max_sessions
    superuser created_at start filter
"""


@pytest.mark.parametrize("key", SCOPED.split())
@pytest.mark.parametrize("method", ["search_messages", "list_sessions", "clear_all_data"])
def test_a_key_that_names_a_scope_is_refused(method, key):
    with pytest.raises(InvalidInputError) as raised:
        scoping.check(METHODS[method], {key: "b"}, {})
    assert raised.value.field == key


@pytest.mark.parametrize(
    "body",
    [
        dict.fromkeys(OTHERS.split(), "x"),
        {"user_id": None},
        {"offset": 0},
        {"options": {"offset": 0, "trace": True}, "input": {"user_id": "b"}},
        {"session_id": "a", "filter": {"session_id": "a"}},
        {"session_id": "a", "sessionId": "a", "conversation_id": "a"},
    ],
)
def test_what_changes_nothing_is_ignored(body):
    assert scoping.check(METHODS["search_messages"], body, {}) is None


@pytest.mark.parametrize(
    ("body", "key"),
    [
        ({"filter": {"session_id": "b"}}, "session_id"),
        ({"Filters": {"AND": [{"role": "user"}, {"userId": "b"}]}}, "userId"),
        ({"options": {"offset": 10}}, "offset"),
        ({"where": [{"a": 1}] * 10_000}, "body"),
    ],
)
def test_so_is_one_inside_a_filter(body, key):
    with pytest.raises(InvalidInputError) as raised:
        scoping.check(METHODS["search_messages"], body, {})
    assert raised.value.field == key


def test_two_names_for_the_session_must_agree():
    with pytest.raises(InvalidInputError, match="Send session_id"):
        scoping.check(METHODS["get_conversation"], {"session_id": "a", "sessionId": "b"}, {})


def test_a_user_filter_is_honoured_under_the_clients_name_for_it():
    listing = METHODS["list_conversations"]
    body = scoping.respelled(listing, {"userId": "ada", "offset": 0})
    scoping.check(listing, body, {})
    assert requests.arguments(listing, body) == {"user_id": "ada"}
    with pytest.raises(InvalidInputError, match="Send user_id"):
        scoping.check(listing, scoping.respelled(listing, {"userId": "a", "user_id": "b"}), {})
    with pytest.raises(InvalidInputError, match="Send cursor"):
        scoping.check(listing, {"offset": 10}, {})


def count(value):
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(count, items))


TEXTS = st.text('a,[]{}"\\ ', max_size=6)
VALUES = st.recursive(
    st.none() | st.integers() | TEXTS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXTS, inner, max_size=4),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(VALUES, st.sampled_from([None, 1]))
def test_values_are_counted_without_parsing(value, indent):
    body = json.dumps([value], indent=indent).encode() + b" " * 500
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(requests, "MAX_BODY_VALUES", count([value]))
        requests.check_count(body)
        patch.setattr(requests, "MAX_BODY_VALUES", count([value]) - 1)
        with pytest.raises(InvalidInputError):
            requests.check_count(body)


def test_marks_inside_a_long_text_are_not_values():
    content = '[{,\\"' * 1_000_000
    assert requests.members(json.dumps({"content": content}).encode()) == {"content": content}


@pytest.mark.parametrize("item", [b"{},", b"[],", b"0,", b'"",', b"[[]],"])
def test_millions_of_values_are_refused_in_less_memory_than_the_body(item):
    body = b'{"metadata":{"a":[%s0]}}' % (item * (16_000_000 // len(item)))
    tracemalloc.start()
    try:
        with pytest.raises(InvalidInputError, match="more than 2,100,000 JSON values"):
            requests.members(body)
        assert tracemalloc.get_traced_memory()[1] < len(body)
    finally:
        tracemalloc.stop()


def test_one_argument_and_the_keys_of_a_body_have_limits():
    message = {"session_id": "s", "role": "user", "content": "", "metadata": {"a": [0] * 999_999}}
    with pytest.raises(InvalidInputError, match="metadata: holds more than 1,000,000"):
        requests.arguments(METHODS["add_message"], message)
    with pytest.raises(InvalidInputError, match="more than 1,000 keys"):
        requests.members(json.dumps(dict.fromkeys(range(1001))).encode())
