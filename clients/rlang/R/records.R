#' The records that a store returns
#'
#' A record is a named list with every field present, and `NULL` where one is unset. Several
#' records come as an unnamed list. Ids are strings, and times are `POSIXct` in UTC. See
#' [from_json()] for `metadata`, `arguments`, `result`, `properties` and `rows`. A record of a list
#' that comes in pages also has a `cursor`.
#'
#' * Message: `id`, `role`, `content`, `timestamp`, `embedding`, `metadata`, `session_id`.
#' * Conversation: `id`, `session_id`, `messages`, `title`, `created_at`, `updated_at`.
#' * A conversation's details: also `user_id`, `workspace_id`, `metadata`, `message_count`,
#'   `first_message_snippet`.
#' * Context: `reflections`, `observations`, `recent_messages`.
#' * Reflection: `id`, `conversation_id`, `content`, `created_at`. An observation also has
#'   `window_start` and `window_end`.
#' * Session: `session_id`, `message_count`, `created_at`, `updated_at`.
#' * Entity: `id`, `name`, `type`, `subtype`, `description`, `embedding`, `canonical_name`,
#'   `created_at`.
#' * An entity's details: also `aliases`, `confidence`, `confirmed`, `relationships`. Each of those
#'   has `id`, `type`, `outgoing` and `properties`, and the other end's `target_id`, `target_name`
#'   and `target_type`.
#' * History: `entity_id`, and `mentions` with `conversation_id`, `message_id`, `content`,
#'   `timestamp`.
#' * Graph: `nodes` with `id`, `name`, `type`, and `edges` with `id`, `source`, `target`, `type`.
#' * Preference: `id`, `category`, `preference`, `context`, `embedding`.
#' * Fact: `id`, `subject`, `predicate`, `object`, `embedding`.
#' * Relationship: `id`, `source_id`, `target_id`, `relationship_type`, `properties`.
#' * Trace: `id`, `session_id`, `task`, `steps`, `outcome`, `success`, `started_at`,
#'   `completed_at`.
#' * Step: `id`, `trace_id`, `step_number`, `thought`, `action`, `observation`, `tool_calls`.
#' * Tool call: `id`, `tool_name`, `arguments`, `result`, `status`, `duration_ms`, `error`.
#' * Tool statistics: `name`, `total_calls`, `successful_calls`, `failed_calls`, `success_rate`,
#'   `avg_duration_ms`.
#' * Agent step: `id`, `conversation_id`, `reasoning`, `action_taken`, `result`, `created_at`. An
#'   explanation also has `tool_calls` and `influenced_entities`.
#' * A conversation's trace: `conversation_id`, `steps`, `tool_calls`. Here and in an explanation, a
#'   tool call also has `step_id` and `created_at`.
#' * Provenance: `entity_id`, `steps`.
#' * A query's result: `columns`, `rows`, `stats`.
#'
#' @name records
NULL

read_greeting <- nullable(record(
  ok = if_absent(TRUE, read_flag),
  protocol_version = optional_text,
  name = optional_text,
  version = optional_text
))

read_deletion <- record(deleted = read_flag)

read_message <- record(
  id = read_text,
  role = read_text,
  content = read_text,
  timestamp = read_time,
  embedding = read_embedding,
  metadata = callers_object,
  # A store without Volume 6 may have a field of its own by this name.
  session_id = text_or_null
)

read_conversation <- record(
  id = read_text,
  session_id = read_text,
  messages = list_or_empty(read_message),
  title = optional_text,
  created_at = read_time,
  updated_at = optional_time
)

read_conversation_detail <- extended(
  read_conversation,
  user_id = optional_text,
  workspace_id = optional_text,
  metadata = nullable(read_object),
  message_count = nullable(read_whole),
  first_message_snippet = optional_text
)

read_reflection <- record(
  id = read_text,
  conversation_id = read_text,
  content = read_text,
  created_at = optional_time
)

