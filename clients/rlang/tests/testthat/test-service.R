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

test_that("a refusal names its field", {
  memory <- service()$reasoning
  error <- expect_error(memory$add_step(unknown_id), class = "memory_server_error")
  expect_identical(c(error$code, error$field), c("unknown_id", "trace_id"))
})
