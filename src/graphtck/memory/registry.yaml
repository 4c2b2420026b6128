# Stable scenario ids. To add one, run: python scripts/register_scenarios.py
format: 1
scenarios:
  SCN-B-001:
    spec_clause: SPEC-1.1.1
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_first_message_opens_a_conversation
    tier: bronze
    area: schema
    description: The first message of a session opens its conversation.
    since: '1.0'
  SCN-B-002:
    spec_clause: SPEC-1.1.2
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_later_messages_join_it
    tier: bronze
    area: schema
    description: Later messages join the same conversation.
    since: '1.0'
  SCN-B-003:
    spec_clause: SPEC-1.1.3
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_messages_never_cross_sessions
    tier: bronze
    area: schema
    description: A message shows under its own session only.
    since: '1.0'
  SCN-B-004:
    spec_clause: SPEC-1.1.4
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_deleted_message_is_gone
    tier: bronze
    area: schema
    description: A deleted message is gone from every read.
    since: '1.0'
  SCN-B-005:
    spec_clause: SPEC-1.1.5
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_conversation_id_is_a_uuid
    tier: bronze
    area: schema
    description: A conversation has a UUID.
    since: '1.0'
  SCN-B-006:
    spec_clause: SPEC-1.1.6
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_created_at_is_set_on_creation
    tier: bronze
    area: schema
    description: '`created_at` is set when the conversation opens, and stays.'
    since: '1.0'
  SCN-B-007:
    spec_clause: SPEC-1.1.7
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_title_may_be_null
    tier: bronze
    area: schema
    description: A title is null or text.
    since: '1.0'
  SCN-B-008:
    spec_clause: SPEC-1.1.8
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_conversation_id_is_stable
    tier: bronze
    area: schema
    description: A conversation keeps its id across reads and writes.
    since: '1.0'
  SCN-B-009:
    spec_clause: SPEC-1.1.9
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_conversation_ids_differ
    tier: bronze
    area: schema
    description: Each session has its own conversation id.
    since: '1.0'
  SCN-B-010:
    spec_clause: SPEC-1.1.10
    test_id: graphtck.memory.scenarios.test_schema::TestConversationSchema::test_deletion_leaves_the_rest
    tier: bronze
    area: schema
    description: A deletion changes no other message, even one with equal content.
    since: '1.0'
  SCN-B-011:
    spec_clause: SPEC-1.1.11
    test_id: graphtck.memory.scenarios.test_schema::TestMessageSchema::test_message_has_an_id
    tier: bronze
    area: schema
    description: A message has one id, in the reply and in every read.
    since: '1.0'
  SCN-B-012:
    spec_clause: SPEC-1.1.12
    test_id: graphtck.memory.scenarios.test_schema::TestMessageSchema::test_message_has_its_role
    tier: bronze
    area: schema
    description: A message has the role that it was given.
    since: '1.0'
  SCN-B-013:
    spec_clause: SPEC-1.1.13
    test_id: graphtck.memory.scenarios.test_schema::TestMessageSchema::test_message_has_its_content
    tier: bronze
    area: schema
    description: A message has the content that it was given.
    since: '1.0'
  SCN-B-014:
    spec_clause: SPEC-1.1.14
    test_id: graphtck.memory.scenarios.test_schema::TestMessageSchema::test_message_has_a_timestamp
    tier: bronze
    area: schema
    description: A message has a timestamp, which reads do not change.
    since: '1.0'
  SCN-B-015:
    spec_clause: SPEC-1.2.1
    test_id: graphtck.memory.scenarios.test_schema::TestEntitySchema::test_entity_has_its_fields
    tier: bronze
    area: schema
    description: An entity has an id, its name, its type and `created_at`.
    since: '1.0'
  SCN-B-016:
    spec_clause: SPEC-1.2.2
    test_id: graphtck.memory.scenarios.test_schema::TestEntitySchema::test_entity_id_is_a_uuid
    tier: bronze
    area: schema
    description: Each entity has its own UUID.
    since: '1.0'
  SCN-B-017:
    spec_clause: SPEC-1.2.3
    test_id: graphtck.memory.scenarios.test_schema::TestEntitySchema::test_person
    tier: bronze
    area: schema
    description: The type PERSON is kept.
    since: '1.0'
  SCN-B-018:
    spec_clause: SPEC-1.2.4
    test_id: graphtck.memory.scenarios.test_schema::TestEntitySchema::test_organization
    tier: bronze
    area: schema
    description: The type ORGANIZATION is kept.
    since: '1.0'
  SCN-B-019:
    spec_clause: SPEC-1.2.5
    test_id: graphtck.memory.scenarios.test_schema::TestEntitySchema::test_location
    tier: bronze
    area: schema
    description: The type LOCATION is kept.
    since: '1.0'
  SCN-B-020:
    spec_clause: SPEC-1.2.6
    test_id: graphtck.memory.scenarios.test_schema::TestEntitySchema::test_event
    tier: bronze
    area: schema
    description: The type EVENT is kept.
    since: '1.0'
  SCN-B-021:
    spec_clause: SPEC-1.2.7
    test_id: graphtck.memory.scenarios.test_schema::TestEntitySchema::test_object
    tier: bronze
    area: schema
    description: The type OBJECT is kept.
    since: '1.0'
  SCN-B-022:
    spec_clause: SPEC-1.2.8
    test_id: graphtck.memory.scenarios.test_schema::TestEntitySchema::test_entity_created_at
    tier: bronze
    area: schema
    description: An entity's `created_at` is the time of the write.
    since: '1.0'
  SCN-B-023:
    spec_clause: SPEC-1.3.1
    test_id: graphtck.memory.scenarios.test_schema::TestPreferenceSchema::test_preference_has_its_fields
    tier: bronze
    area: schema
    description: A preference has an id, its category and its text.
    since: '1.0'
  SCN-B-024:
    spec_clause: SPEC-1.3.2
    test_id: graphtck.memory.scenarios.test_schema::TestPreferenceSchema::test_preference_id_is_a_uuid
    tier: bronze
    area: schema
    description: Each preference has its own UUID.
    since: '1.0'
  SCN-B-025:
    spec_clause: SPEC-1.4.1
    test_id: graphtck.memory.scenarios.test_schema::TestFactSchema::test_fact_has_its_fields
    tier: bronze
    area: schema
    description: A fact has an id, its subject, its predicate and its object.
    since: '1.0'
  SCN-B-026:
    spec_clause: SPEC-1.4.2
    test_id: graphtck.memory.scenarios.test_schema::TestFactSchema::test_fact_id_is_a_uuid
    tier: bronze
    area: schema
    description: Each fact has its own UUID.
    since: '1.0'