read_observation <- extended(
  read_reflection,
  window_start = optional_time,
  window_end = optional_time
)

read_context <- record(
  reflections = list_or_empty(read_reflection),
  observations = list_or_empty(read_observation),
  recent_messages = list_or_empty(read_message)
)

read_session <- record(
  session_id = read_text,
  message_count = read_counter,
  created_at = read_time,
  updated_at = optional_time
)

read_entity <- record(
  id = read_text,
  name = read_text,
  type = read_text,
  subtype = optional_text,
  description = optional_text,
  embedding = read_embedding,
  canonical_name = optional_text,
  created_at = read_time
)

read_link <- record(
  id = optional_text,
  type = read_text,
  target_id = read_text,
  target_name = optional_text,
  target_type = optional_text,
  outgoing = nullable(read_flag),
  properties = nullable(read_object)
)

read_entity_detail <- extended(
  read_entity,
  aliases = nullable(list_of(read_text)),
  confidence = nullable(read_number),
  confirmed = nullable(read_flag),
  relationships = nullable(list_of(read_link))
)

read_feedback <- record(id = read_text, updated = read_flag)

read_mention <- record(
  conversation_id = read_text,
  message_id = optional_text,
  content = read_text,
  timestamp = optional_time
)

read_history <- record(entity_id = read_text, mentions = list_or_empty(read_mention))

read_merge <- record(source_id = read_text, target_id = read_text, status = read_text)

read_node <- record(id = read_text, name = read_text, type = read_text)

read_edge <- record(id = read_text, source = read_text, target = read_text, type = read_text)

read_graph <- record(nodes = list_or_empty(read_node), edges = list_or_empty(read_edge))

read_preference <- record(
  id = read_text,
  category = read_text,
  preference = read_text,
  context = optional_text,
  embedding = read_embedding
)

read_fact <- record(
  id = read_text,
  subject = read_text,
  predicate = read_text,
  object = read_text,
  embedding = read_embedding
)

read_relationship <- record(
  id = read_text,
  source_id = read_text,
  target_id = read_text,
  relationship_type = read_text,
  properties = callers_object
)

read_tool_call <- record(
  id = read_text,
  tool_name = read_text,
  arguments = callers_object,
  result = read_any,
  status = if_absent("pending", checked(is_status, "a tool call status")),
  duration_ms = nullable(read_whole),
  error = optional_text
)

read_step <- record(
  id = read_text,
  trace_id = read_text,
  step_number = read_whole,
  thought = optional_text,
  action = optional_text,
  observation = optional_text,
  tool_calls = list_or_empty(read_tool_call)
)

read_trace <- record(
  id = read_text,
  session_id = read_text,
  task = read_text,
  steps = list_or_empty(read_step),
  outcome = optional_text,
  success = nullable(read_flag),
  started_at = read_time,
  completed_at = optional_time
)

read_tool_stats <- record(
  name = read_text,
  total_calls = read_counter,
  successful_calls = read_counter,
  failed_calls = read_counter,
  success_rate = if_absent(0, read_number),
  avg_duration_ms = nullable(read_number)
)

read_tool_call_detail <- extended(
  read_tool_call,
  step_id = optional_text,
  created_at = optional_time
)

read_agent_step <- record(
  id = read_text,
  conversation_id = read_text,
  reasoning = read_text,
  action_taken = read_text,
  result = optional_text,
  created_at = optional_time
)

read_explanation <- extended(
  read_agent_step,
  tool_calls = list_or_empty(read_tool_call_detail),
  influenced_entities = list_or_empty(read_entity)
)

read_conversation_trace <- record(
  conversation_id = read_text,
  steps = list_or_empty(read_agent_step),
  tool_calls = list_or_empty(read_tool_call_detail)
)

read_provenance <- record(entity_id = read_text, steps = list_or_empty(read_agent_step))

read_query_result <- record(
  columns = list_or_empty(read_text),
  rows = list_or_empty(list_of(read_any)),
  stats = nullable(read_object)
)
