test_that("a request keeps empty and zero arguments, and is always an object", {
  server <- stub(ok("[]"))
  server$memory$short_term$search_messages("q", session_id = "", limit = NULL, threshold = 0)
  server$memory$clear_all_data()
  expect_identical(server$requests, list(
    c("http://127.0.0.1/base/search_messages", '{"query":"q","session_id":"","threshold":0}'),
    c("http://127.0.0.1/base/clear_all_data", "{}")
  ))
})

test_that("a bad argument is named, and never sent", {
  server <- stub(ok("{}"))
  add <- server$memory$short_term$add_message
  blamed <- function(call) tryCatch(call, memory_invalid_value = function(error) error$field)
  expect_identical(blamed(add(NULL, "user", "hi")), "session_id")
  expect_identical(blamed(add("s", "user", c("a", "b"))), "content")
  expect_identical(blamed(add("s", "user", NA_character_)), "content")
  expect_identical(blamed(add("s", "user", "hi", list(1))), "metadata")
  expect_identical(blamed(add("s", "user", "hi", list(a = NaN))), "metadata")
  expect_identical(blamed(server$memory$short_term$list_sessions(1.5)), "limit")
  bulk <- function(messages) blamed(server$memory$short_term$bulk_add_messages("id", messages))
  expect_identical(bulk(list(role = "user", content = "hi")), "messages")
  expect_identical(bulk(data.frame(role = "user", content = "hi", time = "2020")), "messages[0]")
  expect_identical(bulk(list(list(role = "user"))), "messages[0].content")
  turns <- data.frame(role = "user", content = c("a", "b"))
  expect_identical(bulk(replace(turns, "metadata", list(data.frame(a = 1:2)))), "messages")
  turns$content <- cbind(c("a", "b"), c("lost", "lost"))
  expect_identical(bulk(turns), "messages")
  expect_identical(blamed(server$memory$short_term$all_messages("s", 0)), "page_size")
  expect_length(server$requests, 0)
})

test_that("server errors keep their details", {
  for (case in fixtures()$errors) {
    local({
      server <- stub(case)
      error <- expect_error(server$memory$short_term$list_sessions(), class = "memory_server_error")
      for (detail in c("status", "message", "code", "field")) {
        expect_identical(error[[detail]], case[[detail]])
      }
      expect_identical(inherits(error, "memory_unsupported"), isTRUE(case$unsupported))
      expect_length(server$requests, 1 + isTRUE(case$retried))
    })
  }
})

test_that("a read outlasts a dropped connection", {
  server <- stub("drop", ok("[]"))
  expect_identical(server$memory$short_term$list_sessions(), list())
})

test_that("a write is never repeated", {
  server <- stub(list(status = 503L, body = ""), "drop", ok(""))
  expect_error(server$memory$short_term$clear_session("s"), class = "memory_server_error")
  expect_error(server$memory$short_term$clear_session("s"), class = "memory_connection_error")
  expect_length(server$requests, 2)
})

test_that("a call times out", {
  skip_if_not_installed("httpuv")
  # It cannot answer while this process waits.
  server <- httpuv::startServer("127.0.0.1", httpuv::randomPort(), list())
  on.exit(server$stop())
  memory <- MemoryClient$new(paste0("http://127.0.0.1:", server$getPort()), timeout_seconds = 0.1)
  expect_error(memory$setup(), class = "memory_timeout")
})

test_that("optional fields may be absent from a reply", {
  server <- stub(ok(fixtures()$sparse_messages))
  found <- server$memory$short_term$search_messages("q")
  expect_identical(lapply(found, `[[`, "embedding"), list(NULL, list(0.5)))
  expect_identical(lapply(found, `[[`, "session_id"), list(NULL, "s"))
  for (message in found) {
    expect_identical(message$metadata, json_object())
    expect_identical(to_json(message$timestamp), '"2026-01-01T01:02:03.000004+00:00"')
  }
})

test_that("pages that cannot advance are an error", {
  page <- fixtures()$sparse_messages
  for (body in c(page, sub("cursor", "other", page))) {
    local({
      server <- stub(ok(body))
      expect_error(server$memory$short_term$all_messages("s", 2), "does not page")
    })
  }
})

test_that("bad replies are errors", {
  with_nul <- sub("user", "a\\u0000b", fixtures()$sparse_messages, fixed = TRUE)
  for (body in c(fixtures()$bad_messages, with_nul)) {
    local({
      server <- stub(ok(body))
      expect_error(server$memory$short_term$search_messages("q"), class = "memory_bad_reply")
    })
  }
})

test_that("bad options are refused, and the key is never shown", {
  expect_error(MemoryClient$new(""), class = "memory_invalid_value")
  expect_error(MemoryClient$new("localhost:8474"), class = "memory_invalid_value")
  expect_error(MemoryClient$new("http://127.0.0.1", "key\n"), class = "memory_invalid_value")
  expect_error(MemoryClient$new("http://127.0.0.1", timeout_seconds = 0), "above 0")
  expect_no_match(format(MemoryClient$new("http://127.0.0.1", "secret")), "secret")
})
