"""What is exported here is promised to every later release."""

import hashlib
import inspect

import graphtck
from graphtck import BaseAdapter, HTTPBridgeAdapter, MockEmbedder

NAMES = """
BadReplyError BaseAdapter BridgeError ForbiddenError GraphTCKError HTTPBridgeAdapter
InvalidInputError MessageRole MockEmbedder TCKAgentStep TCKAgentStepExplanation TCKBulkMessageInput
TCKConversation TCKConversationContext TCKConversationTrace TCKCypherResult TCKEntity
TCKEntityDetail TCKEntityFeedbackResult TCKEntityGraph TCKEntityGraphEdge TCKEntityGraphNode
TCKEntityHistory TCKEntityLink TCKEntityMention TCKEntityMergeResult TCKEntityProvenance TCKFact
TCKMessage TCKObservation TCKPreference TCKReasoningStep TCKReasoningTrace TCKReflection
TCKRelationship TCKSessionInfo TCKToolCall TCKToolStats ToolCallStatus UnavailableError
UnknownIdError UsageError
"""

SIGNATURES = """
setup()
teardown()
clear_all_data()
add_message(session_id, role, content, *, metadata=None)
get_conversation(session_id, *, limit=None)
search_messages(query, *, session_id=None, limit=10, threshold=0.7)
list_sessions(*, limit=100)
delete_message(message_id)
clear_session(session_id)
add_entity(name, entity_type, *, description=None)
add_preference(category, preference, *, context=None)
add_fact(subject, predicate, obj)
search_entities(query, *, limit=10)
search_preferences(query, *, category=None, limit=10)
get_entity_by_name(name)
get_related_entities(entity_id, *, relationship_type=None, depth=1)
add_relationship(source_id, target_id, relationship_type, *, properties=None)
merge_duplicate_entities(source_id, target_id, *, canonical_name=None)
start_trace(session_id, task)
add_step(trace_id, *, thought=None, action=None, observation=None)
record_tool_call(step_id, tool_name, arguments, *, result=None, status=<ToolCallStatus.SUCCESS: 'success'>, duration_ms=None, error=None)
complete_trace(trace_id, *, outcome=None, success=None)
get_trace_with_steps(trace_id)
list_traces(*, session_id=None, limit=100)
get_tool_stats(tool_name=None)
get_similar_traces(task, *, limit=5, success_only=True)
create_conversation(user_id, *, metadata=None)
list_conversations(*, user_id=None, limit=None, cursor=None)
get_conversation_metadata(conversation_id)
delete_conversation(conversation_id)
bulk_add_messages(conversation_id, messages)
get_context(conversation_id)
get_observations(conversation_id, *, limit=None)
get_reflections(conversation_id)
list_entities(*, type=None, limit=None, cursor=None)
get_entity(entity_id)
update_entity(entity_id, *, name=None, description=None)
delete_entity(entity_id)
set_entity_feedback(entity_id, *, user_score, confirmed)
get_entity_history(entity_id)
merge_entities(source_id, target_id)
get_entity_graph()
record_step(*, conversation_id, reasoning, action_taken, result=None)
list_steps(conversation_id)
explain_step(step_id)
get_trace_by_conversation(conversation_id)
get_entity_provenance(entity_id)
cypher_query(cypher, params=None)
list_messages(session_id, *, limit=None, cursor=None, newest_first=False)
list_preferences(*, category=None, limit=None, cursor=None)
delete_preference(preference_id)
list_facts(*, subject=None, predicate=None, limit=None, cursor=None)
delete_fact(fact_id)
delete_trace(trace_id)
"""  # noqa: E501


def test_exports():
    assert graphtck.__all__ == NAMES.split()
    assert [getattr(graphtck, name).__name__ for name in graphtck.__all__] == NAMES.split()


def test_signatures():
    client = HTTPBridgeAdapter("http://localhost:3001")
    found = []
    for name in (name for name in vars(BaseAdapter) if not name.startswith("_")):
        signature = inspect.signature(getattr(BaseAdapter(), name))
        assert inspect.signature(getattr(client, name)) == signature
        bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
        found.append(f"{name}{inspect.Signature(bare)}")
    assert found == SIGNATURES.strip().splitlines()


async def test_the_mock_embedder_cuts_or_pads_a_digest():
    digest = [byte / 255 for byte in hashlib.sha256("é".encode()).digest()]
    assert await MockEmbedder(4).embed("é") == digest[:4]
    assert await MockEmbedder(34).embed_batch(["é"]) == [[*digest, 0, 0]]
