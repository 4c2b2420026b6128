# These tests use the service at MEMORY_ENDPOINT. They add records, and erase none but their own.

unknown_id <- "00000000-0000-4000-8000-000000000000"

test_that("the service answers setup and teardown", {
  expect_identical(service()$setup()$protocol_version, "0.2.0")
  expect_invisible(service()$teardown())
})

test_that("a named workspace is reached", {
  name <- unique_name("workspace")
  inside <- service(workspace = name)$short_term
  inside$add_message(name, "user", "hello")
  expect_length(inside$get_conversation(name)$messages, 1)
  expect_length(service()$short_term$get_conversation(name)$messages, 0)
  expect_error(service(workspace = ""), class = "memory_invalid_value")
})

test_that("every fixture is kept", {
  memory <- service()$short_term
  session <- unique_name("fixtures-rlang")
  values <- fixtures()$values
  sent <- unname(c(
    lapply(fixtures()$texts, function(text) list(content = text, metadata = json_object())),
    Map(function(name, x) list(content = name, metadata = list(value = x)), names(values), values)
  ))
  for (message in sent) memory$add_message(session, "user", message$content, message$metadata)
  messages <- memory$get_conversation(session)$messages
  expect_identical(lapply(messages, `[`, c("content", "metadata")), sent)
})

test_that("short-term memory works", {
  memory <- service()$short_term
  session <- unique_name("short-term")
  tea <- memory$add_message(session, "user", "green tea")
  rain <- memory$add_message(session, "assistant", "heavy rain", metadata = list())
  expect_s3_class(tea$timestamp, "POSIXct")
  expect_identical(memory$search_messages("tea", session, limit = 1, threshold = 0), list(tea))
  listed <- Find(function(info) info$session_id == session, memory$list_sessions(10000))
  expect_identical(listed$message_count, 2L)
  expect_true(memory$delete_message(tea$id))
  expect_false(memory$delete_message(tea$id))
  expect_identical(memory$get_conversation(session)$messages, list(rain))
  memory$clear_session(session)
  expect_identical(memory$get_conversation(session)$messages, list())
})

test_that("long-term memory works", {
  memory <- service()$long_term
  kettle <- memory$add_entity(unique_name("kettle"), "OBJECT", description = "")
  twin <- memory$add_entity(unique_name("twin"), "OBJECT")
  shop <- memory$add_entity(unique_name("shop"), "LOCATION")
  expect_identical(list(kettle$description, twin$description), list("", NULL))
  expect_identical(memory$get_entity_by_name(shop$name), shop)
  expect_null(memory$get_entity_by_name(unique_name("nothing")))
  expect_identical(memory$search_entities(shop$name, limit = 1), list(shop))

  edge <- memory$add_relationship(twin$id, shop$id, "SOLD_AT", fixtures()$values)
  expect_identical(edge$properties, fixtures()$values)
  expect_identical(memory$merge_duplicate_entities(twin$id, kettle$id, "K")$canonical_name, "K")
  expect_identical(memory$get_related_entities(kettle$id), list(shop))

  liking <- memory$add_preference(unique_name("drink"), "green tea", context = "mornings")
  expect_identical(memory$search_preferences("green tea", liking$category), list(liking))
  expect_identical(memory$add_fact("tea", "is", "hot")$object, "hot")
})

test_that("reasoning memory works", {
  memory <- service()$reasoning
  trace <- memory$start_trace(unique_name("reasoning"), unique_name("task"))
  step <- memory$add_step(trace$id, action = "")
  call <- memory$record_tool_call(step$id, unique_name("tool"), list(), FALSE, "failure", 0)
  expect_identical(
    call[c("arguments", "result", "status", "duration_ms", "error")],
    list(
      arguments = json_object(), result = FALSE, status = "failure", duration_ms = 0L, error = NULL
    )
  )
  memory$complete_trace(trace$id, success = FALSE)

  step$tool_calls <- list(call)
  expect_identical(memory$get_trace_with_steps(trace$id)$steps, list(step))
  expect_null(memory$get_trace_with_steps(unknown_id))
  expect_false(memory$list_traces(trace$session_id)[[1]]$success)
  expect_identical(memory$get_tool_stats(call$tool_name)[[1]]$failed_calls, 1L)
  expect_identical(memory$get_similar_traces(trace$task, success_only = FALSE)[[1]]$id, trace$id)
})

ids <- function(records) vapply(records, `[[`, "", "id")

test_that("old history is loaded and paged", {
  memory <- service()$short_term
  user <- unique_name("user")
  values <- fixtures()$values
  id <- memory$create_conversation(user, values)$id
  other <- memory$create_conversation(user)
  times <- as.POSIXct("2020-01-02 03:04:05.25", tz = "UTC") + 0:1
  old <- data.frame(role = "user", content = c("green tea", ""), timestamp = times)
  added <- c(
    memory$bulk_add_messages(id, old),
    memory$bulk_add_messages(id, list(list(role = "user", content = "rain", metadata = values)))
  )
  expect_identical(c(added[[1]]$timestamp, added[[2]]$timestamp), times)
  expect_identical(added[[3]]$metadata, values)
  expect_identical(memory$search_messages("tea", id, threshold = 0)[[1]]$session_id, id)

  page <- memory$list_messages(id, limit = 1)
  rest <- memory$all_messages(id, page_size = 1, cursor = page[[1]]$cursor)
  expect_identical(lapply(c(page, rest), `[`, names(added[[1]])), added)
  expect_identical(ids(memory$all_messages(id, 2, newest_first = TRUE)), rev(ids(added)))
  expect_identical(memory$all_messages(other$id), list())

  expect_identical(memory$get_context(id)$recent_messages, added)
  expect_identical(memory$get_observations(id, limit = 1), list())
  expect_identical(memory$get_reflections(id), list())
  expect_identical(
    memory$get_conversation_metadata(id)[c("user_id", "metadata", "message_count")],
    list(user_id = user, metadata = values, message_count = 3L)
  )
  expect_identical(ids(memory$all_conversations(user, page_size = 1)), c(other$id, id))
  memory$delete_conversation(id)
  expect_identical(ids(memory$list_conversations(user)), other$id)
})

test_that("entities are corrected, explained and queried", {
  client <- service(workspace = unique_name("entities"))
  memory <- client$long_term
  kettle <- memory$add_entity("Kettel", "OBJECT")
  twin <- memory$add_entity("Boiler", "OBJECT")
  shop <- memory$add_entity("Shop", "LOCATION")
  edge <- memory$add_relationship(kettle$id, shop$id, "SOLD_AT")
  kettle <- memory$update_entity(kettle$id, name = "Kettle")
  expect_identical(ids(memory$all_entities("OBJECT", page_size = 1)), c(twin$id, kettle$id))
  expect_identical(memory$set_entity_feedback(shop$id, 0, FALSE)$updated, TRUE)
  detail <- memory$get_entity(shop$id)
  expect_equal(detail[c("confidence", "confirmed")], list(confidence = 0, confirmed = FALSE))
  expect_identical(detail$relationships[[1]]$target_name, "Kettle")
  expect_identical(
    memory$get_entity_graph()$edges,
    list(list(id = edge$id, source = kettle$id, target = shop$id, type = "SOLD_AT"))
  )

  id <- client$short_term$create_conversation("user")$id
  message <- client$short_term$add_message(id, "user", "My Kettle leaks")
  expect_identical(memory$get_entity_history(kettle$id)$mentions[[1]]$message_id, message$id)
  reasoning <- client$reasoning
  step <- reasoning$record_step(id, "Find the Kettle", "look", result = "")
  expect_identical(c(step$action_taken, step$result), c("look", ""))
  call <- reasoning$record_tool_call(step$id, "find", list())
  expect_identical(reasoning$list_steps(id), list(step))
  expect_identical(ids(reasoning$explain_step(step$id)$tool_calls), call$id)
  expect_identical(reasoning$explain_step(step$id)$influenced_entities, list(kettle))
  expect_identical(reasoning$get_trace_by_conversation(id)$tool_calls[[1]]$step_id, step$id)
  expect_identical(reasoning$get_entity_provenance(kettle$id)$steps, list(step))

  expect_identical(memory$merge_entities(twin$id, kettle$id)$source_id, twin$id)
  memory$delete_entity(kettle$id)
  expect_identical(ids(memory$list_entities()), shop$id)
  given <- list(NULL, list(big_integer("9223372036854775807")), json_object())
  result <- client$query$cypher_query("UNWIND $given AS it RETURN it", list(given = given))
  expect_identical(result$columns, list("it"))
  expect_identical(result$rows, lapply(given, list))
})

test_that("records are found and forgotten", {
  memory <- service()$long_term
  name <- unique_name("forget")
  tea <- memory$add_preference(name, "green tea")
  rain <- memory$add_preference(name, "heavy rain")
  expect_identical(ids(memory$all_preferences(name, page_size = 1)), c(rain$id, tea$id))
  expect_true(memory$delete_preference(rain$id))
  expect_identical(ids(memory$list_preferences(name)), tea$id)

  hot <- memory$add_fact(name, "is", "hot")
  lid <- memory$add_fact(name, "has", "a lid")
  expect_identical(ids(memory$list_facts(name, "is")), hot$id)
  expect_identical(ids(memory$all_facts(name, page_size = 1)), c(lid$id, hot$id))
  expect_identical(c(memory$delete_fact(hot$id), memory$delete_fact(hot$id)), c(TRUE, FALSE))

  reasoning <- service()$reasoning
  id <- reasoning$start_trace(name, "task")$id
  expect_identical(c(reasoning$delete_trace(id), reasoning$delete_trace(id)), c(TRUE, FALSE))
})

test_that("a refusal names its field", {
  memory <- service()$reasoning
  error <- expect_error(memory$add_step(unknown_id), class = "memory_server_error")
  expect_identical(c(error$code, error$field), c("unknown_id", "trace_id"))
})
